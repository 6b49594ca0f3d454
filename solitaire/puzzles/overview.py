"""What Practice shows of the player."""

from collections import Counter
from typing import NamedTuple

from solitaire.puzzles.schedule import Tries
from solitaire.puzzles.values import SHIPPED_THEMES, PracticePuzzle, PuzzleTheme, stored_puzzle
from solitaire.storage.puzzles import PracticeRows


class Overview(NamedTuple):
    losses: int  # recent ones, without those that are left out
    left_out: int
    causes: Counter[str]
    commonest: PuzzleTheme | None
    own: list[PracticePuzzle]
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
