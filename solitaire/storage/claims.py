"""One window at a time may have a game on its table."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class ClaimedError(Exception):
    def __init__(self) -> None:
        super().__init__("that game is open in another window")


class Claim:
    """A lock on an empty file. SQLite locks alike on every platform, and a kill releases it."""

    def __init__(self, folder: Path, game_id: int) -> None:
        self._path = folder / f"{game_id}.claim"
        self._lock: sqlite3.Connection | None = None
        try:
            self._lock = sqlite3.connect(self._path, timeout=0)
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if self._lock:
                self._lock.close()
            # Where the file cannot be made, no game can be overwritten either.
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise ClaimedError from None

    def release(self) -> None:
        if self._lock:
            self._lock.close()
        with suppress(OSError):
            self._path.unlink()
