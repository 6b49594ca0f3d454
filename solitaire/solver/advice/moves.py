"""Turns steps on a board back into moves on the table."""

from collections.abc import Iterable

from solitaire.klondike.moves import ANY_FOUNDATION, DRAW, Move, Zone
from solitaire.klondike.position import Position
from solitaire.solver.advice.board import Step
from solitaire.solver.cardsets import CARD


def next_move(position: Position, step: Step) -> Move:
    """The step itself, or else the click or the shift of a run that it waits for."""
    card, up = CARD[step[0]], step[1]
    if card in position.stock or card in position.waste[:-1]:
        return DRAW
    if up:
        _, run = position.lift(card)
        if len(run) == 1:
            return Move(card, ANY_FOUNDATION)
        card = run[1]
    return next(move for move in position.moves_of(card) if move.target.zone is Zone.COLUMN)


def replay(position: Position, steps: Iterable[Step]) -> Position:
    """The position after the steps, with every move checked by the rules."""
    for step in steps:
        moved = None
        while moved != CARD[step[0]]:
            move = next_move(position, step)
            position, moved = position.play(move), move.card
    return position
