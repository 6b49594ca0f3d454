"""A table of rows that fetches only the page it shows, so its length costs nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import Event, Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import shared
from solitaire.ui.widgets.label import captioned
from solitaire.ui.widgets.scroll_area import draw_thumb
from solitaire.ui.widgets.style import BODY, SMALL, Style, mix
from solitaire.ui.widgets.widget import Point, Role, Widget, Widths
from solitaire.ui.words.catalogue import listed

T = TypeVar("T")
_HEAD_HEIGHT, _INSET, _SCROLL_WIDTH, _CELL_GAP = 26, 4, 14, 10


class Cell(NamedTuple):
    value: str
    lesser: str = ""  # It stands under the value.
    tone: str = "text"


class Heading(NamedTuple):
    title: str
    align: paint.Align = "left"


class Source(NamedTuple, Generic[T]):
    length: int
    fetch: Callable[[int, int], Sequence[T]]  # the first row, and how many
    cells: Callable[[T], Sequence[Cell]]
    picture: Callable[[T, int], Surface | None] | None = None  # for a square of this side


class _ListRow(Widget):
    role = Role.LIST_BOX_OPTION

    def __init__(self, choose: Callable[[int], None]) -> None:
        super().__init__("", partial(choose, 1))
        self.cells: Sequence[Cell] = ()
        self._choose = choose

    def press(self, point: Point, clicks: int) -> None:
        super().press(point, clicks)
        self._choose(clicks)

    def release(self, point: Point) -> None:
        """The press has chosen the row already."""


class ListView(Widget, Generic[T]):
    """The list asks for the height of `page` rows, and fills whatever more its dialog has."""

    role = Role.LIST_BOX
    focusable = stretches = True

    def __init__(
        self,
        name: str,
        page: int,
        headings: Sequence[Heading],
        source: Source[T],
        on_select: Callable[[], object],
        on_open: Callable[[], object],
        row_height: int = 42,
    ) -> None:
        super().__init__(name)
        self._row_height = row_height
        self._headings, self._source, self._least_rows = headings, source, page
        self._on_select, self._on_open = on_select, on_open
        self._rows: list[_ListRow] = []
        self._items: Sequence[T] = ()
        self._top = self._selected = 0
        self.selection: T | None = None
        self._set_page(page)

    def reload(self) -> None:
        """Fetch the page again, as when its rows have arrived."""
        self._items = ()
        self._show_from(self._top)
        self._on_select()

    def widths(self, style: Style) -> Widths:
        frame = style.px(2 * _INSET + _SCROLL_WIDTH)
        return Widths(style.px(300), sum(self._column_widths(style)) + frame)

    def height_at(self, width: int, style: Style) -> int:
        return style.px(_HEAD_HEIGHT + _INSET) + self._least_rows * style.px(self._row_height)

    def arrange(self, rect: Rect, style: Style) -> None:
        super().arrange(rect, style)
        px = style.px
        first = Rect(rect.x + px(_INSET), rect.y + px(_HEAD_HEIGHT), 0, self._step(style))
        first.width = rect.width - px(_INSET + _SCROLL_WIDTH)
        self._set_page(max((rect.bottom - px(_INSET) - first.y) // first.height, 1))
        for place, row in enumerate(self._rows):
            row.arrange(first.move(0, place * first.height), style)

    @property
    def active(self) -> Widget:
        return next((row for row in self._rows if row.checked and row.visible), self)

    def handle_key(self, event: Event) -> bool:
        steps = {
            pygame.K_UP: -1,
            pygame.K_DOWN: 1,
            pygame.K_PAGEUP: -self._page,
            pygame.K_PAGEDOWN: self._page,
            pygame.K_HOME: -self._source.length,
            pygame.K_END: self._source.length,
        }
        if event.key in steps:
            self._select(self._selected + steps[event.key])
        return event.key in steps

    def scroll(self, rows: int) -> bool:
        """Return False at either end of the list, so that the dialog around it scrolls instead."""
        top = self._top
        self._show_from(top + 2 * rows)
        return self._top != top

    def scroller(self, point: Point) -> Widget | None:
        if self._source.length <= self._page:
            return super().scroller(point)
        return self if point[0] < self._rows[0].rect.right else None  # the thumb is dragged

    def swipe(self, pixels: int) -> int:
        top, step = self._top, self._step(self.style)
        self._show_from(top + (rows := round(pixels / step)))
        if self._top == top and (around := super().scroller(self.rect.center)):
            around.swipe(rows * step)
        return rows * step

    def press(self, point: Point, clicks: int) -> None:
        super().press(point, clicks)
        self.drag(point)

    def drag(self, point: Point) -> None:
        track = self._track
        if point[0] >= track.left - self.style.px(50):
            share = (point[1] - track.top) / track.height
            self._show_from(round(share * self._source.length - self._page / 2))

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        self.draw_box(canvas, self.rect, palette.well, is_sunken=True)
        columns = self._columns()
        for heading, column in zip(self._headings, columns, strict=False):
            room = Rect(column.x, self.rect.y, column.width, px(_HEAD_HEIGHT))
            font = self.style.font(SMALL, True)
            paint.text(canvas, heading.title, font, palette.muted, room, heading.align)
        for row, item in zip(self._rows, self._items, strict=False):
            if row.checked or row.hovered:
                face = mix(palette.well, palette.accent, 0.3) if row.checked else palette.panel
                paint.rounded(canvas, row.rect, face, px(4))
            self._draw_cells(canvas, row, columns)
            square = Rect(row.rect.topleft, (row.rect.height,) * 2).inflate(-px(4), -px(4))
            if self._source.picture and (image := self._source.picture(item, square.width)):
                canvas.blit(image, image.get_rect(center=square.center))
        if (length := self._source.length) > self._page:
            draw_thumb(canvas, self._track, self.style, self._top, self._page, length)
        self.draw_focus(canvas, self.rect)

    @property
    def _track(self) -> Rect:
        rows = self._rows[0].rect.union(self._rows[-1].rect)
        return Rect(self.rect.right, rows.y, 0, rows.height)

    @property
    def _page(self) -> int:
        return len(self._rows)

    def _step(self, style: Style) -> int:
        return style.target(style.px(self._row_height))

    def _set_page(self, page: int) -> None:
        if page != self._page:
            added = (_ListRow(partial(self._choose, place)) for place in range(self._page, page))
            self._rows = [*self._rows[:page], *added]
            self.children = []
            self._items = ()
            for row in self._rows:
                self.add(row)
            self._show_from(self._top)

    def _column_widths(self, style: Style) -> list[int]:
        widths = [paint.text_width(h.title, style.font(SMALL, True)) for h in self._headings]
        for row in self._rows[: len(self._items)]:
            for place, (value, lesser, _tone) in enumerate(row.cells):
                sizes = (style.font(BODY).size(value), style.font(SMALL).size(lesser))
                widths[place] = max(widths[place], *(width for width, _height in sizes))
        return [width + style.px(_CELL_GAP) for width in widths]

    def _columns(self) -> list[Rect]:
        """The areas of as many columns as fit. The last ones matter least, so they go first."""
        widths, gap = self._column_widths(self.style), self.style.px(_CELL_GAP)
        room = self._rows[0].rect.inflate(-self.style.px(_INSET), 0)
        if self._source.picture:
            room = room.move(room.height, 0).clip(room)
        while len(widths) > 1 and sum(widths) > room.width:
            widths.pop()
        x, columns = room.x + gap // 2, []
        for width in shared(room.width, [Widths(w, w) for w in widths], [True] * len(widths)):
            columns.append(Rect(x, room.y, width - gap, room.height))
            x += width
        return columns

    def _draw_cells(self, canvas: Surface, row: _ListRow, columns: list[Rect]) -> None:
        style, palette = self.style, self.style.palette
        for (value, lesser, tone), heading, column in zip(
            row.cells, self._headings, columns, strict=False
        ):
            upper = Rect(column.x, row.rect.centery - style.px(18), column.width, style.px(19))
            lower = upper.move(0, style.px(17))
            paint.text(
                canvas, value, style.font(BODY), getattr(palette, tone), upper, heading.align
            )
            paint.text(canvas, lesser, style.font(SMALL), palette.muted, lower, heading.align)

    def _choose(self, place: int, clicks: int) -> None:
        self._select(self._top + place)
        if clicks == 2:
            self._on_open()

    def _select(self, index: int) -> None:
        self._selected = index = max(0, min(index, self._source.length - 1))
        self.selection = None
        self._show_from(max(min(self._top, index), index - self._page + 1))
        self._on_select()

    def _show_from(self, top: int) -> None:
        top = max(0, min(top, self._source.length - self._page))
        if top != self._top or not self._items:
            self._top, self._items = top, self._source.fetch(top, self._page)
        if self._items and self._selected - top in range(self._page):
            # The page may have come back short.
            self._selected = min(self._selected, top + len(self._items) - 1)
            self.selection = self._items[self._selected - top]
        for place, row in enumerate(self._rows):
            row.visible = place < len(self._items)
            row.checked = top + place == self._selected
            if row.visible:
                row.cells = self._source.cells(self._items[place])
                row.name = listed(
                    captioned(title, listed(filter(None, cell[:2])))
                    for (title, _align), cell in zip(self._headings, row.cells, strict=True)
                )
        self.invalidate()
