"""The exact test behind "No more moves"."""

from solitaire.klondike.position import Position
from solitaire.solver.advice.board import Board
from solitaire.solver.cardsets import each
from solitaire.solver.seen import Seen
from solitaire.solver.steps import TO_COLUMN


def is_dead_end(position: Position) -> bool:
    """Whether no legal moves can turn up a card, play a stock card or add to the foundations.

    A won position is no dead end. Nor is one with stock cards still to see, as the player
    could not know.
    """
    seen = Seen.of(position)
    if position.is_won or seen.unseen_stock:
        return False
    start = Board.as_seen(seen)
    # Until a stock card is played, clicks and other moves do not affect each other.
    reachable = start.talon.reach
    total = start.home.count
    boards, visited = [start], {start.key}
    for board in boards:
        fitting, rising = board.openings()
        if (
            (fitting | rising) & board.blockers
            or (fitting | board.home.next_up) & reachable
            or (rising and board.home.count == total)
        ):
            return False
        taking_down = [TO_COLUMN[card] for card in each(board.worth_taking_down(fitting))]
        for step in board.column_steps(fitting, rising) + taking_down:
            if (after := board.play(step)).key not in visited:
                visited.add(after.key)
                boards.append(after)
    return True
