"""A best-first search of one game, which can be paused and taken up again."""

from collections.abc import Generator, Iterable
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from solitaire.solver.cardsets import DECK, DECK_BITS, each
from solitaire.solver.search.best_case import BestCase, obstacles
from solitaire.solver.search.exact import ExactGame, State, steps_to
from solitaire.solver.search.ranking import Ranking
from solitaire.solver.steps import Step

ROOM = 300_000  # the most states that a search stores; two run at once, at some 250 bytes a state


class Decision(NamedTuple):
    """Whether a game is won or lost."""

    win: list[Step] | None  # the steps to where the win is plain, or None for a loss


LOST = Decision(None)


# (cost, tie-break, the cost saved on talon cards, streak, obstacles before, state)
_Waiting: TypeAlias = tuple[int, int, int, int, int | None, State]


class _Group:
    """The states that have the same anchors."""

    __slots__ = (
        "cost",
        "is_all_face_up",
        "is_queued",
        "options_met",
        "unplayed",
        "visits",
        "waiting",
    )

    def __init__(self, cost: int, is_all_face_up: bool) -> None:
        self.cost = cost
        self.is_all_face_up = is_all_face_up
        self.is_queued = False
        self.visits = 0
        self.unplayed = DECK  # the cards that are in the talon of every state so far
        self.options_met: dict[int, int] = {}  # the talon options met with each layout of cards
        self.waiting: list[_Waiting] = []


class Search:
    """Searches group by group, each growing dearer with every visit.

    A depth-first search that takes a wrong turn early spends all its time beneath it. This one
    tires of a group that leads nowhere, and goes back to turn up other cards first. It still
    reaches every state with hope in the end, so a search that runs dry has proved its game lost.
    """

    def __init__(self, game: ExactGame, seed: int | None = None) -> None:
        self._visited = 0
        self.stored = 0
        self._win: State | None = None
        self._game = game
        self._is_hopeless = BestCase(game).is_hopeless
        self._ranking = Ranking(game.puzzle, seed)
        self._cost_of_visits = cache(self._ranking.of_visits)
        self._bottom_cards = game.puzzle.bottom_cards
        self._groups: dict[int, _Group] = {}
        self._queue: list[tuple[int, int]] = []  # (cost, anchors) of each group with states waiting
        start = game.start()
        self._add([start], start, saved=0, streak=0, harmless=None)

    def run(self, visits: int = ROOM) -> Generator[None, None, Decision | None]:
        """Searches until so many states in all are visited, and yields before each."""
        queue, groups, add = self._queue, self._groups, self._add
        successors, is_hopeless = self._game.successors, self._is_hopeless
        while queue and self._win is None and self._visited < visits and self.stored < ROOM:
            yield
            _, anchors = heappop(queue)
            group = groups[anchors]
            _, _, saved, streak, harmless, state = heappop(group.waiting)
            group.visits += 1
            self._visited += 1
            if not is_hopeless(state, harmless):
                add(successors(state), state, saved, streak, obstacles(state))
            if group.waiting:
                self._enqueue(group, anchors)
            else:
                group.is_queued = False
        if self._win:
            return Decision(steps_to(self._win))
        return None if queue else LOST

    def _add(
        self, states: Iterable[State], before: State, saved: int, streak: int, harmless: int | None
    ) -> None:
        """Stores the new ones. `saved` is what the talon cards played so far have saved."""
        _, anchors_before, _, _, talon_before, _ = before
        groups, costs = self._groups, self._ranking.costs
        for state in states:
            face_up, anchors, home, reserve, talon, _ = state
            group = groups.get(anchors) or self._new_group(anchors)

            # A state offers nothing new if each of its talon options was met with the same layout.
            cards = talon.cards
            layout = (cards << DECK_BITS | home) << DECK_BITS | face_up
            if met := group.options_met.get(layout):
                if (options := met | talon.options) == met:
                    continue
                group.options_met[layout] = options
            else:
                group.options_met[layout] = talon.options

            # With every card face up and in reach, the lowest one left can always go home.
            if group.is_all_face_up and len(talon.order) <= 1:
                self._win = state
            run = streak + 1 if anchors == anchors_before else 0
            cost = costs.home * home.bit_count() + costs.streak * run + costs.waste * talon.waste
            if reserve:
                cost += costs.reserve * reserve.bit_count()
            if talon.redeals:
                cost += costs.redeal * talon.redeals
            if (unplayed := group.unplayed & cards) == group.unplayed:
                cost += costs.stale
            group.unplayed = unplayed
            saving = saved
            if talon is not talon_before:  # a card was played from where the waste now ends
                saving += self._ranking.of_talon_card[talon_before.order[talon.waste]]
                cost += costs.click * talon_before.trips[talon.waste].clicks
            self.stored += 1
            heappush(group.waiting, (cost - saving, -self.stored, saving, run, harmless, state))
            if not group.is_queued:
                self._enqueue(group, anchors)

    def _new_group(self, anchors: int) -> _Group:
        cost = sum(map(self._ranking.of_anchor.__getitem__, each(anchors)))
        group = self._groups[anchors] = _Group(cost, not anchors & ~self._bottom_cards)
        return group

    def _enqueue(self, group: _Group, anchors: int) -> None:
        group.is_queued = True
        cost = group.cost + group.waiting[0][0] + self._cost_of_visits(group.visits)
        heappush(self._queue, (cost, anchors))
