"""Where a game could last have gone another way, judged only by what the player had seen."""

from collections.abc import Sequence
from itertools import pairwise

from solitaire.klondike.game import Snapshot
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.hints import Hint, hints


def last_choice(snapshots: Sequence[Snapshot]) -> tuple[int, Hint | None]:
    """The last turn at which a useful move was passed over, and the hint for that move.

    The turn is given as the number of moves made before it. With no such turn, the answer is the
    deal and no hint.
    """
    for made, (before, played) in reversed([*enumerate(pairwise(snapshots))]):
        if not (played.chained or is_dead_end(before.position)):
            for hint in hints(before.position, checked=False):
                # A blind click on the stock is always on offer, and so is no real choice.
                if hint.move.card != played.move.card and (hint.move.card or hint.reason.card):
                    return made, hint
    return 0, None
