"""A game's positions as a strip to step or scrub through, coloured by what is proved of each."""

from collections.abc import Callable
from itertools import groupby

import pygame
from pygame import Event, Rect, Surface

from solitaire.solver.verdict import Review, Verdict
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Point, Role, Widget
from solitaire.ui.words.catalogue import _

_TONES = {Verdict.WINNABLE: "good", Verdict.UNWINNABLE: "bad", Verdict.UNKNOWN: "disabled"}
_MARK_SIDE = 15


class Timeline(Widget):
    role = Role.SLIDER
    focusable = grows = True

    def __init__(self, last: int, on_move: Callable[[int], None]) -> None:
        # Translators: a noun.
        super().__init__(_("Moves"))
        self.description = _("Press Left or Right to step through the game.")
        self.review = Review(None, None, ())
        self.marks: dict[int, tuple[str, str]] = {}  # a symbol and its tone, by the moves made
        self.moves_made = self._last = last
        self._on_move = on_move

    def mark_after(self, step: int) -> int | None:
        """The next mark, or the one before, and round the end."""
        marks = [*self.marks][::step]
        ahead = [made for made in marks if (made - self.moves_made) * step > 0]
        return next(iter(ahead or marks), None)

    def go_to(self, moves_made: int) -> None:
        moves_made = max(0, min(moves_made, self._last))
        if moves_made != self.moves_made:
            self._on_move(moves_made)

    def height_at(self, width: int, style: Style) -> int:
        return style.px(36)

    def scroll(self, rows: int) -> bool:
        self.go_to(self.moves_made + rows)
        return True

    def handle_key(self, event: Event) -> bool:
        steps = {
            pygame.K_LEFT: -1,
            pygame.K_RIGHT: 1,
            pygame.K_PAGEUP: -10,
            pygame.K_PAGEDOWN: 10,
            pygame.K_HOME: -self._last,
            pygame.K_END: self._last,
        }
        jumps = {pygame.K_UP: -1, pygame.K_DOWN: 1}
        if event.key in steps:
            self.scroll(steps[event.key])
        elif event.key in jumps and (made := self.mark_after(jumps[event.key])) is not None:
            self._on_move(made)
        return event.key in steps | jumps

    def press(self, point: Point, clicks: int) -> None:
        super().press(point, clicks)
        self.drag(point)

    def drag(self, point: Point) -> None:
        """A mark is wider than its move's share of a long game's strip."""
        touched = [made for made in self.marks if self.mark_rect(made).collidepoint(point)]
        under = (point[0] - self.rect.x) * (self._last + 1) // self.rect.width
        self.go_to(min(touched, key=lambda made: abs(made - under), default=under))

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        strip = Rect(self.rect.x, self.rect.y + px(18), self.rect.width, px(13))
        # One cell for each position where they can be told apart, else one for each stretch.
        has_cells = strip.width >= px(4) * (self._last + 1)
        for verdict, stretch in groupby(range(self._last + 1), self.review.verdict_at):
            numbers = list(stretch)
            for first, last in (
                zip(numbers, numbers, strict=True) if has_cells else [(numbers[0], numbers[-1])]
            ):
                left, right = self._x(first), self._x(last + 1) - has_cells
                paint.fill(
                    canvas,
                    getattr(palette, _TONES[verdict]),
                    Rect(left, strip.y, right - left, strip.height),
                )
        for made, (symbol, tone) in self.marks.items():
            rect = self.mark_rect(made)
            paint.symbol(canvas, symbol, rect.center, rect.width, getattr(palette, tone))
        thumb = Rect(0, 0, px(7), px(21))
        thumb.center = (self._x(self.moves_made + 0.5), strip.centery)
        paint.rounded(canvas, thumb, palette.text, px(3), palette.panel, px(1))
        self.draw_focus(canvas, thumb, 3)

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(self.style.px(20), self.style.px(12))

    def mark_rect(self, moves_made: int) -> Rect:
        side = self.style.px(_MARK_SIDE)
        return Rect(self._x(moves_made + 0.5) - side // 2, self.rect.y - side // 8, side, side)

    def _x(self, moves_made: float) -> int:
        return self.rect.x + round(self.rect.width * moves_made / (self._last + 1))
