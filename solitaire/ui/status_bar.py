"""The bar along the bottom: which deal this is, and how it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Role, Widget
from solitaire.ui.words.catalogue import _, listed

HEIGHT = 27
_SIZE, _MARGIN, _GAP = 14, 14, 15
SEPARATOR = "  ·  "


class Reading(NamedTuple):
    """A caption and its figure, which is given at least the room of `sample`."""

    caption: str
    figure: str
    sample: str = ""
    tone: str = "text"
    is_minor: bool = False
    is_competitive: bool = False  # Relaxed play leaves it out.


class _Field(Widget):
    role = Role.LABEL

    def __init__(self) -> None:
        super().__init__()
        self.reading = Reading("", "")

    def width(self, style: Style) -> int:
        caption, figure, sample = self.reading[:3]
        bold = style.font(_SIZE, True)
        return self._indent(caption, style) + max(bold.size(figure)[0], bold.size(sample)[0])

    def draw(self, canvas: Surface) -> None:
        caption, figure, _sample, tone = self.reading[:4]
        style, palette = self.style, self.style.palette
        paint.text(canvas, caption, style.font(_SIZE), palette.muted, self.rect)
        room = self.rect.move(self._indent(caption, style), 0)
        paint.text(canvas, figure, style.font(_SIZE, True), getattr(palette, tone), room)

    @staticmethod
    def _indent(caption: str, style: Style) -> int:
        return paint.text_width(caption, style.font(_SIZE)) + style.px(4) if caption else 0


class _Title(Widget):
    role = Role.LABEL
    shown, tone = "", "muted"

    def draw(self, canvas: Surface) -> None:
        colour = getattr(self.style.palette, self.tone)
        paint.text(canvas, self.shown, self.style.font(_SIZE), colour, self.rect)


class StatusBar(Widget):
    """When it is full, it drops the title's last parts, the minor readings, and then the title."""

    role = Role.STATUS

    def __init__(self) -> None:
        super().__init__()
        self._title = self.add(_Title())
        self._parts: Sequence[str] = ()
        self._fields: list[_Field] = []

    @property
    def extent(self) -> Rect:
        return self.rect

    @property
    def text(self) -> str:
        """All that the bar says, even what does not fit. The score, at the right, comes first."""
        return listed([*(field.name for field in reversed(self._fields)), *self._parts])

    def show(self, title: Sequence[str], tone: str, readings: Sequence[Reading]) -> None:
        before = self._look
        self.name, self._parts = _("Status bar"), title
        self._title.name, self._title.tone = SEPARATOR.join(title), tone
        while len(self._fields) < len(readings):
            self._fields.append(self.add(_Field()))
        while len(self._fields) > len(readings):
            self.remove(self._fields.pop())
        for field, reading in zip(self._fields, readings, strict=True):
            field.reading, field.name = reading, f"{reading.caption} {reading.figure}".strip()
        self.arrange(self.rect, self.style)
        for _content, area in before.symmetric_difference(self._look):
            self.invalidate(Rect(area))

    def arrange(self, rect: Rect, style: Style) -> None:
        super().arrange(rect, style)
        font, gap = style.font(_SIZE), style.px(_GAP)
        room = rect.inflate(-2 * style.px(_MARGIN), 0)
        first_part = paint.text_width("".join(self._parts[:1]), font)
        is_warning = self._title.tone != "muted"

        def spare(fields: list[_Field]) -> int:
            return room.width - sum(field.width(style) + gap for field in fields)

        shown = [*self._fields]
        for field in [field for field in shown if field.reading.is_minor]:
            if spare(shown) < first_part:
                shown.remove(field)
        while shown and spare(shown) < (first_part if is_warning else -gap):
            del shown[0]
        right = room.right
        for field in reversed(self._fields):
            field.visible = field in shown
            if field.visible:
                width = field.width(style)
                field.arrange(Rect(right - width, rect.y, width, rect.height), style)
                right -= width + gap
        room.width, parts = max(spare(shown), 1), [*self._parts]
        fewest = 1 if is_warning else 0
        while len(parts) > fewest and paint.text_width(SEPARATOR.join(parts), font) > room.width:
            parts.pop()
        self._title.shown = SEPARATOR.join(parts)
        self._title.arrange(room, style)

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        paint.fill(canvas, palette.bar, self.rect)
        if palette.has_bevels:
            self.draw_box(canvas, self.rect.inflate(-px(4), -px(4)), palette.bar, is_sunken=True)

    @property
    def _look(self) -> set[tuple[object, tuple[int, ...]]]:
        """Each part's content and area, from which `show` tells what it must repaint."""
        title = self._title
        fields = {(field.reading, (*field.rect,)) for field in self._fields if field.visible}
        return {((title.shown, title.tone), (*title.rect,)), *fields}
