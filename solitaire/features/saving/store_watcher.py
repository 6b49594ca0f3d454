"""Stores each change, and follows a store that is late, in trouble, restored or shared."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from solitaire.features.parts import Parts
from solitaire.features.saving.dialogs import UnsavedDialog, recovery_message
from solitaire.features.saving.words import trouble_text
from solitaire.klondike.current_game import Arrival
from solitaire.klondike.game import Game
from solitaire.klondike.standing import Result, standing
from solitaire.options import PLACEMENT, RANDOM_DEALS, Options
from solitaire.store.faults import Trouble
from solitaire.store.game_store import InPlay
from solitaire.store.games import continues
from solitaire.store.options import write_option
from solitaire.store.store_file import Recovery
from solitaire.ui.commands import Command
from solitaire.ui.widgets.notice import Note
from solitaire.ui.words.catalogue import _

_READ_AGAIN_SECONDS = 1
_NOTICEABLE_SECONDS = 0.2


class StoreWatcher:
    def __init__(self, parts: Parts) -> None:
        self._current, self._options, self._store = parts.current, parts.options, parts.store
        self._screen, self._timers, self._commands = parts.screen, parts.timers, parts.commands
        self._database = database = parts.database
        self._store_changed, self._notice = parts.store_changed, parts.screen.notice
        self._stand_in = 0  # the game that a launch dealt before the store had answered
        self._version: object = None
        self._waiting: Note | None = None
        database.trouble_changed.connect(self._on_trouble)
        database.read_failed.connect(self._on_failed_read)
        database.reads_changed.connect(self._on_reads)
        database.file.recovered.connect(self._on_recovered)
        parts.store_changed.connect(self.save_games)
        parts.cleanup.callback(self.save_games)
        parts.current.needs_saving.connect(parts.store.save)
        parts.current.clock_needs_saving.connect(parts.store.save_clock)
        parts.current.game_replaced.connect(self._note_resumed)
        parts.store.learned.connect(parts.current.standing_changed.emit)
        parts.options.changed.connect(self._save_options)

    def save_games(self) -> None:
        """Store this window's games. Each then learns of other tries at its deal, and of help."""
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
        """Keep asking for the stored games, as the launch has gone ahead without them."""
        self._stand_in = self._current.game.id
        self._notice.withdraw(self._waiting)
        self._show_waiting(0)
        self.take_in_store()

    def take_in_store(self) -> None:
        """Catch up with a store that has gained games, or has answered late."""
        for own in self._current.in_slots.values():
            self._store.find(own.id, self._catch_up, claim=False)
        claim = partial(self._store.claim_games_in_play, stand_in=self._stand_in)
        self._database.attempt(claim, self._take_in)

    def ask_before(self, leave: Callable[[], None]) -> None:
        """Leave, unless moves would be lost."""

        def decide(_tried: object) -> None:
            records = [game.record for game in self._store.with_unsaved_moves()]
            is_all = self._database.file.is_deleted
            if not ((records or is_all) and (trouble := self._database.trouble)):
                leave()
            elif not isinstance(self._screen.dialog, UnsavedDialog):
                self._screen.open(UnsavedDialog(records, trouble, leave, is_all=is_all))

        self.save_games()
        self._database.attempt(lambda _db: None, decide)

    def _note_resumed(self, arrival: Arrival, _left: Game | None) -> None:
        if arrival is Arrival.RESUMED:
            self._store.note_resumed(self._current.game)

    def _save_options(self, before: Options, after: Options) -> None:
        """Only what changed is written, so two windows do not undo each other's options."""
        for name, old, new in zip(Options._fields, before, after, strict=True):
            if new != old:
                self._database.write(("option", name), partial(write_option, name=name, value=new))

    def _catch_up(self, stored: object) -> None:
        """One of this window's games may have been played on, or ended, on another computer."""
        if not isinstance(stored, Game):
            return
        own = self._current.in_slots.get(stored.origin.slot)
        if own and own.id == stored.id and continues(stored.log.text, own.log.text):
            self._current.catch_up(stored)
            if stored is self._current.game and standing(stored).result is Result.LOST:
                self._commands.run(self._commands.way_on)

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
            if own and (own.origin.terms.is_chosen or not own.is_untouched):
                self._store.release(game)
            elif own is current.game:
                current.start(game, Arrival.RESUMED)
            else:
                current.put_beside(game)
        self._store_changed.emit()
        # This waits for the dealer to learn which deals the player has had.
        self._database.attempt(lambda _db: None, lambda _done: self._replace_stand_in())

    def _replace_stand_in(self) -> None:
        """Deal again if the random deal of a launch without the store does not suit the options."""
        game, options = self._current.game, self._options.values
        is_stand_in = game.id == self._stand_in and not game.origin.terms.is_chosen
        self._stand_in = 0
        is_as_wanted = game.rules == options.rules and options.deal_kind == RANDOM_DEALS
        if is_stand_in and game.is_untouched and not is_as_wanted:
            self._commands.run(Command.NEW_GAME)

    def _on_reads(self) -> None:
        """Whatever is being read, an answer that is late shows as work in progress."""
        if self._database.unanswered_reads:
            self._show_waiting(_NOTICEABLE_SECONDS)
        else:
            self._notice.withdraw(self._waiting)

    def _show_waiting(self, after: float) -> None:
        if not self._notice.holds(self._waiting):
            self._waiting = self._notice.post(Note(_("Opening your saved games…"), ""), after)

    def _on_trouble(self) -> None:
        if trouble := self._database.trouble:
            self._notice.warn(trouble_text(trouble))
        else:
            self._store_changed.emit()

    def _on_failed_read(self) -> None:
        if not self._database.trouble:
            self._notice.warn(_("Your saved games could not be opened."))

    def _on_recovered(self, recovery: Recovery) -> None:
        self.take_in_store()
        self._screen.open(recovery_message(recovery))
