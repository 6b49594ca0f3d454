"""Graded deals, kept in hand so that a new game waits for neither a search nor the disk."""

import random
from functools import partial
from sqlite3 import Connection

from solitaire import lazy
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import GRADED_RULES, Difficulty, graded_as, starter_deals
from solitaire.store.database import Database
from solitaire.store.faults import Trouble
from solitaire.worker.jobs import Handle, Priority, Worker

FEW_DEALS = 50
_UNDER_HOUSE_RULES = 5  # no deals ship for these, and under some a grade is slow to find
_COLUMNS = "number, difficulty, draw, scoring, house_rules"
_Reserve = dict[int, tuple[Rules, str]]  # deals that were found ahead of need


class DealPool:
    def __init__(self, database: Database, worker: Worker) -> None:
        self._database, self._worker = database, worker
        self._dealt: set[int] = set()
        self._knows_what_was_dealt = False
        self._reserve: _Reserve = {}
        self._refill: Handle | None = None

    def load(self) -> None:
        def on_read(found: tuple[set[int], _Reserve] | Trouble) -> None:
            if not isinstance(found, Trouble):
                self._dealt |= found[0]
                self._reserve |= found[1]
                self._knows_what_was_dealt = True

        self._database.attempt(_dealt_and_reserve, on_read)

    def take(self, rules: Rules, difficulty: Difficulty) -> int | None:
        """A deal that this player has never had, or None if finding one takes a search."""
        if not self._knows_what_was_dealt:
            return None
        rules = graded_as(rules)
        found = [number for number, grade in self._reserve.items() if grade == (rules, difficulty)]
        numbers = [*{*found, *starter_deals(rules, difficulty)} - self._dealt]
        number = random.choice(numbers) if numbers else None
        if number:
            self._dealt.add(number)
        if number in found:
            remove = "DELETE FROM reserve WHERE number = ?"
            self._database.write(("reserve", number), lambda db: db.execute(remove, [str(number)]))
        self._top_up(rules, difficulty, len(numbers) - 1)
        return number

    def _top_up(self, rules: Rules, difficulty: Difficulty, in_hand: int) -> None:
        if self._refill:
            self._refill.cancel()
        wanted = FEW_DEALS if rules in GRADED_RULES else _UNDER_HOUSE_RULES
        if in_hand >= wanted or self._database.trouble:
            return

        def on_found(number: int | None) -> None:
            if number:
                self._reserve[number] = rules, difficulty
                add = f"REPLACE INTO reserve ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)"
                row = number, difficulty, *rules.stored
                self._database.write(("reserve", number), lambda db: db.execute(add, row))
                self._top_up(rules, difficulty, in_hand + 1)

        job = partial(lazy.grading.find_deal, rules, difficulty)
        self._refill = self._worker.submit(job, on_found, priority=Priority.SPARE_TIME)


def _dealt_and_reserve(db: Connection) -> tuple[set[int], _Reserve]:
    reserve = {
        int(number): (Rules.from_stored(*rules), difficulty)
        for number, difficulty, *rules in db.execute(f"SELECT {_COLUMNS} FROM reserve")
    }
    dealt: set[int] = set()
    for numbers in ([*reserve], *(starter_deals(r, d) for r in GRADED_RULES for d in Difficulty)):
        query = f"SELECT number FROM games WHERE number IN ({','.join('?' * len(numbers))})"
        dealt.update(int(number) for (number,) in db.execute(query, numbers))
    return dealt, reserve
