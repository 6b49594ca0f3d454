"""Stores each change of a game or an option, and tells the player what befalls the store."""

from functools import partial

from solitaire.commands import Command
from solitaire.current_game import Arrival
from solitaire.features import Parts
from solitaire.features.saving.store_watcher import StoreWatcher
from solitaire.features.saving.transfer import Transfer
from solitaire.klondike.game import Game
from solitaire.options import Options
from solitaire.storage.options import write_option


def wire(parts: Parts) -> StoreWatcher:
    current, database, screen = parts.current, parts.database, parts.screen

    def save_options(before: Options, after: Options) -> None:
        """Only what changed is written, so two windows do not undo each other's options."""
        for name, old, new in zip(Options._fields, before, after, strict=True):
            if new != old:
                database.write(("option", name), partial(write_option, name=name, value=new))

    def note_resumed(arrival: Arrival, _left: Game | None) -> None:
        if arrival is Arrival.RESUMED:
            parts.store.note_resumed(current.game)

    current.needs_saving.connect(parts.store.save)
    current.game_replaced.connect(note_resumed)
    current.clock_needs_saving.connect(parts.store.save_clock)
    parts.store.learned.connect(current.standing_changed.emit)
    parts.options.changed.connect(save_options)
    watcher = StoreWatcher(
        current,
        parts.options,
        parts.store,
        database,
        screen,
        parts.timers,
        parts.store_changed,
        parts.commands.run,
    )
    transfer = Transfer(database, screen.open, screen.notice, watcher.take_in_store)
    parts.commands.bind(Command.SAVE_OR_LOAD, transfer.ask)
    parts.file_openers.append(transfer.take_file)
    parts.cleanup.callback(watcher.save_games)
    return watcher
