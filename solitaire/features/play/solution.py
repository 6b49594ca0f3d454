"""Plays a win on the table, a move at a time."""

from collections.abc import Callable

from solitaire.common.timers import Timers
from solitaire.klondike.current_game import Change, CurrentGame
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.options import CurrentOptions
from solitaire.ui.widgets.notice import Note, Notice
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.moves import table_text

_INTERVAL, _DRAW_INTERVAL = 0.5, 0.28
NextMove = Callable[[Position], Move | None]


class SolutionPlayer:
    def __init__(
        self, current: CurrentGame, options: CurrentOptions, notice: Notice, timers: Timers
    ) -> None:
        self._current, self._options, self._notice, self._timers = current, options, notice, timers
        self._next_move: NextMove | None = None
        self._note: Note | None = None
        current.game_replaced.connect(lambda _arrival, _left: self.interrupt())
        current.position_changed.connect(self._on_position)

    @property
    def is_on(self) -> bool:
        return self._next_move is not None

    def start(self, next_move: NextMove) -> None:
        self.interrupt()
        self._next_move = next_move
        text = _("Showing how to win. Click or press any key to stop.")
        # The moves come far faster than they could be spoken.
        self._note = self._notice.post(Note(text, "play", mutes_speech=True))
        self._play_next()

    def interrupt(self) -> None:
        was_on, self._next_move = self.is_on, None
        self._timers.cancel(self._play_next)
        self._notice.withdraw(self._note)
        if was_on:
            game = self._current.game
            self._notice.announce(_("You won!") if game.is_won else table_text(game.position))

    def _on_position(self, change: Change) -> None:
        if change is not Change.PLAYED:
            self.interrupt()

    def _play_next(self) -> None:
        if move := self._next_move and self._next_move(self._current.position):
            self._current.play(move)
        if move and not self._current.game.is_won:
            interval = _INTERVAL if move.card else _DRAW_INTERVAL
            self._timers.after(interval * max(self._options.values.pace, 0.5), self._play_next)
        else:
            self.interrupt()
