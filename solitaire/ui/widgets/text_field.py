"""A box of a few lines of text, to type or paste into."""

import re
from bisect import bisect_left
from collections.abc import Callable

import pygame
from pygame import Event, Rect, Surface

from solitaire.ui.commands import Chord
from solitaire.ui.widgets import clipboard, paint
from solitaire.ui.widgets.keys import chord_of
from solitaire.ui.widgets.style import Style, mix
from solitaire.ui.widgets.widget import Point, Role, TextState, Widget, Widths

_LINE_HEIGHT, _PADDING = 19, 8
# Longer lines are folded, so only a few short rows are ever measured.
_ROW = re.compile(".{1,48}|^$", re.MULTILINE)


class TextField(Widget):
    role = Role.MULTILINE_TEXT_INPUT
    focusable = True
    value: str

    def __init__(self, name: str, rows: int, on_change: Callable[[], object]) -> None:
        super().__init__(name)
        self.value = ""
        self._on_change = on_change
        self._caret = self._anchor = self._top_row = 0
        self._is_composing = False
        self._rows = [range(0)]
        self._rows_shown = rows

    def widths(self, style: Style) -> Widths:
        return Widths(style.px(200), style.px(400))

    def height_at(self, width: int, style: Style) -> int:
        return style.px(self._rows_shown * _LINE_HEIGHT + 2 * _PADDING)

    @property
    def text_state(self) -> TextState:
        return TextState(self._rows, self._anchor, self._caret)

    def enter_value(self, value: str | float) -> None:
        self._anchor, self._caret = 0, len(self.value)
        self.type_text(str(value))

    def type_text(self, text: str) -> None:
        start, end = self._selection
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.value = self.value[:start] + text + self.value[end:]
        self._rows = [range(row.start(), row.end()) for row in _ROW.finditer(self.value)]
        self._move_to(start + len(text))
        self._is_composing = False
        self._on_change()

    def compose_text(self, text: str) -> None:
        """Unfinished Japanese or Chinese is shown selected, so the next text replaces it."""
        if text or self._is_composing:
            self.type_text(text)
            self._anchor, self._is_composing = self._caret - len(text), bool(text)

    def paste(self) -> None:
        if text := clipboard.paste(self):
            self.type_text(text)

    def handle_key(self, event: Event) -> bool:
        start, end = self._selection
        match chord_of(event):
            case Chord("a", ctrl=True):
                self._anchor = 0
                self._move_to(len(self.value), extend=True)
            case Chord("v", ctrl=True) | Chord("insert", shift=True):
                self.paste()
            case Chord("c" | "x" as letter, ctrl=True) if start < end:
                if clipboard.copy(self.value[start:end], self) and letter == "x":
                    self.type_text("")
            case Chord("return", shift=True):
                self.type_text("\n")
            case Chord("backspace" | "delete"):
                if start == end:
                    step = 1 if event.key == pygame.K_DELETE else -1
                    self._move_to(start + step, extend=True)
                self.type_text("")
            case _:
                return event.key == pygame.K_SPACE or self._navigate(event)
        return True

    def press(self, point: Point, clicks: int) -> None:
        super().press(point, clicks)
        self._move_to(self._index_at(point))
        if clicks > 1:
            self._anchor = 0
            self._move_to(len(self.value), extend=True)

    def drag(self, point: Point) -> None:
        self._move_to(self._index_at(point), extend=True)

    def scroll(self, rows: int) -> bool:
        self._top_row = max(0, min(self._top_row + rows, len(self._rows) - self._rows_shown))
        self.invalidate()
        return True

    def scroller(self, point: Point) -> Widget | None:
        return self if len(self._rows) > self._rows_shown else super().scroller(point)

    def swipe(self, pixels: int) -> int:
        self.scroll(rows := round(pixels / self.style.px(_LINE_HEIGHT)))
        return rows * self.style.px(_LINE_HEIGHT)

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        self.draw_box(canvas, self.rect, palette.well, is_sunken=True)
        if self.has_focus and not palette.has_bevels:
            paint.ring(canvas, self.rect, palette.accent, px(6), px(2))
        start, end = self._selection
        for shown, row in enumerate(self._rows[self._top_row : self._top_row + self._rows_shown]):
            line = self._line_rect(shown)
            left, right = (line.x + self._offset(row, index) for index in (start, end))
            selected = Rect(left, line.y, right - left, line.height).clip(line)
            paint.fill(canvas, mix(palette.well, palette.accent, 0.4), selected)
            paint.text(
                canvas, self.value[row.start : row.stop], self.style.font(), palette.text, line
            )
            if self.has_focus and shown + self._top_row == self._caret_row:
                x = min(line.x + self._offset(row, self._caret), line.right)
                paint.fill(canvas, palette.text, Rect(x, line.y, px(1), line.height))

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    @property
    def _caret_row(self) -> int:
        return bisect_left(self._rows, self._caret, key=lambda row: row.stop)

    def _navigate(self, event: Event) -> bool:
        number = self._caret_row
        row = self._rows[number]
        above = self._rows[max(number - 1, 0)]
        below = self._rows[min(number + 1, len(self._rows) - 1)]
        places = {
            pygame.K_LEFT: self._caret - 1,
            pygame.K_RIGHT: self._caret + 1,
            pygame.K_HOME: row.start,
            pygame.K_END: row.stop,
            pygame.K_UP: min(above.start + self._caret - row.start, above.stop),
            pygame.K_DOWN: min(below.start + self._caret - row.start, below.stop),
        }
        if event.key in places:
            self._move_to(places[event.key], extend=bool(event.mod & pygame.KMOD_SHIFT))
        return event.key in places

    def _move_to(self, index: int, extend: bool = False) -> None:
        self._caret = max(0, min(index, len(self.value)))
        if not extend:
            self._anchor = self._caret
        row = self._caret_row
        self._top_row = max(min(self._top_row, row), row - self._rows_shown + 1)
        self.scroll(0)

    def _line_rect(self, shown: int) -> Rect:
        px, inner = self.style.px, self.rect.inflate(-2 * self.style.px(_PADDING + 2), 0)
        return Rect(
            inner.x, inner.y + px(_PADDING + shown * _LINE_HEIGHT), inner.w, px(_LINE_HEIGHT)
        )

    def _offset(self, row: range, index: int) -> int:
        before = self.value[row.start : max(row.start, min(index, row.stop))]
        return self.style.font().size(before)[0]

    def _index_at(self, point: Point) -> int:
        first = self._line_rect(0)
        number = self._top_row + (point[1] - first.y) // first.height
        row = self._rows[max(0, min(number, len(self._rows) - 1))]
        places = range(row.start, row.stop + 1)
        return min(places, key=lambda index: abs(first.x + self._offset(row, index) - point[0]))
