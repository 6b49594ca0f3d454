"""Whether one move was a mistake, on what the player had seen."""

from collections.abc import Callable, Sequence, Set

from solitaire.cards import Card
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.hints import first_hint
from solitaire.solver.judging.effort import AbandonedError, Effort
from solitaire.solver.judging.lines import Line, cut, planned_lines
from solitaire.solver.judging.sample import Sample
from solitaire.solver.judging.tally import MARGIN
from solitaire.solver.judging.values import Judgement
from solitaire.solver.judging.why import why
from solitaire.solver.running import stop_after
from solitaire.solver.search.plan import line_of
from solitaire.solver.seen import Seen, seen_before
from solitaire.solver.steps import step_of

_ROUND = 8  # layouts
_FEWEST_LAYOUTS = 24
_AMPLE_LAYOUTS = 96
_MOST_LAYOUTS = 320
_AMPLE_STATES = 50_000  # once the verdict is clear, the sample grows only while it is this cheap
_MOST_STATES = 140_000

_SOLVER_LINES = 2  # the most rivals that are taken from the solver's wins
# The first rival is the easiest to follow, so every other starts behind by this share of layouts.
_HANDICAP = 0.05


def judge(
    opening: Position,
    moves: Sequence[Move],
    number: int,
    *,
    seen: Sequence[Set[Card]] = (),
    seconds: float | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[Judgement], None] | None = None,
) -> Judgement | None:
    """Judge the move of that number, counted from 1.

    There is no judgement if the `seconds` run out, if `cancelled()` is true, or if the search
    decides no layout. `progress` is given the chances so far, with no verdict, as the sample grows.
    `seen[i]` holds the cards that the player had seen before `moves[i]`, in undone lines too.
    """
    if not 1 <= number <= len(moves):
        raise ValueError(f"there is no move {number} among {len(moves)} moves")
    before, move = opening.after(moves[: number - 1]), moves[number - 1]
    before.play(move)  # refuses an illegal move
    try:
        trial = Trial(seen_before(before, number, seen), move, stop_after(seconds, cancelled))
        trial.play_round()
        while not trial.is_over:
            if progress and (so_far := trial.judgement(number)):
                progress(so_far)
            trial.play_round()
    except AbandonedError:
        return None
    return trial.judgement(number)


class Trial:
    """The judging of one move, a round of layouts at a time.

    Its course is fixed by the move and what had been seen, however its rounds are spread out.
    """

    def __init__(self, seen: Seen, move: Move, stop: Callable[[], bool]) -> None:
        self._seen, self._move = seen, move
        self.effort = Effort(stop)
        self.sample = Sample(seen, move, self.effort)
        # Any layout will do: hints and lines look at no unseen place.
        self._position = seen.filled(seen.unseen_cards)
        self._rivals: list[Line] = []
        self._most_rivals = _SOLVER_LINES
        self._best: Line = ()
        self.tally = self.sample.tally(self._best)
        self.is_over = False

    def play_round(self) -> None:
        if not self.sample.dealt:
            self._rivals = planned_lines(self._position, self._move, self.effort)
            self._most_rivals += len(self._rivals)
        for _ in range(_ROUND):
            if not self._is_spent():
                self.sample.deal()
        self._add_solver_line()
        self._best = self._best_rival()
        self.tally = tally = self.sample.tally(self._best)
        is_clear = tally.is_clearly_worse() or tally.is_clearly_as_good()
        self.is_over = (is_clear and self._is_ample()) or self._is_spent()

    def judgement(self, number: int) -> Judgement | None:
        """The chances so far, with no verdict until the trial is over. None with no layouts."""
        tally, line = self.tally, self._best
        if not tally.layouts:
            return None
        mistake = self.is_over and tally.is_clearly_worse()
        throws_all = not tally.played and any(one.is_thrown_away for one in self.sample.layouts)
        return Judgement(
            move=number,
            played=tally.played,
            advised=tally.advised,
            mistake=mistake,
            better=line if mistake else (),
            why=why(self._seen, self._move, line, self.sample.rescues(line)) if mistake else None,
            sound=self.is_over and tally.is_about_as_good() and not throws_all,
            hinted=self.is_over and self._is_hinted(),
            layouts=tally.layouts,
            exact=tally.layouts == self.sample.all_there_are,
        )

    def _is_hinted(self) -> bool:
        hint = first_hint(self._position)
        return hint is not None and step_of(hint.move) == step_of(self._move)

    def _is_ample(self) -> bool:
        """Whether the sample is large enough to stop. Layouts that can be listed are all tried."""
        cheap = self.effort.spent < _AMPLE_STATES
        wanted = _AMPLE_LAYOUTS if cheap else _FEWEST_LAYOUTS
        return not self.sample.all_there_are and self.tally.layouts >= wanted

    def _is_spent(self) -> bool:
        most = self.sample.all_there_are or _MOST_LAYOUTS
        return self.sample.dealt >= most or self.effort.spent >= _MOST_STATES

    def _best_rival(self) -> Line:
        """The rival that keeps most layouts. Each is tried only while it might be the best."""
        handicap = _HANDICAP * len(self.sample.layouts)

        def promise(line: Line) -> float:
            lead = self.sample.lead_at_best(line)
            return lead if line == self._rivals[0] else lead - handicap

        while self._rivals:
            best = max(self._rivals, key=promise)
            if not (untried := self.sample.untried(best)):
                return best
            untried[0].after(best)
        return ()

    def _add_solver_line(self) -> None:
        """Where the move often throws away a win that no rival keeps, one such win is a rival."""
        if len(self._rivals) == self._most_rivals:
            return
        missed = self.sample.missed_by(self._rivals)
        if len(missed) > (MARGIN + _HANDICAP) * len(self.sample.layouts):
            position, win = missed[-1].position, missed[-1].before.plan
            line = cut(position, self._move, line_of(position, win))
            if line not in self._rivals:
                self._rivals.append(line)
