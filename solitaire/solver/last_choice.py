"""Where a game could last have gone another way, judged only by what the player had seen."""

from collections.abc import Sequence

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.hints import hints


def last_choice(positions: Sequence[Position], moves: Sequence[Move]) -> int:
    """The moves made at the last position with a useful move other than the one played, or 0."""
    for made in reversed(range(len(moves))):
        if not is_dead_end(positions[made]):
            for move, reason in hints(positions[made], checked=False):
                # A blind click on the stock is always on offer, and so is no real choice.
                if move.card != moves[made].card and (move.card or reason.card):
                    return made
    return 0
