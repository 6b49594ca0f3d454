"""The list of past games."""

from sqlite3 import Connection
from typing import NamedTuple

from solitaire.klondike.rules import Rules, Scoring

_HAS_MOVES = "(counted OR preplayed)"


class PastGame(NamedTuple):
    id: int
    rules: Rules
    number: str | None
    played_at: float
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
        PastGame(game_id, Rules(draw, Scoring(scoring)), *rest)
        for game_id, draw, scoring, *rest in rows
    ]
