"""Opens a store's file, and brings it to the newest format."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from solitaire.store.faults import NewerStoreError
from solitaire.store.migrations import SCRIPTS
from solitaire.store.schema import FORMAT_VERSION, INDEXES, OLDER_FORMATS

FILE_NAME = "solitaire.sqlite3"
CACHED_PAGES = 64  # The system caches the file anyway, and more would grow with every game.
BUSY_SECONDS = 2.0  # longer than another window takes to commit, on a slow disk too


def connect(target: Path | str) -> sqlite3.Connection:
    """An empty target is a scratch store, which SQLite deletes when it is closed."""
    db = sqlite3.connect(target, timeout=BUSY_SECONDS, isolation_level=None, uri=True)
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


@contextmanager
def transaction(db: sqlite3.Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    with db:
        db.execute(f"BEGIN {mode}")
        yield


def format_of(db: sqlite3.Connection) -> int:
    """0 for an empty file. Raises NewerStoreError."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version not in (0, *OLDER_FORMATS, FORMAT_VERSION):
        raise NewerStoreError
    if not version:  # A store that was rebuilt from an SQL dump has lost its number.
        columns = {name for (name,) in db.execute("SELECT name FROM pragma_table_info('games')")}
        first_with = {"house_rules": 5, "log": 4, "played_order": 3, "deal": 1}
        version = next((first for name, first in first_with.items() if name in columns), 0)
    return version


def migrated(db: sqlite3.Connection) -> sqlite3.Connection:
    if format_of(db) != FORMAT_VERSION:
        migrate(db)
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    """The store in the newest format. It is made if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(connect(path)))
        format_of(db)
        # Between commits the one file is the whole store. EXTRA also syncs the journal's removal.
        db.executescript(
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA journal_mode = DELETE;"
            f"PRAGMA cache_size = {CACHED_PAGES}"
        )
        migrated(db)
        on_failure.pop_all()
    return db


def open_as_it_is(path: Path) -> sqlite3.Connection:
    """Open a file without making or migrating it. SQLite may still roll back a broken commit."""
    return connect(uri_of(path, "rw"))


def uri_of(path: Path, mode: str) -> str:
    # With every byte escaped, SQLite takes no part of the path, such as a share, for a host.
    return f"file:%{bytes(path).hex('%')}?mode={mode}"


def open_to_read(path: Path) -> sqlite3.Connection:
    """The store in the newest format, with the file left as it is."""
    if not path.is_file():
        return migrated(connect(""))
    with closing(open_as_it_is(path)) as db:
        if format_of(db) != FORMAT_VERSION:
            db.backup(copy := connect(""))
            return migrated(copy)
    return open_as_it_is(path)


def is_sound(db: sqlite3.Connection) -> bool:
    """Whether the store passes SQLite's own check, and has every table and index as we made it."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    with closing(migrated(connect(""))) as model:
        return _definitions(model) <= _definitions(db)


def _definitions(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    """The words of each table and index. Comments and quotes differ in a migrated store."""
    rows = db.execute("SELECT coalesce(sql, '') FROM sqlite_master")
    return {tuple(re.findall(r"\w+", re.sub("--.*", "", sql))) for (sql,) in rows}


def migrate(db: sqlite3.Connection) -> None:
    """Migrate in one transaction, so that a kill leaves the older format whole."""
    with transaction(db):
        # Not `executescript`, which would first end the transaction.
        for statement in (SCRIPTS[format_of(db)] + INDEXES).split(";\n"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
