"""The list of past games, and what their reviews have found."""

from datetime import date, datetime
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.klondike.play_log import CHOSEN, DAILY, NEW, POSTED
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.standing import Result

_LISTED = f"result IS NOT NULL AND kind IN {(NEW, CHOSEN, POSTED, DAILY)}"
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


def count_games(db: Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {_LISTED}").fetchone()[0])


def list_games(db: Connection, first: int, count: int) -> list[PastGame]:
    """A page of games, last played first."""
    page = f"SELECT id FROM games WHERE {_LISTED} ORDER BY played_order DESC LIMIT ? OFFSET ?"
    rows = db.execute(
        f"SELECT id, draw, scoring, {', '.join(PastGame._fields[2:])} FROM {_WITH_REVIEWS}"
        f" WHERE id IN ({page}) ORDER BY played_order DESC",
        (count, first),
    )
    return [
        PastGame(
            game_id,
            Rules(draw, Scoring(scoring)),
            datetime.fromtimestamp(played_at),
            day and date.fromisoformat(day),
            Result(result),
            *rest,
        )
        for game_id, draw, scoring, played_at, day, result, *rest in rows
    ]


def recent_losses(db: Connection, count: int) -> list[tuple[int, str | None]]:
    """The ids of the last games that were lost, latest first, each with its cause if it has one."""
    return db.execute(
        f"SELECT id, cause FROM {_WITH_REVIEWS} WHERE {_LISTED} AND result = ?"
        " ORDER BY played_order DESC LIMIT ?",
        (Result.LOST, count),
    ).fetchall()


def read_analysis(db: Connection, game_id: int, plays: int) -> str:
    """Empty if there is none."""
    query = "SELECT CAST(analysis AS TEXT) FROM reviews WHERE game = ? AND plays = ?"
    row = db.execute(query, (game_id, plays)).fetchone()
    return (row and row[0]) or ""


def note_review(db: Connection, game_id: int, plays: int, cause: str | None, analysis: str) -> None:
    """A review that ran out of time does not unsay an earlier cause."""
    db.execute("DELETE FROM reviews WHERE game = ? AND plays < ?", (game_id, plays))
    db.execute(
        "INSERT INTO reviews VALUES (?, ?, ?, ?) ON CONFLICT (game, plays) DO UPDATE SET"
        " cause = coalesce(nullif(excluded.cause, 'unsure'), cause, excluded.cause),"
        " analysis = excluded.analysis",
        (game_id, plays, cause, analysis),
    )
