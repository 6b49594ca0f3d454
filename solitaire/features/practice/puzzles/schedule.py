"""Which puzzle comes next, and when one that was missed returns."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import TypeAlias

from solitaire.features.practice.puzzles.values import Puzzle
from solitaire.solver.grading.grades import Level

# By a puzzle's key, each day on which it was tried, and whether the first try solved it.
Tries: TypeAlias = Mapping[str, Mapping[date, bool]]

_DAYS_AWAY = (1, 7, 30)  # after the first miss, the second, and each later one


def is_solved(puzzle: Puzzle, tries: Tries) -> bool:
    return any(tries.get(puzzle.key, {}).values())


def days_until_due(puzzle: Puzzle, tries: Tries, today: date) -> int:
    """The days until an unsolved puzzle returns, or 0 if it is due."""
    if not (days := tries.get(puzzle.key)):
        return 0
    away = _DAYS_AWAY[min(len(days), len(_DAYS_AWAY)) - 1]
    since = (today - max(days)).days
    if since < 0:  # The clock was once wrong, which must not lock the puzzle away.
        return 0
    return max(away - since, 0)


def due(puzzles: Iterable[Puzzle], tries: Tries, today: date) -> list[Puzzle]:
    return [p for p in puzzles if not (is_solved(p, tries) or days_until_due(p, tries, today))]


def next_of(puzzles: Iterable[Puzzle], level: Level, tries: Tries, today: date) -> Puzzle | None:
    """A puzzle that is due, of that level or else a harder level.

    If no puzzle is due, the answer is the puzzle that has been left longest.
    """
    levels = [*Level]

    def order(puzzle: Puzzle) -> tuple[object, ...]:
        harder_by = (levels.index(puzzle.level) - levels.index(level)) % len(levels)
        last_tried = max(tries.get(puzzle.key, ()), default=date.min)
        if due([puzzle], tries, today):
            return 0, harder_by, last_tried == date.min, puzzle.key  # the keys mix the themes
        return 1, last_tried, harder_by, puzzle.key

    return min(puzzles, key=order, default=None)
