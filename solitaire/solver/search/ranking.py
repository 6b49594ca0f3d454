"""Which states look promising. Nothing here affects a verdict, only how soon it is found."""

from functools import cache
from typing import Final, NamedTuple

from solitaire.solver.cardsets import DECK_BITS, LOWER, parents
from solitaire.solver.chance import seeded
from solitaire.solver.search.problem import Problem


class Costs(NamedTuple):
    """The cheapest state is searched first. Whole numbers, so that all platforms agree.

    None is negative, as compiled code multiplies those slowly.
    """

    hidden: int = 19  # a face-down card
    burial: int = 2  # the square of the number of face-down cards in a column
    knot: int = 7  # a card above one of its own parents, or above a lower card of its suit
    home: int = 20  # saved by a card on a foundation
    reserve: int = 9  # saved by a card in the reserve
    talon: int = 3  # saved by a card played from the talon
    waste: int = 0  # a card in the waste
    redeal: int = 0  # saved by a redeal that is left
    click: int = 4  # a click on the stock in the last move
    streak: int = 20  # saved by a move made since an anchor last moved
    stale: int = 55  # having played only talon cards that others with the same anchors have played
    visit: int = 1  # two states searched that had the same anchors
    doubling: int = 60  # a doubling of the number of those states


# Tuned on the harder numbered deals from 300001 for the least work to a win.
_UNLIMITED = Costs()
_SHORT_LINES = Costs(click=22, stale=0)  # finds the easy wins as soon, with fewer clicks in them
_SINGLE_PASS = Costs(
    hidden=7,
    knot=12,
    home=13,
    talon=13,
    waste=40,
    click=0,
    streak=41,
    stale=26,
    visit=0,
    doubling=72,
)
_FEW_PASSES = Costs(
    hidden=6,
    burial=4,
    home=13,
    talon=5,
    waste=15,
    redeal=150,
    click=1,
    streak=14,
    stale=67,
    doubling=34,
)
_FEW_PASSES_BY_ONE = _FEW_PASSES._replace(
    home=7, talon=25, waste=12, redeal=250, stale=30, doubling=65
)
_JITTER = 62  # the most that a seed adds to or takes from the cost of leaving a card unmoved
_NEEDS: Final = [0] + [parents(1 << n) | LOWER[1 << n] for n in range(DECK_BITS)]


class Ranking:
    """Costs for one search.

    Seed 0 favours short lines, and each later seed favours moving some cards and leaving others.
    With no seed, the costs are plain.
    """

    def __init__(self, problem: Problem, seed: int | None) -> None:
        if problem.redeals is None:
            costs = _SHORT_LINES if seed == 0 else _UNLIMITED
        elif problem.draw == 1:
            costs = _FEW_PASSES_BY_ONE if problem.redeals else _SINGLE_PASS
        else:
            costs = _FEW_PASSES
        self.costs = costs
        # Each list is by a card's bit_length.
        jitter = _jitter(seed or 0)
        self.of_talon_card = jitter
        self._of_anchor = [0] * len(jitter)
        for pile in problem.piles:
            unmoved = beneath = 0
            for depth, card in enumerate(pile):
                index = card.bit_length()
                unmoved += jitter[index]
                if knots := beneath & _NEEDS[index]:
                    unmoved += costs.knot * knots.bit_count()
                self._of_anchor[index] = unmoved + (costs.hidden + costs.burial * depth) * depth
                beneath |= card

    def of_anchors(self, anchors: int) -> int:
        cost = 0
        while anchors:
            anchors ^= (card := anchors & -anchors)
            cost += self._of_anchor[card.bit_length()]
        return cost

    def of_visits(self, visits: int) -> int:
        square = (visits + 1) * (visits + 1)
        quarter_doublings = (square * square).bit_length() - 1
        return self.costs.visit * visits // 2 + self.costs.doubling * quarter_doublings // 4


@cache
def _jitter(seed: int) -> list[int]:
    chance = seeded(seed)
    most = _JITTER if seed else 0
    return [int(chance() * (2 * most + 1)) - most for _ in range(DECK_BITS + 1)]
