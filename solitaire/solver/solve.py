"""Whether a position can be won, and how."""

import time
from collections.abc import Callable

from solitaire.klondike.position import Position
from solitaire.solver.search.first import replay, search
from solitaire.solver.verdict import Solution, Verdict


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    deadline = None if seconds is None else time.monotonic() + seconds

    def stop(visited: int) -> bool:
        if states is not None and visited >= states:
            return True
        return visited % 256 == 0 and (
            (deadline is not None and time.monotonic() >= deadline)
            or (cancelled is not None and cancelled())
        )

    won, steps, visited = search(position, stop)
    if won:
        return Solution(Verdict.WINNABLE, replay(position, steps), visited)
    return Solution(Verdict.UNKNOWN if won is None else Verdict.UNWINNABLE, (), visited)
