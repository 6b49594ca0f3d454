"""Which games are searched, and for how long: a hunt for a win, in turns with a proof of loss."""

import gc
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from solitaire.solver.search.brisk import BriskGame, GuidedGame
from solitaire.solver.search.explore import LOST, ROOM, Finding, Search
from solitaire.solver.search.game import Game
from solitaire.solver.search.loose import HoardingGame, LooseGame, SinglePassGame
from solitaire.solver.search.refute import refute
from solitaire.solver.search.table import Table

# Work yields None before each state that it visits, and may end with a finding.
Work: TypeAlias = Iterator[Finding | None]

_TURN = 100  # states
_FIRST_HUNT = 500  # states; each hunt has a tenth more than the last
_TALON_CUTS = (0, 3, 6, 9, 12, 18)


def decide(
    table: Table, states: int | None, stop: Callable[[], bool]
) -> tuple[Finding | None, int]:
    """The finding, and the states visited for it.

    There is none if the states run out, `stop` says so, or the search outgrows its room.
    """
    table = table.simplified()
    # With limited passes the best order of moves is too clear for other orders to improve on it.
    workers = deque([_hunt(table) if table.redeals is None else _settle(table), _prove(table)])
    visited = 0
    with _collector_paused():
        while workers:
            turn_ends = visited + _TURN
            for finding in workers[0]:
                if finding or (states is not None and visited >= states):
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
    visits, seed, finding = _FIRST_HUNT, 0, None
    while finding is None and visits < ROOM:
        finding = yield from Search(BriskGame(table), seed).run(visits)
        visits, seed = visits + visits // 10, seed + 1
    if finding == LOST:
        yield from _settle(table)
    elif finding:
        yield finding


def _settle(table: Table) -> Work:
    """Searches the whole game to the end, by the exact rules only if the quicker ones disagree."""
    finding = yield from Search(tightest_loose_game(table)(table)).run()
    if finding and finding.win is not None:
        finding = yield from Search(GuidedGame(table, finding.win)).run()
        for kind in BriskGame, Game:
            if finding is None or finding == LOST:
                finding = yield from Search(kind(table)).run()
    if finding:
        yield finding


def _prove(table: Table) -> Work:
    for kind, loosened in loose_games(table):
        if (yield from refute(kind, loosened)):
            yield LOST
            return
    if table.redeals is None:
        yield from _settle(table)


def tightest_loose_game(table: Table) -> type[LooseGame]:
    return SinglePassGame if table.is_single_pass else LooseGame


def loose_games(table: Table) -> list[tuple[type[LooseGame], Table]]:
    """The games that are worth trying to refute, the loosest first.

    Cutting the talon only loosens the game. Which of its first cards are in reach depends on the
    later ones in one way alone: playing those can bring the card before them to the top. And the
    last card of a talon is always in reach.
    """
    if table.is_single_pass:
        return [(LooseGame, table.with_talon_cut(0)), (HoardingGame, table)]
    cuts = [kept for kept in _TALON_CUTS if kept < len(table.talon)]
    return [(LooseGame, table.with_talon_cut(kept)) for kept in (*cuts, len(table.talon))]
