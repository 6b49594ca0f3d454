"""A look at the store that changes nothing, and works while a window is open."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from solitaire.cli.arguments import RefusalError
from solitaire.paths import player_folders
from solitaire.storage import schema
from solitaire.storage.games import UnreadableGameError


@contextmanager
def reading_store() -> Iterator[sqlite3.Connection]:
    path = player_folders().data / schema.FILE_NAME
    try:
        with closing(schema.open_to_read(path)) as db:
            yield db
    except (*schema.FAULTS, UnreadableGameError) as error:
        raise RefusalError(f"cannot read {path}: {error}") from None
