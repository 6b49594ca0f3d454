"""Keeps the window in step with a store that is late, in trouble, restored or shared."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from solitaire.current_game import Arrival, CurrentGame
from solitaire.klondike.play_log import CHOSEN, NEW
from solitaire.options import PLACEMENT, CurrentOptions
from solitaire.signals import Signal
from solitaire.storage.database import Database
from solitaire.storage.faults import Trouble
from solitaire.storage.game_store import GameStore, InPlay
from solitaire.text.catalogue import _
from solitaire.text.saving import trouble_text
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from solitaire.widgets.notice import Note

if TYPE_CHECKING:
    from solitaire.storage.backups import Restored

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
        new_game: Callable[[], object],
    ) -> None:
        self._current, self._options, self._store = current, options, store
        self._database, self._screen, self._timers = database, screen, timers
        self._store_changed, self._notice = store_changed, screen.notice
        self._new_game, self._stand_in = new_game, 0
        self._version: object = None
        self._waiting: Note | None = None
        database.trouble_changed.connect(self._on_trouble)
        database.read_failed.connect(self._on_failed_read)
        database.reads_changed.connect(self._on_reads)
        database.file.restored.connect(self._on_restored)
        database.file.replaced.connect(self._on_replaced)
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
        claim = partial(self._store.claim_games_in_play, stand_in=self._stand_in)
        self._database.attempt(claim, self._take_in)

    def ask_before(self, leave: Callable[[], None]) -> None:
        """Leave, unless moves would be lost."""

        def decide(_tried: object) -> None:
            from solitaire.dialogs.saving import UnsavedDialog

            records = [game.record for game in self._store.with_unsaved_moves()]
            is_all = self._database.file.has_games_to_rescue
            if not ((records or is_all) and (trouble := self._database.trouble)):
                leave()
            elif not isinstance(self._screen.dialog, UnsavedDialog):
                self._screen.open(UnsavedDialog(records, trouble, leave, is_all=is_all))

        self.save_games()
        self._database.attempt(lambda _db: None, decide)

    def _take_in(self, stored: InPlay | Trouble) -> None:
        """A stored game takes the place of an earlier state of itself, or of an untouched deal
        that the player did not ask for."""
        if isinstance(stored, Trouble):
            if stored is not Trouble.NEWER_VERSION:
                self._timers.after(_READ_AGAIN_SECONDS, self.take_in_store)
            return
        values, current = stored.options._asdict(), self._current
        self._options.change(**{name: values[name] for name in values if name not in PLACEMENT})
        for game in stored.games:
            own = current.in_slots.get(game.origin.slot)
            is_same = own is not None and own.id == game.id
            is_spare = own is not None and own.is_untouched and own.origin.kind != CHOSEN
            if own and not (len(game.log) > len(own.log) if is_same else is_spare):
                if not is_same:
                    self._store.release(game)
            elif own is current.game:
                current.start(game, Arrival.RESUMED)
            else:
                current.put_beside(game)
        game, stand_in, self._stand_in = current.game, self._stand_in, 0
        is_stand_in = game.id == stand_in and game.origin.kind == NEW and game.is_untouched
        if is_stand_in and game.rules != stored.options.rules:
            self._new_game()
        self._store_changed.emit()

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

    def _on_restored(self, restored: "Restored") -> None:
        from solitaire.dialogs.saving import restored_message

        self._store_changed.emit()
        self._screen.open(restored_message(restored))

    def _on_replaced(self, is_whole: bool) -> None:
        from solitaire.dialogs.saving import replaced_message

        self._store_changed.emit()
        self._screen.open(replaced_message(is_whole))
