"""The list of past games, and what their reviews have found."""

from datetime import date, datetime
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.klondike.rules import Rules
from solitaire.klondike.standing import Result
from solitaire.store.games import LISTED

_WITH_REVIEWS = "games LEFT JOIN reviews ON game = id AND reviews.plays = games.plays"


class PastGame(NamedTuple):
    id: int
    rules: Rules
    played_at: datetime
    day: date | None
    result: Result
    kind: str
    number: str | None
    difficulty: str | None
    cause: str | None
    is_practice: bool
    is_assisted: bool
    score: int
    seconds: int
    moves: int


def list_games(db: Connection, first: int, count: int) -> list[PastGame]:
    """A page of games, last played first."""
    page = f"SELECT id FROM games WHERE {LISTED} ORDER BY played_order DESC LIMIT ? OFFSET ?"
    rows = db.execute(
        f"SELECT id, draw, scoring, house_rules, {', '.join(PastGame._fields[2:])}"
        f" FROM {_WITH_REVIEWS} WHERE id IN ({page}) ORDER BY played_order DESC",
        (count, first),
    )
    return [
        PastGame(
            game_id,
            Rules.from_stored(draw, scoring, house_rules),
            datetime.fromtimestamp(played_at),
            day and date.fromisoformat(day),
            Result(result),
            *rest,
        )
        for game_id, draw, scoring, house_rules, played_at, day, result, *rest in rows
    ]


def recent_losses(db: Connection, count: int) -> list[tuple[int, str | None]]:
    """The ids of the last games that were lost, latest first, each with its cause if it has one."""
    return db.execute(
        f"SELECT id, cause FROM {_WITH_REVIEWS} WHERE {LISTED} AND result = ?"
        " ORDER BY played_order DESC LIMIT ?",
        (Result.LOST, count),
    ).fetchall()
