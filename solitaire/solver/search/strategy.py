"""Which games are searched, and for how long: a hunt for a win, in turns with a proof of loss."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from typing import TypeAlias

from solitaire.solver.running import collector_paused
from solitaire.solver.search.exact import ExactGame
from solitaire.solver.search.explore import LOST, ROOM, Decision, Search
from solitaire.solver.search.puzzle import Puzzle
from solitaire.solver.search.relaxed import EagerGame, RelaxedGame, SinglePassGame
from solitaire.solver.search.restricted import GuidedGame, RestrictedGame

# An attempt yields None before each state that it visits, and may end with a decision.
Attempt: TypeAlias = Iterator[Decision | None]

_TURN = 100  # states
_EXTRA_TURNS = 3
_FIRST_HUNT = 300  # states; each hunt has a tenth more than the last
_FIRST_PROBE = 300  # states; doubled in each round
_PROBES_PER_PROOF = 10  # the game that a round chooses gets the states of this many probes
_TALON_CUTS = range(0, 24, 3)


def decide(
    puzzle: Puzzle, states: int | None, stop: Callable[[], bool]
) -> tuple[Decision | None, int]:
    """The decision, and the states visited for it.

    There is none if the states run out, `stop` says so, or the search outgrows its room.
    """
    puzzle = puzzle.simplified()
    if puzzle.redeals is None:
        attempts = deque([_hunt(puzzle), _prove(puzzle)])
    else:
        # With limited passes the best order of moves is too clear for others to improve on it,
        # and most losses need the whole talon. So one long search gets most of the turns.
        settling = _settle(puzzle)
        attempts = deque([settling, _prove(puzzle), *[settling] * _EXTRA_TURNS])
    visited = 0
    with collector_paused():
        while attempts:
            turn_ends = visited + _TURN
            for decision in attempts[0]:
                if decision or (states is not None and visited >= states):
                    attempts.clear()
                    return decision, visited
                visited += 1
                if visited == turn_ends:
                    attempts.rotate()
                    break
            else:
                attempts.popleft()
            if stop():
                attempts.clear()
    return None, visited


def _hunt(puzzle: Puzzle) -> Attempt:
    """A win that one order of moves misses for long is often found at once in another."""
    visits, seed, decision = _FIRST_HUNT, 0, None
    while decision is None and visits < ROOM:
        decision = yield from Search(RestrictedGame(puzzle), seed).run(visits)
        visits, seed = visits + visits // 10, seed + 1
    if decision == LOST:
        yield from _settle(puzzle)
    elif decision:
        yield decision


def _settle(puzzle: Puzzle) -> Attempt:
    """Searches the whole game to the end, by the exact rules only if the quicker ones disagree."""
    decision = yield from Search(tightest_relaxed_game(puzzle)(puzzle)).run()
    if decision and decision.win is not None:
        decision = yield from Search(GuidedGame(puzzle, decision.win)).run()
        for kind in RestrictedGame, ExactGame:
            if decision is None or decision == LOST:
                decision = yield from Search(kind(puzzle)).run()
    if decision:
        yield decision


def _prove(puzzle: Puzzle) -> Attempt:
    for kind, eased in relaxed_games(puzzle):
        if (yield from _refute(kind, eased)):
            yield LOST
            return
    if puzzle.redeals is None:
        yield from _settle(puzzle)


def tightest_relaxed_game(puzzle: Puzzle) -> type[RelaxedGame]:
    return SinglePassGame if puzzle.is_single_pass else RelaxedGame


def relaxed_games(puzzle: Puzzle) -> list[tuple[type[RelaxedGame], Puzzle]]:
    """The games that are worth trying to refute, the most relaxed first.

    Cutting the talon only relaxes the game. Which of its first cards are in reach depends on the
    later ones in one way alone: playing those can bring the card before them to the top. And the
    last card of a talon is always in reach.
    """
    if puzzle.is_single_pass:
        return [(RelaxedGame, puzzle.with_talon_cut(0)), (EagerGame, puzzle)]
    cuts = [kept for kept in _TALON_CUTS if kept < len(puzzle.talon)]
    return [(RelaxedGame, puzzle.with_talon_cut(kept)) for kept in (*cuts, len(puzzle.talon))]


def _refute(kind: type[RelaxedGame], puzzle: Puzzle) -> Generator[None, None, bool]:
    """Whether the game is shown to be lost. Yields before each state that it visits.

    Each round waives every column that it can without the game becoming easy to win, and searches
    what remains at length: if that is lost too, it is the quickest to exhaust.
    """
    searches = _Searches(kind, puzzle)
    visits = _FIRST_PROBE
    while visits < ROOM:
        waived: frozenset[int] = frozenset()
        if decision := (yield from searches.run(waived, visits)):
            return decision == LOST
        for column in (column for column, pile in enumerate(puzzle.piles) if pile):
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

    def __init__(self, kind: type[RelaxedGame], puzzle: Puzzle) -> None:
        self._kind = kind
        self._puzzle = puzzle
        self._paused: dict[frozenset[int], Search] = {}
        self._won: dict[frozenset[int], Decision] = {}

    def run(self, waived: frozenset[int], visits: int) -> Generator[None, None, Decision | None]:
        # Waiving more columns never makes a game harder.
        for fewer, win in self._won.items():
            if fewer <= waived:
                return win
        search = self._paused.pop(waived, None) or Search(self._kind(self._puzzle, waived))
        while self._paused and visits + sum(other.stored for other in self._paused.values()) > ROOM:
            del self._paused[next(iter(self._paused))]
        decision = yield from search.run(visits)
        if decision is None:
            self._paused[waived] = search
        elif decision != LOST:
            self._won[waived] = decision
        return decision
