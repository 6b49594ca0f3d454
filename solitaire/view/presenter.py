"""Watches the game and shows each change on the table, a move at a time."""

from collections import deque
from collections.abc import Callable

from solitaire.klondike.game import Change, Step
from solitaire.klondike.seat import Seat
from solitaire.options import Settings
from solitaire.timers import Timers
from solitaire.view.table import Table

_FIRST_INTERVAL, _INTERVAL = 0.2, 0.075


class Presenter:
    def __init__(
        self,
        seat: Seat,
        settings: Settings,
        table: Table,
        timers: Timers,
        play_sound: Callable[[str], None],
    ) -> None:
        self._seat, self._settings, self._table, self._timers = seat, settings, table, timers
        self._play_sound = play_sound
        self._unshown: deque[Step] = deque()
        seat.observers.append(self._on_change)

    @property
    def is_behind(self) -> bool:
        return bool(self._unshown)

    def catch_up(self) -> None:
        """Show the game as it stands, so that input meets the true position."""
        self._unshown.clear()
        if self._table.position is not self._seat.game.position:
            self._table.show(self._seat.game.position)

    def _on_change(self, change: Change) -> None:
        if change is Change.NOTED:
            return
        game = self._seat.game
        self._unshown.clear()
        if change is Change.DEALT and not game.cursor:
            self._table.deal(game.position)
            self._play_sound("deal")
        elif change is Change.PLAYED:
            turn = game.last_turn
            self._unshown.extend(turn if self._settings.options.pace else turn[-1:])
            self._show_next(_FIRST_INTERVAL)
        else:
            self._table.show(game.position, animate=change in (Change.UNDONE, Change.REDONE))

    def _show_next(self, interval: float = _INTERVAL) -> None:
        if self._unshown:
            step = self._unshown.popleft()
            self._table.show(step.position)
            self._play_sound("place" if step.move.card else "flip")
        if self._unshown:
            self._timers.after(interval * self._settings.options.pace, self._show_next)
