"""Sets of cards as bit masks.

A card's bit is 4 * (rank - 1) + 2 * (colour XOR rank parity) + twin, where *twins* share rank
and colour. So twins are neighbours, and the two cards that a card may lie on (its *parents*)
are four bits above it and its twin.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from solitaire.cards import Card, CardDeck

BIT = {
    card: 1 << 4 * (card.face - 1) + 2 * (card.is_red ^ card.face % 2) + (card.suit in "DC")
    for card in CardDeck()
}
CARD = {bit: card for card, bit in BIT.items()}

DECK = (1 << 52) - 1
ACES = 0xF
KINGS = 0xF << 48
FIRST_TWINS = DECK // 3  # 0101...
_LOW_PAIRS = DECK // 5  # 0011...
_HIGH_PAIRS = _LOW_PAIRS << 2


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def each(cards: int) -> Iterator[int]:
    """The single cards of a mask, lowest rank first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def children(cards: int) -> int:
    """The cards that may lie on these in a column."""
    return with_twins(cards) >> 4


def parents(cards: int) -> int:
    """The cards that these may lie on in a column."""
    return with_twins(cards) << 4 & DECK


def due(home: int) -> int:
    """The next card of each foundation, when `home` is on the foundations."""
    return ((home & _LOW_PAIRS) << 6 | (home & _HIGH_PAIRS) << 2 | ACES) & DECK & ~home


def tops(home: int) -> int:
    """The top card of each foundation."""
    return home & ~(home >> 6 & _LOW_PAIRS | home >> 2 & _HIGH_PAIRS)


@cache
def safe(home: int) -> int:
    """The due and top cards that no column will ever need.

    A card is safe when whatever could lie on it, and on that in turn, is home or due.
    """
    settled = home | due(home)
    return sum(
        card
        for card in each(due(home) | tops(home))
        if not (children(card) | children(children(card))) & ~settled
    )
