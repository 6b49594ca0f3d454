"""What the player has seen of a position, and the ways in which the other cards might lie."""

from collections.abc import Iterator, Sequence, Set
from itertools import chain, islice, permutations
from math import factorial
from typing import NamedTuple

from solitaire.cards import Card, CardDeck
from solitaire.klondike.position import Cards, Position
from solitaire.klondike.rules import Rules
from solitaire.solver.chance import seeded, shuffled

_FEW_CARDS = 5  # with no more unseen cards than this, every layout is listed


class Seen(NamedTuple):
    """A position without its unseen cards: those face down and, in the first pass, the stock.

    Positions that differ only in where those cards lie give the same value, so nothing that is
    worked out from it can depend on them. The fields are as in Position. In face-up play no card
    is unseen, and those that lie covered in the columns are `remembered`.
    """

    rules: Rules
    face_up: tuple[Cards, ...]  # each column's face-up cards
    hidden: tuple[int, ...]  # the unseen places in each column
    stock: Cards  # empty while any of it is unseen
    unseen_stock: int  # the unseen places in the stock
    waste: Cards
    foundations: tuple[Cards, ...]
    fan: int
    redeals: int
    redeals_left: int | None
    # Cards seen before an undo, each after its number among the unseen places.
    remembered: tuple[tuple[int, Card], ...] = ()

    @classmethod
    def of(cls, position: Position, earlier: Set[Card] = frozenset()) -> "Seen":
        """The `earlier` cards were seen before an undo, and so are known wherever they lie."""
        rules, columns, hidden, stock, waste, foundations, fan, redeals = position
        face_up = tuple([column[down:] for column, down in zip(columns, hidden, strict=True)])
        unseen = unseen_stock(position)
        known = () if unseen else stock
        left = position.redeals_left
        seen = cls(rules, face_up, hidden, known, unseen, waste, foundations, fan, redeals, left)
        if not (earlier or rules.face_up):
            return seen
        face_down = [column[:down] for column, down in zip(columns, hidden, strict=True)]
        places = enumerate(chain(*face_down, stock[:unseen]))
        remembered = [(n, card) for n, card in places if rules.face_up or card in earlier]
        return seen._replace(remembered=tuple(remembered))

    @property
    def cards(self) -> frozenset[Card]:
        """The cards that have been seen."""
        remembered = [card for _, card in self.remembered]
        return frozenset(
            chain(*self.face_up, *self.foundations, self.waste, self.stock, remembered)
        )

    @property
    def unseen_cards(self) -> list[Card]:
        """The other cards, in the order of a new deck."""
        seen = self.cards
        return [card for card in CardDeck() if card not in seen]

    def filled(self, cards: Sequence[Card]) -> Position:
        """The position with the unseen cards in this order: column by column, then the stock."""
        rules, face_up, hidden, stock, _, waste, foundations, fan, redeals, _, remembered = self
        cards = list(cards)
        for place, card in remembered:
            cards.insert(place, card)
        rest = iter(cards)
        columns = tuple(
            (*islice(rest, down), *up) for down, up in zip(hidden, face_up, strict=True)
        )
        return Position(rules, columns, hidden, (*stock, *rest), waste, foundations, fan, redeals)


def unseen_stock(position: Position) -> int:
    """How many stock cards the player has yet to see. After a redeal, all have been seen."""
    return 0 if position.redeals or position.rules.face_up else len(position.stock)


def seen_before(position: Position, number: int, seen: Sequence[Set[Card]]) -> Seen:
    """The position before the move of that number, given the cards seen before each move."""
    return Seen.of(position, seen[number - 1] if number <= len(seen) else frozenset())


def layout_count(seen: Seen) -> int | None:
    """How many layouts there are, or None if there are too many to list."""
    unseen = len(seen.unseen_cards)
    return factorial(unseen) if unseen <= _FEW_CARDS else None


def layouts(seen: Seen, series: int = 0) -> Iterator[Position]:
    """Every layout once if there are few, or else random ones without end.

    Their order is fixed by what has been seen. Each `series` is independent of the others.
    """
    piles = (*seen.face_up, seen.waste, seen.stock)
    cards = "/".join("".join(map(str, pile)) for pile in piles)
    chance = seeded(f"{series} {cards} {seen.hidden}")
    unseen = seen.unseen_cards
    if layout_count(seen):
        yield from map(seen.filled, shuffled(permutations(unseen), chance))
    else:
        while True:
            yield seen.filled(shuffled(unseen, chance))
