"""Puzzles from a player's own game. This runs in the worker."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from solitaire.features.practice.puzzles import making
from solitaire.features.practice.puzzles.values import GamePuzzles, Puzzle
from solitaire.features.practice.puzzles.weighing import Weighing
from solitaire.klondike.moves import Move
from solitaire.klondike.record import Record
from solitaire.solver.judging.effort import AbandonedError, Effort
from solitaire.solver.judging.findings import findings, way_on
from solitaire.solver.judging.habits import habit_for_missed, habit_for_mistake
from solitaire.solver.judging.missed import Idea
from solitaire.solver.judging.values import Analysis
from solitaire.solver.seen import Seen
from solitaire.solver.ways import Moves, turns_up, useful_ways, ways_on

_ROUND, _MOST_LAYOUTS = 32, 192
_AMPLE_STATES = 150_000
_SERIES = 1  # fresh layouts, not those in which the review found the mistake


def puzzles_of(record: Record, analysis: Analysis, *, cancelled: Callable[[], bool]) -> GamePuzzles:
    """A mistake makes no puzzle unless its answer is fair, and wins with the cards as they lay."""
    habits, puzzles = [], []
    with suppress(AbandonedError):
        for finding in findings(analysis):
            if (judgement := finding.judgement) and judgement.why:
                before = record._replace(moves=record.moves[: finding.move - 1])
                move = record.moves[finding.move - 1]
                habits.append(habit_for_mistake(before.position, move, judgement.why))
                puzzles.append(_from_mistake(before, move, judgement.better, Effort(cancelled)))
        if (missed := way_on(analysis, record)) and missed.idea is not Idea.PLAY_ON:
            habits.append(habit_for_missed(missed.idea))
            puzzles.append(_from_missed_move(record, analysis.review.moves, Effort(cancelled)))
    return GamePuzzles(tuple(filter(None, habits)), tuple(filter(None, puzzles)))


def _from_mistake(record: Record, mistake: Move, better: Moves, effort: Effort) -> Puzzle | None:
    position = record.position
    ways = useful_ways(position)
    weighing = Weighing(Seen.of(position), effort, _SERIES)
    for size in range(_ROUND, _MOST_LAYOUTS + 1, _ROUND):
        tallies = [weighing.grow_to(size).tally(way, better) for way in [(mistake,), *ways]]
        is_settled = all(t.is_clearly_worse() or t.is_about_as_good() for t in tallies)
        if (is_settled and tallies[0].is_clearly_worse()) or effort.spent > _AMPLE_STATES:
            break
    as_good = [way for way, t in zip(ways, tallies[1:], strict=True) if t.is_about_as_good()]
    made = (making.choice_puzzle(record, mistake, way, weighing) for way in (better, *as_good))
    return next(filter(None, made), None)


def _from_missed_move(record: Record, win: Moves, effort: Effort) -> Puzzle | None:
    position = record.position
    ways = [*ways_on(position), *_up_to_a_turn_up(record, win)]
    # With a plain way to turn over a card, the task would teach nothing.
    if not (ways and making.way_on_habit(position, ways[0])):
        return None
    weighing = Weighing(Seen.of(position), effort, _SERIES).grow_to(_ROUND)
    answer = next((way for way in ways if weighing.wins(position, way)), None)
    return (
        making.way_on_puzzle(record, [answer, *ways], weighing.chance(answer)) if answer else None
    )


def _up_to_a_turn_up(record: Record, win: Moves) -> Iterator[Moves]:
    position = record.position
    starts = (win[:made] for made in range(1, len(win) + 1))
    if way := next((start for start in starts if turns_up(position, start)), None):
        yield way
