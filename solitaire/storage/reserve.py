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


def first_never_dealt(db: Connection, numbers: Iterable[int]) -> int | None:
    for number in numbers:
        if not db.execute("SELECT 1 FROM games WHERE number = ?", (str(number),)).fetchone():
            return number
    return None
