"""What the game does besides moving cards. Each package is an area that wires itself."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple, TypeVar

from solitaire.commands import Command, Commands
from solitaire.current_game import CurrentGame
from solitaire.dealing.dealer import Dealer
from solitaire.klondike.game import Game
from solitaire.options import CurrentOptions
from solitaire.paths import Folders
from solitaire.signals import Signal
from solitaire.storage.database import Database
from solitaire.storage.game_store import GameStore
from solitaire.storage.store_file import Query
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from solitaire.widgets.modal import Modal
from solitaire.worker.jobs import Worker

T = TypeVar("T")
OpenDialog = Callable[[Modal], object]


class GameKind(NamedTuple):
    """What differs between the games of one slot and those of another."""

    title: Callable[[Game], list[str]]  # for the status bar
    win_dialog: Callable[[Game, OpenDialog], None]  # calls back, as it may ask the store first
    redeal: Callable[[Game], None]  # the options have changed before the first move
    # Without BACK_TO_CHOICE it has no bar for a dead end, and without FINISH no offer to finish.
    without: frozenset[Command] = frozenset()


class Parts(NamedTuple):
    """An area's `wire` takes from these, and hands each feature only what it uses."""

    current: CurrentGame
    options: CurrentOptions
    commands: Commands
    screen: Screen
    timers: Timers
    dealer: Dealer
    worker: Worker
    database: Database
    store: GameStore
    folders: Folders
    cleanup: ExitStack
    language_changed: Signal[[]]
    store_changed: Signal[[]]  # by something other than this window's games
    kinds: dict[str, GameKind]  # by slot
    file_openers: list[Callable[[str], bool]]  # each says whether it has taken a dropped file

    def open_after(self, query: Query[T], make_dialog: Callable[[T], Modal]) -> None:
        """Open a dialog on the store's answer, unless another has opened meanwhile."""
        screen = self.screen
        self.database.read(query, lambda answer: screen.dialog or screen.open(make_dialog(answer)))
