"""What the player's recent losses teach."""

from collections import Counter
from typing import NamedTuple

from solitaire.features.practice.puzzles.values import Puzzle, stored_puzzle
from solitaire.features.practice.queries import PracticeRows, Tries
from solitaire.solver.judging.habits import Habit

_ENOUGH_MISTAKES = 3  # of one kind, to call that kind the most common


class Overview(NamedTuple):
    losses: int  # how many recent losses count, without the `left_out` losses
    left_out: int
    causes: Counter[str]
    commonest: Habit | None
    own: list[Puzzle]
    tries: Tries


def overview_of(rows: PracticeRows) -> Overview:
    lines = [line for of_game in rows.own_puzzles.values() for line in of_game]
    own = {puzzle.key: puzzle for puzzle in filter(None, map(stored_puzzle, lines))}
    return Overview(
        len(rows.losses),
        rows.left_out,
        Counter(loss.cause for loss in rows.losses if loss.cause),
        _commonest(Counter(word for loss in rows.losses for word in loss.themes or ())),
        [*own.values()],
        rows.tries,
    )


def _commonest(mistakes: Counter[str]) -> Habit | None:
    """None until one kind is frequent enough, and is ahead of every other."""
    first, second, *_others = sorted(Habit, key=lambda habit: -mistakes[habit])
    return first if mistakes[first] >= max(_ENOUGH_MISTAKES, mistakes[second] + 1) else None
