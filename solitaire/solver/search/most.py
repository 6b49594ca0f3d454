"""The search for the most cards that can reach the foundations.

Real games raise a floor: the best line so far. A relaxed game lowers a ceiling, as it can follow
any real line with no fewer cards home. The answer is proved when the two meet.
"""

from collections.abc import Callable, Iterator
from typing import Final

from solitaire.solver.cardsets import DECK_BITS
from solitaire.solver.running import collector_paused
from solitaire.solver.search.best_case import NO_STATE_BEFORE, BestCase
from solitaire.solver.search.exact import ExactGame, State, steps_to
from solitaire.solver.search.explore import LOST, ROOM, Search
from solitaire.solver.search.plan import Plan, completed, topped_up
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.relaxed import RelaxedGame
from solitaire.solver.search.restricted import GuidedGame, RestrictedGame
from solitaire.solver.search.strategy import (
    Runner,
    Tactic,
    Task,
    hunt,
    take_turns,
    tightest_relaxed_game,
)
from solitaire.solver.stock import Talons

_FIRST_LOOK: Final = 300  # states, for a line to beat
_STRETCH: Final = 1000  # states of the relaxed game, after which its best line is tried for real


class Bounds:
    """What is known so far."""

    def __init__(self, cards: int) -> None:
        self.floor = cards
        self.plan: Plan = []  # it brings the floor's number of cards home
        self.ceiling = DECK_BITS

    @property
    def have_met(self) -> bool:
        return self.floor == self.ceiling


def find_most(problem: Problem, states: int | None, stop: Callable[[], bool]) -> tuple[Bounds, int]:
    """The bounds when they meet or the search is stopped, and the states visited."""
    bounds, eased, talons = Bounds(problem.home.bit_count()), problem.simplified(), Talons()
    runners = [Runner(_close_in(eased, talons, bounds))]
    if problem.has_many_orders:
        runners.append(Runner(_hunt_for_all(eased, talons, bounds)))
    with collector_paused():
        _, visited = take_turns(runners, states, lambda: bounds.have_met or stop())
    return bounds, visited


class _RisingGoal(BestCase):
    """Leaves hope only to the states that may bring more cards home than any state before."""

    def __init__(self, game: ExactGame, bounds: Bounds) -> None:
        super().__init__(game)
        self.goal = bounds.floor + 1
        self._best: State | None = None
        self._bounds = bounds

    def new_line(self) -> Plan:
        """The steps to the best state, if that has changed since they were last asked for."""
        best, self._best = self._best, None
        return [] if best is None else steps_to(best)

    def is_hopeless(self, state: State, harmless: int = NO_STATE_BEFORE) -> bool:
        if (cards := self._game.cards_home(state)) >= self.goal:
            self._best, self.goal = state, cards + 1
            if not isinstance(self._game, RelaxedGame) and cards > self._bounds.floor:
                self._bounds.floor = cards
                self._bounds.plan = topped_up(self._game.problem, steps_to(state))
        # The state before may have had hope only of a lower goal, so no shortcut is taken.
        return super().is_hopeless(state, NO_STATE_BEFORE)


def _close_in(problem: Problem, talons: Talons, bounds: Bounds) -> Tactic:
    yield from _climb(RestrictedGame(problem, talons), bounds, _FIRST_LOOK)

    relaxed = tightest_relaxed_game(problem)(problem, talons)
    hope = _RisingGoal(relaxed, bounds)
    search = Search(relaxed, None, hope)
    while search.stored < ROOM:
        yield search, search.visited + _STRETCH
        if search.decision == LOST:
            bounds.ceiling = hope.goal - 1
        if steps := (search.decision and search.decision.win) or hope.new_line():
            yield from _climb(GuidedGame(problem, talons, steps), bounds, _STRETCH)
        if search.decision:
            break

    yield from _climb(RestrictedGame(problem, talons), bounds, ROOM)
    exact = ExactGame(problem, talons)
    search = Search(exact, None, _RisingGoal(exact, bounds))
    yield search, ROOM
    _note_win(search, problem, bounds)
    if search.decision:
        bounds.ceiling = bounds.floor


def _climb(game: RestrictedGame, bounds: Bounds, visits: int) -> Iterator[Task]:
    search = Search(game, None, _RisingGoal(game, bounds))
    yield search, visits
    _note_win(search, game.problem, bounds)


def _hunt_for_all(problem: Problem, talons: Talons, bounds: Bounds) -> Tactic:
    """A search for nothing less than a win finds one sooner."""
    for asked in hunt(problem, talons):
        yield asked
        _note_win(asked[0], problem, bounds)


def _note_win(search: Search, problem: Problem, bounds: Bounds) -> None:
    if search.decision and (steps := search.decision.win) is not None:
        bounds.floor, bounds.plan = DECK_BITS, completed(problem, steps)
