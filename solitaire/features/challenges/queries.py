"""How far the player has got with each day's deal and challenges."""

from datetime import date
from enum import IntEnum
from sqlite3 import Connection

from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.terms import CHALLENGE, DAILY


class TaskState(IntEnum):
    """How far a daily deal or a challenge has got. Of several tries, the highest state counts."""

    OPEN = 0
    TRIED = 1
    HELPED = 2  # so it can no longer earn its crown or its points
    EARNED = 3


Marks = dict[tuple[date, str], TaskState]  # by the day, and DAILY or a challenge's level


def marks(db: Connection, apart_from: int = 0) -> Marks:
    """The state of every task that has been tried, leaving out the game `apart_from`."""
    rows = db.execute(
        "SELECT day, iif(kind = :daily, kind, difficulty),"
        " max(iif(kind = :daily, has_crown, result = 'won')), max(deal IN helped_deals)"
        " FROM games WHERE day IS NOT NULL AND kind IN (:daily, :challenge)"
        " AND result IS NOT NULL AND id != :apart_from GROUP BY 1, 2",
        {"daily": DAILY, "challenge": CHALLENGE, "apart_from": apart_from},
    )
    return {
        (date.fromisoformat(day), task): (
            TaskState.EARNED if is_earned else TaskState.HELPED if is_helped else TaskState.TRIED
        )
        for day, task, is_earned, is_helped in rows
    }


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
