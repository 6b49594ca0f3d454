"""Moves that the game makes for the player."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solitaire.cards import KING, SUITS, Card
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, WASTE, Move
from solitaire.klondike.position import Position
from solitaire.klondike.scoring import score_after_move


def best_move(position: Position, card: Card) -> Move | None:
    """Where a click sends a card: to its foundation, else to the first column that takes it."""
    for move in position.moves_of(card):
        if move.target == ANY_FOUNDATION or not is_settled_king(position, card):
            return move
    return None


def is_settled_king(position: Position, card: Card) -> bool:
    """Whether the card is a king at the base of a column, which gains nothing from moving."""
    return card.face == KING and any(column[:1] == (card,) for column in position.columns)


def everything_up(position: Position) -> list[Move]:
    """Every card that can go to the foundations without a draw, lowest first."""
    return list(_cards_up(position, lambda _position, _card: True))


def safe_cards_up(position: Position, was_taken_down: Callable[[Card], bool]) -> list[Move]:
    """The cards whose going up can never lose the game."""

    def may_go(position: Position, card: Card) -> bool:
        # In draw three, taking a waste card changes which cards the next pass reaches.
        if position.rules.draw == 3 and card in position.waste:
            return False
        return _is_safe(position, card) and not was_taken_down(card)

    return list(_cards_up(position, may_go))


class Finish(NamedTuple):
    moves: list[Move]
    price: int  # the points that its passes through the stock cost


def finish(position: Position) -> Finish | None:
    """The moves that win once every column card is face up, or None if simple play stalls."""
    if any(position.hidden) or position.is_won:
        return None
    # Laying waste cards on the columns usually saves passes, which cost points.
    tries = filter(None, (_try_finish(position, use_columns) for use_columns in (False, True)))
    best = max(tries, key=lambda found: (-found[1].price, found[0]), default=None)
    return best[1] if best else None


def free_finish(position: Position) -> list[Move]:
    found = finish(position)
    return found.moves if found and not found.price else []


def _is_safe(position: Position, card: Card) -> bool:
    heights = position.heights
    return all(
        heights[suit] >= card.face - (3 if Card(suit, card.face).is_red == card.is_red else 2)
        for suit in SUITS
    )


def _ready_to_go_up(position: Position) -> list[Card]:
    tops = (card for place in (*COLUMN_PLACES, WASTE) for card in position.cards_at(place)[-1:])
    return sorted(filter(position.foundation_for, tops), key=lambda card: card.face)


def _cards_up(position: Position, may_go: Callable[[Position, Card], bool]) -> Iterator[Move]:
    while cards := [card for card in _ready_to_go_up(position) if may_go(position, card)]:
        yield (move := Move(cards[0], ANY_FOUNDATION))
        position = position.play(move)


def _try_finish(position: Position, use_columns: bool) -> tuple[int, Finish] | None:
    """The score of a plain finish, and the finish, or None if it stalls."""
    moves: list[Move] = []
    score, price = 10_000, 0  # far from the floor, so that every penalty shows
    redeals_at_last_play = position.redeals
    while not position.is_won:
        move = None
        if ready := _ready_to_go_up(position):
            move = Move(ready[0], ANY_FOUNDATION)
        elif use_columns and position.waste:
            move = best_move(position, position.waste[-1])
        if move:
            redeals_at_last_play = position.redeals
        elif position.can_draw and position.redeals < redeals_at_last_play + 2:
            move = DRAW
        else:
            return None
        before, position = position, position.play(move)
        gain = score_after_move(score, before, move, position) - score
        score, price = score + gain, price + max(-gain, 0)
        moves.append(move)
    return score, Finish(moves, price)
