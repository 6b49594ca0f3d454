"""What the solver has proved so far about one game's positions."""

from collections.abc import Hashable, Sequence

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.verdict import Verdict


def _key(position: Position) -> Hashable:
    """Leaves out which foundation holds which suit, so a line survives an ace put elsewhere."""
    redeals_left = position.redeals_left
    return position.columns, position.hidden, position.stock, position.waste, redeals_left


class Proofs:
    def __init__(self) -> None:
        self._winning_moves: dict[Hashable, Move] = {}
        self._lost: set[Hashable] = set()

    def verdict(self, position: Position) -> Verdict:
        if position.is_won or _key(position) in self._winning_moves:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if _key(position) in self._lost else Verdict.UNKNOWN

    def winning_move(self, position: Position) -> Move | None:
        return self._winning_moves.get(_key(position))

    def learn_win(self, position: Position, line: Sequence[Move]) -> None:
        """A newer line overwrites the moves of older lines, so the kept moves never circle."""
        for move in line:
            self._winning_moves[_key(position)] = move
            position = position.play(move)

    def learn_loss(self, position: Position) -> None:
        self._lost.add(_key(position))
