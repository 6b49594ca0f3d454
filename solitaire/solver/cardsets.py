"""Sets of cards as the bits of an integer, and the rules of Klondike on whole sets at once.

*Twins* share rank and colour, and make up a *class*. Each rank has four bits: two classes of two
twins. The colours swap places from one rank to the next, so the *parents* of a card, the two it may
lie on, are always the class four bits above its own.
"""

from collections.abc import Iterable
from typing import Final

from solitaire.cards import ACE, SUITS, Card, CardDeck

# Written out as numbers, which the compiler folds into the code.
RANK: Final = 4  # shifting a set left by this much turns classes into their parents
DECK_BITS: Final = 52
DECK: Final = 0xF_FFFF_FFFF_FFFF
ACES: Final = 0x0_0000_0000_000F
KINGS: Final = 0xF_0000_0000_0000
_FIRST_TWINS: Final = 0x5_5555_5555_5555
_COLUMNS: Final = 7

BIT: Final[dict[Card, int]] = {
    card: 1 << RANK * (card.face - ACE) + 2 * (card.is_red ^ card.face % 2) + (card.suit in "DC")
    for card in CardDeck()
}
CARD: Final = {bit: card for card, bit in BIT.items()}


def set_of(cards: Iterable[Card]) -> int:
    return sum([BIT[card] for card in cards])


_SUIT_SETS: Final = {suit: set_of([c for c in CardDeck() if c.suit == suit]) for suit in SUITS}
_TWIN_SUIT: Final = {"S": "C", "C": "S", "H": "D", "D": "H"}

# For each card: its whole suit, and the cards of that suit above and below it.
SUIT: Final = {bit: _SUIT_SETS[card.suit] for bit, card in CARD.items()}
HIGHER: Final = {bit: suit & -2 * bit for bit, suit in SUIT.items()}
LOWER: Final = {bit: suit & bit - 1 for bit, suit in SUIT.items()}
# The cards of a foundation, by its top card.
UP_TO: Final = {card: bit | LOWER[bit] for card, bit in BIT.items()}


def lowest(cards: int) -> int:
    return cards & -cards


def each(cards: int) -> list[int]:
    """The cards of a set, lowest rank first. The hottest loops do this in place."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found


def face(card: int) -> int:
    return card.bit_length() + 3 >> 2


def twins(cards: int) -> int:
    return (cards & _FIRST_TWINS) << 1 | cards >> 1 & _FIRST_TWINS


def children(cards: int) -> int:
    """The cards that may lie on any of these."""
    firsts = (cards | cards >> 1) & _FIRST_TWINS
    return (firsts | firsts << 1) >> RANK


def parents(card: int) -> int:
    return (card | twins(card)) << RANK & DECK


def uncovered(face_up: int, laid: int) -> int:
    """The classes with more cards face up than there are cards `laid` on them.

    Such a class takes another card. Either of its face-up twins can also leave for its foundation,
    because a run that lies on one twin can shift to the other. That is why the search never needs
    to know which column a card is in.
    """
    covered = laid << RANK
    # Both counts are 0, 1 or 2: the first is greater if they differ by one, or if only it is not 0.
    differing = face_up ^ covered
    odd = differing ^ differing >> 1
    bare = (face_up | face_up >> 1) & ~(covered | covered >> 1)
    firsts = (odd | bare) & _FIRST_TWINS
    return firsts | firsts << 1  # compiled, a product this large would be slow


def fitting(uncovered_classes: int, face_up: int, anchors: int) -> int:
    """The cards that some column takes. Each anchor and each king has a column to itself."""
    if (anchors | face_up & KINGS).bit_count() < _COLUMNS:
        return uncovered_classes >> RANK | KINGS
    return uncovered_classes >> RANK


class Foundations:
    """What follows from the cards that are home. `foundations` makes each once."""

    __slots__ = ("cards", "count", "next_up", "number", "safe", "tops")

    def __init__(self, cards: int) -> None:
        suits = _SUIT_SETS.values()
        self.cards = cards
        self.number = sum([_DIGIT[card.bit_length()] for card in each(cards)])
        self.count = cards.bit_count()
        self.next_up = sum([lowest(suit & ~cards) for suit in suits])
        self.tops = sum([1 << (cards & suit).bit_length() >> 1 for suit in suits])
        self.safe = _safe(cards)
        assert cards == sum([UP_TO[CARD[top]] for top in each(self.tops)]), "a gap in a foundation"


_FOUNDATIONS: Final[dict[int, Foundations]] = {}
# The four heights are the digits of a number in base 14. A card's digit is by its bit_length.
_DIGIT: Final[list[int]] = [0] + [14 ** SUITS.index(CARD[bit].suit) for bit in sorted(CARD)]
_BY_NUMBER: Final[list[Foundations | None]] = [None] * 14**4


def foundations(cards: int) -> Foundations:
    if (found := _FOUNDATIONS.get(cards)) is None:
        found = _FOUNDATIONS[cards] = Foundations(cards)
        _BY_NUMBER[found.number] = found
    return found


def built_up(home: Foundations, card: int) -> Foundations:
    """As `foundations`, but sooner, for one card that is next up."""
    return _BY_NUMBER[home.number + _DIGIT[card.bit_length()]] or foundations(home.cards | card)


def next_up(home: int) -> int:
    """The cards that the foundations take next, when they hold the cards `home`."""
    return foundations(home).next_up


def _safe(home: int) -> int:
    """The cards that the columns will never need again, once they can go to a foundation.

    A card of rank r is needed only to carry a card of rank r-1 in the other colour, which may be
    needed to carry one of rank r-2 in its own. With the other colour home up to r-2 and the twin
    suit up to r-3, each of those can go to its foundation instead, and all that they could carry is
    home already. (That the other colour is home up to r-1 is not enough: such a card may have to
    come back down to carry the twin suit's r-2.) A line that is changed in this way ends with no
    fewer cards home, whether or not it wins.
    """
    heights = {suit: (home & cards).bit_count() for suit, cards in _SUIT_SETS.items()}
    found = 0
    for suit, twin in _TWIN_SUIT.items():
        other_colour = min([heights[other] for other in SUITS if other not in (suit, twin)])
        top_rank = min(other_colour + 2, heights[twin] + 3)
        found |= _SUIT_SETS[suit] & (1 << RANK * top_rank) - 1
    return found
