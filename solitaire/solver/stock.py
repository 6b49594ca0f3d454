"""Which stock cards clicks can bring to the top of the waste, and at what cost.

The waste and the stock count as one row, the *talon*, of `size` cards in drawing order. The first
`waste` of them have been turned.
"""

from functools import cache
from typing import Final, NamedTuple

from solitaire.solver.cardsets import DECK_BITS

_NO_TALON_CARD: Final = 1 << DECK_BITS  # the option that every state has: to play no talon card
_OPTION_BITS: Final = DECK_BITS + 1
_MOST_TALONS: Final = 50_000  # that are remembered


class Trip(NamedTuple):
    """What it takes to bring a card to the top of the waste."""

    clicks: int
    redeals: int


@cache
def stops(size: int, waste: int, draw: int, redeals: int) -> list[tuple[int, Trip]]:
    """Each place that clicks bring to the top of the waste, in order, with so many redeals."""
    passes = [[*range(waste, size, draw), size]] + [[*range(0, size, draw), size]] * redeals
    turns = [(turned, made) for made, one_pass in enumerate(passes) for turned in one_pass]
    return [
        (turned - 1, Trip(clicks, made)) for clicks, (turned, made) in enumerate(turns) if turned
    ]


@cache
def trips(size: int, waste: int, draw: int, may_redeal: bool) -> dict[int, Trip]:
    """The trip to each place in reach, nearest first. Passes after the next add none."""
    places: dict[int, Trip] = {}
    for place, trip in stops(size, waste, draw, int(may_redeal)):
        places.setdefault(place, trip)
    return places


def can_rewind(size: int, waste: int, draw: int) -> bool:
    """Whether, given a redeal, just the same cards are in reach as with none turned."""
    return waste % draw == 0 or waste == size


class Talon:
    """Drawing is no move of a search: any card in reach is playable."""

    __slots__ = (
        "cards", "draw", "key", "left_behind", "options", "order", "reach", "redeals", "trips",
        "waste",
    )  # fmt: skip

    def __init__(self, order: tuple[int, ...], waste: int, redeals: int | None, draw: int) -> None:
        self.order = order
        self.cards = sum(order)
        self.waste = waste
        self.draw = draw
        self.redeals = redeals  # how many are left, or None for no limit
        self.key = _key(self.cards, waste, redeals)
        self.left_behind = sum(order[:waste]) if redeals == 0 else 0  # the last pass's waste
        self.trips = trips(len(order), waste, draw, redeals != 0)
        reach = 0
        for place in self.trips:
            reach |= order[place]
        self.reach = reach

        # What follows the play of a talon card depends only on the card and on the redeals left
        # then, and more redeals never hurt. So this set, of each card in reach with each number of
        # redeals that it can leave, says all that the search needs to know of `waste`.
        options: int = reach | _NO_TALON_CARD
        if redeals:
            later = options
            options = sum([order[n] for n in trips(len(order), waste, draw, False)], _NO_TALON_CARD)
            for _ in range(redeals):
                options = options << _OPTION_BITS | later
        self.options = options

    def first_place(self, cards: int) -> int:
        """Where the first of these cards lies. One of them must be in the talon."""
        order = self.order
        place = 0
        while not order[place] & cards:
            place += 1
        return place


class Talons:
    """Makes each talon once. All that it is given must come from the same row of cards."""

    def __init__(self) -> None:
        self._made: dict[int, Talon] = {}

    def without(self, talon: Talon, card: int) -> Talon:
        """The talon after drawing as far as a card in reach, and playing it."""
        order, redeals = talon.order, talon.redeals
        waste = order.index(card)
        if redeals:
            redeals -= talon.trips[waste].redeals
        if (rest := self._made.get(_key(talon.cards ^ card, waste, redeals))) is None:
            rest = self._new(order[:waste] + order[waste + 1 :], waste, redeals, talon.draw)
        return rest

    def moved(self, talon: Talon, waste: int, redeals: int | None) -> Talon:
        """The same cards, with another number of them turned."""
        known = self._made.get(_key(talon.cards, waste, redeals))
        return known or self._new(talon.order, waste, redeals, talon.draw)

    def _new(self, order: tuple[int, ...], waste: int, redeals: int | None, draw: int) -> Talon:
        if len(self._made) == _MOST_TALONS:
            self._made.clear()
        talon = Talon(order, waste, redeals, draw)
        self._made[talon.key] = talon
        return talon


def _key(cards: int, waste: int, redeals: int | None) -> int:
    """Tells apart the talons of one row of cards. No limit is as high as 7."""
    return cards << 9 | (7 if redeals is None else redeals) << 6 | waste
