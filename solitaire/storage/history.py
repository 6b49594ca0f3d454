"""The list of past games."""

from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.klondike.rules import Rules, Scoring

_HAS_MOVES = "(counted OR preplayed)"


class PastGame(NamedTuple):
    id: int
    rules: Rules
    number: int | None
    played_at: datetime
    outcome: str | None
    assisted: bool
    score: int
    seconds: int
    moves: int


def count_games(db: Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {_HAS_MOVES}").fetchone()[0])


def list_games(db: Connection, first: int, count: int) -> list[PastGame]:
    """A page of games, last played first."""
    rows = db.execute(
        "SELECT id, draw, scoring, number, played_at, outcome, assisted, score, seconds, moves"
        f" FROM games WHERE {_HAS_MOVES} ORDER BY played_at DESC LIMIT ? OFFSET ?",
        (count, first),
    )
    return [
        PastGame(
            game_id,
            Rules(draw, Scoring(scoring)),
            number and int(number),
            datetime.fromtimestamp(when),
            outcome and str(outcome),
            bool(assisted),
            *map(int, figures),
        )
        for game_id, draw, scoring, number, when, outcome, assisted, *figures in rows
    ]
