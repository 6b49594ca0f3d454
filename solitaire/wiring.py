"""Makes the parts that the areas share, has each area wire itself, and connects the input."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import pygame

from solitaire.commands import Command, Commands
from solitaire.current_game import Arrival, CurrentGame
from solitaire.dealing.dealer import Dealer
from solitaire.dealing.pool import DealPool
from solitaire.error_log import log_error
from solitaire.features import (
    GameKind,
    Parts,
    challenges,
    coach,
    daily,
    lesson,
    looks,
    play,
    practice,
    saving,
    statistics,
)
from solitaire.features.saving.store_watcher import StoreWatcher
from solitaire.input.keyboard import KeyboardInput
from solitaire.input.mouse import MouseInput
from solitaire.input.moves import MoveInput
from solitaire.input.router import Router
from solitaire.klondike.game import Game
from solitaire.klondike.record import Record
from solitaire.options import CurrentOptions, Options
from solitaire.paths import Folders
from solitaire.signals import Signal
from solitaire.storage.database import Database
from solitaire.storage.game_store import GameStore
from solitaire.system.sound import Sounds
from solitaire.system.window import wake
from solitaire.timers import Timers
from solitaire.view.menus import fill_menu_bar
from solitaire.view.screen import Screen
from solitaire.worker.jobs import Worker


class Wired(NamedTuple):
    """The parts that the loop calls."""

    workers: tuple[Worker, Worker]
    router: Router
    store_watcher: StoreWatcher
    open_file: Callable[[str], object]


def shared_parts(
    stored: list[Game],
    first: Game | None,
    options: CurrentOptions,
    store: GameStore,
    database: Database,
    screen: Screen,
    folders: Folders,
    timers: Timers,
    cleanup: ExitStack,
) -> Parts:
    worker = Worker(timers, wake, partial(log_error, folders.data))
    cleanup.callback(worker.stop)
    pool = DealPool(database, worker)
    pool.load()
    dealer = Dealer(options, pool, timers)
    current = CurrentGame(first or dealer.random(), timers)
    current.in_slots.update((game.origin.slot, game) for game in stored)
    language_changed, store_changed = Signal[[]](), Signal[[]]()
    store_changed.connect(pool.load)

    def on_options(before: Options, after: Options) -> None:
        if before.language != after.language:
            language_changed.emit()

    options.changed.connect(on_options)
    kinds: dict[str, GameKind] = {}

    def applies(command: Command) -> bool:
        kind = kinds.get(current.game.origin.slot)
        return not (kind and command in kind.without)

    core = current, options, Commands(applies), screen, timers, dealer, worker, database, store
    return Parts(*core, folders, cleanup, language_changed, store_changed, kinds, [])


def wire(parts: Parts) -> Wired:
    current, options, screen = parts.current, parts.options, parts.screen
    sounds = Sounds(options, parts.timers)
    parts.cleanup.callback(sounds.close)
    _wire_menus(parts)

    store_watcher = saving.wire(parts)
    playing = play.wire(parts, sounds.play)
    coaching = coach.wire(parts, playing)
    statistics.wire(parts, playing.new_games, coaching.review)
    daily.wire(parts, playing.new_games, challenges.wire(parts, playing, coaching))
    lesson.wire(parts)
    practice.wire(parts, coaching.gate)
    art_worker = looks.wire(parts)

    moves = MoveInput(current, options, screen.table, coaching.is_guiding_to)
    parts.commands.bind(
        Command.SEND_ALL_UP, moves.send_everything_up, lambda: not current.game.is_won
    )
    router = Router(
        screen,
        parts.commands,
        MouseInput(current, options, screen, moves),
        KeyboardInput(current, screen.table, moves),
        playing.animator,
        solution=coaching.solution,
        celebration=playing.celebration,
    )

    def open_file(path: str) -> None:
        if not any(take(path) for take in parts.file_openers):
            playing.open_deal_file(path)

    return Wired((parts.worker, art_worker), router, store_watcher, open_file)


def start(parts: Parts, record: Record | None) -> None:
    """The launch's game: the one asked for, else the one in progress, else a new one."""
    current, dealer = parts.current, parts.dealer
    if record and (in_play := current.in_play(record)):
        current.start(in_play, Arrival.RESUMED)
    elif record:
        current.start(dealer.deal(record))
    elif current.game in current.in_slots.values():
        current.start(current.game, Arrival.RESUMED)
    else:
        current.start(dealer.next_in_hand() or current.game)


def _wire_menus(parts: Parts) -> None:
    options, screen, bind = parts.options, parts.screen, parts.commands.bind
    bind(Command.FULL_SCREEN, lambda: options.change(full_screen=not options.values.full_screen))
    bind(Command.EXIT, lambda: pygame.event.post(pygame.Event(pygame.QUIT)))
    bind(Command.HELP, partial(_open_help, screen))
    bind(Command.ABOUT, partial(_open_about, screen))

    def refresh() -> None:
        can_go_back = parts.commands.is_enabled(Command.BACK_TO_GAME)
        screen.menu_bar.button_of(Command.BACK_TO_GAME).set_visible(can_go_back)
        screen.menu_bar.refresh()

    def fill() -> None:
        fill_menu_bar(screen.menu_bar, parts.commands)
        refresh()

    fill()
    parts.language_changed.connect(fill)
    # After the listeners, on whose news a command's state may depend.
    parts.current.on_new_position(lambda: parts.timers.after(0, refresh))


def _open_help(screen: Screen) -> None:
    from solitaire.dialogs.help import HelpDialog

    screen.open(HelpDialog())


def _open_about(screen: Screen) -> None:
    from solitaire.dialogs.about import AboutDialog

    screen.open(AboutDialog())
