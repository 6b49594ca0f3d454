"""The most cards that can reach the foundations, and how."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.cardsets import DECK_BITS
from solitaire.solver.running import stop_after
from solitaire.solver.search.most import find_most
from solitaire.solver.search.plan import line_of
from solitaire.solver.search.problem import Problem
from solitaire.solver.verdict import Verdict


class MostCards(NamedTuple):
    cards: int  # on the foundations after the moves, with those that were there already
    moves: tuple[Move, ...]
    proved: bool  # whether no line does better

    @property
    def verdict(self) -> Verdict:
        if self.cards == DECK_BITS:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.proved else Verdict.UNKNOWN


def most_cards(
    position: Position,
    *,
    seconds: float | None = None,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> MostCards:
    """Find the line that brings most cards to the foundations, seeing the face-down cards.

    The limits are those of `solve`. When one is reached, the answer is the best line so far.
    """
    bounds, _ = find_most(Problem.of(position), states, stop_after(seconds, cancelled))
    return MostCards(bounds.floor, line_of(position, bounds.plan, bounds.floor), bounds.have_met)
