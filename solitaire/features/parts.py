"""What the areas share."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple, TypeVar

from solitaire.common.paths import Folders
from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.klondike.current_game import CurrentGame
from solitaire.options import CurrentOptions
from solitaire.store.database import Database
from solitaire.store.game_store import GameStore
from solitaire.ui.commands import Commands
from solitaire.ui.screen import Screen
from solitaire.ui.widgets.modal import Modal
from solitaire.worker.jobs import Worker

T = TypeVar("T")
OpenDialog = Callable[[Modal], object]


class Parts(NamedTuple):
    current: CurrentGame
    options: CurrentOptions
    commands: Commands
    screen: Screen
    timers: Timers
    worker: Worker
    art_worker: Worker  # for card sets and pictures, so that a slow one holds up no search
    database: Database
    store: GameStore
    folders: Folders
    cleanup: ExitStack
    language_changed: Signal[[]]
    store_changed: Signal[[]]  # by something other than this window's games
