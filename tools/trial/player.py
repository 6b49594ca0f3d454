"""A player at the window. It knows where the cards lie by laying out a table of its own."""

import os
import subprocess
import time
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import pygame
from PIL import Image, ImageGrab
from pygame import Rect

from solitaire.common.paths import Folders
from solitaire.common.timers import Timers
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.options import Options
from solitaire.store.options import read_options
from solitaire.ui.screen import Screen
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.widgets.style import DARK, Colour
from tests.desktop.rig import PATIENCE, XScreen
from trial import TrialError, eventually
from trial.drop import drop_file
from trial.program import Program

_SIGKILL = 9  # which has no name where Windows checks this file


class Player:
    def __init__(
        self,
        cleanup: ExitStack,
        desktop: XScreen,
        program: Program,
        album: Path,
        density: float = 1,
    ) -> None:
        self.desktop, self.program, self.density = desktop, program, density
        self._album = album
        self._process: subprocess.Popen[bytes] | None = None
        cleanup.callback(self._end)
        cleanup.callback(self.photograph, "last")
        pygame.display.init()
        pygame.font.init()
        folders = Folders(program.home, program.cache)
        self._screen = Screen(Options(), Timers(time.monotonic), folders)

    def start(self, *arguments: str) -> None:
        self._process, self.pid = self.program.start(*arguments), 0
        self.window: int = eventually(self._window_unless_ended, "it opens")
        # Under Wine, the process above only waits for this one.
        self.pid = int(self.desktop.xdotool("getwindowpid", self.window))

    def open(self, *arguments: str) -> None:
        self.start(*arguments)
        eventually(lambda: self.count_of((255, 255, 255), within=12) > 20_000, "it shows cards")

    def kill(self) -> None:
        self._end()
        self.wait_for_the_end()

    def wait_for_the_end(self) -> int:
        assert self._process
        status = self._process.wait(PATIENCE)
        eventually(lambda: not self._active_window(), "its window goes")
        return status

    @property
    def place(self) -> Rect:
        return self.desktop.place_of(self.window)

    def keys(self, *chords: str) -> None:
        self.desktop.xdotool("key", "--delay", 100, *chords)

    def open_dialog(self, chord: str) -> None:
        self.keys(chord)
        self.wait_for_a_dialog()

    def close_dialog(self, chord: str) -> None:
        self.keys(chord)
        eventually(lambda: not self._has_a_dialog(), "the dialog closes")

    def wait_for_a_dialog(self) -> None:
        eventually(self._has_a_dialog, "a dialog opens")

    def wait_until_still(self) -> None:
        def is_still() -> bool:
            before = self._picture()
            time.sleep(0.3)
            return self._picture() == before

        eventually(is_still, "the cards lie still")

    def drop(self, path: Path) -> None:
        drop_file(self.desktop.display, self.window, self.place.center, path)

    def play(self, position: Position, moves: Iterable[Move], beside: Modal | None = None) -> None:
        """Drag and drop. Where the cards lie depends on the card set and on any side panel."""
        self._screen.set_side_panel(beside)
        self._screen.resize(self.place.size, self.density)
        self._screen.configure(self.program.read(read_options))
        self.desktop.drag_and_drop(self.window, self._screen.table, position, moves)

    def photograph(self, name: str) -> None:
        self._album.mkdir(parents=True, exist_ok=True)
        self._picture().save(self._album / f"{name}.png", compress_level=1)

    def count_of(self, colour: Colour, within: int = 1) -> int:
        """The window's pixels of this colour."""
        place = self.place
        seen = self._picture().crop((*place.topleft, *place.bottomright))
        surface = pygame.image.frombytes(seen.tobytes(), seen.size, "RGB")
        return pygame.mask.from_threshold(surface, colour, (within, within, within)).count()

    def _has_a_dialog(self) -> bool:
        """Its default button has a colour that nothing on the table has."""
        return self.count_of(DARK.accent) > 1000

    def _picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.desktop.display)

    def _active_window(self) -> int | None:
        """Under Wine, a window that looks active gets no keys until its program reads events."""
        xdotool = self.desktop.xdotool
        window = xdotool("getactivewindow")
        has_keys = window and window == xdotool("getwindowfocus", "-f")
        return int(window) if has_keys and xdotool("getwindowname", window) else None

    def _window_unless_ended(self) -> int | None:
        if self._process and (status := self._process.poll()) is not None:
            raise TrialError(f"FAILED: it ended with status {status} and no window")
        return self._active_window()

    def _end(self) -> None:
        if self._process and self._process.poll() is None:
            os.kill(self.pid or self._process.pid, _SIGKILL)
