"""The puzzles that come with the game."""

from functools import cache

from solitaire.paths import ASSETS
from solitaire.puzzles.values import PracticePuzzle, parse_puzzle

PUZZLE_FILE = ASSETS / "puzzles" / "puzzles.jsonl"


@cache
def shipped_puzzles() -> list[PracticePuzzle]:
    return [*map(parse_puzzle, PUZZLE_FILE.read_text("ascii").splitlines())]
