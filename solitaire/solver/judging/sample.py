"""A move and its rival lines, tried out in the same layouts."""

from typing import NamedTuple

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.judging.effort import Effort, Outcome
from solitaire.solver.judging.lines import Line, committed
from solitaire.solver.judging.tally import WORTH, Tally
from solitaire.solver.search.plan import Plan, carried_on
from solitaire.solver.search.problem import Problem
from solitaire.solver.seen import Seen, layout_count, layouts
from solitaire.solver.steps import steps_of
from solitaire.solver.verdict import Verdict

_STATES = 4000  # for a layout
_STATES_FOR_ALL = 100_000  # shared out where the layouts are few, if that gives each more
_DOUBT_FACTOR = 2  # a winnable layout is worth this many times the states after the move


class Rescue(NamedTuple):
    """A layout that the move throws away, and a win in it that starts with a rival line."""

    position: Position
    win: Plan


class Layout:
    """One way for the unseen cards to lie, and what is known of the game in it."""

    def __init__(
        self, position: Position, move: Move, effort: Effort, states: int, is_only: bool
    ) -> None:
        self.position = position
        # In the only possible layout no card is in doubt, so putting a move off gains nothing.
        self._is_only = is_only
        self._move = move
        self._effort = effort
        self._states = states * _DOUBT_FACTOR
        # One proof that the layout was lost already serves for the move and all its rivals.
        self.before = effort.solve(position, states)
        self._known = {Problem.of(position).simplified(): self.before}
        self._wins = [self.before.plan]  # each win starts before the move
        self.played = self.before
        if self.before.verdict is Verdict.WINNABLE:
            self.played = self._outcome((move,), position.play(move))
        self.rivals: dict[Line, Outcome] = {}  # with plans from the position before the move

    @property
    def is_thrown_away(self) -> bool:
        """Whether the move turns a win into a loss here."""
        return (self.before.verdict, self.played.verdict) == (Verdict.WINNABLE, Verdict.UNWINNABLE)

    def at_best(self, line: Line) -> Verdict:
        """The verdict after a line, assuming that an untried line loses nothing."""
        return self.rivals.get(line, self.before).verdict

    def after(self, line: Line) -> Outcome:
        if self.before.verdict is not Verdict.WINNABLE:
            return self.before
        if line not in self.rivals:
            moves, end = line, self.position.after(line)
            if not self._is_only:
                moves, end = committed(self.position, self._move, line, self._effort)
            self.rivals[line] = self._outcome(moves, end)
        return self.rivals[line]

    def _outcome(self, moves: Line, end: Position) -> Outcome:
        problem = Problem.of(end).simplified()
        if problem not in self._known:
            self._known[problem] = self._carried_over(moves) or self._effort.solve(
                end, self._states
            )
        verdict, plan = self._known[problem]
        if verdict is not Verdict.WINNABLE:
            return Outcome(verdict, [])
        self._wins.append(steps_of(moves) + plan)
        return Outcome(verdict, self._wins[-1])

    def _carried_over(self, moves: Line) -> Outcome | None:
        """A win already found, if it still works after the moves."""
        for win in self._wins:
            position, plan = self.position, win
            for move in moves:
                position = position.play(move)
                if (carried := carried_on(plan, move, position)) is None:
                    break
                plan = carried
            else:
                return Outcome(Verdict.WINNABLE, plan)
        return None


class Sample:
    """The layouts for one move. They are made from what had been seen, so hindsight has no part."""

    def __init__(self, seen: Seen, move: Move, effort: Effort, series: int = 0) -> None:
        self.layouts: list[Layout] = []  # without those that were undecided before the move
        self.dealt = 0
        self.all_there_are = layout_count(seen)
        self._move = move
        self._effort = effort
        self._positions = layouts(seen, series)
        self._states = _STATES
        if self.all_there_are:
            self._states = max(_STATES, _STATES_FOR_ALL // self.all_there_are)

    def deal(self) -> None:
        position, is_only = next(self._positions), self.all_there_are == 1
        layout = Layout(position, self._move, self._effort, self._states, is_only)
        self.dealt += 1
        if layout.before.verdict is not Verdict.UNKNOWN:
            self.layouts.append(layout)

    def lead_at_best(self, line: Line) -> float:
        """How many more layouts the line can keep winnable than the move does."""
        return sum(WORTH[one.at_best(line)] - WORTH[one.played.verdict] for one in self.layouts)

    def missed_by(self, lines: list[Line]) -> list[Layout]:
        """The layouts that the move throws away, and that none of the lines keeps."""
        return [
            layout
            for layout in self.layouts
            if layout.is_thrown_away
            and not any(layout.after(line).verdict is Verdict.WINNABLE for line in lines)
        ]

    def untried(self, line: Line) -> list[Layout]:
        """The layouts in which the line has yet to be tried, those that the move loses first."""
        waiting = [
            layout
            for layout in self.layouts
            if layout.before.verdict is Verdict.WINNABLE and line not in layout.rivals
        ]
        return sorted(waiting, key=lambda layout: not layout.is_thrown_away)

    def rescues(self, line: Line) -> list[Rescue]:
        return [
            Rescue(layout.position, layout.after(line).plan)
            for layout in self.layouts
            if layout.is_thrown_away and layout.after(line).verdict is Verdict.WINNABLE
        ]

    def tally(self, line: Line) -> Tally:
        """The move against a line, or against itself if the line is empty."""
        pairs = [
            (layout.played.verdict, (layout.after(line) if line else layout.played).verdict)
            for layout in self.layouts
        ]
        return Tally.of(pairs, is_whole=len(pairs) == self.all_there_are)
