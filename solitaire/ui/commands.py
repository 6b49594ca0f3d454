"""The one table of commands. It feeds the menus, the buttons, the keys and the help."""

import sys
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

IS_MAC = sys.platform == "darwin"


class Chord(NamedTuple):
    """A key by SDL's name, and what is held with it. On macOS, `ctrl` is Cmd and `control` Ctrl."""

    key: str
    ctrl: bool = False
    shift: bool = False
    alt: bool = False
    control: bool = False

    @property
    def is_for_a_command(self) -> bool:
        return self.ctrl or self.control


class Command(Enum):
    NEW_GAME = auto()
    CHOOSE_GAME = auto()
    DAILY_DEAL = auto()
    TODAY = auto()
    BACK_TO_GAME = auto()
    RESTART = auto()
    OPEN_DEAL = auto()
    COPY_GAME = auto()
    PAUSE = auto()
    PROGRESS = auto()
    HISTORY = auto()
    SAVE_OR_LOAD = auto()
    OPTIONS = auto()
    APPEARANCE = auto()
    SOUND = auto()
    FULL_SCREEN = auto()
    EXIT = auto()
    UNDO = auto()
    REDO = auto()
    BACK_TO_CHOICE = auto()
    HINT = auto()
    FINISH = auto()
    SEND_ALL_UP = auto()
    CAN_I_WIN = auto()
    WINNING_MOVE = auto()
    WATCH_SOLUTION = auto()
    BACK_TO_WINNABLE = auto()
    REVIEW = auto()
    PRACTICE = auto()
    LESSON = auto()
    HELP = auto()
    ABOUT = auto()


# The commands that steer towards a win, which a game with another task may have to do without.
GUIDANCE = frozenset(
    (
        Command.HINT,
        Command.FINISH,
        Command.BACK_TO_CHOICE,
        Command.CAN_I_WIN,
        Command.WINNING_MOVE,
        Command.WATCH_SOLUTION,
        Command.BACK_TO_WINNABLE,
        Command.REVIEW,
    )
)


class MenuId(Enum):
    GAME = auto()
    MOVE = auto()
    COACH = auto()
    VIEW = auto()
    HELP = auto()


class Entry(NamedTuple):
    command: Command
    keys: tuple[Chord, ...] = ()
    opens_dialog: bool = False
    symbol: str = ""  # on its button, if it has one
    repeats: bool = False  # while its key is held

    @property
    def shortcuts(self) -> tuple[Chord, ...]:
        """The command's keys on this system. The menu shows the first."""
        usual = _MAC_KEYS.get(self.command) if IS_MAC else None
        return (usual, *self.keys) if usual else self.keys


def _ctrl(key: str, *, shift: bool = False) -> Chord:
    return Chord(key, ctrl=True, shift=shift)


# A Mac's F keys need Fn held, so there every command has a key of the usual kind too.
_MAC_KEYS = {
    Command.NEW_GAME: _ctrl("n"),
    Command.CHOOSE_GAME: _ctrl("n", shift=True),
    Command.TODAY: _ctrl("d", shift=True),
    Command.PROGRESS: _ctrl("s", shift=True),
    Command.HISTORY: _ctrl("h", shift=True),
    Command.OPTIONS: _ctrl(","),
    Command.APPEARANCE: _ctrl("t"),
    Command.FULL_SCREEN: Chord("f", ctrl=True, control=True),
    Command.REDO: _ctrl("z", shift=True),
    Command.REVIEW: _ctrl("r", shift=True),
    Command.PRACTICE: _ctrl("p", shift=True),
    Command.HELP: _ctrl("i", shift=True),  # a letter, as many keyboards have no key for "/"
}
# macOS keeps Cmd+H, Cmd+M and Cmd+W for itself, so no command uses them.
MENUS = {
    MenuId.GAME: [
        [
            Entry(Command.NEW_GAME, (Chord("f2"), _ctrl("n")), symbol="new"),
            Entry(
                Command.CHOOSE_GAME, (Chord("f2", shift=True),), opens_dialog=True, symbol="down"
            ),
            Entry(Command.RESTART, (_ctrl("r"),)),
            Entry(Command.PAUSE, (Chord("p"),)),
        ],
        [
            Entry(Command.OPEN_DEAL, (_ctrl("o"),), opens_dialog=True),
            Entry(Command.COPY_GAME, (_ctrl("c"),)),
            Entry(Command.SAVE_OR_LOAD, opens_dialog=True),
        ],
        [
            Entry(Command.OPTIONS, (Chord("f5"),), opens_dialog=True),
            Entry(Command.EXIT, (_ctrl("q"),)),
        ],
    ],
    MenuId.MOVE: [
        [Entry(Command.BACK_TO_GAME, (_ctrl("j"),), symbol="previous")],
        [
            Entry(Command.UNDO, (_ctrl("z"),), symbol="undo", repeats=True),
            Entry(Command.REDO, (_ctrl("y"), _ctrl("z", shift=True)), symbol="redo", repeats=True),
            Entry(Command.BACK_TO_CHOICE, (_ctrl("k"),)),
        ],
        [
            Entry(Command.HINT, (Chord("h"),), symbol="hint"),
            Entry(Command.SEND_ALL_UP, (Chord("a"),)),
            Entry(Command.FINISH, (_ctrl("e"),)),
        ],
    ],
    MenuId.COACH: [
        [
            Entry(Command.CAN_I_WIN, (_ctrl("i"),)),
            Entry(Command.WINNING_MOVE, (_ctrl("g"),)),
            Entry(Command.WATCH_SOLUTION, (_ctrl("l"),)),
            Entry(Command.BACK_TO_WINNABLE, (_ctrl("b"),)),
        ],
        [
            Entry(Command.REVIEW, (Chord("f8"),), opens_dialog=True),
        ],
    ],
    MenuId.VIEW: [
        [
            Entry(Command.TODAY, (Chord("f3"),), symbol="calendar"),
            Entry(Command.DAILY_DEAL, (_ctrl("d"),)),
            Entry(Command.PRACTICE, (Chord("f9"),), symbol="learn"),
        ],
        [
            Entry(Command.PROGRESS, (Chord("f4"),), symbol="trophy"),
            Entry(Command.HISTORY, (Chord("f6"),)),
        ],
        [
            Entry(Command.APPEARANCE, (Chord("f7"),), symbol="palette"),
            Entry(Command.SOUND, (Chord("m"),), symbol="silent"),
            Entry(Command.FULL_SCREEN, (Chord("f11"),)),
        ],
    ],
    MenuId.HELP: [
        [
            Entry(Command.HELP, (Chord("f1"),), opens_dialog=True),
            Entry(Command.LESSON),
            Entry(Command.ABOUT, opens_dialog=True),
        ]
    ],
}
ENTRIES = {entry.command: entry for menu in MENUS.values() for group in menu for entry in group}
PAGES = (Command.TODAY, Command.PRACTICE, Command.PROGRESS, Command.APPEARANCE)
BUTTONS = (
    *(Command.NEW_GAME, Command.CHOOSE_GAME, Command.TODAY, Command.PRACTICE, Command.PROGRESS),
    *(Command.BACK_TO_GAME, Command.UNDO, Command.REDO, Command.HINT, Command.SOUND),
)

# Keys that play at the table. The columns have their numbers.
DRAW_KEY, WASTE_KEY, FOUNDATIONS_KEY, MENU_KEY = Chord("d"), Chord("w"), Chord("f"), Chord("f10")
STATUS_KEY = Chord("s")  # has a screen reader say the status bar


def entry_for(chord: Chord) -> Entry | None:
    return next((entry for entry in ENTRIES.values() if chord in entry.shortcuts), None)


class CommandRules(Protocol):
    """What the kind of game on the table does to the commands."""

    def allows(self, command: Command) -> bool: ...

    def own_action(self, command: Command) -> Callable[[], object] | None: ...


class Commands:
    """What each command does, and when it is enabled."""

    def __init__(self, rules: Callable[[], CommandRules]) -> None:
        self._rules = rules
        self._actions: dict[Command, Callable[[], object]] = {}
        self._conditions: dict[Command, Callable[[], bool]] = {}

    def bind(
        self,
        command: Command,
        action: Callable[[], object],
        when: Callable[[], bool] = lambda: True,
    ) -> None:
        self._actions[command], self._conditions[command] = action, when

    def applies(self, command: Command) -> bool:
        return self._rules().allows(command)

    def is_enabled(self, command: Command) -> bool:
        if self._rules().own_action(command):
            return True
        return command in self._actions and self.applies(command) and self._conditions[command]()

    def run(self, command: Command) -> None:
        if self.is_enabled(command):
            action = self._rules().own_action(command) or self._actions[command]
            action()

    @property
    def way_on(self) -> Command:
        """The command that leaves a finished game, for the ordinary game or else a new one."""
        return Command.BACK_TO_GAME if self.is_enabled(Command.BACK_TO_GAME) else Command.NEW_GAME
