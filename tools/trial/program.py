"""How to start a copy of the game."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.store import connection
from tests.desktop.rig import PATIENCE
from trial import T


class Program(NamedTuple):
    windowed: Sequence[str]
    console: Sequence[str]
    environment: dict[str, str]
    home: Path  # where that environment has it keep its games
    cache: Path
    documents: Path  # where it first offers to save a file
    scratch: Path
    spelling: Callable[[Path], str] = str  # of a path, as it must be given to the program

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [*self.windowed, *arguments], env=self.environment, cwd=self.scratch
        )

    def start_command(self, *arguments: str) -> subprocess.Popen[str]:
        # Python does not start under Wine unless all three streams are pipes.
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [*self.console, *arguments],
            env=self.environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            text=True,
            errors="replace",
        )

    def read(self, query: Callable[[Connection], T]) -> T:
        with closing(connection.open_to_read(self.home / connection.FILE_NAME)) as db:
            return query(db)

    def output_of(self, *arguments: str) -> str:
        with self.start_command(*arguments) as command:
            try:
                output, errors = command.communicate(timeout=PATIENCE)
            finally:
                command.kill()
        print(errors, end="", file=sys.stderr)
        return output
