"""Where a game starts. The numbering of deals is PySolFC's, and must never change."""

import random
from typing import NamedTuple

from solitaire.cards import ACE, KING, Card, CardDeck, CardHand
from solitaire.klondike.position import Cards, Position
from solitaire.klondike.rules import COLUMNS, FOUNDATIONS, Rules

MAX_DEAL_NUMBER = 10**20 - 1
FIRST_TWISTER_DEAL = 32000
# New games take numbers of up to ten digits: plenty, yet short enough to read out.
RANDOM_DEAL_NUMBERS = range(FIRST_TWISTER_DEAL + 1, 10**10)
STOCK_SIZE = 24


class Deal(NamedTuple):
    """The cards as they lie when a game starts: freshly dealt, or any later position.

    The fields are those of a `Position`, without the rules.
    """

    columns: tuple[Cards, ...]
    stock: Cards
    number: int | None = None
    hidden: tuple[int, ...] = tuple(range(COLUMNS))
    waste: Cards = ()
    foundations: tuple[Cards, ...] = ((),) * FOUNDATIONS
    fan: int = 0
    redeals: int = 0

    @classmethod
    def of(cls, position: Position) -> "Deal":
        _, columns, hidden, stock, waste, foundations, fan, redeals = position
        return cls(columns, stock, None, hidden, waste, foundations, fan, redeals)

    @property
    def is_fresh(self) -> bool:
        """Whether it is an ordinary opening deal."""
        is_as_dealt = [*map(len, self.columns)] == [*range(1, COLUMNS + 1)]
        return is_as_dealt and self == Deal(self.columns, self.stock, self.number)

    def opening(self, rules: Rules) -> Position:
        """Any deal goes with any rules, so the fan and the redeals are cut to what they allow."""
        columns, stock, _, hidden, waste, foundations, fan, redeals = self
        fan = min(fan, rules.draw)
        if rules.max_redeals is not None:
            redeals = min(redeals, rules.max_redeals)
        return Position(rules, columns, hidden, stock, waste, foundations, fan, redeals)


def random_deal_number() -> int:
    return random.randrange(RANDOM_DEAL_NUMBERS.start, RANDOM_DEAL_NUMBERS.stop)


def numbered_deal(number: int) -> Deal:
    deck = CardDeck.stacked(_shuffled(number))
    columns = [CardHand() for _ in range(COLUMNS)]
    # Right to left: the face-down rows, each one column shorter, then the face-up row.
    for first in (*range(1, COLUMNS), 0):
        for column in reversed(columns[first:]):
            deck.deal(column, 1)
    stock = CardHand()
    deck.deal(stock, len(deck))
    return Deal(tuple(map(tuple, columns)), tuple(stock), number)


def _shuffled(number: int) -> list[Card]:
    faces = range(ACE, KING + 1)
    places = range(4 * KING - 1, 0, -1)
    if number < FIRST_TWISTER_DEAL:
        cards = [Card(suit, face) for face in faces for suit in "CDHS"]
        state, partners = number, []
        for place in places:
            state = (214013 * state + 2531011) % 2**32
            partners.append((state >> 16 & 0x7FFF) % (place + 1))
    else:
        cards = [Card(suit, face) for suit in "CSHD" for face in faces]
        twister = random.Random(number)
        partners = [int(twister.random() * (place + 1)) for place in places]
    for place, partner in zip(places, partners, strict=True):
        cards[place], cards[partner] = cards[partner], cards[place]
    return cards
