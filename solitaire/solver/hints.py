"""Hints that use only what the player could know."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from solitaire.klondike.moves import DRAW, Move
from solitaire.klondike.position import Position
from solitaire.solver.advice.board import knowledge_of
from solitaire.solver.advice.check import checked_choice
from solitaire.solver.advice.choice import choices
from solitaire.solver.advice.explanation import explain
from solitaire.solver.advice.face_up import winning_choice
from solitaire.solver.advice.weights import weights_for
from solitaire.solver.reasons import Reason
from solitaire.solver.seen import Seen
from solitaire.solver.steps import next_move


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hints(
    position: Position, *, checked: bool = True, cancelled: Callable[[], bool] | None = None
) -> list[Hint]:
    """The useful moves, best first. There are none once nothing useful is left.

    Hints that are not `checked` come from the planner alone: far quicker, and now and then wrong.
    The check is also dropped if `cancelled()` turns true.
    """
    return list(_ranked_hints(position, checked, cancelled))


def first_hint(position: Position, *, checked: bool = True) -> Hint | None:
    """The first of `hints`, with no work spent on the others."""
    return next(_ranked_hints(position, checked, None), None)


def follow_hints(position: Position, *, checked: bool = True) -> tuple[list[Move], bool]:
    """The moves of always taking the first hint, and whether they win."""
    moves = []
    while hint := first_hint(position, checked=checked):
        moves.append(hint.move)
        position = position.play(hint.move)
    return moves, position.is_won


def _ranked_hints(
    position: Position, checked: bool, cancelled: Callable[[], bool] | None
) -> Iterator[Hint]:
    knowledge = knowledge_of(Seen.of(position), weights_for(position.rules))
    best = None
    if checked and position.rules.face_up:
        best = winning_choice(position, cancelled)
    elif checked:
        best = checked_choice(knowledge, cancelled)
    given = set()
    for steps in chain([best] if best else [], choices(knowledge)):
        move = next_move(position, steps[0]) if steps else DRAW
        if move not in given:
            given.add(move)
            yield Hint(move, explain(position, knowledge, steps, move))
