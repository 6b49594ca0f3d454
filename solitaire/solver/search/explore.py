"""A best-first search of one game, which can be paused and taken up again."""

from heapq import heappop, heappush
from typing import Final, NamedTuple

from solitaire.solver.cardsets import DECK
from solitaire.solver.search.best_case import NO_STATE_BEFORE, BestCase, obstacles
from solitaire.solver.search.exact import ExactGame, State, steps_to
from solitaire.solver.search.ranking import Ranking
from solitaire.solver.steps import Step

ROOM = 300_000  # the most states that a search stores; two run at once, at some 250 bytes a state

# Each entry of a queue is one whole number: the cost of a node or a group, shifted left, less that
# node's or group's place in its list.
_PLACE_BITS: Final = 20
_PLACES: Final = (1 << _PLACE_BITS) - 1


class Decision(NamedTuple):
    """Whether a game is won or lost."""

    win: list[Step] | None  # the steps to where the win is plain, or None for a loss


LOST: Final = Decision(None)


class _Node:
    __slots__ = ("harmless", "saved", "state", "streak")

    def __init__(self, state: State, saved: int, streak: int, harmless: int) -> None:
        self.state = state
        self.saved = saved  # the cost that the talon cards played so far have saved
        self.streak = streak  # the moves since an anchor last moved
        self.harmless = harmless  # the obstacles of the state before


class _Group:
    """The states that have the same anchors."""

    __slots__ = ("cost", "is_queued", "options_met", "place", "unplayed", "visits", "waiting")

    def __init__(self, cost: int, place: int) -> None:
        self.cost = cost
        self.place = place
        self.is_queued = False
        self.visits = 0
        self.unplayed = DECK  # the cards that are in the talon of every state so far
        self.options_met: dict[object, int] = {}  # the talon options met with each layout of cards
        self.waiting: list[int] = []


class Search:
    """Searches group by group, each growing dearer with every visit.

    A depth-first search that takes a wrong turn early spends all its time beneath it. This one
    tires of a group that leads nowhere, and goes back to turn up other cards first. It still
    reaches every state with hope in the end, so a search that runs dry has proved its game lost.
    """

    def __init__(
        self, game: ExactGame, seed: int | None = None, best_case: BestCase | None = None
    ) -> None:
        self.visited = 0
        self.decision: Decision | None = None
        self._game = game
        self._best_case = best_case or BestCase(game)
        self._ranking = Ranking(game.problem, seed)
        self._nodes: list[_Node | None] = []
        self._groups: list[_Group] = []
        self._group_of: dict[int, _Group] = {}
        self._queue: list[int] = []  # the groups with states waiting
        start = game.start()
        self._add([start], _Node(start, 0, 0, 0), NO_STATE_BEFORE)

    @property
    def stored(self) -> int:
        return len(self._nodes)

    def run(self, visits: int) -> bool:
        """Searches until so many states in all are visited. Returns whether it can go on."""
        queue, nodes, room = self._queue, self._nodes, ROOM
        while self.decision is None and len(nodes) < room:
            if self.visited >= visits:
                return True
            group = self._groups[-heappop(queue) & _PLACES]
            place = -heappop(group.waiting) & _PLACES
            node, nodes[place] = nodes[place], None
            assert node
            group.visits += 1
            self.visited += 1
            if not self._best_case.is_hopeless(node.state, node.harmless):
                self._add(self._game.successors(node.state), node, obstacles(node.state))
            if group.waiting:
                self._enqueue(group)
            else:
                group.is_queued = False
                if not queue and self.decision is None:
                    self.decision = LOST
        return False

    def _add(self, states: list[State], before: _Node, harmless: int) -> None:
        """Stores the states that offer something new."""
        _, anchors_before, _, _, talon_before, _ = before.state
        nodes, costs = self._nodes, self._ranking.costs
        for state in states:
            face_up, anchors, home, reserve, talon, _ = state
            if (group := self._group_of.get(anchors)) is None:
                group = _Group(self._ranking.of_anchors(anchors), len(self._groups))
                self._group_of[anchors] = group
                self._groups.append(group)

            # A state offers nothing new if each of its talon options was met with the same layout.
            cards = talon.cards
            layout: object = cards, face_up, home.number
            met = group.options_met.get(layout, 0)
            if (options := met | talon.options) == met:
                continue
            group.options_met[layout] = options

            # With every card face up and in reach, the lowest one left can always go home.
            if len(talon.order) <= 1 and not anchors & ~self._game.bottom_cards:
                self.decision = Decision(steps_to(state))
            streak = before.streak + 1 if anchors == anchors_before else 0
            cost: int = costs.waste * talon.waste - costs.home * home.count - costs.streak * streak
            if reserve:
                cost -= costs.reserve * reserve.bit_count()
            if redeals := talon.redeals:
                cost -= costs.redeal * redeals
            if (unplayed := group.unplayed & cards) == group.unplayed:
                cost += costs.stale
            group.unplayed = unplayed
            saved = before.saved
            if played := talon_before.cards ^ cards:  # from where the waste now ends
                saved += costs.talon + self._ranking.of_talon_card[played.bit_length()]
                cost += costs.click * talon_before.trips[talon.waste].clicks
            heappush(group.waiting, (cost - saved << _PLACE_BITS) - len(nodes))
            nodes.append(_Node(state, saved, streak, harmless))
            if not group.is_queued:
                self._enqueue(group)

    def _enqueue(self, group: _Group) -> None:
        group.is_queued = True
        cost = group.cost + self._ranking.of_visits(group.visits)
        cost -= -group.waiting[0] >> _PLACE_BITS
        heappush(self._queue, (cost << _PLACE_BITS) - group.place)
