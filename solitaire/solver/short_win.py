"""A win in as few moves as there is time to find."""

from collections.abc import Callable

from solitaire.klondike.position import Position
from solitaire.solver.cardsets import set_of
from solitaire.solver.running import collector_paused, stop_after
from solitaire.solver.search.plan import PlanChecker, completed, line_of
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.shorten import Shortener
from solitaire.solver.search.strategy import decide
from solitaire.solver.verdict import Solution, Verdict

_WIDTHS = [16 << doublings for doublings in range(12)]


def short_win(
    position: Position,
    *,
    seconds: float | None = None,
    shortening: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """As `solve`, but the time that is left goes on a shorter win, for up to `shortening` states.

    The win is the shortest found by then, and is not proved to be the shortest there is.
    """
    problem, stop = Problem.of(position), stop_after(seconds, cancelled)
    decision, visited = decide(problem, None, stop)
    if decision is None or decision.win is None:
        return Solution(Verdict.UNWINNABLE if decision else Verdict.UNKNOWN, (), visited)
    plan = PlanChecker(problem).trimmed(completed(problem, decision.win))
    moves = line_of(position, plan)
    columns = zip(position.columns, position.hidden, strict=True)
    shortener = Shortener(problem, sum(set_of(cards[down:-1]) for cards, down in columns))

    def is_spent() -> bool:
        return stop() or (shortening is not None and shortener.visited >= shortening)

    with collector_paused():
        for width in _WIDTHS:
            if is_spent() or not shortener.was_narrow:
                break
            if (shorter := shortener.shorter(plan, width, is_spent)) is not plan:
                plan, moves = shorter, min(moves, line_of(position, shorter), key=len)
    return Solution(Verdict.WINNABLE, moves, visited + shortener.visited)
