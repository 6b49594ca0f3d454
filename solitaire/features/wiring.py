"""Connects the window to the features, once the stored game is on show."""

from contextlib import ExitStack
from functools import partial

from solitaire.common.error_log import log_error
from solitaire.common.paths import Folders
from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.features.areas import Areas
from solitaire.features.bindings import bind_commands
from solitaire.features.daily.reminder import Reminder
from solitaire.features.lesson.offer import offer_to_a_newcomer
from solitaire.features.parts import Parts
from solitaire.features.play.dealer import Dealer
from solitaire.features.play.game_kind import GameKind
from solitaire.features.play.pool import DealPool
from solitaire.klondike.current_game import Arrival, CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.record import Record
from solitaire.options import CurrentOptions, Options
from solitaire.store.database import Database
from solitaire.store.game_store import GameStore
from solitaire.ui.art.faces import OWN_CARD_SETS
from solitaire.ui.commands import Command, Commands
from solitaire.ui.input.keyboard import KeyboardInput
from solitaire.ui.input.mouse import MouseInput
from solitaire.ui.input.moves import MoveInput
from solitaire.ui.input.router import Router
from solitaire.ui.menus import fill_menu_bar
from solitaire.ui.screen import Screen
from solitaire.ui.system.window import wake
from solitaire.worker.jobs import Worker

_ART_PATIENCE_SECONDS = 180  # Someone else's drawing may never finish.
_AFTER_LAUNCH = 0.5


class Wiring:
    def __init__(
        self,
        stored: list[Game],
        first: Game | None,
        options: CurrentOptions,
        store: GameStore,
        database: Database,
        screen: Screen,
        folders: Folders,
        timers: Timers,
        cleanup: ExitStack,
    ) -> None:
        worker = Worker(timers, wake, partial(log_error, folders.data))
        art_worker = worker.another(_ART_PATIENCE_SECONDS)
        cleanup.callback(worker.stop)
        cleanup.callback(art_worker.stop)
        pool = DealPool(database, worker)
        pool.load()
        self.dealer = Dealer(options, pool, timers)
        current = CurrentGame(first or self.dealer.random(), timers)
        current.finishes_itself = options.values.finishes_itself
        current.in_slots.update((game.origin.slot, game) for game in stored)
        self.parts = parts = Parts(
            current=current,
            options=options,
            commands=Commands(self._kind_on_table),
            screen=screen,
            timers=timers,
            worker=worker,
            art_worker=art_worker,
            database=database,
            store=store,
            folders=folders,
            cleanup=cleanup,
            language_changed=Signal(),
            store_changed=Signal(),
        )
        parts.store_changed.connect(pool.load)
        options.changed.connect(self._on_options)
        self.areas = Areas(parts, self.dealer)
        self.store_watcher = self.areas.store_watcher
        current.on_new_position(self._on_position)
        self._connect_input()
        self._fill_menus()
        parts.language_changed.connect(self._fill_menus)
        Reminder(parts)
        offer_to_a_newcomer(parts)
        self._watch_own_looks()

    def start(self, record: Record | None) -> None:
        """Start the game that was asked for, or else the one in progress, or else a new one."""
        current = self.parts.current
        if record and (in_play := current.in_play(record)):
            current.start(in_play, Arrival.RESUMED)
        elif record:
            current.start(self.dealer.deal(record))
        elif current.game in current.in_slots.values():
            current.start(current.game, Arrival.RESUMED)
        else:
            current.start(self.dealer.next_in_hand() or current.game)

    def open_file(self, path: str) -> None:
        """A dropped file may be saved games, a card set, a picture or a deal."""
        areas = self.areas
        if not (areas.saving.take_file(path) or areas.looks.take_file(path)):
            areas.sharing.open_file(path)

    def _kind_on_table(self) -> GameKind:
        return self.areas.kind_of(self.parts.current.game)

    def _connect_input(self) -> None:
        current, options, screen = self.parts.current, self.parts.options, self.parts.screen
        moves = MoveInput(current, options, screen.table, self.areas.is_coach_guiding_to)
        bind_commands(self.parts, self.areas, moves)
        self.router = Router(
            screen,
            self.parts.commands,
            MouseInput(current, options, screen, moves),
            KeyboardInput(current, screen.table, moves),
            self.areas.play.animator,
            solution=self.areas.play.solution,
            celebration=self.areas.play.celebration,
        )

    def _watch_own_looks(self) -> None:
        """The player's card set or picture may have gone since it was chosen."""
        table, timers = self.parts.screen.table, self.parts.timers
        for alarm in (table.images.card_set_lost, table.backdrop.picture_lost):
            alarm.connect(partial(timers.after, 0, lambda: self.areas.looks.check_files()))
        if self.parts.options.values.deck not in OWN_CARD_SETS:
            timers.after(_AFTER_LAUNCH, lambda: self.areas.looks.use_stored_card_set())

    def _on_position(self) -> None:
        if self.parts.options.values.shows_verdict:
            self.areas.coach.verdict_in_bar.refresh()
        self._kind_on_table().follow()
        # A command's state may depend on what the other listeners make of the position.
        self.parts.timers.after(0, self._refresh_buttons)

    def _on_options(self, before: Options, after: Options) -> None:
        self.parts.current.finishes_itself = after.finishes_itself
        if before.language != after.language:
            self.parts.language_changed.emit()
        if before.sound != after.sound:
            self._refresh_buttons()
        if before.shows_verdict != after.shows_verdict:
            self.areas.coach.verdict_in_bar.refresh()

    def _fill_menus(self) -> None:
        fill_menu_bar(self.parts.screen.menu_bar, self.parts.commands)
        self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        bar, commands = self.parts.screen.menu_bar, self.parts.commands
        bar.button_of(Command.BACK_TO_GAME).set_visible(commands.is_enabled(Command.BACK_TO_GAME))
        speaker, has_sound = bar.button_of(Command.SOUND), self.parts.options.values.sound
        speaker.symbol, speaker.checked = "sound" if has_sound else "silent", has_sound
        speaker.invalidate()
        bar.refresh()
