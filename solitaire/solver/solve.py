"""Whether a position can be won, and how."""

from collections.abc import Callable

from solitaire.klondike.position import Position
from solitaire.solver.running import stop_after
from solitaire.solver.search.plan import completed, line_of
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.strategy import decide
from solitaire.solver.verdict import Solution, Verdict


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """Solve a position, seeing its face-down cards.

    The verdict is unknown if the `seconds` or the `states` run out first, if `cancelled()` is true
    (it is asked every few milliseconds), or if the search outgrows its fixed room in memory. Unless
    the clock or the caller stops it, the solution is the same on every run and every platform.
    """
    problem = Problem.of(position)
    decision, visited = decide(problem, states, stop_after(seconds, cancelled))
    if decision is None:
        return Solution(Verdict.UNKNOWN, (), visited)
    if decision.win is None:
        return Solution(Verdict.UNWINNABLE, (), visited)
    return Solution(Verdict.WINNABLE, line_of(position, completed(problem, decision.win)), visited)
