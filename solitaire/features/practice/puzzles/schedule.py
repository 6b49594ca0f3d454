"""Which puzzle comes next, and when one returns that did not earn every star."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from solitaire.features.practice.puzzles.values import Puzzle
from solitaire.features.practice.queries import MOST_STARS, Tries
from solitaire.solver.grading.grades import Level

_DAYS_AWAY = (1, 7, 30)  # after the first day's tries, the second's, and each later day's


def stars_of(puzzle: Puzzle, tries: Tries) -> int:
    """The most that it has earned, which is none until it is solved."""
    return max(tries.get(puzzle.key, {}).values(), default=0)


def is_mastered(puzzle: Puzzle, tries: Tries) -> bool:
    return stars_of(puzzle, tries) == MOST_STARS


def days_until_due(puzzle: Puzzle, tries: Tries, today: date) -> int:
    """The days until a puzzle that is not mastered returns, or 0 if it is due."""
    if not (days := tries.get(puzzle.key)):
        return 0
    away = _DAYS_AWAY[min(len(days), len(_DAYS_AWAY)) - 1]
    since = (today - max(days)).days
    if since < 0:  # The clock was once wrong, which must not lock the puzzle away.
        return 0
    return max(away - since, 0)


def due(puzzles: Iterable[Puzzle], tries: Tries, today: date) -> list[Puzzle]:
    return [p for p in puzzles if not (is_mastered(p, tries) or days_until_due(p, tries, today))]


def next_of(
    puzzles: Sequence[Puzzle], level: Level, tries: Tries, today: date, last: Puzzle | None
) -> Puzzle | None:
    """A puzzle that is due, of that level or else a harder level. The habits take turns.

    If no puzzle is due, the answer is the puzzle that has been left longest.
    """
    levels = [*Level]
    turns = Counter(p.habit for p in puzzles if p.level is level and p.key in tries)

    def order(puzzle: Puzzle) -> tuple[object, ...]:
        harder_by = (levels.index(puzzle.level) - levels.index(level)) % len(levels)
        last_tried = max(tries.get(puzzle.key, ()), default=date.min)
        is_same_trick = last is not None and puzzle.habit is last.habit
        if due([puzzle], tries, today):
            return 0, harder_by, is_same_trick, last_tried == date.min, turns[puzzle.habit]
        return 1, is_same_trick, last_tried, harder_by

    others = (puzzle for puzzle in puzzles if not (last and puzzle.key == last.key))
    return min(others, key=order, default=None)
