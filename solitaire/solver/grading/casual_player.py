"""The casual player: a fast program that takes what it sees, with no plan and a little chance.

Its choices decide the daily deals, and so must not change.
"""

from collections.abc import Callable

from solitaire.klondike.position import Position
from solitaire.solver.advice.board import Board
from solitaire.solver.cardsets import BIT, KINGS, each
from solitaire.solver.chance import Chance
from solitaire.solver.steps import TO_COLUMN, TO_HOME, Step

_DEPTH_JITTER = 4  # how many face-down cards' difference chance can outweigh
_EARLY_UP = 0.25  # the chance of sending up a card that a column might still need
_PASS_OVER = 0.2  # the chance of leaving a playable waste card for the next pass
_PASS_OVER_LIMITED = 0.06  # the same where passes are limited


def play_casually(position: Position, chance: Chance) -> list[Step] | None:
    """Play one game. Returns the steps of a win, or None for a loss."""
    board = Board.of(position)
    # The face-down cards under each blocker. The player's choices get only their count.
    beneath = {
        BIT[column[hidden]]: [BIT[card] for card in column[:hidden]]
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        if hidden
    }
    steps = []
    while step := _choose(board, lambda blocker: len(beneath[blocker]), chance):
        steps.append(step)
        board = board.play(step)
        if face_down := beneath.pop(step.card, None):
            card = face_down.pop()
            board = board.with_turned_up(card, is_last=not face_down)
            if face_down:
                beneath[card] = face_down
    return None if board.face_up or board.talon.order else steps


def _choose(board: Board, depth: Callable[[int], int], chance: Chance) -> Step | None:
    fitting, rising = board.openings()
    if cards := rising & board.home.safe:
        return TO_HOME[cards & -cards]
    if cards := (fitting | rising) & board.blockers:
        card = max(each(cards), key=lambda blocker: depth(blocker) + _DEPTH_JITTER * chance())
        return TO_COLUMN[card] if card & fitting else TO_HOME[card]
    if not board.spaces and (cards := fitting & board.floor & ~KINGS):
        return TO_COLUMN[cards & -cards]
    if rising and chance() < _EARLY_UP:
        return TO_HOME[rising & -rising]

    # The stock is judged a card at a time, in the order in which clicks show it.
    wanted = board.home.next_up
    unlimited = board.talon.redeals is None
    passed_over = None
    for place in board.talon.trips:
        if (card := board.talon.order[place]) & (fitting | wanted):
            step = TO_HOME[card] if card & wanted else TO_COLUMN[card]
            if card & wanted & board.home.safe or chance() > (
                _PASS_OVER if unlimited else _PASS_OVER_LIMITED
            ):
                return step
            if unlimited:
                passed_over = step
    return passed_over or next(iter(board.column_steps(fitting, rising)), None)
