"""Stores of 100,000 games. They are built once, and kept in `build/stores`."""

import random
import shutil
import zlib
from contextlib import closing
from pathlib import Path

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.notation import format_deal
from solitaire.store import connection, schema

GAMES, MOVES = 100_000, 80
_PROJECT = Path(__file__).parent.parent
_KEPT = _PROJECT / "build" / "stores"

# All under one rule set, which is the slowest case. Drawing is a legal move in every deal.
_FILL = f"""
DELETE FROM games; DELETE FROM moves; DELETE FROM options;
WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < {GAMES})
INSERT INTO games (
    id, deal, number, draw, scoring, timed, cumulative, difficulty, preplayed, counted, reviewed,
    assisted, played_at, cursor, clock_ms, on_table, outcome, ended_at, score, seconds, moves,
    played_order, ended_order
) SELECT
    n, shuffled(), 100000 + n, 3, 'standard', 1, 0, 'medium', 0, 1, 0,
    0, 1.6e9 + 600 * n, {MOVES}, 300000, 0, iif(pick(2), 'won', 'lost'), 1.6e9 + 600 * n,
    pick(5000), 300, {MOVES}, n, n
FROM numbers;
WITH RECURSIVE plies (ply) AS (VALUES (1) UNION ALL SELECT ply + 1 FROM plies WHERE ply < {MOVES})
INSERT INTO moves SELECT id, ply, 'D', 3000 * ply, 0 FROM games CROSS JOIN plies;
"""


def large_old_store() -> Path:
    """As version 2.0.0 wrote it."""
    if not (path := _KEPT / "format-3.sqlite3").exists():
        chance, deal = random.Random(1), format_deal(numbered_deal(1))
        cards = [deal[start : start + 3] for start in range(0, len(deal), 3)]
        with closing(connection.connect(unfinished := _unfinished())) as db:
            db.create_function("shuffled", 0, lambda: "".join(chance.sample(cards, len(cards))))
            db.create_function("pick", 1, chance.randrange)
            db.executescript((_PROJECT / "tests/data/store-format-3-played.sql").read_text())
            db.executescript(f"BEGIN; {_FILL} COMMIT")
        unfinished.rename(path)
    return path


def large_store() -> Path:
    if not (path := _KEPT / f"{zlib.crc32(schema.TABLES.encode()):08x}.sqlite3").exists():
        shutil.copyfile(large_old_store(), unfinished := _unfinished())
        with closing(connection.open_to_write(unfinished)) as db:
            db.execute("VACUUM")
        unfinished.rename(path)
    return path


def _unfinished() -> Path:
    _KEPT.mkdir(parents=True, exist_ok=True)
    (path := _KEPT / "unfinished").unlink(missing_ok=True)
    return path
