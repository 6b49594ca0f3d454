"""The way on in a game that was left while it could still be won."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position
from solitaire.solver.seen import unseen_stock
from solitaire.solver.stock import trips


class Idea(StrEnum):
    """In terms of a MissedMove's `card` and `needy`."""

    SPLIT_RUN = "split_run"  # `card` moves off `needy`, which then goes to its foundation
    TAKE_DOWN = "take_down"  # `card` comes back from its foundation, and `needy` goes on it
    REACH = "reach"  # playing the deck's `card` brings the deck's `needy` into reach
    EMPTY_COLUMN = "empty_column"  # `card` leaves a column, and the king `needy` takes it
    PLAY_ON = "play_on"  # ordinary moves get on, so nothing was missed; it names no card


class MissedMove(NamedTuple):
    idea: Idea
    line: tuple[Move, ...]  # the start of the win, as far as the idea pays
    card: Card | None = None
    needy: Card | None = None


def missed_move(position: Position, win: Sequence[Move]) -> MissedMove:
    """The first idea that the win needs before it turns up a card."""
    positions = list(accumulate(win, Position.play, initial=position))
    turn_ups = (made for made, later in enumerate(positions) if later.hidden != position.hidden)
    end = next(turn_ups, len(win))
    if unseen_stock(position):
        return MissedMove(Idea.PLAY_ON, tuple(win[:end]))
    for made in range(end):
        if found := _idea(position, positions[made:], win[made:]):
            idea, pays_after = found
            paid = made + pays_after
            return MissedMove(idea, tuple(win[: paid + 1]), win[made].card, win[paid].card)
    return MissedMove(Idea.PLAY_ON, tuple(win[:end]))


def in_reach(position: Position) -> set[Card]:
    """The cards that clicks can bring to the top of the waste."""
    talon = position.waste + position.stock
    places = trips(len(talon), len(position.waste), position.rules.draw, position.redeals_left != 0)
    return {talon[place] for place in places}


def first_onto(positions: Sequence[Position], moves: Sequence[Move], base: Card) -> int | None:
    """Which of the moves, counted from 0, first puts a card on `base` in a column."""
    for made, (position, (card, target)) in enumerate(zip(positions, moves, strict=False)):
        if card and target.zone is Zone.COLUMN and position.cards_at(target)[-1:] == (base,):
            return made
    return None


def _idea(
    start: Position, positions: Sequence[Position], moves: Sequence[Move]
) -> tuple[Idea, int] | None:
    """What the first move is for, and which later move gains by it."""
    before, (card, target) = positions[0], moves[0]
    if card is None:
        return None
    source, run = before.lift(card)
    later = [*enumerate(moves)][1:]
    if source.zone is Zone.FOUNDATION:
        idea, pays = Idea.TAKE_DOWN, first_onto(positions, moves, card)
    elif source.zone is Zone.WASTE:
        deck = before.waste + before.stock
        gained = in_reach(positions[1]) - in_reach(before) - in_reach(start)
        next_from_deck = next((made for made, move in later if move.card in deck), None)
        if next_from_deck is None or moves[next_from_deck].card not in gained:
            return None
        idea, pays = Idea.REACH, next_from_deck
    elif target.zone is not Zone.COLUMN:
        return None
    elif rest := before.movable_at(source)[: -len(run)]:
        idea, pays = Idea.SPLIT_RUN, next(made for made, move in later if move.card == rest[-1])
    elif run == before.cards_at(source):
        idea = Idea.EMPTY_COLUMN
        pays = next((made for made, move in later if move.target == source), None)
    else:
        return None
    return None if pays is None else (idea, pays)
