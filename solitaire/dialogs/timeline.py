"""A game's positions as a strip to step or scrub through, coloured by what is proved of each."""

from collections.abc import Callable
from itertools import groupby

import pygame
from pygame import Event, Rect, Surface

from solitaire.solver.judging.findings import Finding, findings
from solitaire.solver.judging.values import Analysis, Cause
from solitaire.solver.verdict import Review, Verdict
from solitaire.text.catalogue import _
from solitaire.widgets import paint
from solitaire.widgets.style import Style
from solitaire.widgets.widget import Point, Role, Widget

_TONES = {Verdict.WINNABLE: "good", Verdict.UNWINNABLE: "bad", Verdict.UNKNOWN: "disabled"}
_MARK_SIDE = 15


def _mark_of(finding: Finding) -> tuple[str, str]:
    """A symbol and its tone."""
    if finding.cause is Cause.MISTAKE:
        return ("close", "bad") if finding.lost_the_game else ("warning", "gold")
    return ("die", "text") if finding.cause is Cause.LUCK else ("question", "muted")


class Timeline(Widget):
    role = Role.SLIDER
    focusable = True

    def __init__(self, last: int, on_move: Callable[[int], None]) -> None:
        # Translators: a noun.
        super().__init__(_("Moves"))
        self.description = _("Press Left or Right to step through the game.")
        self.analysis = Analysis(Review(None, None, ()))
        self.moves_made = self._last = last
        self._on_move = on_move

    @property
    def marks(self) -> dict[int, Finding]:
        """By the moves made before each, as that is where it can be understood."""
        return {finding.move - 1: finding for finding in findings(self.analysis)}

    def jump(self, step: int) -> None:
        """To the next mark, or the one before, and round the end."""
        marks = [*self.marks][::step]
        if ahead := [made for made in marks if (made - self.moves_made) * step > 0] or marks:
            self._on_move(ahead[0])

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
        elif event.key in jumps:
            self.jump(jumps[event.key])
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
        px, theme = self.style.px, self.style.theme
        strip = Rect(self.rect.x, self.rect.y + px(18), self.rect.width, px(13))
        review = self.analysis.review
        # One cell for each position where they can be told apart, else one for each stretch.
        has_cells = strip.width >= px(4) * (self._last + 1)
        for verdict, stretch in groupby(range(self._last + 1), review.verdict_at):
            numbers = list(stretch)
            for first, last in (
                zip(numbers, numbers, strict=True) if has_cells else [(numbers[0], numbers[-1])]
            ):
                left, right = self._x(first), self._x(last + 1) - has_cells
                paint.fill(
                    canvas,
                    getattr(theme, _TONES[verdict]),
                    Rect(left, strip.y, right - left, strip.height),
                )
        for made, finding in sorted(self.marks.items(), key=lambda mark: mark[1].lost_the_game):
            (symbol, tone), rect = _mark_of(finding), self.mark_rect(made)
            paint.symbol(canvas, symbol, rect.center, rect.width, getattr(theme, tone))
        thumb = Rect(0, 0, px(7), px(21))
        thumb.center = (self._x(self.moves_made + 0.5), strip.centery)
        paint.rounded(canvas, thumb, theme.text, px(3), theme.panel, px(1))
        self.draw_focus(canvas, thumb, 3)

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(self.style.px(20), self.style.px(12))

    def mark_rect(self, moves_made: int) -> Rect:
        side = self.style.px(_MARK_SIDE)
        return Rect(self._x(moves_made + 0.5) - side // 2, self.rect.y - side // 8, side, side)

    def _x(self, moves_made: float) -> int:
        return self.rect.x + round(self.rect.width * moves_made / (self._last + 1))
