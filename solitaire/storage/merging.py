"""Adds one store to another: a backup, a damaged or deleted file, or another computer's games."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from sqlite3 import Connection
from typing import Any

from solitaire.klondike.play_log import EventKind, format_log
from solitaire.klondike.standing import standing
from solitaire.storage import games, schema
from solitaire.storage.faults import Trouble, trouble_of

_MOST_LINES = 64  # of one game; they have ids in a row
_TABLES = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"


def merge(source: Connection, db: Connection) -> int:
    """Each game keeps its later state, so doing it twice changes nothing. Returns the games that
    were added or brought up to date. The source's options win."""
    changed = 0
    with schema.transaction(source, "DEFERRED"):
        in_source = {game_id for (game_id,) in source.execute("SELECT id FROM games")}
        found = source.execute("SELECT * FROM games")
        names = [column[0] for column in found.description]
        for values in found:
            row = dict(zip(names, values, strict=True))
            changed += _merge_game(db, row, in_source) and row["result"] is not None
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


def _merge_game(db: Connection, row: games.GameRow, in_source: set[int]) -> bool:
    place, stored = games.place_for(db, row)
    if stored and len(stored["log"]) >= len(row["log"]):
        for order in ("lost_order", "won_order"):
            if row[order] and stored[order] == -row[order] > 0:  # the source has had a Reset
                games.put_row(db, stored := stored | {order: row[order]})
        return False
    others = [] if stored else games.rows_of_deal(db, row["deal"])
    line = _without_retry(row["log"])
    # An earlier merge may have given this very line another id, and marked it as a later try.
    for twin in (other for other in others if abs(other["id"] - row["id"]) < _MOST_LINES):
        if (known := _without_retry(twin["log"])).startswith(line):
            return False
        if line.startswith(known):
            row = row | {"id": twin["id"], "log": twin["log"] + line.removeprefix(known)}
            return _put_changed(db, row, is_retry=False)
    if place != row["id"]:  # another line of a game that is here: only one of the two can count
        return _put_changed(db, row | {"id": place, "on_table": False}, is_retry=True)
    if row["counts_as"] and any(o["counts_as"] and o["id"] not in in_source for o in others):
        return _put_changed(db, row, is_retry=True)  # each computer had a first try of its own
    games.put_row(db, row)
    return True


def _put_changed(db: Connection, row: games.GameRow, *, is_retry: bool) -> bool:
    """With the standing that its log now gives it."""
    if game := games.game_of(row):
        if is_retry and not game.has(EventKind.RETRY):
            game.note(EventKind.RETRY)
        games.put_row(db, row | standing(game)._asdict() | {"log": format_log(game.log)})
    return game is not None


def _without_retry(log: str) -> str:
    return "".join(line for line in log.splitlines(True) if f" {EventKind.RETRY} " not in line)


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
