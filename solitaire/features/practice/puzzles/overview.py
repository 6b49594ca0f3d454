"""What Practice shows of the player."""

from collections import Counter
from typing import NamedTuple

from solitaire.features.practice.puzzles.schedule import Tries
from solitaire.features.practice.puzzles.values import (
    SHIPPED_THEMES,
    Puzzle,
    PuzzleIdea,
    stored_puzzle,
)
from solitaire.features.practice.queries import PracticeRows


class Overview(NamedTuple):
    losses: int  # how many recent losses count, without the `left_out` losses
    left_out: int
    causes: Counter[str]
    commonest: PuzzleIdea | None
    own: list[Puzzle]
    tries: Tries


def overview_of(rows: PracticeRows) -> Overview:
    themes = Counter(theme for loss in rows.losses for theme in loss.themes or ())
    named = [theme for theme in SHIPPED_THEMES if themes[theme]]
    lines = [line for of_game in rows.own_puzzles.values() for line in of_game]
    own = {puzzle.key: puzzle for puzzle in filter(None, map(stored_puzzle, lines))}
    return Overview(
        len(rows.losses),
        rows.left_out,
        Counter(loss.cause for loss in rows.losses if loss.cause),
        max(named, key=themes.__getitem__, default=None),
        [*own.values()],
        rows.tries,
    )
