"""Shows each change of the current game on the table, a move at a time."""

from collections import deque
from collections.abc import Callable

from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.klondike.current_game import Arrival, Change, CurrentGame
from solitaire.klondike.game import Game, Snapshot
from solitaire.options import CurrentOptions
from solitaire.ui.table.table import Table

_FIRST_INTERVAL, _INTERVAL = 0.2, 0.075
_DEAL_SECONDS = 1.1


class TurnAnimator:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        table: Table,
        timers: Timers,
        play_sound: Callable[[str], None],
    ) -> None:
        self._current, self._options, self._table, self._timers = current, options, table, timers
        self._play_sound = play_sound
        self.progressed = Signal[[]]()
        self._unshown: deque[Snapshot] = deque()
        current.game_replaced.connect(self._on_game)
        current.position_changed.connect(self._on_position)

    @property
    def is_behind(self) -> bool:
        return bool(self._unshown)

    @property
    def moves_shown(self) -> int:
        return self._current.game.cursor - len(self._unshown)

    def catch_up(self) -> None:
        """Show the game as it stands, so that input meets the true position."""
        if self._unshown:
            self._unshown.clear()
            self._table.show(self._current.position)
            self.progressed.emit()

    def _on_game(self, arrival: Arrival, _left: Game | None) -> None:
        self._unshown.clear()
        game = self._current.game
        if arrival is Arrival.DEALT and game.is_untouched:
            # Safe cards may go up by themselves, once all have been dealt.
            opening, *going_up = game.snapshots
            self._table.deal(opening.position)
            self._unshown.extend(going_up)
            self._timers.after(_DEAL_SECONDS * self._options.values.pace, self._show_next)
            self._play_sound("deal")
        else:
            self._table.show(self._current.position, animate=False)

    def _on_position(self, change: Change) -> None:
        self._unshown.clear()
        if change is Change.PLAYED:
            turn = self._current.game.last_turn
            self._unshown.extend(turn if self._options.values.pace else turn[-1:])
            self._show_next(_FIRST_INTERVAL)
        else:
            self._table.show(self._current.position)

    def _show_next(self, interval: float = _INTERVAL) -> None:
        if self._unshown:
            snapshot = self._unshown.popleft()
            self._table.show(snapshot.position)
            self._play_sound("place" if snapshot.move.card else "draw")
            self.progressed.emit()
        if self._unshown:
            self._timers.after(interval * self._options.values.pace, self._show_next)
