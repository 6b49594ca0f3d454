"""Adds the games of another store: a backup's, or another computer's. It edits no log."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from solitaire.store import connection, games
from solitaire.store.faults import UNREADABLE, trouble_of

# The other store's games that ours lacks, or has with another log. Each row is the id, whether the
# game was begun, and whether ours has some state of it.
_DIFFERENT_GAMES = """
SELECT id, result IS NOT NULL, EXISTS (
    SELECT 1 FROM main.games WHERE id = theirs.id OR (
        substr(deal, 1, 18) = substr(theirs.deal, 1, 18) AND id >> 20 = theirs.id >> 20
    )
) FROM other.games theirs
WHERE NOT EXISTS (SELECT 1 FROM main.games WHERE id = theirs.id AND log = theirs.log)
"""


def merge(db: Connection, source: Path) -> int:
    """Add the source's games, and return how many were added or brought up to date.

    The source file may change: it is migrated, and if damaged, is replaced by what can be read.
    """
    try:
        return _merge(db, source)
    except Exception as fault:
        if trouble_of(fault) not in UNREADABLE:
            raise
    _salvage(source)
    return _merge(db, source)


def _merge(db: Connection, source: Path) -> int:
    with closing(connection.open_as_it_is(source)) as other:
        connection.migrated(other)
    db.execute("ATTACH ? AS other", [connection.uri_of(source, "ro")])
    try:
        db.execute("PRAGMA main.cache_size = -100000")  # The indexes then fit in memory.
        with connection.transaction(db):
            added = _add_games(db)
            _add_the_rest(db)
    finally:
        db.executescript(f"DETACH other; PRAGMA cache_size = {connection.CACHED_PAGES}")
    return added


def _add_games(db: Connection) -> int:
    different = db.execute(_DIFFERENT_GAMES).fetchall()
    new = [(game_id,) for game_id, _is_begun, is_known in different if not is_known]
    db.executemany("INSERT OR IGNORE INTO games SELECT * FROM other.games WHERE id = ?", new)
    added = 0
    for game_id, is_begun, is_known in different:
        is_added = not is_known or _add_state(db, games.stored_row(db, game_id, "other.games"))
        if is_added and is_begun:
            added += 1
    return added


def _add_state(db: Connection, row: games.GameRow) -> bool:
    """A longer log replaces its own beginning. A game that went two ways is two games."""
    place, stored = games.place_for(db, row)
    if stored and games.game_of(stored):
        # Version 3.0.0 made loaded games into practice, by adding to their logs.
        would_stop_counting = stored["counts_as"] and not row["counts_as"]
        if not games.continues(row["log"], stored["log"]) or would_stop_counting:
            return False
    if not games.game_of(row):
        return False
    for order in ("lost_order", "won_order"):
        if stored and row[order]:  # A Reset made elsewhere does not reach a game that is here.
            row[order] = stored[order] or abs(row[order])
    with suppress(sqlite3.IntegrityError):
        games.put_row(db, row | {"id": place})
        return True
    return False


def _add_the_rest(db: Connection) -> None:
    for table in ("helped_deals", "deal_strengths", "options"):
        db.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM other.{table}")
    db.execute(
        "INSERT OR IGNORE INTO puzzle_tries SELECT * FROM other.puzzle_tries WHERE true"
        " ON CONFLICT (puzzle, day) DO UPDATE SET is_solved = 1, stars = excluded.stars"
        " WHERE excluded.is_solved AND excluded.stars > is_solved * stars"
    )
    # What was found in a game that went two ways may belong to the other way.
    for table in ("reviews", "game_puzzles"):
        db.execute(
            f"INSERT OR IGNORE INTO {table} SELECT found.* FROM other.{table} found"
            " JOIN other.games theirs ON theirs.id = game JOIN main.games ours ON ours.id = game"
            " WHERE ours.log = theirs.log AND ours.plays = found.plays"
        )


def _salvage(damaged: Path) -> None:
    """Replace the file with a store of every row that SQL can still read."""
    (salvaged := damaged.with_suffix(".salvaged")).unlink(missing_ok=True)
    with (
        closing(connection.open_as_it_is(damaged)) as source,
        closing(connection.connect(salvaged)) as db,
    ):
        db.execute(f"PRAGMA user_version = {connection.format_of(source)}")
        # A bad page ends a scan. The indexes know the games that lie beyond it.
        indexes = source.execute("SELECT name FROM pragma_index_list('games') WHERE NOT partial")
        scans = [f"SELECT id FROM games INDEXED BY {_quoted(name)}" for (name,) in [*indexes]]
        ids = {row for scan in scans for row in _rows(source, scan)}
        tables = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sql%'"
        with connection.transaction(db):
            for name, definition in source.execute(tables).fetchall():
                db.execute(definition)
                table = _quoted(name)
                columns = db.execute(f"SELECT * FROM {table}").description
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
                db.executemany(insert, _rows(source, f"SELECT * FROM {table}"))
                if key := {"games": "id", "moves": "game"}.get(name):
                    for game in sorted(ids - set(db.execute(f"SELECT {key} FROM {table}"))):
                        query = f"SELECT * FROM {table} WHERE {key} = ?"
                        db.executemany(insert, _rows(source, query, game))
    salvaged.replace(damaged)


def _rows(db: Connection, query: str, values: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    try:
        yield from db.execute(query, values)
    except sqlite3.Error as fault:
        if trouble_of(fault) not in UNREADABLE:
            raise


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))
