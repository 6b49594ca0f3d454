"""Searches whose work is counted, so that a budget runs out at the same point on every run."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.hints import first_hint, hints
from solitaire.solver.search.most import Bounds, find_most
from solitaire.solver.search.plan import Plan, completed
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.strategy import decide
from solitaire.solver.seen import unseen_stock
from solitaire.solver.verdict import Verdict

# What other work costs, in states that take as long.
_SETTING_UP = 40
_HINT = 100
_FIRST_PASS_HINT = 25  # with the stock unseen there is little to plan


class AbandonedError(Exception):
    """The clock ran out, or the caller cancelled."""


class Outcome(NamedTuple):
    verdict: Verdict
    plan: Plan  # a win, if the verdict is winnable


class Effort:
    def __init__(self, stop: Callable[[], bool]) -> None:
        self.spent = 0  # in states
        self._stop = stop

    def solve(self, position: Position, states: int) -> Outcome:
        problem = Problem.of(position)
        decision, visited = decide(problem, states, self._stop)
        self._spend(_SETTING_UP + visited)
        if decision is None:
            return Outcome(Verdict.UNKNOWN, [])
        if decision.win is None:
            return Outcome(Verdict.UNWINNABLE, [])
        return Outcome(Verdict.WINNABLE, completed(problem, decision.win))

    def most_cards(self, position: Position, states: int) -> Bounds:
        bounds, visited = find_most(Problem.of(position), states, self._stop)
        self._spend(_SETTING_UP + visited)
        return bounds

    def planned_move(self, position: Position) -> Move | None:
        self._spend(_cost_of_hint(position))
        hint = first_hint(position, checked=False)
        return hint.move if hint else None

    def planned_moves(self, position: Position) -> list[Move]:
        self._spend(_cost_of_hint(position))
        return [hint.move for hint in hints(position, checked=False)]

    def _spend(self, states: int) -> None:
        # A search that was cut short must not pass for one that ran out of states.
        if self._stop():
            raise AbandonedError
        self.spent += states


def _cost_of_hint(position: Position) -> int:
    return _FIRST_PASS_HINT if unseen_stock(position) else _HINT
