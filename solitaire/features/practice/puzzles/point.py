"""The point of a puzzle's answer: what each of its moves sets free. It uses only seen cards."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position
from solitaire.solver.judging.habits import face_down_under
from solitaire.solver.judging.missed import in_reach
from solitaire.solver.ways import (
    Moves,
    all_ways,
    cards_moved,
    is_deck_known,
    turns_up,
    way_to,
    ways_on,
)

_MOST_CARDS_AFTER = 3  # with more, a face-down card is too far off to be the point


class Gain(Enum):
    """In terms of a Link's `card` and `freed`."""

    UNCOVERS = auto()  # `card` leaves face-down cards; nothing is `freed`
    GIVES_PLACE = auto()  # `freed` goes on `card`
    COMES_BACK = auto()  # the same, where `card` comes from its foundation
    LETS_FOLLOW = auto()  # `freed` follows `card` to its foundation
    MOVES_OFF = auto()  # `card` lay on `freed`, which goes to its foundation
    EMPTIES_COLUMN = auto()  # the king `freed` takes the column that `card` has left
    MAKES_ROOM = auto()  # `freed` takes the place that `card` has left
    BRINGS_UP = auto()  # with `card` out of the deck, drawing reaches `freed`


class Link(NamedTuple):
    gain: Gain
    card: Card
    freed: Card | None = None


def carried_on(start: Position, answer: Moves) -> Moves:
    """The answer up to its first face-down card, or on to one if it opens a short way there."""
    if not is_deck_known(start):
        return answer
    for made in range(1, len(answer) + 1):
        if turns_up(start, answer[:made]):
            return answer[:made]
    rest = next(ways_on(start.after(answer)), ())
    line = answer + rest
    leads_there = {link.card for link in links(start, line)} >= {*cards_moved(line)}
    return line if leads_there and len(cards_moved(rest)) <= _MOST_CARDS_AFTER else answer


def taken_up(position: Position, answer: Moves) -> Moves:
    """The steps of the answer that can be made, with the draws that they need from here."""
    moves: Moves = ()
    for move in answer:
        if move.card:
            moves += way_to(move, all_ways(position.after(moves)))
    return moves


def followed_up(start: Position, played: Moves, answer: Moves) -> Moves:
    """The moves that solved a puzzle, and then as much more as shows their point."""
    has_begun_it = cards_moved(played)[-1:] == cards_moved(answer)[:1]
    if has_begun_it and not turns_up(start, played):
        rest = answer[[move.card for move in answer].index(played[-1].card) + 1 :]
        played += taken_up(start.after(played), rest)
    return carried_on(start, played)


def links(start: Position, line: Moves) -> Iterator[Link]:
    """What each card's move is for, if it uncovers a card or serves a later move of the line."""
    positions = [*accumulate(line, Position.play, initial=start)]
    for made, (card, _target) in enumerate(line):
        if not card:
            continue
        if face_down_under(positions[made], card):
            yield Link(Gain.UNCOVERS, card)
            return  # The rest could depend on the card that has turned over.
        for position, later in zip(positions[made + 1 :], line[made + 1 :], strict=False):
            if gain := _gain(positions[made], line[made], position, later):
                yield Link(gain, card, later.card)
                break


def _gain(before: Position, move: Move, then: Position, later: Move) -> Gain | None:
    """How a move serves a later move, which is made from the position `then`."""
    card, freed = move.card, later.card
    if not (card and freed) or card == freed:
        return None
    source, run = before.lift(card)
    under = before.cards_at(source)[: -len(run)][-1:]
    if source.zone is Zone.WASTE and freed in in_reach(before.play(move)) - in_reach(before):
        return Gain.BRINGS_UP
    if later.target.zone is Zone.FOUNDATION:
        if move.target.zone is Zone.FOUNDATION and freed == (card.suit, card.face + 1):
            return Gain.LETS_FOLLOW
        return Gain.MOVES_OFF if source.zone is Zone.COLUMN and under == (freed,) else None
    base = then.cards_at(later.target)[-1:]
    if base == (card,):
        return Gain.COMES_BACK if source.zone is Zone.FOUNDATION else Gain.GIVES_PLACE
    if later.target == source and base == under:
        return Gain.MAKES_ROOM if base else Gain.EMPTIES_COLUMN
    return None
