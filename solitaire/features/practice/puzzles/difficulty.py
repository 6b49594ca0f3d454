"""How hard a puzzle's answer is to see, and whether the puzzle is worth setting at all."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from solitaire.features.practice.puzzles.attempt import PuzzleProgress, attempt_at
from solitaire.features.practice.puzzles.learner import habits_up_to, ways_played
from solitaire.features.practice.puzzles.point import carried_on
from solitaire.features.practice.puzzles.values import Puzzle
from solitaire.klondike.moves import DRAW, Move
from solitaire.klondike.position import Position
from solitaire.solver.grading.grades import Level
from solitaire.solver.hints import first_hint
from solitaire.solver.judging.habits import Habit
from solitaire.solver.ways import cards_moved, useful_ways

_LEVELS = {Level.EASY: 0, Level.MEDIUM: 4, Level.HARD: 7}  # the least hardness of each
_LEARNERS = [habits_up_to(habit) for habit in (Habit.DIG, Habit.TAKE_DOWN, Habit.DECK_ORDER)]
_MOST_PLAUSIBLE = 2  # points; among more moves, people work back from the blocked cards
_MOST_MOVES = 120  # that a simulated player gets for a puzzle


def is_fit(puzzle: Puzzle) -> bool:
    """Whether a beginner who makes the obvious moves fails."""
    return not is_solved_with(puzzle, [])


def is_solved_with(puzzle: Puzzle, habits: list[Habit]) -> bool:
    return _passes(puzzle, chain.from_iterable(ways_played(puzzle.record.position, habits)))


def hardness(puzzle: Puzzle) -> int:
    """A point for each plausible move after two, each step to the reason, and each who misses."""
    start = puzzle.record.position
    line = carried_on(start, puzzle.answer)
    plausible = min(max(len(useful_ways(start)) - 2, 0), _MOST_PLAUSIBLE)
    # Finding a card in the deck is a step, and so is reading a deck with cards out of reach.
    ahead = len(cards_moved(line)) - 1 + (DRAW in line) + (start.rules.draw > 1)
    solved = [is_solved_with(puzzle, habits) for habits in _LEARNERS]
    solved.append(_passes(puzzle, _planned_moves(start)))
    return plausible + ahead + solved.count(False)


def graded(puzzle: Puzzle) -> Puzzle:
    points = hardness(puzzle)
    return puzzle._replace(level=[each for each in Level if points >= _LEVELS[each]][-1])


def _passes(puzzle: Puzzle, moves: Iterable[Move]) -> bool:
    start = puzzle.record.position
    made: list[Move] = []
    position = start
    for move in islice(moves, _MOST_MOVES):
        made.append(move)
        position = position.play(move)
        if position.hidden != start.hidden:
            break
    return attempt_at(puzzle, start, made).progress is PuzzleProgress.RIGHT


def _planned_moves(position: Position) -> Iterator[Move]:
    while hint := first_hint(position, checked=False):
        yield hint.move
        position = position.play(hint.move)
