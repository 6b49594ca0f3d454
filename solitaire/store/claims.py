"""One window at a time may play a game, or restore the store."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from solitaire.store.faults import Trouble, trouble_of


class Claims:
    """A claim is an SQLite lock on an empty file. It works everywhere, and a kill releases it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[int | str, sqlite3.Connection] = {}

    def take(self, name: int | str) -> bool:
        """Where no file can be made, the claim is granted but not held."""
        path = self._folder / f"{name}.claim"
        try:
            if name not in self._locks or not path.exists():
                self.release(name)
                self._locks[name] = sqlite3.connect(path, timeout=0)
                self._locks[name].executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as fault:
            if lock := self._locks.pop(name, None):
                lock.close()
            return trouble_of(fault) is not Trouble.LOCKED
        return True

    def release(self, name: int | str) -> None:
        if lock := self._locks.pop(name, None):
            lock.close()
            with suppress(OSError):
                (self._folder / f"{name}.claim").unlink()

    def release_all(self) -> None:
        for name in [*self._locks]:
            self.release(name)
