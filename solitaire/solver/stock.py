"""Which stock cards clicks can bring to the top of the waste, and at what cost.

The waste and the stock count as one row of `size` cards in drawing order, of which the first
`waste` have been turned.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple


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
def trips(size: int, waste: int, draw: int, may_redeal: bool) -> Mapping[int, Trip]:
    """The trip to each place in reach, nearest first. Passes after the next add none."""
    places: dict[int, Trip] = {}
    for place, trip in stops(size, waste, draw, int(may_redeal)):
        places.setdefault(place, trip)
    return places


def can_rewind(size: int, waste: int, draw: int) -> bool:
    """Whether, given a redeal, just the same cards are in reach as with none turned."""
    return waste % draw == 0 or waste == size
