"""The course: a chapter for each habit, and where a player stands in it."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from solitaire.features.practice.puzzles.schedule import is_mastered, stars_of
from solitaire.features.practice.puzzles.values import PUZZLE_FILE, Puzzle, read_puzzles
from solitaire.features.practice.queries import Tries
from solitaire.solver.judging.habits import Habit

COURSE_FILE = PUZZLE_FILE.with_name("course.jsonl")  # Each chapter starts with its example.

# The further games in 100 that each habit wins, from benchmarks/habits.py. See docs/practice.md.
WORTH = {
    Habit.DIG: 12,
    Habit.PURPOSE: 9,
    Habit.SPLIT_RUN: 6,
    Habit.TAKE_DOWN: 1,
    Habit.TWINS: 1,
    Habit.COVERING: 0,
    Habit.KINGS: 0,
    Habit.TOO_SOON: 0,
    Habit.DECK_ORDER: 3,  # in draw three; the others are the mean of both draws
}


class Chapter(NamedTuple):
    number: int  # from 1
    habit: Habit
    example: Puzzle
    puzzles: list[Puzzle]  # the easiest first

    def solved(self, tries: Tries) -> int:
        return sum(stars_of(puzzle, tries) > 0 for puzzle in self.puzzles)

    def stars(self, tries: Tries) -> int:
        return sum(stars_of(puzzle, tries) for puzzle in self.puzzles)

    def is_begun(self, tries: Tries) -> bool:
        return any(puzzle.key in tries for puzzle in self.puzzles)

    def is_finished(self, tries: Tries) -> bool:
        return self.solved(tries) == len(self.puzzles)

    def first_to_do(self, tries: Tries) -> Puzzle:
        """The first of the puzzles with the fewest stars."""
        return min(self.puzzles, key=lambda puzzle: stars_of(puzzle, tries))

    def after(self, puzzle: Puzzle, tries: Tries) -> Puzzle | None:
        """The next that is not mastered, or None at the chapter's end."""
        later = self.puzzles[self.place_of(puzzle) :]
        return next((each for each in later if not is_mastered(each, tries)), None)

    def place_of(self, puzzle: Puzzle) -> int:
        """From 1. It is 0 for the example."""
        return next((n for n, each in enumerate(self.puzzles, 1) if each.key == puzzle.key), 0)


@cache
def chapters() -> dict[Habit, Chapter]:
    found: dict[Habit, Chapter] = {}
    for habit, (example, *puzzles) in groupby(read_puzzles(COURSE_FILE), lambda each: each.habit):
        assert habit
        found[habit] = Chapter(len(found) + 1, habit, example, puzzles)
    return found


def chapter_to_do(tries: Tries, after: Chapter | None = None) -> Chapter | None:
    """The first that is not finished. Those `after` a chapter come before the earlier ones."""
    every, start = [*chapters().values()], after.number if after else 0
    in_turn = every[start:] + every[:start]
    return next((chapter for chapter in in_turn if not chapter.is_finished(tries)), None)
