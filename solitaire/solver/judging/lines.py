"""What might have been played instead of a move.

A *line* runs up to the first move that shows an unseen card, and so is the same in every layout.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from solitaire.klondike.moves import DRAW, Move, Zone
from solitaire.klondike.position import Position
from solitaire.solver.judging.effort import Effort
from solitaire.solver.seen import unseen_stock
from solitaire.solver.steps import columns_for, step_of

Line: TypeAlias = tuple[Move, ...]

_HINTS_TRIED = 3
_MOST_TURN_UPS = 3  # a move that the planner has passed over for this long has been decided against


def planned_lines(position: Position, move: Move, effort: Effort) -> list[Line]:
    """The planner's best few other moves, each followed up by the planner.

    A line that is only a click on the stock teaches least, and so comes last.
    """
    firsts = [first for first in effort.planned_moves(position) if step_of(first) != step_of(move)]
    lines = [
        cut(position, move, _followed_up(position, first, effort))
        for first in firsts[:_HINTS_TRIED]
    ]
    return sorted(lines, key=lambda line: line == (DRAW,))


def cut(start: Position, move: Move, moves: Iterable[Move]) -> Line:
    """As much of the moves as makes a line.

    With no card left unseen, the line ends as soon as `move` can no longer be made.
    """
    line, position, unseen = [], start, _unseen(start)
    for later in moves:
        line.append(later)
        position = position.play(later)
        if _unseen(position) < unseen or not (unseen or _is_open(move, line, position)):
            break
    return tuple(line)


def committed(start: Position, move: Move, line: Line, effort: Effort) -> tuple[Line, Position]:
    """The line, and then the planner's moves for as long as the move has only been put off.

    The solver sees every card, so it gains from any choice that is left to it. Without this, a
    line that turns up some other card first would seem better than either side of a coin toss.
    """
    moves, position = list(line), start
    for later in line:
        position = position.play(later)
    while (
        _is_open(move, moves, position)
        and sum(start.hidden) - sum(position.hidden) < _MOST_TURN_UPS
        and (planned := effort.planned_move(position))
    ):
        moves.append(planned)
        position = position.play(planned)
    return tuple(moves), position


def _followed_up(position: Position, move: Move | None, effort: Effort) -> Iterator[Move]:
    while move:
        yield move
        position = position.play(move)
        move = effort.planned_move(position)


def _unseen(position: Position) -> int:
    return sum(position.hidden) + unseen_stock(position)


def _is_open(move: Move, since: list[Move], position: Position) -> bool:
    """Whether the move could still be made after some other moves."""
    card = move.card
    if card is None:
        return DRAW not in since and position.can_draw
    if card in position.waste[:-1] and position.redeals_left == 0:
        return False
    if move.target.zone is Zone.FOUNDATION:
        is_covered = any(card in column[:-1] for column in position.columns)
        return not is_covered and position.foundation_for(card) is not None
    return all(other.card != card for other in since) and bool(columns_for(position, card))
