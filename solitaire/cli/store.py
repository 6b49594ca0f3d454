"""A look at the store that changes nothing, and works while a window is open."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from solitaire.cli.arguments import CommandError
from solitaire.paths import player_folders
from solitaire.storage import schema
from solitaire.storage.faults import NewerStoreError


@contextmanager
def reading_store() -> Iterator[sqlite3.Connection]:
    path = player_folders().data / schema.FILE_NAME
    try:
        with closing(schema.open_to_read(path)) as db, schema.transaction(db, "DEFERRED"):
            yield db
    except NewerStoreError:
        raise CommandError(f"{path} is from a newer version of Solitaire") from None
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise CommandError(f"cannot read {path}: {error}") from None
