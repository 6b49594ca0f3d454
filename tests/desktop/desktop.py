"""The real program in a real window, driven from outside."""

import json
import subprocess
import sys
import time

import pygame

from solitaire.options import Options
from solitaire.paths import Folders
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from tests.desktop.rig import XScreen

SOLITAIRE = [sys.executable, "-m", "solitaire"]


def eventually(look):
    deadline = time.monotonic() + 30
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Desktop(XScreen):
    def __init__(self, cleanup, home, size=(1400, 900)):
        home.mkdir()
        super().__init__(cleanup, home, size)
        self.env["SOLITAIRE_HOME"] = str(home)
        self.start_window_manager()
        pygame.font.init()
        self._screen = Screen(Options(), Timers(time.monotonic), Folders.under(home / "unused"))

    def open_game(self, record=None):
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
        done = subprocess.run([*SOLITAIRE, "show", "--json"], env=self.env, capture_output=True)
        return json.loads(done.stdout or "{}")

    def play(self, position, moves):
        self.drag_and_drop(int(self.window), self._screen.table, position, moves)
