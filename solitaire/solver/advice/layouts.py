"""Layouts of the face-down cards, and short searches in them whose work is counted."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice, permutations
from typing import Final, NamedTuple

from solitaire.solver.advice.board import Board, Outlook
from solitaire.solver.cardsets import each
from solitaire.solver.chance import seeded, shuffled
from solitaire.solver.search.explore import Decision, Search
from solitaire.solver.search.plan import Plan, PlanChecker, completed
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.restricted import RestrictedGame

MOST_STATES = 40_000  # for one hint: under a second in plain Python
_SECOND_TRY: Final = 400  # the states for a second search of a layout, in another order of moves
_TRIED_HARDER: Final = 10  # this many of the first layouts get a second try before a plan, too
_SETTING_UP: Final = 8  # what it costs to start a search, in states that take as long


class Sampling(NamedTuple):
    layouts: int  # the most that are dealt
    per_loss: int  # a plan is fine once it throws away fewer than one layout in this many
    states: int  # for a first try at a layout
    value: int  # of winning every layout, in the planner's points


# In draw one a layout is quickly solved, and plans differ by less.
SAMPLING: Final = {1: Sampling(144, 48, 100, 700), 3: Sampling(60, 15, 150, 500)}


class OutOfStatesError(Exception):
    """A hint has spent all its states, or the caller has cancelled."""


class Layouts:
    """The layouts for one hint, and the work that it has spent on them."""

    def __init__(self, outlook: Outlook, draw: int, cancelled: Callable[[], bool] | None) -> None:
        self._cancelled = cancelled
        self.sampling = SAMPLING[draw]
        self._outlook = outlook
        self._piles = _dealt(outlook, self.sampling.layouts)
        self.count = len(self._piles)
        self._spent = 0
        self._met: dict[object, Prospects] = {}

    def spend(self, states: int) -> None:
        self._spent += states
        if self._spent > MOST_STATES or (self._cancelled and self._cancelled()):
            raise OutOfStatesError

    def prospects(self, board: Board) -> "Prospects":
        if board.key not in self._met:
            self._met[board.key] = Prospects(board, self._piles, _searched(board, self._outlook))
        return self._met[board.key]

    def wins(self, prospects: "Prospects", layout: int, tries: int) -> bool:
        """Whether the search wins at its first try, or with two `tries` at its second."""
        for attempt in range(tries):
            states = _SECOND_TRY if attempt else self.sampling.states
            decision, work = prospects.search(layout, attempt, states)
            self.spend(work)
            if decision:
                return decision.win is not None
        return False


class Prospects:
    """What the search makes of one board in each layout."""

    def __init__(
        self, board: Board, piles: list[list[tuple[int, ...]]], searched: "_Searched"
    ) -> None:
        self._board, self._piles, self._searched = board, piles, searched
        self._counted: set[int] = set()

    def search(self, layout: int, attempt: int, states: int) -> tuple[Decision | None, int]:
        """The decision, and the work that this hint has yet to count for it.

        Work done for an earlier hint counts too, or the answer would depend on what came before.
        """
        key = 2 * layout + attempt
        if key not in self._searched:
            game = RestrictedGame(self._problem(layout).simplified(), self._board.talons)
            search = Search(game, attempt or None)
            search.run(states)
            self._searched[key] = search.decision, _SETTING_UP + search.visited
        decision, work = self._searched[key]
        if key in self._counted:
            return decision, 0
        self._counted.add(key)
        return decision, work

    def was_tried(self, layout: int) -> bool:
        return 2 * layout in self._counted

    def win(self, layout: int) -> Plan:
        """The win that was found in a layout, without its detours."""
        decision = self._searched[2 * layout][0] or self._searched[2 * layout + 1][0]
        assert decision and decision.win is not None
        problem = self._problem(layout)
        return PlanChecker(problem).trimmed(completed(problem, decision.win))

    def _problem(self, layout: int) -> Problem:
        board, talon = self._board, self._board.talon
        piles = [pile if pile[-1] & board.blockers else pile[:-1] for pile in self._piles[layout]]
        piles += [(card,) for card in each(board.floor)]
        laid = board.face_up ^ board.blockers ^ board.floor
        return Problem(
            tuple(piles), laid, board.home.cards, 0, talon.order, talon.waste, None, talon.draw
        )


_Searched = dict[int, tuple[Decision | None, int]]


@lru_cache(maxsize=32)
def _searched(board: Board, outlook: Outlook) -> _Searched:
    """Each step of a plan, and each click, asks for many of the same searches."""
    return {}


@lru_cache(maxsize=1)
def _dealt(outlook: Outlook, count: int) -> list[list[tuple[int, ...]]]:
    """Up to `count` layouts. Each has a pile for each blocker: face-down cards, then the blocker.

    If no more than `count` layouts are possible, all of them are given.
    """
    chance = seeded(f"{outlook.unknown} {outlook.depths}")
    cards = each(outlook.unknown)
    orders = shuffled(islice(permutations(cards), count + 1), chance)
    if len(orders) > count:
        # Each card takes each place in turn, which evens out a small sample.
        orders = []
        while len(orders) < count:
            row, places = shuffled(cards, chance), shuffled(range(len(cards)), chance)
            orders += [tuple([row[place - turn] for place in places]) for turn in range(len(cards))]
    layouts = []
    for order in orders[:count]:
        rest = iter(order)
        layouts.append([(*islice(rest, depth), blocker) for blocker, depth in outlook.depths])
    return layouts


class Loss:
    """The layouts found so far that can be won from `before`, but from no board of `after`."""

    def __init__(self, layouts: Layouts, before: Board, after: list[Board]) -> None:
        self.found: list[int] = []
        self.is_complete = False
        self.before = layouts.prospects(before)
        self._after = [layouts.prospects(board) for board in after]
        self._layouts = layouts
        self._tried = 0

    def find_another(self) -> bool:
        while not self.is_complete:
            if is_lost := self._is_lost(self._tried):
                self.found.append(self._tried)
            self._tried += 1
            is_fine = len(self.found) < self._tried // self._layouts.sampling.per_loss
            self.is_complete = is_fine or self._tried == self._layouts.count
            if is_lost:
                return True
        return False

    def _is_lost(self, layout: int) -> bool:
        """Most layouts are won after a plan, and then nothing else need be searched."""
        layouts, before = self._layouts, self.before
        # In a hard position one try would win nothing, and so see no fault in any plan.
        tries = 2 if layout < _TRIED_HARDER else 1
        if before.was_tried(layout) and not layouts.wins(before, layout, tries):
            return False
        return (
            not self._wins_after(layout, 1)
            and layouts.wins(before, layout, tries)
            and not self._wins_after(layout, 2)
        )

    def _wins_after(self, layout: int, tries: int) -> bool:
        return any(self._layouts.wins(after, layout, tries) for after in self._after)
