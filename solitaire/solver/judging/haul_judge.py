"""Whether a move gave up cards, on what the player had seen.

It goes as in judge.py, but a layout is worth the most cards that can be had in it, won or not.
"""

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.judging.effort import Effort
from solitaire.solver.judging.lines import Line, committed, cut, planned_lines
from solitaire.solver.judging.tally import ERRORS
from solitaire.solver.search.plan import line_of
from solitaire.solver.seen import Seen, layout_count, layouts

_MARGIN = 1.0  # a line is clearly better if it is worth this many more cards
_DOUBTFUL_MARGIN = 3.0  # the most that a sound move may trail by, with its error
_CHOOSING_LAYOUTS = 8
_FEWEST_LAYOUTS, _MOST_LAYOUTS = 24, 128
_STATES = 3000  # for a line in a layout
_STATES_FOR_ALL = 60_000  # shared out where the layouts are few, if that gives each more
_MOST_STATES = 150_000


class HaulJudgement(NamedTuple):
    """A move against the best other line found. Each is worth its mean over the layouts."""

    played: float  # the cards that perfect play brings home after the move
    advised: float  # and after the other line
    mistake: bool
    better: Line  # the other line if the move is a mistake, and otherwise empty
    sound: bool  # about as good as any; with neither this nor `mistake`, nothing is claimed
    layouts: int


def judge_haul(seen: Seen, move: Move, effort: Effort) -> HaulJudgement:
    """Raises AbandonedError if the effort is stopped."""
    count = layout_count(seen)
    states = max(_STATES, _STATES_FOR_ALL // count) if count else _STATES
    fresh = (_Layout(position, move, effort, states, count == 1) for position in layouts(seen))
    sample = list(islice(fresh, count or _CHOOSING_LAYOUTS))
    line = _best_rival(sample, move, effort)
    if not count:
        # The layouts that chose the rival would flatter it.
        sample = list(islice(fresh, _FEWEST_LAYOUTS))
    judgement = _compared(sample, line, is_whole=bool(count))
    while not (count or judgement.mistake or len(sample) == _MOST_LAYOUTS):
        if effort.spent >= _MOST_STATES:
            break
        sample += islice(fresh, _CHOOSING_LAYOUTS)
        judgement = _compared(sample, line, is_whole=False)
    return judgement


class _Layout:
    def __init__(
        self, position: Position, move: Move, effort: Effort, states: int, is_only: bool
    ) -> None:
        self.position, self.states = position, states
        self._move, self._effort, self._is_only = move, effort, is_only
        self.played = effort.most_cards(position.play(move), 2 * states)
        self._after: dict[Line, int] = {(): self.played.floor}

    def after(self, line: Line) -> int:
        """The cards after the line, once it has committed itself. An empty line is the move."""
        if line not in self._after:
            end = self.position.after(line)
            if not self._is_only:
                _, end = committed(self.position, self._move, line, self._effort)
            self._after[line] = self._effort.most_cards(end, self.states).floor
        return self._after[line]


def _best_rival(sample: Sequence[_Layout], move: Move, effort: Effort) -> Line:
    """Of the planner's lines, and the search's line in the layout where the move costs most."""
    # Any layout will do: hints and lines look at no unseen place.
    rivals = planned_lines(sample[0].position, move, effort)
    before = [
        (effort.most_cards(one.position, one.states), one) for one in sample[:_CHOOSING_LAYOUTS]
    ]
    best, layout = max(before, key=lambda pair: pair[0].floor - pair[1].played.floor)
    if best.floor > layout.played.floor:
        rivals.append(cut(layout.position, move, line_of(layout.position, best.plan, best.floor)))
    return max(rivals, key=lambda line: sum(one.after(line) for one in sample), default=())


def _compared(sample: Sequence[_Layout], line: Line, *, is_whole: bool) -> HaulJudgement:
    gains = [one.after(line) - one.played.floor for one in sample]
    # Where the move's worth is not proved, it may be as good as the line.
    proved = [
        gain if one.played.have_met else min(gain, 0)
        for gain, one in zip(gains, sample, strict=True)
    ]
    gap = _mean(gains)
    mistake = _mean(proved) - ERRORS * _error(proved, is_whole) >= _MARGIN
    played = _mean([one.played.floor for one in sample])
    sound = gap < _MARGIN and gap + ERRORS * _error(gains, is_whole) < _DOUBTFUL_MARGIN
    return HaulJudgement(played, played + gap, mistake, line if mistake else (), sound, len(sample))


def _mean(numbers: list[int]) -> float:
    return sum(numbers) / len(numbers)


def _error(gains: list[int], is_whole: bool) -> float:
    """The standard error of the mean."""
    mean = _mean(gains)
    return 0.0 if is_whole else math.sqrt(sum((gain - mean) ** 2 for gain in gains)) / len(gains)
