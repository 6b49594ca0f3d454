"""How far the player has got with each day's deal and challenges."""

from datetime import date
from enum import IntEnum
from sqlite3 import Connection

from solitaire.klondike.terms import CHALLENGE, DAILY
from solitaire.solver.grading.grades import Level

TASKS: tuple[str, ...] = (DAILY, *Level)  # of one day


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
