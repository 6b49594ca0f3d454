"""A puzzle as a game carries it, so that resuming the game reads nothing else."""

from functools import lru_cache
from typing import NamedTuple

from solitaire.features.practice.puzzles.course import Chapter, chapters
from solitaire.features.practice.puzzles.values import Puzzle, format_puzzle, stored_puzzle
from solitaire.features.practice.queries import Tries

# A series is a run of puzzles that the player goes through. It is named by one of these words, or
# by a habit, which stands for that habit's puzzles outside the course.
EXAMPLE, COURSE, MIXED, OWN = "example", "course", "any", "own"


class Task(NamedTuple):
    series: str
    puzzle: Puzzle

    def __str__(self) -> str:
        return f"{self.series} {format_puzzle(self.puzzle)}"

    @property
    def chapter(self) -> Chapter | None:
        habit = self.puzzle.habit
        return chapters()[habit] if habit and self.series in (EXAMPLE, COURSE) else None


def task_for(chapter: Chapter, tries: Tries) -> Task:
    """A chapter starts with its example, and goes on where stars are lacking."""
    if chapter.is_begun(tries):
        return Task(COURSE, chapter.first_to_do(tries))
    return Task(EXAMPLE, chapter.example)


@lru_cache(1)
def stored_task(text: str) -> Task | None:
    """None if the text is damaged."""
    series, _space, line = text.partition(" ")
    puzzle = stored_puzzle(line)
    return Task(series, puzzle) if puzzle else None
