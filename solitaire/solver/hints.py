"""Hints that use only what the player could know."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.klondike.moves import DRAW, Move
from solitaire.klondike.position import Position
from solitaire.solver.advice.board import Knowledge
from solitaire.solver.advice.choice import choices
from solitaire.solver.advice.explanation import explain
from solitaire.solver.advice.weights import weights_for
from solitaire.solver.reasons import Reason
from solitaire.solver.seen import Seen
from solitaire.solver.steps import next_move


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hints(position: Position) -> list[Hint]:
    """The useful moves, best first. There are none once nothing useful is left."""
    return list(_ranked_hints(position))


def first_hint(position: Position) -> Hint | None:
    """The first of `hints`, with no work spent on the others."""
    return next(_ranked_hints(position), None)


def follow_hints(position: Position) -> tuple[list[Move], bool]:
    """The moves of always taking the first hint, and whether they win."""
    moves = []
    while hint := first_hint(position):
        moves.append(hint.move)
        position = position.play(hint.move)
    return moves, position.is_won


def _ranked_hints(position: Position) -> Iterator[Hint]:
    knowledge = Knowledge.of(Seen.of(position), weights_for(position.rules))
    given = set()
    for steps in choices(knowledge):
        move = next_move(position, steps[0]) if steps else DRAW
        if move not in given:
            given.add(move)
            yield Hint(move, explain(position, knowledge, steps, move))
