"""Which move lost a game."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.running import stop_after
from solitaire.solver.search.plan import Plan, carried_on, completed, line_of
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.strategy import decide
from solitaire.solver.verdict import Review

_FIRST_STATES = 3000  # for a position; it grows by half whenever a position is left undecided
_RETRY_FACTOR = 4  # an undecided position is tried again only with this many times the states
_MOST_STATES = 20_000_000  # more than the search has room to use


def review(
    opening: Position,
    moves: Sequence[Move],
    *,
    seconds: float = 10.0,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[Review], None] | None = None,
) -> Review:
    """Find the last winnable position of a game, and the first lost one.

    If the `seconds` run out or `cancelled()` is true, the positions between the two are undecided.
    `progress` is given the review so far each time that it narrows.
    """
    stop = stop_after(seconds, cancelled)
    bounds = _Bounds(opening, moves)
    states = _FIRST_STATES
    undecided: dict[Problem, int] = {}  # with the states that were not enough
    while bounds.gap and states < _MOST_STATES and not stop():
        hard = {problem for problem, tried in undecided.items() if tried * _RETRY_FACTOR > states}
        made = bounds.next_to_try(hard)
        if made is None:
            states *= _RETRY_FACTOR
            continue
        problem = bounds.problems[made]
        decision, _ = decide(problem, states, stop)
        if decision is None:
            undecided[problem] = states
            states += states // 2
            continue
        if decision.win is None:
            bounds.mark_lost(made)
        else:
            bounds.mark_winnable(made, completed(problem, decision.win))
        if progress:
            progress(bounds.review)
    return bounds.review


class _Bounds:
    """What is proved of a game. No move makes a lost game winnable, so two numbers say it all."""

    def __init__(self, opening: Position, moves: Sequence[Move]) -> None:
        self._moves = moves
        self._positions = list(accumulate(moves, Position.play, initial=opening))
        # Positions with the same problem have the same verdict: draws and shifts often keep it.
        self.problems = [Problem.of(position).simplified() for position in self._positions]
        self.review = Review(len(moves) if self._positions[-1].is_won else None, None, ())

    @property
    def gap(self) -> range:
        """The positions with no verdict yet."""
        winnable, lost, _ = self.review
        return range(
            0 if winnable is None else winnable + 1, len(self.problems) if lost is None else lost
        )

    def next_to_try(self, undecided: set[Problem]) -> int | None:
        """The position to search next, or None if no position is worth trying.

        Once the game is shown lost, the deal comes first. Otherwise this is the middle of the
        longer stretch of untried positions beside either bound. Positions between two undecided
        ones are most likely just as hard, and so are left alone.
        """
        gap = self.gap
        # A hopeless deal is little harder to prove than each of the positions on the way back.
        if 0 in gap and self.review.first_lost and self.problems[0] not in undecided:
            return 0
        if hard := [made for made in gap if self.problems[made] in undecided]:
            gap = max(range(gap.start, hard[0]), range(hard[-1] + 1, gap.stop), key=len)
        return gap[len(gap) // 2] if gap else None

    def mark_lost(self, made: int) -> None:
        self.review = self.review._replace(first_lost=self.problems.index(self.problems[made]))

    def mark_winnable(self, made: int, plan: Plan) -> None:
        """Marks the later positions too, for as long as the player's moves leave the plan good."""
        while made + 1 in self.gap:
            later = carried_on(plan, self._moves[made], self._positions[made + 1])
            if later is None:
                break
            made, plan = made + 1, later
        line = line_of(self._positions[made], plan)
        self.review = self.review._replace(last_winnable=made, moves=line)
