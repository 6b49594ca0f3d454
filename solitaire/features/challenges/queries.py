"""What the store knows of earlier tries at a day's deal or challenge."""

from datetime import date
from sqlite3 import Connection

from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.terms import DAILY


def crown_rules(db: Connection) -> dict[date, Rules]:
    """The rules under which each crown was last won."""
    rows = db.execute(
        "SELECT day, draw, scoring FROM games WHERE day IS NOT NULL AND has_crown"
        " ORDER BY +played_order"
    )
    return {date.fromisoformat(day): Rules(draw, Scoring(scoring)) for day, draw, scoring in rows}


def unfinished_try(db: Connection, day: date, task: str) -> int | None:
    """The id of the latest try at a day's deal or challenge, unless it has ended."""
    row = db.execute(
        "SELECT id, result = 'playing' OR iif(kind = :daily, result IS NULL, result = 'lost')"
        " FROM games WHERE day = :day AND iif(kind = :daily, kind, difficulty) = :task"
        " ORDER BY played_order DESC LIMIT 1",
        {"daily": DAILY, "day": day.isoformat(), "task": task},
    ).fetchone()
    return row[0] if row and row[1] else None
