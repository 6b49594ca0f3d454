"""Times each window action and each command, on a fresh store and with 100,000 games. Needs Xvfb.

Usage: actions.py [--4k] [WORD ...], for only the actions whose names have one of the words.
It fails if an action holds a frame for over 50 ms, or takes over 0.5 s with no sign of progress.
"""

import gc
import multiprocessing
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import pygame
from PIL import Image
from rig import post, press_key, run_for, timed, virtual_screen
from stores import large_old_store, large_store

from solitaire.app import App
from solitaire.common.paths import Folders
from solitaire.features.looks.themes import themes
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import COLUMN_PLACES, DRAW
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.solve import solve
from solitaire.store import connection
from solitaire.ui.commands import Command
from solitaire.ui.system.window import wait_for_event
from solitaire.ui.widgets.notice import BusyBar
from solitaire.ui.widgets.widget import Widget
from tests.examples import costly_finish
from tests.looks import drawing
from tests.sharing import FOLDER_VARIABLE

LONGEST_FRAME_MS, LONGEST_SILENCE_MS = 50, 500
_PATIENCE_SECONDS = 600
_WORDS = [word for word in sys.argv[1:] if word != "--4k"]
_SIZE, _OTHER_SIZE = (3840, 2160) if "--4k" in sys.argv else (1280, 800), (1920, 1080)
_AFTERMATH_SECONDS = 0.4  # in which an answer's own frames are still timed
_DEAL = Record(numbered_deal(1), Rules())
_COMMAND_LINES = [
    f"solitaire {words}"
    for words in (
        *("--version", "show", "stats", "solve 1", "review won.txt", "add-to-menu"),
        *("pick", "pick --puzzles", "pick --challenges", "pick --course", "stats --json"),
        *("solve 1 --short --seconds 1", "solve 14 --most-cards --scoring vegas"),
        "solve 1 --redeals 1 --face-up",
    )
]


class Turn(NamedTuple):
    """Of the loop, by the clock and by the processor's time, which other programs do not sway."""

    wall: float
    cpu: float

    @classmethod
    def begin(cls) -> "Turn":
        return cls(time.perf_counter(), time.thread_time())

    def length(self) -> "Turn":
        return Turn(time.perf_counter() - self.wall, time.thread_time() - self.cpu)


class Timing(NamedTuple):
    """In seconds."""

    frame: float  # the longest turn
    frame_cpu: float
    answer: float
    opening: float  # until a new page or dialog showed, or 0 if none did
    silence: float  # until the answer, or a sign of progress
    shows_progress: bool


def shown(widget: Widget) -> Iterator[Widget]:
    if widget.visible:
        yield widget
        for child in widget.children:
            yield from shown(child)


class Player:
    """Acts, and times what follows."""

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.folder, self._cleanup = folder, cleanup
        self.won = _DEAL._replace(moves=solve(_DEAL.opening).moves)
        self.too_slow: list[str] = []

    def launch(self) -> None:
        self.app = self._cleanup.enter_context(App(Folders.under(self.folder)))
        self.app.window.native.position, self.app.window.native.size = (0, 0), _SIZE
        gc.freeze()  # as a real launch does

    def close(self) -> None:
        self._cleanup.close()

    def set_table(self, record: Record | None = None) -> None:
        """By default, a game that has begun and can be won."""
        app = self.app
        app.screen.cancel_dialogs()
        app.options.change(ask_before_help=False, full_screen=False, sound=False)
        app.current.start(app.wiring.dealer.deal(record or self.after_moves(3)))
        app.screen.notice.hide_news()
        app.database.settle()
        run_for(app, 0.1)

    def after_moves(self, count: int) -> Record:
        return self.won._replace(moves=self.won.moves[:count])

    def run(self, command: Command) -> None:
        assert self.app.parts.commands.is_enabled(command), f"{command} cannot be used here"
        self.app.parts.commands.run(command)

    def choose(self, name: str) -> None:
        screen = self.app.screen
        place = [w for w in shown(screen.dialog or screen) if w.name == name][-1].rect.center
        post(pygame.MOUSEBUTTONDOWN, pos=place, button=1, clicks=1)
        post(pygame.MOUSEBUTTONUP, pos=place, button=1, clicks=1)

    def drop(self, path: Path) -> None:
        post(pygame.DROPFILE, file=str(path))

    def has_dialog(self, name: str = "") -> bool:
        return bool(self.app.screen.dialog and name in self.app.screen.dialog.name)

    def do(self, act: Callable[[], object], until: Callable[[], object] = lambda: True) -> Timing:
        """The answer is the first frame with `until` true, and no read, picture or light left."""
        earlier_dialog = None if act == self.launch else self.app.screen.dialog
        started = time.perf_counter()
        turn = Turn.begin()
        act()
        if act == self.launch:  # until now there was no window to hold up
            turn = Turn.begin()
        app, silent_since, frames = self.app, turn.wall, list[Turn]()
        answered = opened = shows_progress = now = 0.0
        while not answered or now < answered + _AFTERMATH_SECONDS:
            painted_at = app.painted_at
            app.step()
            frames.append(turn.length())
            now = time.perf_counter()
            assert now < started + _PATIENCE_SECONDS and not app.errors, app.errors
            if not answered and app.painted_at != painted_at:
                if app.screen.dialog not in (None, earlier_dialog):
                    opened = opened or now
                if any(isinstance(widget, BusyBar) for widget in shown(app.screen)):
                    shows_progress = shows_progress or now
                elif until() and not (app.database.unanswered_reads or app.screen.has_damage):
                    answered = now
            sleep = app.seconds_to_sleep
            wait_for_event(0.05 if sleep is None else min(sleep, 0.05))
            turn = Turn.begin()
        frame, cpu = map(max, zip(*frames, strict=True))
        silence = (shows_progress or answered) - silent_since
        opening = opened and opened - started
        return Timing(frame, cpu, answered - started, opening, silence, bool(shows_progress))

    def time(
        self, name: str, act: Callable[[], object], until: Callable[[], object] = lambda: True
    ) -> None:
        *seconds, shows_progress = self.do(act, until)
        frame, cpu, answer, opening, silence = (1000 * each for each in seconds)
        progress = f"{silence:.0f}" * bool(shows_progress)
        opens = f"{opening:.0f}" * bool(opening)
        figures = f"{answer:8.0f}{opens:>8}{progress:>10}{frame:8.0f}{cpu:9.0f}"
        print(f"{name:<44}{figures}", flush=True)
        # SDL itself sleeps for 100 ms while X11 changes to full screen.
        held = cpu if "full_screen" in name else frame
        if held > LONGEST_FRAME_MS or silence > LONGEST_SILENCE_MS:
            self.too_slow.append(name)


def menu_command(player: Player, command: Command) -> None:
    app = player.app
    player.set_table(costly_finish() if command is Command.FINISH else None)
    if command is Command.REDO:
        player.do(partial(player.run, Command.UNDO))
    elif command is Command.BACK_TO_GAME:
        player.do(partial(player.run, Command.LESSON))
    answers = {
        Command.HINT: lambda: app.screen.table.ghost,
        Command.EXIT: lambda: not app.is_running,
    }
    name = f"menu: {command.name.lower()}"
    player.time(name, partial(player.run, command), answers.get(command, lambda: True))


def table(player: Player) -> None:
    app = player.app
    x, y = app.screen.table.piles[COLUMN_PLACES[0]].base.center

    def drag() -> None:
        post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, clicks=1)
        post(pygame.MOUSEMOTION, pos=(x + 200, y + 200))

    player.time("table: draw", partial(press_key, pygame.K_d))
    player.time("table: pick up", drag)
    player.time("table: put back", partial(post, pygame.MOUSEBUTTONUP, pos=(x, y), button=1))
    player.time("table: open a menu", partial(player.choose, "Game"))
    player.do(app.screen.menu_bar.close)
    for size in (_OTHER_SIZE, _SIZE):
        resize = partial(setattr, app.window.native, "size", size)
        player.time(f"table: resize to {size[0]}x{size[1]}", resize)
    (path := player.folder / "dropped.txt").write_text(str(player.after_moves(5)))
    player.time("table: open a deal's file", partial(player.drop, path))


def win(player: Player) -> None:
    player.set_table(_DEAL)
    player.app.current.play(*player.won.moves)
    player.do(lambda: None, lambda: player.app.screen.win_show)
    player.time("win: the cascade", lambda: None)
    player.time("win: the result", partial(press_key, pygame.K_SPACE), player.has_dialog)


def inside(command: Command, *names: str) -> Callable[[Player], None]:
    """Clicks these in turn, in the command's dialog."""

    def choose_each(player: Player) -> None:
        player.do(partial(player.run, command))
        for name in names:
            player.time(f"{command.name.lower()}: {name}", partial(player.choose, name))

    return choose_each


def challenge(player: Player) -> None:
    player.do(partial(player.run, Command.TODAY))
    hard = next(w.name for w in shown(player.app.screen) if w.name.startswith("Hard challenge,"))
    player.time("challenge: start", partial(player.choose, hard))
    player.time("challenge: draw", partial(press_key, pygame.K_d))
    hint = partial(player.run, Command.HINT)
    player.time("challenge: hint", hint, lambda: player.app.screen.table.ghost)


def house_rules(player: Player) -> None:
    app, rules = player.app, Rules(redeals=2, face_up=True)
    player.do(partial(player.run, Command.CHOOSE_GAME))
    player.time("house rules: More rules", partial(player.choose, "More rules…"))
    app.screen.cancel_dialogs()
    game = app.wiring.dealer.deal(_DEAL._replace(rules=rules))
    player.time("house rules: a face-up deal", partial(app.current.start, game))
    player.time("house rules: draw", partial(press_key, pygame.K_d))
    hint = partial(player.run, Command.HINT)
    player.time("house rules: hint", hint, lambda: app.screen.table.ghost)


def vegas_review(player: Player) -> None:
    record = Record(numbered_deal(5000003), Rules(1, Scoring.VEGAS), (DRAW,) * 24)
    player.set_table(record)
    player.time("vegas review: the most money", partial(player.run, Command.REVIEW))
    player.time("vegas review: Show me", partial(player.choose, "Show me"))


def history(player: Player) -> None:
    app, on_table = player.app, player.app.current.game
    player.do(partial(player.run, Command.HISTORY))
    player.time("history: the oldest game", partial(press_key, pygame.K_END))
    again = partial(player.choose, "Try again")
    player.time("history: Try again", again, lambda: app.current.game is not on_table)


def own_looks(player: Player) -> None:
    app, card_set = player.app, player.folder / "cards.svg"
    grain = [Image.effect_noise((1000, 750), 40) for _colour in "RGB"]  # as slow as a photo's
    Image.merge("RGB", grain).resize((4000, 3000)).save(path := player.folder / "holiday.jpg")
    for use in ("As the card back", "As the table"):
        player.time("own looks: open a photo", partial(player.drop, path), player.has_dialog)
        player.time(f"own looks: {use}", partial(player.choose, use))
    player.time("own looks: resize", partial(setattr, app.window.native, "size", _OTHER_SIZE))
    player.time("own looks: appearance", partial(player.run, Command.APPEARANCE))
    player.time("own looks: Table", partial(player.choose, "Table"))
    player.set_table()
    card_set.write_bytes(drawing())  # type: ignore[no-untyped-call]
    player.time("own looks: add a card set", partial(player.drop, card_set))
    app.window.native.size = _SIZE
    app.options.change(**themes()["club"].options)


def language(player: Player) -> None:
    for code in ("de", "en"):
        player.time(f"language: {code}", partial(player.app.options.change, language=code))


def text_size(player: Player) -> None:
    for size in (200, 100):
        player.time(f"text size: {size}%", partial(player.app.options.change, text_size=size))


def long_game(player: Player) -> None:
    player.set_table(_DEAL._replace(moves=(DRAW,) * 10_000))
    player.time("10,000 moves: draw", partial(press_key, pygame.K_d))
    player.time("10,000 moves: undo", partial(player.run, Command.UNDO))
    relaunch(player, "10,000 moves: launch")


def slow_disk(player: Player) -> None:
    def slow_down(db: Connection) -> None:
        db.set_trace_callback(lambda sql: time.sleep(0.3 * (sql == "COMMIT")))

    database = player.app.database
    database.attempt(slow_down, lambda _done: None)
    press_key(pygame.K_d)
    player.time("300 ms commits: draw", partial(press_key, pygame.K_d))
    press_key(pygame.K_d)
    player.time("300 ms commits: progress", partial(press_key, pygame.K_F4), player.has_dialog)
    database.attempt(lambda db: db.set_trace_callback(None), lambda _done: None)


def backup(player: Player) -> None:
    """A run's first change starts one."""
    player.close()
    player.launch()
    draw = partial(press_key, pygame.K_d)
    player.time("backup: a move is stored", draw, lambda: not player.app.store.unsaved)
    player.time("backup: the next is stored", draw, lambda: not player.app.store.unsaved)
    player.time("backup: statistics", partial(player.run, Command.PROGRESS))
    player.time("backup: the rest", lambda: None, partial(player.app.database.wait, 0))


def save_and_load(player: Player) -> None:
    player.do(partial(player.run, Command.SAVE_OR_LOAD))
    player.time("save: choose a folder", partial(player.choose, "Save to a file"))
    is_ready = partial(player.has_dialog, "is ready")
    player.time("save: everything", partial(player.choose, "Save here"), is_ready)
    (saved,) = player.folder.glob("solitaire-*.zip")
    player.close()
    home, player.folder = player.folder, player.folder / "new computer"
    player.launch()
    player.do(partial(player.drop, saved), player.has_dialog)
    is_loaded = partial(player.has_dialog, "was loaded")
    player.time("load: everything", partial(player.choose, "Load"), is_loaded)
    player.close()
    player.folder = home
    player.launch()


def restore(player: Player) -> None:
    player.close()
    with (player.folder / connection.FILE_NAME).open("r+b") as store:
        store.write(bytes(4096))
    player.time("restore", player.launch, partial(player.has_dialog, "were damaged"))


def relaunch(player: Player, name: str = "launch") -> None:
    """With the modules loaded: `window_cost.py` times a whole launch."""
    game_id = player.app.current.game.id
    player.close()
    player.time(name, player.launch, lambda: player.app.current.game.id == game_id)


SCENES: dict[str, Callable[[Player], None]] = {
    **{f"menu: {each.name.lower()}": partial(menu_command, command=each) for each in Command},
    "table": table,
    "win": win,
    "appearance": inside(Command.APPEARANCE, "Card back", "Table", "Card set", "Winning", "Theme"),
    "themes": inside(Command.APPEARANCE, "Lake at dusk", "Classic", "Green felt"),
    "today": inside(Command.TODAY, "Previous month"),
    "challenge": challenge,
    "course": inside(Command.PRACTICE, "Start chapter 1", "Watch the example"),
    "puzzle": inside(Command.PRACTICE, "Start a puzzle"),
    "review": inside(Command.REVIEW, "Previous move", "Close"),
    "vegas review": vegas_review,
    "house rules": house_rules,
    "history": history,
    "own looks": own_looks,
    "language": language,
    "300 ms commits": slow_disk,
    "10,000 moves": long_game,
    "launch": relaunch,
    "backup": backup,
    "save and load": save_and_load,
    "restore": restore,
    "text size": text_size,
    "progress": inside(
        Command.PROGRESS, "Trophies", "History", "Statistics", "Both", "All", "Reset…", "Reset"
    ),
}


def is_wanted(name: str) -> bool:
    return any(word in name for word in _WORDS or [""])


def play_scenes(player: Player) -> None:
    player.launch()
    run_for(player.app, 2)
    for name, scene in SCENES.items():
        if is_wanted(name):
            player.set_table()
            scene(player)
    player.close()
    run_commands(player)


def migrate(player: Player) -> None:
    player.time("open a store of 2.0.0", player.launch)


def run_commands(player: Player) -> None:
    (player.folder / "won.txt").write_text(str(player.won))
    home = dict.fromkeys(("HOME", "SOLITAIRE_HOME"), str(player.folder))
    env = {"PATH": os.environ["PATH"], **home}
    run = partial(subprocess.run, cwd=player.folder, env=env, check=True, capture_output=True)
    for line in filter(is_wanted, _COMMAND_LINES):
        print(f"{line:<48}{timed(partial(run, [sys.executable, '-m', *line.split()])):8.0f}")


def time_on(store: Path | None, folder: Path, play: Callable[[Player], None]) -> list[str]:
    """Returns the actions that were too slow."""
    folder.mkdir()
    if store:
        shutil.copyfile(store, folder / connection.FILE_NAME)
    os.environ |= {"HOME": str(folder), "LANGUAGE": "en", FOLDER_VARIABLE: str(folder)}
    print(f"\n{folder.name + ', in ms':<44}  answer   opens  progress   frame  its CPU")
    with ExitStack() as cleanup:
        play(player := Player(folder, cleanup))
    return [f"{name} ({folder.name})" for name in player.too_slow]


def main() -> str | None:
    runs = [("Fresh store", None, play_scenes), ("100,000 games", large_store(), play_scenes)]
    if is_wanted("open a store of 2.0.0"):
        runs.append(("100,000 older games", large_old_store(), migrate))
    too_slow = []
    with virtual_screen(max(_SIZE, _OTHER_SIZE)) as folder:
        for name, store, play in runs:
            # A process each, so that an action pays for the modules that it is the first to load.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                too_slow += process.submit(time_on, store, folder / name, play).result()
    return f"Too slow: {', '.join(too_slow)}" if too_slow else None


if __name__ == "__main__":
    sys.exit(main())
