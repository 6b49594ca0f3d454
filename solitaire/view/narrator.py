"""Watches the game and puts each change into words for a screen reader."""

from collections.abc import Callable

from solitaire.klondike.game import Change
from solitaire.klondike.seat import Seat
from solitaire.klondike.speech import describe_turn

_MOVES_READ_OUT = 6


class Narrator:
    def __init__(self, seat: Seat, announce: Callable[[str], None]) -> None:
        self._seat, self._announce = seat, announce
        seat.observers.append(self._on_change)

    def _on_change(self, change: Change) -> None:
        game = self._seat.game
        if change in (Change.DEALT, Change.RESUMED):
            tops = ", ".join(
                column[-1].name if column else "empty" for column in game.position.columns
            )
            self._announce(
                f"{'New' if change is Change.DEALT else 'Resumed'} game. Columns: {tops}."
            )
        elif change is Change.UNDONE:
            self._announce(
                f"Undone, back to {f'move {game.cursor}' if game.cursor else 'the deal'}."
            )
        elif change is not Change.NOTED:
            turn = game.last_turn
            befores = game.steps[game.cursor - len(turn) : game.cursor]
            told = [
                describe_turn(before.position, step.move, step.position)
                for before, step in zip(
                    befores, turn[: 1 if game.is_won else _MOVES_READ_OUT], strict=False
                )
            ]
            if game.is_won:
                told.append("You won!")
            elif len(turn) > len(told):
                told.append(f"And {len(turn) - len(told)} more cards went up.")
            self._announce(" ".join(told))
