"""Graded deals that were found ahead of need."""

from collections.abc import Iterable
from sqlite3 import Connection

from solitaire.klondike.rules import Rules


def reserved(db: Connection, rules: Rules, difficulty: str) -> list[int]:
    rows = db.execute(
        "SELECT number FROM reserve WHERE draw = ? AND scoring = ? AND difficulty = ?",
        (rules.draw, rules.scoring.value, difficulty),
    )
    return [int(number) for (number,) in rows]


def add(db: Connection, rules: Rules, difficulty: str, number: int) -> None:
    db.execute(
        "INSERT INTO reserve VALUES (?, ?, ?, ?)",
        (str(number), rules.draw, rules.scoring.value, difficulty),
    )


def remove(db: Connection, number: int) -> None:
    db.execute("DELETE FROM reserve WHERE number = ?", (str(number),))


def never_dealt(db: Connection, numbers: Iterable[int]) -> list[int]:
    query = "SELECT 1 FROM games WHERE number = ?"
    return [number for number in numbers if not db.execute(query, (str(number),)).fetchone()]
