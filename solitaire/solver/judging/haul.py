"""A game's haul: the cards that reached the foundations, beside the most that could have."""

from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from heapq import heappop, heappush
from itertools import accumulate
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Scoring
from solitaire.solver.judging.effort import AbandonedError, Effort
from solitaire.solver.judging.haul_judge import HaulJudgement, judge_haul
from solitaire.solver.most_cards import MostCards, most_cards
from solitaire.solver.running import stop_after
from solitaire.solver.search.most import Bounds
from solitaire.solver.search.problem import Problem
from solitaire.solver.seen import seen_before
from solitaire.solver.verdict import Review

_STATES = 100_000  # for a position of the game


class CostlyMove(NamedTuple):
    move: int  # its number, from 1
    cards: int  # it put at least this many out of reach, as the cards really lay
    judgement: HaulJudgement | None = None  # None if the time ran out


class Haul(NamedTuple):
    made: int  # the cards on the foundations at the end
    most: MostCards  # from the opening
    # These two are looked for only in a Vegas game.
    left: int = 0  # how many more cards could still go up when the game ended
    costliest: CostlyMove | None = None  # None if no move is shown to have cost a card


def is_worth_reviewing(record: Record, review: Review) -> bool:
    """Whether the haul says more than the review does: in Vegas, and of an impossible deal."""
    is_vegas = record.rules.scoring is Scoring.VEGAS
    return (is_vegas or review.first_lost == 0) and not record.position.is_won


def review_haul(
    opening: Position,
    moves: Sequence[Move],
    *,
    seen: Sequence[Set[Card]] = (),
    seconds: float = 10.0,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[Haul], None] | None = None,
) -> Haul:
    """What a game made and might have made, and in Vegas the move that cost most.

    If the `seconds` run out or `cancelled()` is true, the answer is what was found by then.
    `progress` is given the answer so far before each further step. `seen` is as for `analyse`.
    """
    report, stop = progress or (lambda _: None), stop_after(seconds, cancelled)
    positions = list(accumulate(moves, Position.play, initial=opening))
    is_vegas = opening.rules.scoring is Scoring.VEGAS
    most = most_cards(opening, seconds=seconds / 2 if is_vegas else None, cancelled=stop)
    # A search that was cut short may not have matched the player.
    peak = max(range(len(positions)), key=lambda made: positions[made].cards_up)
    if positions[peak].cards_up > most.cards:
        most = MostCards(positions[peak].cards_up, tuple(moves[:peak]), positions[peak].is_won)
    haul = Haul(positions[-1].cards_up, most)
    if is_vegas and haul.made < most.cards:
        with suppress(AbandonedError):
            report(haul)
            prospects = _Prospects(positions, most.cards, Effort(stop))
            haul = haul._replace(left=prospects.cards(len(moves)) - haul.made)
            if costly := prospects.steepest_fall():
                report(haul := haul._replace(costliest=costly))
                before = seen_before(positions[costly.move - 1], costly.move, seen)
                judgement = judge_haul(before, moves[costly.move - 1], Effort(stop))
                haul = haul._replace(costliest=costly._replace(judgement=judgement))
    return haul


class _Prospects:
    """The most cards to be had after each number of moves. No move raises it."""

    def __init__(self, positions: list[Position], at_first: int, effort: Effort) -> None:
        self._positions, self._at_first, self._effort = positions, at_first, effort
        self._found: dict[Problem, Bounds] = {}

    def cards(self, made: int) -> int:
        return self._bounds(made).floor if made else self._at_first

    def steepest_fall(self) -> CostlyMove | None:
        """Halves the stretch of the game that loses most, until that is a single move."""
        stretches: list[tuple[int, int, int]] = []

        def add(start: int, end: int) -> None:
            if (fall := self.cards(start) - self.cards(end)) > 0:
                heappush(stretches, (-fall, start, end))

        add(0, len(self._positions) - 1)
        while stretches:
            rise, start, end = heappop(stretches)
            if end > start + 1:
                add(start, middle := (start + end) // 2)
                add(middle, end)
            elif self._bounds(end).have_met:
                return CostlyMove(end, -rise)
        return None

    def _bounds(self, made: int) -> Bounds:
        position = self._positions[made]
        if (problem := Problem.of(position).simplified()) not in self._found:
            self._found[problem] = self._effort.most_cards(position, _STATES)
        return self._found[problem]
