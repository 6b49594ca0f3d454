"""Which games are searched, and for how long: a hunt for a win, in turns with a proof of loss."""

from collections.abc import Callable, Generator, Iterator
from typing import Final, TypeAlias

from solitaire.solver.running import collector_paused
from solitaire.solver.search.exact import ExactGame
from solitaire.solver.search.explore import LOST, ROOM, Decision, Search
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.relaxed import DrawOneGame, EagerGame, RelaxedGame
from solitaire.solver.search.restricted import GuidedGame, RestrictedGame
from solitaire.solver.stock import Talons

# A search, and how many states in all it is to visit before its tactic goes on.
Task: TypeAlias = tuple[Search, int]
# A tactic asks for one search after another, and may end with a decision.
Tactic: TypeAlias = Iterator[Task | Decision]

_TURN: Final = 100  # states
_FIRST_HUNT = 300  # states; each hunt has a tenth more than the last
_FIRST_PROBE = 300  # states; doubled in each round
_PROBES_PER_PROOF = 10  # the game that a round chooses gets the states of this many probes
_TALON_CUTS = range(0, 24, 3)


def decide(
    problem: Problem, states: int | None, stop: Callable[[], bool], talons: Talons | None = None
) -> tuple[Decision | None, int]:
    """The decision, and the states visited for it.

    There is none if the states run out, `stop` says so, or the search outgrows its room. Problems
    with one row of stock cards can share their `talons`, which saves time and changes nothing.
    """
    with collector_paused():
        return take_turns(_runners(problem.simplified(), talons or Talons()), states, stop)


class Runner:
    """Runs the searches that a tactic asks for, a few states at a time."""

    def __init__(self, tactic: Tactic) -> None:
        self.decision: Decision | None = None
        self.is_over = False
        self._tactic = tactic
        self._request: Task | None = None

    def run(self, states: int) -> int:
        """Returns the states that were not needed."""
        while not self.is_over:
            if self._request is None:
                asked = next(self._tactic, None)
                if asked is None or isinstance(asked, Decision):
                    self.decision, self.is_over = asked, True
                    break
                self._request = asked
            search, visits = self._request
            before = search.visited
            can_go_on = search.run(min(visits, before + states))
            states -= search.visited - before
            if can_go_on and search.visited < visits:
                break
            self._request = None
        return states


def _runners(problem: Problem, talons: Talons) -> list[Runner]:
    proving = Runner(_prove(problem, talons))
    if problem.redeals is None:
        return [Runner(_hunt_then_settle(problem, talons)), proving]
    settling = Runner(_settle(problem, talons))
    if problem.has_many_orders:
        return [Runner(_hunt_then_settle(problem, talons)), proving, settling]
    # With other limits the best order of moves is too clear for others to improve on it,
    # and most losses need the whole talon. So one long search gets most of the turns.
    return [settling, proving, settling, settling, settling]


def take_turns(
    runners: list[Runner], states: int | None, stop: Callable[[], bool]
) -> tuple[Decision | None, int]:
    visited = 0
    while runners := [runner for runner in runners if not runner.is_over]:
        for runner in runners:
            turn = _TURN if states is None else min(_TURN, states - visited)
            visited += turn - runner.run(turn)
            if runner.decision or visited == states or stop():
                return runner.decision, visited
    return None, visited


def hunt(problem: Problem, talons: Talons) -> Generator[Task, None, Decision | None]:
    """A win that one order of moves misses for long is often found at once in another."""
    game, visits, seed, decision = RestrictedGame(problem, talons), _FIRST_HUNT, 0, None
    while decision is None and visits < ROOM:
        search = Search(game, seed)
        yield search, visits
        decision, visits, seed = search.decision, visits + visits // 10, seed + 1
    return decision


def _hunt_then_settle(problem: Problem, talons: Talons) -> Tactic:
    decision = yield from hunt(problem, talons)
    if decision == LOST:
        yield from _settle(problem, talons)
    elif decision:
        yield decision


def _settle(problem: Problem, talons: Talons) -> Tactic:
    """Searches the whole game to the end, by the exact rules only if the quicker ones disagree."""
    search = Search(tightest_relaxed_game(problem)(problem, talons))
    yield search, ROOM
    if search.decision and (steps := search.decision.win) is not None:
        guided = GuidedGame(problem, talons, steps)
        for game in guided, RestrictedGame(problem, talons), ExactGame(problem, talons):
            search = Search(game)
            yield search, ROOM
            if search.decision and search.decision != LOST:
                break
    if search.decision:
        yield search.decision


def _prove(problem: Problem, talons: Talons) -> Tactic:
    for kind, eased in relaxed_games(problem):
        if (yield from _refute(_Searches(kind, eased, talons), eased)):
            yield LOST
            return
    if problem.redeals is None:
        yield from _settle(problem, talons)


def tightest_relaxed_game(problem: Problem) -> type[RelaxedGame]:
    return DrawOneGame if problem.is_limited_by_one else RelaxedGame


def relaxed_games(problem: Problem) -> list[tuple[type[RelaxedGame], Problem]]:
    """The games that are worth trying to refute, the most relaxed first.

    Cutting the talon only relaxes the game. Which of its first cards are in reach depends on the
    later ones in one way alone: playing those can bring the card before them to the top. And the
    last card of a talon is always in reach. Under a limit, the cut game makes each redeal that the
    real line makes, or saves it, so it never has fewer left.
    """
    if problem.is_limited_by_one:
        return [(RelaxedGame, problem.with_talon_cut(0)), (EagerGame, problem)]
    cuts = [kept for kept in _TALON_CUTS if kept < len(problem.talon)]
    return [(RelaxedGame, problem.with_talon_cut(kept)) for kept in (*cuts, len(problem.talon))]


def _refute(searches: "_Searches", problem: Problem) -> Generator[Task, None, bool]:
    """Whether the game is shown to be lost.

    Each round waives every column that it can without the game becoming easy to win, and searches
    what remains at length: if that is lost too, it is the quickest to exhaust.
    """
    visits = _FIRST_PROBE
    while visits < ROOM:
        waived: frozenset[int] = frozenset()
        if decision := (yield from searches.run(waived, visits)):
            return decision == LOST
        for column in [column for column, pile in enumerate(problem.piles) if pile]:
            decision = yield from searches.run(waived | {column}, visits)
            if decision == LOST:
                return True
            if decision is None:
                waived |= {column}
        if (yield from searches.run(waived, visits * _PROBES_PER_PROOF)) == LOST:
            return True
        visits *= 2
    return False


class _Searches:
    """The searches of one game with different columns waived, each resumed where it stopped."""

    def __init__(self, kind: type[RelaxedGame], problem: Problem, talons: Talons) -> None:
        self._kind = kind
        self._talons = talons
        self._problem = problem
        self._paused: dict[frozenset[int], Search] = {}
        self._won: dict[frozenset[int], Decision] = {}

    def run(self, waived: frozenset[int], visits: int) -> Generator[Task, None, Decision | None]:
        # Waiving more columns never makes a game harder.
        for fewer, win in self._won.items():
            if fewer <= waived:
                return win
        search = self._paused.pop(waived, None) or Search(
            self._kind(self._problem, self._talons, waived)
        )
        while self._paused and visits + sum(other.stored for other in self._paused.values()) > ROOM:
            del self._paused[next(iter(self._paused))]
        yield search, visits
        decision = search.decision
        if decision is None:
            self._paused[waived] = search
        elif decision != LOST:
            self._won[waived] = decision
        return decision
