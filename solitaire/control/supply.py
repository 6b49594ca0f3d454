"""Graded deals, kept in hand so that a new game never waits for a search."""

import random
from functools import partial

from solitaire.control.desk import Desk
from solitaire.klondike.rules import Rules
from solitaire.solver.difficulty import Difficulty
from solitaire.solver.jobs import Job
from solitaire.solver.starter_deals import graded_as, starter_deals
from solitaire.storage import reserve

LOW_STOCK = 50
_BACKGROUND = -2


class Supply:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._dealt: set[int] = set()  # the store knows too, unless it cannot save
        self._refill: Job | None = None

    def take(self, rules: Rules, difficulty: Difficulty) -> int | None:
        """A deal that this player has never had, or None if the search has fallen behind."""
        numbers = self._in_hand(rules, difficulty)
        number = random.choice(numbers) if numbers else None
        if number:
            self._dealt.add(number)
            self._desk.database.write(("reserve", number), partial(reserve.remove, number=number))
        self._top_up(rules, difficulty, len(numbers) - 1)
        return number

    def _in_hand(self, rules: Rules, difficulty: Difficulty) -> list[int]:
        read = self._desk.database.read
        found = read(lambda db: reserve.reserved(db, graded_as(rules), difficulty))
        numbers = {*found, *starter_deals(rules, difficulty)} - self._dealt
        return read(lambda db: reserve.never_dealt(db, numbers))

    def _top_up(self, rules: Rules, difficulty: Difficulty, in_hand: int) -> None:
        desk = self._desk
        desk.jobs.cancel(self._refill)
        if in_hand >= LOW_STOCK or desk.database.trouble:
            return

        def on_found(number: int | None) -> None:
            if number:
                add = partial(
                    reserve.add, rules=graded_as(rules), difficulty=difficulty, number=number
                )
                desk.database.write(("reserve", number), add)
                self._top_up(rules, difficulty, in_hand + 1)

        arguments = {"rules": rules, "difficulty": difficulty}
        self._refill = desk.jobs.submit(Job("find_deal", arguments, on_found, priority=_BACKGROUND))
