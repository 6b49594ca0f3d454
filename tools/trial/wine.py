"""A Wine prefix, started afresh with the scale and the locale that a trial asks for."""

import getpass
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from tests.desktop.rig import PATIENCE
from trial import TrialError

_DPI = (r"HKCU\Control Panel\Desktop", "/v", "LogPixels")
_PLAIN_DPI = 96


def windows_path(path: Path) -> str:
    """Wine shows the whole machine as Z:."""
    return str(PureWindowsPath("Z:", path.absolute()))


class Wine:
    def __init__(self, loader: str, server: str, environment: dict[str, str]) -> None:
        self.loader, self._server = loader, server
        self.environment = {"WINEDEBUG": "-all"} | environment
        prefix = Path(environment.get("WINEPREFIX", "~/.wine")).expanduser()
        self.documents = prefix / "drive_c" / "users" / getpass.getuser() / "Documents"

    @contextmanager
    def running_at(self, percent: int) -> Iterator[None]:
        """The prefix's own scale is put back afterwards."""
        self._wait_until_idle()
        with self._running():
            before = self._run("reg", "query", *_DPI).split()
            self._set_dpi(str(_PLAIN_DPI * percent // 100))
        with self._running():
            try:
                yield
            finally:
                self._set_dpi(before[-1] if "REG_DWORD" in before else str(_PLAIN_DPI))

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Wine's services inherit the streams of its first program, and would hold a pipe open."""
        with subprocess.Popen(
            [self.loader, "cmd"],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as shell:
            assert shell.stdout
            shell.stdout.readline()
            yield
        self._wait_until_idle()

    def _wait_until_idle(self) -> None:
        """Wine reads its scale, its locale and its display only as it starts."""
        with suppress(subprocess.TimeoutExpired):
            subprocess.run([self._server, "--wait"], env=self.environment, timeout=PATIENCE)
            return
        raise TrialError("another program is running in this Wine prefix")

    def _set_dpi(self, dpi: str) -> None:
        self._run("reg", "add", *_DPI, "/t", "REG_DWORD", "/d", dpi, "/f")

    def _run(self, *command: str) -> str:
        return subprocess.run(
            [self.loader, *command],
            env=self.environment,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE,
        ).stdout
