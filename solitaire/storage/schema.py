"""The store's format, and opening a file of that format."""

import sqlite3
from pathlib import Path

FILE_NAME = "solitaire.sqlite3"
FORMAT_VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY,
    deal TEXT NOT NULL,           -- the opening deal, as 156 digits
    number TEXT,                  -- text, as deal numbers outgrow 64 bits
    draw INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    timed INTEGER NOT NULL,
    cumulative INTEGER NOT NULL,
    difficulty TEXT,
    daily TEXT,
    preplayed INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    reviewed INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    played_at REAL NOT NULL,
    cursor INTEGER NOT NULL,      -- moves made; those beyond it can be redone
    clock_ms INTEGER NOT NULL,
    on_table INTEGER NOT NULL,    -- a launch may resume it
    outcome TEXT,                 -- 'won', 'lost', or NULL while in progress
    ended_at REAL,
    score INTEGER NOT NULL,       -- these three stay as they were at the first win
    seconds INTEGER NOT NULL,
    moves INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS moves (
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,         -- from 1
    move TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    chained INTEGER NOT NULL,
    PRIMARY KEY (game, ply)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS options (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS reserve (
    number TEXT NOT NULL,
    draw INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    difficulty TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS games_on_table ON games (played_at) WHERE on_table;
CREATE INDEX IF NOT EXISTS games_by_time ON games (played_at, counted, preplayed);
CREATE INDEX IF NOT EXISTS games_by_number ON games (number);
CREATE INDEX IF NOT EXISTS games_by_day ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX IF NOT EXISTS games_in_balance ON games (cumulative, ended_at, score);
CREATE INDEX IF NOT EXISTS games_by_rules ON games (
    draw, scoring, counted, assisted, ended_at, outcome, preplayed, timed, score, seconds, moves
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class NewerStoreError(sqlite3.OperationalError):
    def __init__(self) -> None:
        super().__init__("the saved games are from a newer version of Solitaire")


# Damage also shows as text that is not UTF-8, or as a value that means nothing.
FAULTS = (sqlite3.Error, OSError, ValueError, TypeError, OverflowError)
# Our statements are fixed, so a plain SQLITE_ERROR means a missing table or column.
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program holds the saved games",
    sqlite3.SQLITE_READONLY: "the saved games are read-only",
    sqlite3.SQLITE_CANTOPEN: "the folder is read-only or out of reach",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or faulty",
}


def cause_of(fault: Exception) -> str:
    """In words for the player."""
    return _CAUSES.get(_code(fault)) or getattr(fault, "strerror", None) or str(fault)


def is_damage(fault: Exception) -> bool:
    """Whether the file itself is at fault, rather than the disk or another program."""
    if isinstance(fault, OSError | NewerStoreError | sqlite3.ProgrammingError):
        return False
    return _code(fault) in _DAMAGE_CODES


def _code(fault: Exception) -> int:
    return getattr(fault, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def open_to_write(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    db = _connect(path, "mode=rwc")
    try:
        # With a write-ahead log, readers never wait and a commit survives a kill at once.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        if _version(db) == 0:
            db.executescript(_SCHEMA)
    except FAULTS:
        db.close()
        raise
    return db


def open_to_read(path: Path) -> sqlite3.Connection:
    """The store as it is, or an empty one where there is none."""
    if not path.is_file():
        return empty_store()
    try:
        db = _connect(path, "mode=ro")
    except NewerStoreError:
        raise
    except sqlite3.OperationalError:
        # On a full or read-only disk the log's index cannot be made.
        db = _connect(path, "immutable=1")
    if _version(db) == 0:
        db.close()
        return empty_store()
    return db


def empty_store() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    db.executescript(_SCHEMA)
    return db


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{mode}"
    db = sqlite3.connect(uri, uri=True, timeout=0.2, check_same_thread=False)
    try:
        if _version(db) > FORMAT_VERSION:
            raise NewerStoreError
    except FAULTS:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
