"""Why a game was lost, and what other mistakes were made in it."""

import math
from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import suppress
from heapq import heappop, heappush
from itertools import accumulate, islice

from solitaire.cards import Card
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.solver.judging.effort import AbandonedError, Effort
from solitaire.solver.judging.judge import Trial, judge
from solitaire.solver.judging.luck import unlucky_card
from solitaire.solver.judging.tally import MARGIN
from solitaire.solver.judging.values import Analysis, Cause, Judgement, Stage
from solitaire.solver.review import review
from solitaire.solver.running import stop_after
from solitaire.solver.search.problem import Problem
from solitaire.solver.seen import Seen, layouts, seen_before
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict

_MOST_STATES = 340_000
_SCREENED_LAYOUTS = 12
_SCREENING_STATES = 300  # for a layout
_BENEFIT = 2.2  # layouts credited to the rival, so that a small sample drops no move too soon
_OTHER_MISTAKES = 3
_PROVING_STATES = 20_000


def analyse(
    opening: Position,
    moves: Sequence[Move],
    *,
    seen: Sequence[Set[Card]] = (),
    seconds: float = 10.0,
    look_further: bool = True,
    begun: Analysis | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[Analysis], None] | None = None,
) -> Analysis:
    """Find the cause of a lost game, and then up to three other mistakes in any game.

    If the `seconds` run out before the cause is found, a game that is shown lost gets the cause
    unsure. The `seconds` do not limit the look for other mistakes: only `cancelled` does.
    `progress` is given the analysis so far each time that it changes, until the last.
    `seen[i]` holds the cards that the player had seen before `moves[i]`, in undone lines too.
    With `begun`, an analysis that has its cause, only the look for other mistakes is made.
    """
    report = progress or (lambda _: None)
    is_cancelled = stop_after(None, cancelled)
    stop = stop_after(seconds, is_cancelled)
    analysis = begun or _with_cause(opening, moves, seen, stop, report)
    if look_further and not is_cancelled():
        report(analysis := analysis._replace(stage=Stage.LOOKING_FURTHER))
        losing = analysis.review.first_lost if analysis.review.proved else None
        with suppress(AbandonedError):
            suspects = _mistakes(opening, moves, seen, losing, is_cancelled)
            for found in islice(suspects, _OTHER_MISTAKES):
                others = tuple(sorted({*analysis.other_mistakes, found}))
                report(analysis := analysis._replace(other_mistakes=others))
    return analysis._replace(stage=Stage.CANCELLED if is_cancelled() else Stage.DONE)


def _with_cause(
    opening: Position,
    moves: Sequence[Move],
    seen: Sequence[Set[Card]],
    stop: Callable[[], bool],
    report: Callable[[Analysis], None],
) -> Analysis:
    found = review(
        opening, moves, seconds=math.inf, cancelled=stop, progress=lambda r: report(Analysis(r))
    )
    number = found.first_lost
    if number is None:
        return Analysis(found)
    if number == 0:
        return Analysis(found, Cause.DEAL)
    if not found.proved:
        return Analysis(found, Cause.UNSURE)

    report(judging := Analysis(found, stage=Stage.JUDGING))
    judgement = judge(
        opening,
        moves,
        number,
        seen=seen,
        cancelled=stop,
        progress=lambda so_far: report(judging._replace(judgement=so_far)),
    )
    before = opening.after(moves[: number - 1])
    if judgement and judgement.mistake:
        # Where the better moves win in the real layout too, that is the win to show.
        after = before.after(judgement.better)
        rest = solve(after, states=_PROVING_STATES, cancelled=stop)
        if rest.verdict is Verdict.WINNABLE:
            found = found._replace(moves=judgement.better + rest.moves)
        return Analysis(found, Cause.MISTAKE, judgement)
    if judgement and judgement.sound:
        move, unseen = moves[number - 1], seen_before(before, number, seen).unseen_cards
        with suppress(AbandonedError):
            if unlucky := unlucky_card(before, move, unseen, found.moves, Effort(stop)):
                return Analysis(found, Cause.LUCK, judgement, unlucky=unlucky)
    return Analysis(found, Cause.UNSURE, judgement)


def _mistakes(
    opening: Position,
    moves: Sequence[Move],
    seen: Sequence[Set[Card]],
    skipped: int | None,
    stop: Callable[[], bool],
) -> Iterator[Judgement]:
    """The mistakes as they are found, each just as `judge` gives it. Raises AbandonedError.

    The next round always goes to the move that looks worst, and a move that looks fine is dropped.
    """
    positions = list(accumulate(moves, Position.play, initial=opening))
    problems = [Problem.of(position).simplified() for position in positions]
    effort = Effort(stop)
    queue: list[tuple[float, int, Trial]] = []  # (-suspicion, -number, trial)
    for number in range(len(moves), 0, -1):  # late moves are quick to screen
        if number != skipped and problems[number] != problems[number - 1]:
            before, move = seen_before(positions[number - 1], number, seen), moves[number - 1]
            if effort.spent < _MOST_STATES // 2 and (share := _thrown_away(before, move, effort)):
                suspicion = share + _BENEFIT / _SCREENED_LAYOUTS
                heappush(queue, (-suspicion, -number, Trial(before, move, stop)))
    while queue and effort.spent < _MOST_STATES:
        _, order, trial = heappop(queue)
        spent = trial.effort.spent
        trial.play_round()
        effort.spent += trial.effort.spent - spent
        if trial.is_over:
            if trial.tally.is_clearly_worse() and (judgement := trial.judgement(-order)):
                yield judgement
        elif (suspicion := trial.tally.gap + _BENEFIT / trial.sample.dealt) > 1.5 * MARGIN:
            heappush(queue, (-suspicion, order, trial))


def _thrown_away(before: Seen, move: Move, effort: Effort) -> float:
    """The share of a few layouts in which a short search wins before the move, but not after it."""

    def is_won(position: Position) -> bool:
        return effort.solve(position, _SCREENING_STATES).verdict is Verdict.WINNABLE

    sample = list(islice(layouts(before), _SCREENED_LAYOUTS))
    return sum(not is_won(layout.play(move)) and is_won(layout) for layout in sample) / len(sample)
