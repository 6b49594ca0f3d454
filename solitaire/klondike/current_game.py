"""The one owner of the game on the table. Whoever would change that game asks here."""

import time
from collections.abc import Callable
from enum import Enum, auto

from solitaire.common.signals import Signal, SignalQueue
from solitaire.common.timers import Timers
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.play_log import EventKind
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.standing import Result, standing

# The clock is stored this often, so a killed program loses no more of a game's time.
_SAVE_SECONDS = 5
_SLEEP_SECONDS = 2  # a tick that comes later than this means that the computer slept


class Arrival(Enum):
    DEALT = auto()
    RESUMED = auto()
    BROUGHT_BACK = auto()


class Change(Enum):
    PLAYED = auto()
    UNDONE = auto()
    REDONE = auto()


class Hold(Enum):
    """A reason for the clock to stand still."""

    DIALOG = auto()
    MINIMISED = auto()
    UNFOCUSED = auto()
    DEAD_END = auto()


class CurrentGame:
    """Its signals are queued: a listener that changes the game never reorders what others hear."""

    def __init__(self, first: Game, timers: Timers) -> None:
        self.game = first
        self.in_slots: dict[str, Game] = {}  # the game on the table, and those that wait beside it
        self.finishes_itself = True  # as the option of that name
        self._timers = timers
        self._holds: set[Hold] = set()
        queue = SignalQueue()
        self.game_replaced = Signal[[Arrival, Game | None]](queue)  # with the game that was left
        self.position_changed = Signal[[Change]](queue)
        self.standing_changed = Signal[[]](queue)  # by something other than a move
        self.needs_saving = Signal[[Game]](queue)
        self.clock_needs_saving = Signal[[Game]](queue)
        self.clock_ticked = Signal[[]](queue)

    def on_new_position(self, listener: Callable[[], object]) -> None:
        """Call the listener after each move, and whenever another game comes to the table."""
        self.game_replaced.connect(lambda _arrival, _left: listener())
        self.position_changed.connect(lambda _change: listener())

    @property
    def position(self) -> Position:
        return self.game.position

    def in_play(self, record: Record) -> Game | None:
        """The unfinished game that opening the record would only start again."""
        for game in self.in_slots.values():
            is_same = game.record.opening == record.opening and record.moves in ((), game.moves)
            if is_same and standing(game).counts_as is Result.PLAYING:
                return game
        return None

    def start(self, game: Game, arrival: Arrival = Arrival.DEALT) -> None:
        """Put the game on the table. It replaces the one in its slot, and those in others wait."""
        before = self.game
        before.hold_clock(True)
        if before.origin.slot != game.origin.slot and before in self.in_slots.values():
            if before.is_won or standing(before).is_left:
                self._leave(before)
            else:
                self.needs_saving.emit(before)
        left = self.put_beside(game)
        if standing(game).is_left:
            game.note(EventKind.RESUME if arrival is Arrival.RESUMED else EventKind.BRING_BACK)
        self.game, game.is_put_away = game, False
        self._run_clock()
        self.needs_saving.emit(game)
        self.game_replaced.emit(arrival, left)

    def put_beside(self, game: Game) -> Game | None:
        """Give the game its slot. Returns the game that was left to make room."""
        other = self.in_slots.get(game.origin.slot)
        if not other or other.id == game.id:
            other = None
        elif other.origin.day != game.origin.day and not other.is_won:
            other.is_put_away = True
            self.needs_saving.emit(other)
            other = None
        else:
            self._leave(other)
        self.in_slots[game.origin.slot] = game
        return other

    def catch_up(self, game: Game) -> None:
        """Take a later state of one of the games in the slots, which was played elsewhere."""
        self.in_slots[game.origin.slot] = game
        if game.id == self.game.id:
            self.game = game
            self._run_clock()
            self.game_replaced.emit(Arrival.RESUMED, None)
        elif game.is_won or standing(game).is_left:
            self._leave(game)

    def play(self, *moves: Move, send_safe_cards: bool = False) -> None:
        self.game.play(
            *moves, send_safe_cards=send_safe_cards, finishes_itself=self.finishes_itself
        )
        self._moved(Change.PLAYED)

    def undo(self) -> None:
        if self.game.can_undo:
            self.game.undo()
            self._moved(Change.UNDONE)

    def redo(self) -> None:
        if self.game.can_redo:
            self.game.redo()
            self._moved(Change.REDONE)

    def rewind(self, cursor: int) -> None:
        if cursor < self.game.cursor:
            self.game.rewind(cursor)
            self._moved(Change.UNDONE)

    def note(self, game: Game, kind: EventKind, *values: object) -> None:
        """Log something that only matters the first time."""
        if not game.has(kind):
            game.note(kind, *values)
            self.needs_saving.emit(game)
            self.standing_changed.emit()

    def set_timed(self, timed: bool) -> None:
        """Change whether the game is timed. Call this only before its first move."""
        self.game.origin = self.game.origin._replace(timed=timed)
        self.needs_saving.emit(self.game)
        self.standing_changed.emit()

    def discount_sleep(self) -> None:
        """On Windows the clock runs on while the computer sleeps. Call this before all else."""
        due = self._timers.due_at(self._tick)
        if due is not None and (late := self._timers.now() - due) > _SLEEP_SECONDS:
            self.game.clock.set_back(late)
            self._tick()

    def hold_clock(self, reason: Hold, held: bool) -> None:
        if held == (reason in self._holds):
            return
        if held:
            self._holds.add(reason)
        else:
            self._holds.remove(reason)
        self._run_clock()
        # A launch begins with a placeholder game, which is in no slot and must not be stored.
        if held and self.game in self.in_slots.values():
            self.needs_saving.emit(self.game)

    def _leave(self, game: Game) -> None:
        del self.in_slots[game.origin.slot]
        if not standing(game).is_left:
            game.note(EventKind.LEAVE, int(time.time()))
        self.needs_saving.emit(game)

    def _moved(self, change: Change) -> None:
        self._holds.discard(Hold.UNFOCUSED)  # whatever the desktop said, somebody is playing
        self._run_clock()
        self.needs_saving.emit(self.game)
        self.position_changed.emit(change)

    def _run_clock(self) -> None:
        game = self.game
        game.hold_clock(bool(self._holds))
        if game.clock.is_running:
            period_ms = 1000 if game.origin.timed else 1000 * _SAVE_SECONDS
            self._timers.after((period_ms - game.elapsed_ms % period_ms + 1) / 1000, self._tick)
        else:
            self._timers.cancel(self._tick)

    def _tick(self) -> None:
        self._run_clock()
        if self.game.seconds % _SAVE_SECONDS == 0:
            self.clock_needs_saving.emit(self.game)
        self.clock_ticked.emit()
