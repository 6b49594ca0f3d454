"""An X screen with a mouse and a keyboard, for the tests, the trials and the benchmarks."""

import os
import signal
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# A benchmark prints only its figures.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from pygame import Rect

from solitaire.klondike.moves import ANY_FOUNDATION, STOCK, Move
from solitaire.klondike.position import Position
from solitaire.ui.table.table import Table

PATIENCE = 240  # seconds, for Wine on an emulated processor


@contextmanager
def spawn(command: Sequence[object], env: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    """Ends with all that it started: politely, as an X server must clean up, and then by force."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*map(str, command)], env=env, stdin=pipe, stdout=pipe, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            for ending in (signal.SIGTERM, signal.SIGKILL):
                with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                    os.killpg(process.pid, ending)
                    process.wait(3)


class XScreen:
    """Xvfb. All that is started on it ends with `cleanup`."""

    def __init__(
        self, cleanup: ExitStack, home: Path, size: tuple[int, int], *flags: object
    ) -> None:
        self._cleanup, self.home, self.rect = cleanup, home, Rect((0, 0), size)
        self.env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        self.env |= dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(home))
        private = ("-displayfd", 1, "-nolisten", "tcp", "-noreset")
        self.server = self.start("Xvfb", *flags, *private, "-screen", 0, "{}x{}x24".format(*size))
        self.display = self.env["DISPLAY"] = f":{first_line(self.server)}"

    def start(self, *command: object) -> subprocess.Popen[str]:
        return self._cleanup.enter_context(spawn(command, self.env))

    def start_window_manager(self, settings: str = "") -> None:
        """With mouse bindings, openbox would freeze the pointer at each press, and lose moves."""
        (config := self.home / "openbox.xml").write_text(
            f'<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/>{settings}</openbox_config>'
        )
        first_line(self.start("openbox", "--config-file", config, "--startup", "echo ready"))

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=PATIENCE
        ).stdout.strip()

    def place_of(self, window: int) -> Rect:
        """Within its frame. xdotool's own answer counts the title bar twice."""
        from Xlib.display import Display  # installed only on Linux

        connection = Display(self.display)
        inside = connection.create_resource_object("window", window)
        size = inside.get_geometry()
        corner = connection.screen().root.translate_coords(inside, 0, 0)
        connection.close()
        return Rect(corner.x, corner.y, size.width, size.height)

    def drag_and_drop(
        self, window: int, table: Table, position: Position, moves: Iterable[Move]
    ) -> None:
        """`table` is laid out as the one in the window is, and tells where the cards lie."""
        place, script = self.place_of(window), list[object]()
        for move in moves:
            table.show(position, animate=False)
            start = end = table.piles[STOCK].base
            if move.card:
                source, run = position.lift(move.card)
                is_up = move.target == ANY_FOUNDATION
                target = position.foundation_for(move.card) if is_up else move.target
                assert target
                start = table.piles[source].rect_from(-len(run))
                end = table.piles[target].rect_from(-1)
            for action, card in (("mousedown", start), ("mouseup", end)):
                point = place.x + card.centerx, place.y + card.top + card.width // 16
                script += ["mousemove", *point, "sleep", 0.02, action, 1, "sleep", 0.02]
            position = position.play(move)
        self.xdotool(*script)


def first_line(service: subprocess.Popen[str]) -> str:
    """With which it says that it is ready."""
    if not (service.stdout and (line := service.stdout.readline().strip())):
        raise OSError(f"{service.args!r} did not start")
    return str(line)
