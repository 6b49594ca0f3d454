"""Plays a win on the table, a move at a time."""

from collections.abc import Callable, Iterator

from solitaire.common.timers import Timers
from solitaire.features.play.playback import Playback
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
        self._current, self._options, self._notice = current, options, notice
        self._playback = Playback(timers)
        self._note: Note | None = None
        current.game_replaced.connect(lambda _arrival, _left: self.interrupt())
        current.position_changed.connect(self._on_position)

    @property
    def is_on(self) -> bool:
        return self._playback.is_on

    def start(self, next_move: NextMove) -> None:
        self.interrupt()
        text = _("Showing how to win. Click or press any key to stop.")
        # The moves come far faster than they could be spoken.
        self._note = self._notice.post(Note(text, "play", mutes_speech=True))
        self._playback.start(self._play(next_move))

    def interrupt(self) -> None:
        was_on = self.is_on
        self._playback.stop()
        self._notice.withdraw(self._note)
        if was_on:
            game = self._current.game
            self._notice.announce(_("You won!") if game.is_won else table_text(game.position))

    def _on_position(self, change: Change) -> None:
        if change is not Change.PLAYED:
            self.interrupt()

    def _play(self, next_move: NextMove) -> Iterator[float]:
        while move := next_move(self._current.position):
            self._current.play(move)
            if self._current.game.is_won:
                break
            yield (_INTERVAL if move.card else _DRAW_INTERVAL) * max(self._options.values.pace, 0.5)
        self.interrupt()
