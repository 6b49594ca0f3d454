"""The habits that win games, and which of them a mistake or a missed move calls for."""

from enum import StrEnum

from solitaire.cards import Card
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.judging.missed import Idea
from solitaire.solver.judging.values import Diagnosis, Fault, Whereabouts


class Habit(StrEnum):
    """Each has a chapter in the course, in this order. The values are stored."""

    DIG = "dig"
    PURPOSE = "purpose"
    SPLIT_RUN = "split_run"
    TAKE_DOWN = "take_down"
    TWINS = "twins"
    COVERING = "covering"
    KINGS = "kings"
    TOO_SOON = "too_soon"
    DECK_ORDER = "deck_order"


_FOR_FAULT = {
    Fault.TOOK_PLACE: Habit.TWINS,
    Fault.TOOK_SPACE: Habit.KINGS,
    Fault.WENT_UP: Habit.TOO_SOON,
    Fault.COVERED: Habit.COVERING,
    Fault.SHIFTED_STOCK: Habit.DECK_ORDER,
    Fault.DREW_PAST: Habit.DECK_ORDER,
}
_FOR_IDEA = {
    Idea.SPLIT_RUN: Habit.SPLIT_RUN,
    Idea.TAKE_DOWN: Habit.TAKE_DOWN,
    Idea.REACH: Habit.DECK_ORDER,
    Idea.EMPTY_COLUMN: Habit.KINGS,
}


def habit_for_mistake(before: Position, move: Move, why: Diagnosis) -> Habit | None:
    if why.where is Whereabouts.FOUNDATION:
        return Habit.TOO_SOON
    if why.fault is Fault.TOOK_PLACE:
        if face_down_under(before, why.needy) > face_down_under(before, move.card):
            return Habit.DIG
        if why.where is Whereabouts.UNSEEN and move.card in before.waste + before.stock:
            return Habit.PURPOSE
    return _FOR_FAULT.get(why.fault)


def habit_for_missed(idea: Idea) -> Habit | None:
    return _FOR_IDEA.get(idea)


def blockers(position: Position) -> dict[Card, int]:
    """Each card that lies right on face-down cards, with their number."""
    columns = zip(position.columns, position.hidden, strict=True)
    return {column[hidden]: hidden for column, hidden in columns if hidden}


def face_down_under(position: Position, card: Card | None) -> int:
    return blockers(position).get(card, 0) if card else 0
