"""Which games are searched, and for how long: a hunt for a win, in turns with a proof of loss."""

import gc
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple, TypeAlias

from solitaire.solver.search.brisk import BriskGame
from solitaire.solver.search.explore import Search
from solitaire.solver.search.game import Game, Step, steps_to
from solitaire.solver.search.loose import LooseGame, SinglePassGame
from solitaire.solver.search.table import Table


class Finding(NamedTuple):
    """A proved answer."""

    win: list[Step] | None  # the steps to where the win is plain, or None for a loss


LOST = Finding(None)

# Work yields None before each state that it visits, and may end with a finding.
Work: TypeAlias = Iterator[Finding | None]

ROOM = 200_000  # the states that the hunt, and the proof, may each hold in memory
_TURN = 100  # states
_FIRST_HUNT = 500  # states; each hunt has a tenth more than the last
_FIRST_TRIAL = 100  # states; doubled in each round of the proof
_TRIALS_PER_PROOF = 10  # the chosen game gets as many states as this many trials
_TALON_CUTS = (0, 3, 6, 9, 12, 18)


def decide(
    table: Table, states: int | None, stop: Callable[[], bool]
) -> tuple[Finding | None, int]:
    """The finding, and the states visited for it.

    There is none if the states run out, `stop` says so, or the search outgrows its room.
    """
    table = table.simplified()
    workers = deque([_hunt(table), _prove(table)])
    visited = 0
    with _collector_paused():
        while workers:
            turn_ends = visited + _TURN
            for finding in workers[0]:
                if finding or visited == states:
                    workers.clear()
                    return finding, visited
                visited += 1
                if visited == turn_ends:
                    workers.rotate()
                    break
            else:
                workers.popleft()
            if stop():
                workers.clear()
    return None, visited


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The search makes no reference cycles, and each look for them would stall it for longer."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _hunt(table: Table) -> Work:
    """A win that one order of moves misses for long is often found at once in another."""
    # With limited passes the best order is too clear for a whim to improve on it.
    visits = _FIRST_HUNT if table.redeals is None else ROOM
    for seed in count():
        search = Search(BriskGame(table), seed)
        yield from search.run(visits, ROOM)
        if search.win:
            yield Finding(steps_to(search.win))
        if search.win or search.is_lost or visits >= ROOM:
            break
        visits += visits // 10
    if search.is_lost:
        # The real game is small, so the tightest loose game is too.
        search = Search(LooseGame(table))
        yield from search.run(ROOM, ROOM)
        if search.is_lost:
            yield LOST


def _prove(table: Table) -> Work:
    """Tries ever tighter loose games, and if all are won, the real game."""
    for kind, loosened in _loose_games(table):
        if (yield from _refute(kind, loosened)):
            yield LOST
            return
    search = Search(BriskGame(table))
    yield from search.run(ROOM, ROOM)
    if search.is_lost:
        search = Search(Game(table))
        yield from search.run(ROOM, ROOM)
        if search.is_lost:
            yield LOST
    if search.win:
        yield Finding(steps_to(search.win))


def _loose_games(table: Table) -> list[tuple[type[LooseGame], Table]]:
    """The loosest first.

    Cutting the talon only loosens the game. Which of its first cards are in reach depends on the
    later ones in one way alone: playing those can bring the card before them to the top. And the
    last card of a talon is always in reach.
    """
    if table.draw == 1 and table.redeals == 0:
        looser = [(LooseGame, table.with_talon_cut(0)), (SinglePassGame, table)]
    else:
        cuts = [kept for kept in _TALON_CUTS if kept < len(table.talon)]
        looser = [(LooseGame, table.with_talon_cut(kept)) for kept in cuts]
    return [*looser, (LooseGame, table)]


def _refute(kind: type[LooseGame], table: Table) -> Generator[None, None, bool]:
    """Whether the game is shown to be lost, with or without some of its columns.

    Each round waives every column that it can without the game becoming easy to win, and searches
    what remains at length: if that is lost too, it is the quickest to exhaust.
    """
    searches: dict[frozenset[int], Search] = {}
    won: list[frozenset[int]] = []

    def is_won(waived: frozenset[int], visits: int) -> Generator[None, None, bool]:
        if any(fewer <= waived for fewer in won):
            return True
        if waived not in searches:
            searches[waived] = Search(kind(table, waived))
        search = searches[waived]
        held = sum(other.stored for other in searches.values())
        yield from search.run(visits, ROOM - held + search.stored)
        if search.win:
            won.append(waived)
            del searches[waived]
        return search.win is not None

    visits = _FIRST_TRIAL
    while visits < ROOM:
        waived: frozenset[int] = frozenset()
        if (yield from is_won(waived, visits)):
            return False
        for column, pile in enumerate(table.piles):
            if searches[waived].is_lost:
                return True
            if pile and not (yield from is_won(waived | {column}, visits)):
                waived |= {column}
        if not (yield from is_won(waived, visits * _TRIALS_PER_PROOF)) and searches[waived].is_lost:
            return True
        visits *= 2
    return False
