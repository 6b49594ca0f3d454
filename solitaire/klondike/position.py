"""A frozen position, its legal moves and the position after each."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple, TypeVar

from solitaire.cards import KING, SUITS, Card
from solitaire.klondike.errors import IllegalMoveError, Refusal
from solitaire.klondike.moves import (
    ANY_FOUNDATION,
    COLUMN_PLACES,
    DRAW,
    FOUNDATION_PLACES,
    WASTE,
    Move,
    Place,
    Zone,
)
from solitaire.klondike.rules import Rules, fits_on_column, fits_on_foundation

Cards = tuple[Card, ...]
T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Position(NamedTuple):
    """Every pile lists its deepest card first, except the stock: next drawn first."""

    rules: Rules
    columns: tuple[Cards, ...]
    hidden: tuple[int, ...]  # face-down cards in each column
    stock: Cards
    waste: Cards = ()
    foundations: tuple[Cards, ...] = ((), (), (), ())
    fan: int = 0  # how many waste cards remain of the last draw
    redeals: int = 0  # how often the waste has been turned over

    @property
    def is_won(self) -> bool:
        return all(len(foundation) == KING for foundation in self.foundations)

    @property
    def cards_up(self) -> int:
        """How many cards are on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def heights(self) -> dict[str, int]:
        """How far each suit has been built."""
        built = {pile[0].suit: len(pile) for pile in self.foundations if pile}
        return {suit: built.get(suit, 0) for suit in SUITS}

    @property
    def redeals_left(self) -> int | None:
        limit = self.rules.max_redeals
        return None if limit is None else limit - self.redeals

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or (bool(self.waste) and self.redeals_left != 0)

    def cards_at(self, place: Place) -> Cards:
        """The pile as it lies on the table, deepest card first."""
        if place.zone is Zone.COLUMN:
            return self.columns[place.slot]
        if place.zone is Zone.FOUNDATION:
            return self.foundations[place.slot]
        return self.waste if place.zone is Zone.WASTE else self.stock[::-1]

    def movable_at(self, place: Place) -> Cards:
        """The cards of a pile that may be lifted, each with those after it."""
        if place.zone is Zone.COLUMN:
            return self.columns[place.slot][self.hidden[place.slot] :]
        return () if place.zone is Zone.STOCK else self.cards_at(place)[-1:]

    def lift(self, card: Card) -> tuple[Place, Cards]:
        """Where a movable card lies, and the run that comes with it."""
        if self.waste and self.waste[-1] == card:
            return WASTE, (card,)
        for place, column, hidden in zip(COLUMN_PLACES, self.columns, self.hidden, strict=True):
            if card in column and (index := column.index(card)) >= hidden:
                return place, column[index:]
        for place, foundation in zip(FOUNDATION_PLACES, self.foundations, strict=True):
            if foundation and foundation[-1] == card:
                return place, (card,)
        raise IllegalMoveError(Refusal.NOT_FREE, card=card)

    def foundation_for(self, card: Card) -> Place | None:
        """The first foundation that takes the card."""
        for place, foundation in zip(FOUNDATION_PLACES, self.foundations, strict=True):
            if fits_on_foundation(card, foundation):
                return place
        return None

    def column_takes(self, slot: int, run: Cards) -> bool:
        return fits_on_column(run[0], self.columns[slot])

    def foundation_takes(self, slot: int, run: Cards) -> bool:
        """One card at a time, and an ace stays on the foundation that it started."""
        return (
            len(run) == 1
            and fits_on_foundation(run[0], self.foundations[slot])
            and run not in self.foundations
        )

    def moves_of(self, card: Card) -> Iterator[Move]:
        """The legal moves of a movable card, foundation first."""
        _, run = self.lift(card)
        if (home := self.foundation_for(card)) and self.foundation_takes(home.slot, run):
            yield Move(card, ANY_FOUNDATION)
        for target in COLUMN_PLACES:
            if self.column_takes(target.slot, run):
                yield Move(card, target)

    def legal_moves(self) -> list[Move]:
        """Every legal move. An ace is listed once, for the first empty foundation."""
        moves = [
            move
            for place in (*COLUMN_PLACES, WASTE, *FOUNDATION_PLACES)
            for card in self.movable_at(place)
            for move in self.moves_of(card)
        ]
        return [*moves, DRAW] if self.can_draw else moves

    def play(self, move: Move) -> "Position":
        """The position after the move. Raises IllegalMoveError with the reason."""
        if move.card is None:
            return self._draw()
        source, run = self.lift(move.card)
        target = self.foundation_for(move.card) if move.target == ANY_FOUNDATION else move.target
        if target is None or not self._takes(target, run):
            raise IllegalMoveError(Refusal.DOES_NOT_FIT, card=move.card, place=move.target)

        rules, columns, hidden, stock, waste, foundations, fan, redeals = self
        if source.zone is Zone.COLUMN:
            rest = columns[source.slot][: -len(run)]
            columns = _with(columns, source.slot, rest)
            if rest and hidden[source.slot] == len(rest):
                hidden = _with(hidden, source.slot, len(rest) - 1)
        elif source.zone is Zone.WASTE:
            waste, fan = waste[:-1], max(fan - 1, 0)
        else:
            foundations = _with(foundations, source.slot, foundations[source.slot][:-1])
        if target.zone is Zone.COLUMN:
            columns = _with(columns, target.slot, columns[target.slot] + run)
        else:
            foundations = _with(foundations, target.slot, foundations[target.slot] + run)
        return Position(rules, columns, hidden, stock, waste, foundations, fan, redeals)

    def after(self, moves: Iterable[Move]) -> "Position":
        return reduce(Position.play, moves, self)

    def _takes(self, target: Place, run: Cards) -> bool:
        if target.zone is Zone.COLUMN:
            return self.column_takes(target.slot, run)
        return target.zone is Zone.FOUNDATION and self.foundation_takes(target.slot, run)

    def _draw(self) -> "Position":
        rules, columns, hidden, stock, waste, foundations, fan, redeals = self
        if stock:
            turned = stock[: rules.draw]
            stock, waste, fan = stock[rules.draw :], waste + turned, len(turned)
        elif self.can_draw:
            stock, waste, fan, redeals = waste, (), 0, redeals + 1
        else:
            raise IllegalMoveError(Refusal.NO_PASSES_LEFT if waste else Refusal.STOCK_USED_UP)
        return Position(rules, columns, hidden, stock, waste, foundations, fan, redeals)
