"""Steps, and the moves that carry them out.

A step says only which card is played, and whether it goes home. It leaves out the choice of column,
and the clicks on the stock and shifts of runs between twins that come first.
"""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from solitaire.cards import Card
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, Move, Place, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import fits_on_column
from solitaire.solver.cardsets import BIT, CARD, DECK_BITS


class Step(NamedTuple):
    """A card to its foundation, or else to any column that takes it."""

    card: int
    goes_home: bool


Steps = tuple[Step, ...]

# Each card's two steps. Looking a step up is several times quicker than making it.
TO_HOME: Final = {card: Step(card, True) for card in CARD}
TO_COLUMN: Final = {card: Step(card, False) for card in CARD}
# The same steps by a card's bit_length, which is quicker still.
HOME_STEPS: Final = [Step(1 << n >> 1, True) for n in range(DECK_BITS + 1)]
COLUMN_STEPS: Final = [Step(1 << n >> 1, False) for n in range(DECK_BITS + 1)]


def step_of(move: Move) -> Step | None:
    """The move without the choice of pile, which never matters. None is a click on the stock."""
    if move.card is None:
        return None
    return Step(BIT[move.card], move.target.zone is Zone.FOUNDATION)


def steps_of(moves: Iterable[Move]) -> list[Step]:
    """The steps of the moves, without the clicks on the stock."""
    return [step for move in moves if (step := step_of(move)) is not None]


def next_move(position: Position, step: Step, plan: Sequence[Step] = ()) -> Move:
    """The step itself, or else the click or the shift of a run that it waits for.

    A card goes to the first column that takes it, unless a `plan` shows a better one.
    """
    card = CARD[step.card]
    if not is_at_hand(position, card):
        return DRAW
    if step.goes_home:
        _, run = position.lift(card)
        if len(run) == 1:
            return Move(card, ANY_FOUNDATION)
        card = run[1]

    def stays_until(place: Place) -> int:
        column = position.columns[place.slot]
        if not column:
            return 0
        leaving = TO_HOME[BIT[column[-1]]]
        return plan.index(leaving) if leaving in plan else len(plan)

    # Of two twins, cover the one that goes home later: that saves shifting off it.
    return Move(card, max(columns_for(position, card), key=stays_until))


def replay(position: Position, steps: Iterable[Step]) -> Position:
    """The position after the steps, with every move checked by the rules."""
    return play_steps(position, steps)[1]


def play_steps(position: Position, steps: Iterable[Step]) -> tuple[list[Move], Position]:
    """The moves that the steps take, clicks included, and where they end."""
    moves = []
    for step in steps:
        moved = None
        while moved != CARD[step.card]:
            moves.append(move := next_move(position, step))
            position, moved = position.play(move), move.card
    return moves, position


def is_at_hand(position: Position, card: Card) -> bool:
    """Whether the card needs no click on the stock."""
    return card not in position.stock and card not in position.waste[:-1]


def columns_for(position: Position, card: Card) -> list[Place]:
    return [place for place in COLUMN_PLACES if fits_on_column(card, position.columns[place.slot])]
