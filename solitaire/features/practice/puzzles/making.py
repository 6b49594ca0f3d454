"""Makes puzzles. All the searching is done here, so that playing one takes none."""

from hashlib import blake2b

from solitaire.features.practice.puzzles.attempt import PuzzleProgress, attempt_at
from solitaire.features.practice.puzzles.values import Puzzle, WrongMove
from solitaire.features.practice.puzzles.weighing import Weighing
from solitaire.klondike.deals import Deal
from solitaire.klondike.moves import DRAW, Move
from solitaire.klondike.notation import format_deal
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.solver.grading.grades import Level
from solitaire.solver.hints import follow_hints
from solitaire.solver.judging.habits import Habit, habit_for_missed, habit_for_mistake
from solitaire.solver.judging.missed import missed_move
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict
from solitaire.solver.ways import Moves, is_same_step, useful_ways

_STATES = 20_000  # for a search of the real layout
_UNGRADED = Level.MEDIUM  # The miner grades its puzzles, and a player's own show no level.


def choice_puzzle(
    record: Record, tempting: Move, answer: Moves, weighing: Weighing
) -> Puzzle | None:
    """A puzzle that asks for the best move. Any move passes unless it is clearly worse.

    None if the tempting move would pass, or if the answer does not win in the real layout.
    """
    position = record.position
    # If the tempting move is a draw, no way that starts with one is left to judge.
    others = [
        way
        for way in useful_ways(position)
        if not (is_same_step(way[-1], tempting) or way[0] == tempting == DRAW)
    ]
    tallies = {way: weighing.tally(way, answer) for way in [(tempting,), *others]}
    worse = [way for way, tally in tallies.items() if tally.is_clearly_worse()]
    verdict, win, _states = solve(position.after(answer), states=_STATES)
    if (tempting,) not in worse or verdict is not Verdict.WINNABLE:
        return None
    wrong = tuple(
        WrongMove(
            way, _percent(tallies[way].played), weighing.why(way, answer), _sequel(position, way)
        )
        for way in worse
    )
    right = [way for way in others if way not in worse]
    puzzle = Puzzle(
        _key(position),
        record,
        habit_for_mistake(position, tempting, wrong[0].why),
        _UNGRADED,
        answer,
        tuple(sorted(right, key=lambda way: way != answer[: len(way)])),
        _percent(tallies[(tempting,)].advised),
        wrong,
        win,
    )
    return puzzle if attempt_at(puzzle, position, answer).progress is PuzzleProgress.RIGHT else None


def way_on_puzzle(record: Record, ways: list[Moves], chance: float) -> Puzzle | None:
    """A puzzle that asks for a card to be turned up. The first of the ways is its answer.

    None if the answer does not win in the real layout.
    """
    position, answer = record.position, ways[0]
    verdict, win, _states = solve(position.after(answer), states=_STATES)
    if verdict is not Verdict.WINNABLE:
        return None
    # One way for each move that can come first.
    right: dict[Move, Moves] = {}
    for way in ways:
        right.setdefault(way[0], way)
    return Puzzle(
        _key(position),
        record,
        way_on_habit(position, answer),
        _UNGRADED,
        answer,
        tuple(right.values()),
        _percent(chance),
        (),
        win,
    )


def way_on_habit(position: Position, way: Moves) -> Habit | None:
    return habit_for_missed(missed_move(position, way).idea)


def _sequel(position: Position, way: Moves) -> Moves | None:
    """The moves from a wrong way on to a dead end, or None unless the way is proved to lose."""
    end = position.after(way)
    if solve(end, states=_STATES).verdict is not Verdict.UNWINNABLE:
        return None
    return tuple(follow_hints(end, checked=False)[0])


def _key(position: Position) -> str:
    """A position has the same key on any computer, and after any new mining."""
    text = f"{format_deal(Deal.of(position))} {position.rules.draw}"
    return blake2b(text.encode(), digest_size=6).hexdigest()


def _percent(share: float) -> int:
    """Rounded to the nearest five, as a sample is no more exact than that."""
    return 5 * round(20 * share)
