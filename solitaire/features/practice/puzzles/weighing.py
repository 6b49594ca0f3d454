"""Ways to play on from one position, tried in the same layouts of the unseen cards."""

from itertools import islice

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.judging.effort import Effort, Outcome
from solitaire.solver.judging.lines import committed
from solitaire.solver.judging.sample import Rescue
from solitaire.solver.judging.tally import Tally
from solitaire.solver.judging.values import Diagnosis
from solitaire.solver.judging.why import why
from solitaire.solver.seen import Seen, layout_count, layouts
from solitaire.solver.steps import steps_of
from solitaire.solver.verdict import Verdict
from solitaire.solver.ways import Moves

_STATES = 2000  # for a layout


class Weighing:
    """Layouts made only from what has been seen. Each `series` has layouts of its own.

    The review's `Sample` tries one move against its rivals. This tries any way against any other.
    """

    def __init__(self, seen: Seen, effort: Effort, series: int) -> None:
        self.layouts: list[Position] = []  # without those that the search cannot decide
        self._seen, self._effort = seen, effort
        self._to_come, self._dealt = layouts(seen, series), 0
        self._known: dict[Position, Outcome] = {}

    def grow_to(self, count: int) -> "Weighing":
        for layout in islice(self._to_come, count - self._dealt):
            if self.outcome(layout, ()).verdict is not Verdict.UNKNOWN:
                self.layouts.append(layout)
        self._dealt = count
        return self

    def outcome(self, layout: Position, moves: Moves) -> Outcome:
        # One proof that the layout is lost serves for every move.
        if moves and self._is_lost(layout):
            return Outcome(Verdict.UNWINNABLE, [])
        if (end := layout.after(moves)) not in self._known:
            self._known[end] = self._effort.solve(end, _STATES)
        return self._known[end]

    def wins(self, layout: Position, moves: Moves) -> bool:
        return self.outcome(layout, moves).verdict is Verdict.WINNABLE

    def chance(self, moves: Moves) -> float:
        return sum(self.wins(layout, moves) for layout in self.layouts) / max(len(self.layouts), 1)

    def tally(self, way: Moves, answer: Moves) -> Tally:
        pairs = [
            (self.outcome(layout, way).verdict, self._answered(layout, way[-1], answer)[1].verdict)
            for layout in self.layouts
        ]
        return Tally.of(pairs, is_whole=len(pairs) == layout_count(self._seen))

    def why(self, way: Moves, answer: Moves) -> Diagnosis:
        rescues = []
        for layout in self.layouts:
            moves, (verdict, plan) = self._answered(layout, way[-1], answer)
            if verdict is Verdict.WINNABLE and not self.wins(layout, way):
                rescues.append(Rescue(layout, steps_of(moves) + plan))
        before = self.layouts[0].after(way[:-1])
        return why(Seen.of(before, self._seen.cards), way[-1], answer, rescues)

    def _answered(self, layout: Position, rival: Move, answer: Moves) -> tuple[Moves, Outcome]:
        """The answer, carried on for as long as it only puts off the rival move, and its outcome.

        Otherwise an answer that put off a coin toss would beat both sides of the toss.
        """
        if not self._is_lost(layout):
            answer, _end = committed(layout, rival, answer, self._effort)
        return answer, self.outcome(layout, answer)

    def _is_lost(self, layout: Position) -> bool:
        return self.outcome(layout, ()).verdict is Verdict.UNWINNABLE
