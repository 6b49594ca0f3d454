"""What pages are made of: tiles, a grid of them, and bars that fill."""

import math
from collections.abc import Callable, Iterable

from pygame import Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Box, Column, Line
from solitaire.ui.widgets.label import Label, text_of
from solitaire.ui.widgets.style import BODY, Style, mix
from solitaire.ui.widgets.widget import Point, Role, Widget, Widths


class Tile(Column):
    """A panel on a page. One with an `action` is a large button, named by all its words."""

    padding = (16, 14)

    def __init__(
        self, *children: Widget, action: Callable[[], object] | None = None, gap: float = 6
    ) -> None:
        super().__init__(*children, gap=gap)
        self.ring = ""  # the palette's name for the colour of a line around the tile
        self._action = action
        if action:
            self.role = Role.BUTTON
            self.speak_as_one()

    def speak_as_one(self) -> None:
        """The keyboard then stops at the tile, and a screen reader says all its words there."""
        parts = [part for part in self.walk() if part is not self]
        for part in parts:
            part.is_spoken = True
        self.focusable, self.name, self.summary = True, "", None
        self.name, self.summary = text_of(self), ""
        for part in parts:
            part.is_spoken = False

    def widget_at(self, point: Point) -> Widget | None:
        found = super().widget_at(point)
        return self if found and self.focusable else found

    def draw(self, canvas: Surface) -> None:
        palette, style = self.style.palette, self.style
        face = palette.panel
        if self.hovered or self.pressed:
            face = mix(face, palette.hover, 0.25 if self.pressed else 0.6)
        self.draw_box(canvas, self.rect, face, 12)
        if self.ring:
            paint.ring(
                canvas, self.rect, getattr(palette, self.ring), style.radius(12), style.px(2)
            )
        self.draw_focus(canvas, self.rect, 12)


class TileGrid(Box):
    """As many equal columns as fit, each at least `least_width` units wide."""

    fills = True

    def __init__(self, tiles: Iterable[Widget], least_width: float, gap: float = 12) -> None:
        super().__init__(tiles, gap, gap)
        self._least_width = least_width

    def _inner_widths(self, style: Style) -> Widths:
        least = style.px(self._least_width)
        return Widths(least, least * len(self._shown))

    def _lines(self, width: int, style: Style) -> list[Line]:
        gap, tiles = style.px(self._gap), self._shown
        least = max([style.px(self._least_width), *(tile.widths(style).least for tile in tiles)])
        most = max(1, (width + gap) // (least + gap))
        # The rows are made as even as they can be, so that no tile is left alone in the last.
        rows = math.ceil(len(tiles) / most)
        count = math.ceil(len(tiles) / rows) if tiles else 1
        each = (width - gap * (count - 1)) // count
        return [[(t, each) for t in tiles[at : at + count]] for at in range(0, len(tiles), count)]


class FillBar(Widget):
    units = (40, 8)
    grows = True

    def __init__(self, share: float, tone: str = "gold") -> None:
        super().__init__()
        self._share, self._tone = min(share, 1), tone

    def draw(self, canvas: Surface) -> None:
        palette, radius = self.style.palette, self.style.radius(4)
        if palette.has_bevels:
            self.draw_box(canvas, self.rect, palette.panel, is_sunken=True)
        else:
            paint.rounded(canvas, self.rect, palette.border, radius)
        if self._share > 0:
            width = max(round(self._share * self.rect.width), self.rect.height)
            filled = Rect(self.rect.topleft, (width, self.rect.height))
            paint.rounded(canvas, filled, getattr(palette, self._tone), radius)


def centred(
    text: str, size: int = BODY, tone: str = "text", *, bold: bool = False, lines: int = 1
) -> Label:
    return Label(text, size, tone, "centre", bold=bold, lines=lines)


def tile_title(text: str) -> Label:
    return Label(text, BODY + 3, bold=True, grows=True)
