"""Adds one store to another: a backup, a damaged or deleted file, or another computer's games."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from sqlite3 import Connection
from typing import Any

from solitaire.klondike.play_log import EventKind
from solitaire.storage import games, schema
from solitaire.storage.faults import Trouble, trouble_of

_TABLES = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"


def merge(source: Connection, db: Connection) -> int:
    """Each game keeps its later state, so doing it twice changes nothing. Returns the games that
    were added or brought up to date. The source's options win."""
    changed = 0
    with schema.transaction(source, "DEFERRED"):
        found = source.execute("SELECT * FROM games")
        names = [column[0] for column in found.description]
        for values in found:
            row = dict(zip(names, values, strict=True))
            changed += _merge_game(db, row) and row["result"] is not None
        for table, _sql in db.execute(_TABLES).fetchall():
            if table != "games":
                conflict = "REPLACE" if table == "options" else "IGNORE"
                for values in source.execute(f"SELECT * FROM {table}"):
                    _insert(db, table, values, conflict)
    return changed


def readable_copy(source: Connection) -> Connection:
    """A scratch store in the newest format, with every row that SQL can read. Nothing else is
    taken from the source, so its triggers never run."""
    copy = schema.connect("")
    copy.execute(f"PRAGMA user_version = {schema.format_of(source)}")
    # A bad page ends a scan. The indexes know the games that lie beyond it.
    indexes = source.execute("SELECT name FROM pragma_index_list('games') WHERE NOT partial")
    scans = [f"SELECT id FROM games INDEXED BY {_quoted(name)}" for (name,) in indexes.fetchall()]
    ids = {row for scan in scans for row in _rows(source, scan)}
    with schema.transaction(copy):
        for table, definition in source.execute(_TABLES).fetchall():
            copy.execute(definition)
            for values in _rows(source, f"SELECT * FROM {_quoted(table)}"):
                _insert(copy, table, values)
            if key := {"games": "id", "moves": "game"}.get(table):
                for game in ids - set(copy.execute(f"SELECT {key} FROM {table}")):
                    for values in _rows(source, f"SELECT * FROM {table} WHERE {key} = ?", game):
                        _insert(copy, table, values)
    return schema.migrated(copy)


def merge_what_can_be_read(source: Connection, db: Connection) -> bool:
    """Returns whether that was all of it."""
    try:
        with closing(readable_copy(source)) as copy:
            merge(copy, db)
        return schema.is_sound(source)
    except Exception as fault:
        if trouble_of(fault) not in (Trouble.DAMAGED, Trouble.UNEXPECTED):
            raise
        return False


def _merge_game(db: Connection, row: games.GameRow) -> bool:
    place, stored = games.place_for(db, row)
    if stored and len(stored["log"]) >= len(row["log"]):
        return False
    if place == row["id"]:
        games.put_row(db, row)
    elif game := games.game_of(row | {"id": place}):
        # Another line of a game that is here already: only one of the two can count.
        game.note(EventKind.RETRY)
        games.write_game(db, games.game_row(game) | {"on_table": False})
    return True


def _rows(db: Connection, query: str, values: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    try:
        yield from db.execute(query, values)
    except sqlite3.Error as fault:
        if trouble_of(fault) not in (Trouble.DAMAGED, Trouble.UNEXPECTED):
            raise


def _insert(db: Connection, table: str, values: tuple[Any, ...], conflict: str = "IGNORE") -> None:
    marks = ", ".join("?" * len(values))
    with suppress(sqlite3.IntegrityError):
        db.execute(f"INSERT OR {conflict} INTO {_quoted(table)} VALUES ({marks})", values)


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))
