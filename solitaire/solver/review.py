"""Which move lost a game."""

import time
from collections.abc import Callable, Sequence
from itertools import accumulate

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Review, Verdict


def review(
    opening: Position,
    moves: Sequence[Move],
    *,
    seconds: float = 10.0,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[Review], None] | None = None,
) -> Review:
    positions = list(accumulate(moves, Position.play, initial=opening))
    if positions[-1].is_won:
        return Review(len(moves), None, ())
    deadline = time.monotonic() + seconds
    known = Review(None, None, ())
    states, undecided = 5000, set()
    while (left := deadline - time.monotonic()) > 0 and not (cancelled and cancelled()):
        gap = range(
            0 if known.last_winnable is None else known.last_winnable + 1,
            len(positions) if known.first_lost is None else known.first_lost,
        )
        if not gap:
            break
        if not (untried := [made for made in gap if made not in undecided]):
            states, undecided = states * 4, set()
            continue
        made = untried[len(untried) // 2]
        solution = solve(positions[made], seconds=left, states=states, cancelled=cancelled)
        if solution.verdict is Verdict.UNKNOWN:
            undecided.add(made)
            continue
        if solution.verdict is Verdict.WINNABLE:
            known = Review(made, known.first_lost, solution.moves)
        else:
            known = known._replace(first_lost=made)
        if progress:
            progress(known)
    return known
