"""The real program in a real window, driven from outside."""

import io
import json
import os
import sys
import time
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from solitaire.cli import main
from solitaire.common.paths import Folders
from solitaire.common.timers import Timers
from solitaire.options import Options
from solitaire.store.connection import FILE_NAME, open_to_write
from solitaire.store.options import write_option
from solitaire.ui.screen import Screen
from tests.desktop.rig import XScreen

SOLITAIRE = [sys.executable, "-m", "solitaire"]
_LOOK_SECONDS = 0.05
_MOST_LOOKS, _MOST_IDLE_LOOKS = 3000, 150


class Process(NamedTuple):
    state: str
    parent: int
    niceness: int


def processes():
    found = {}
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            fields = (path / "stat").read_text().rpartition(")")[2].split()
            found[int(path.name)] = Process(fields[0], int(fields[1]), int(fields[16]))
    return found


def _is_any_at_work():
    """Whether a process that the test started is running, or waiting for its turn to."""
    running, ours = processes(), [os.getpid()]
    for parent in ours:
        ours += [pid for pid, process in running.items() if process.parent == parent]
    return any(running[pid].state in "RD" for pid in ours[1:])


def eventually(look):
    """Patience runs out soon once all is still, however busy the machine is."""
    idle_looks = 0
    for _ in range(_MOST_LOOKS):
        if found := look():
            return found
        time.sleep(_LOOK_SECONDS)
        idle_looks += not _is_any_at_work()
        assert idle_looks < _MOST_IDLE_LOOKS, "nothing is at work"
    raise AssertionError("it never happened")


class Desktop(XScreen):
    def __init__(self, cleanup, home, size=(1400, 900)):
        home.mkdir()
        super().__init__(cleanup, home, size)
        self.env["SOLITAIRE_HOME"] = str(home)
        self.start_window_manager()
        pygame.font.init()
        self._screen = Screen(Options(), Timers(time.monotonic), Folders.under(home / "unused"))

    def open_game(self, record=None, **options):
        if options:
            with closing(open_to_write(self.home / FILE_NAME)) as db:
                for option in options.items():
                    write_option(db, *option)
        arguments = []
        if record:
            (path := self.home / "deal.txt").write_text(str(record))
            arguments = ["play", str(path)]
        self.game = self.start(*SOLITAIRE, *arguments)
        # It has the id of the game before it, so it may seem active while it is still hidden.
        self.window = eventually(
            lambda: self.xdotool("search", "--onlyvisible", "--pid", self.game.pid)
        )
        eventually(lambda: self.xdotool("getactivewindow") == self.window)
        self._screen.resize((1280, 800), 1)

    def resize(self, width, height, density=1):
        self.xdotool("windowsize", "--sync", self.window, width, height)
        self._screen.resize((width, height), density)

    def show(self):
        """The stored game, or nothing if there is none yet or the store is busy."""
        with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
            main(["show", "--json"])
        return json.loads(printed.getvalue() or "{}")

    def shown(self, is_wanted=bool):
        return eventually(lambda: (game := self.show()) and is_wanted(game) and game)

    def open_dialog(self, key):
        """Waits until it dims the table: keys that came sooner would type nothing."""
        lit = eventually(self._light_on_felt)
        self.xdotool("key", key)
        eventually(lambda: self._light_on_felt() < 0.7 * lit)

    def _light_on_felt(self):
        from Xlib import X, display  # installed only on Linux

        left, bottom = self._screen.table.rect.bottomleft
        with closing(display.Display(self.display)) as connection:
            window = connection.create_resource_object("window", int(self.window))
            return sum(window.get_image(left, bottom - 20, 20, 20, X.ZPixmap, 0xFF00).data)

    def play(self, position, moves):
        self.drag_and_drop(int(self.window), self._screen.table, position, moves)
