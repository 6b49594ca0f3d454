"""Keeps the window in step with a store that is late, in trouble, restored or shared."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from solitaire.commands import Command
from solitaire.current_game import Arrival, CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import CHOSEN, NEW, ORDINARY, format_log
from solitaire.klondike.standing import Result, standing
from solitaire.options import PLACEMENT, RANDOM_DEALS, CurrentOptions
from solitaire.signals import Signal
from solitaire.storage.database import Database
from solitaire.storage.faults import Trouble
from solitaire.storage.game_store import GameStore, InPlay
from solitaire.storage.games import continues
from solitaire.storage.store_file import Recovery
from solitaire.text.catalogue import _
from solitaire.text.saving import trouble_text
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from solitaire.widgets.notice import Note

_READ_AGAIN_SECONDS = 1
_NOTICEABLE_SECONDS = 0.2


class StoreWatcher:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        store: GameStore,
        database: Database,
        screen: Screen,
        timers: Timers,
        store_changed: Signal[[]],
        run_command: Callable[[Command], object],
    ) -> None:
        self._current, self._options, self._store = current, options, store
        self._database, self._screen, self._timers = database, screen, timers
        self._store_changed, self._notice = store_changed, screen.notice
        self._run_command, self._stand_in = run_command, 0
        self._version: object = None
        self._waiting: Note | None = None
        database.trouble_changed.connect(self._on_trouble)
        database.read_failed.connect(self._on_failed_read)
        database.reads_changed.connect(self._on_reads)
        database.file.recovered.connect(self._on_recovered)
        store_changed.connect(self.save_games)

    def save_games(self) -> None:
        """It also brings them the news of their deals."""
        for game in self._current.in_slots.values():
            self._store.save(game)

    def look_for_other_windows(self) -> None:
        def version(db: Connection) -> object:
            return id(db), db.execute("PRAGMA data_version").fetchone()

        def compare(found: object) -> None:
            if found != self._version:
                self._version = found
                self._store_changed.emit()

        self._database.attempt(version, compare)

    def wait_for_store(self) -> None:
        """The launch has gone ahead without it."""
        self._stand_in = self._current.game.id
        self._show_waiting()
        self.take_in_store()

    def take_in_store(self) -> None:
        """After the store has gained games, or has answered late."""
        for own in self._current.in_slots.values():
            self._store.find(own.id, self._catch_up, claim=False)
        claim = partial(self._store.claim_games_in_play, stand_in=self._stand_in)
        self._database.attempt(claim, self._take_in)

    def ask_before(self, leave: Callable[[], None]) -> None:
        """Leave, unless moves would be lost."""

        def decide(_tried: object) -> None:
            from solitaire.dialogs.saving import UnsavedDialog

            records = [game.record for game in self._store.with_unsaved_moves()]
            is_all = self._database.file.is_deleted
            if not ((records or is_all) and (trouble := self._database.trouble)):
                leave()
            elif not isinstance(self._screen.dialog, UnsavedDialog):
                self._screen.open(UnsavedDialog(records, trouble, leave, is_all=is_all))

        self.save_games()
        self._database.attempt(lambda _db: None, decide)

    def _catch_up(self, stored: object) -> None:
        """One of this window's games may have been played on, or ended, on another computer."""
        if not isinstance(stored, Game):
            return
        own = self._current.in_slots.get(stored.origin.slot)
        if own and own.id == stored.id and continues(format_log(stored.log), format_log(own.log)):
            self._current.catch_up(stored)
            if stored is self._current.game and standing(stored).result is Result.LOST:
                is_ordinary = stored.origin.slot == ORDINARY
                self._run_command(Command.NEW_GAME if is_ordinary else Command.BACK_TO_GAME)

    def _take_in(self, stored: InPlay | Trouble) -> None:
        """A stored game takes the place of an untouched deal that the player did not ask for."""
        if isinstance(stored, Trouble):
            if stored is not Trouble.NEWER_VERSION:
                self._timers.after(_READ_AGAIN_SECONDS, self.take_in_store)
            return
        values, current = stored.options._asdict(), self._current
        self._options.change(**{name: values[name] for name in values if name not in PLACEMENT})
        for game in stored.games:
            own = current.in_slots.get(game.origin.slot)
            if own and own.id == game.id:
                continue
            if own and (own.origin.kind == CHOSEN or not own.is_untouched):
                self._store.release(game)
            elif own is current.game:
                current.start(game, Arrival.RESUMED)
            else:
                current.put_beside(game)
        self._store_changed.emit()
        # This waits for the dealer to learn which deals the player has had.
        self._database.attempt(lambda _db: None, lambda _done: self._replace_stand_in())

    def _replace_stand_in(self) -> None:
        """A launch without the store deals at random, under the default rules."""
        game, options = self._current.game, self._options.values
        is_stand_in, self._stand_in = game.id == self._stand_in and game.origin.kind == NEW, 0
        is_as_wanted = game.rules == options.rules and options.deal_kind == RANDOM_DEALS
        if is_stand_in and game.is_untouched and not is_as_wanted:
            self._run_command(Command.NEW_GAME)

    def _on_reads(self) -> None:
        """Whatever is being read, an answer that is late shows as work in progress."""
        if not self._database.unanswered_reads:
            self._timers.cancel(self._show_waiting)
            self._notice.withdraw(self._waiting)
        elif not self._timers.is_waiting(self._show_waiting):
            self._timers.after(_NOTICEABLE_SECONDS, self._show_waiting)

    def _show_waiting(self) -> None:
        if not self._notice.holds(self._waiting):
            self._waiting = self._notice.post(Note(_("Opening your saved games…"), ""))

    def _on_trouble(self) -> None:
        if trouble := self._database.trouble:
            self._notice.warn(trouble_text(trouble))
        else:
            self._store_changed.emit()

    def _on_failed_read(self) -> None:
        if not self._database.trouble:
            self._notice.warn(_("Your saved games could not be opened."))

    def _on_recovered(self, recovery: Recovery) -> None:
        from solitaire.dialogs.saving import recovery_message

        self.take_in_store()
        self._screen.open(recovery_message(recovery))
