"""A puzzle, with all that it takes to answer any move in it, and its stored form.

A *way* is a move that matters, after the draws or the shift of a run that it waits for.
"""

import json
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from solitaire.common.paths import ASSETS
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import format_deal, format_moves, parse_deal, parse_moves
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.stored import parse_diagnosis
from solitaire.solver.judging.values import Diagnosis

PUZZLE_FILE = ASSETS / "puzzles" / "puzzles.jsonl"

Moves: TypeAlias = tuple[Move, ...]

# A series is a run of puzzles that the player goes through. It is named by one of these two words,
# or by a theme, which stands for the shipped puzzles of that theme.
ANY_THEME, OWN = "any", "own"


class PuzzleIdea(StrEnum):
    TWINS = "twins"
    KINGS = "kings"
    TOO_SOON = "too_soon"
    COVERING = "covering"
    DECK_ORDER = "deck_order"
    SPLIT_RUN = "split_run"
    TAKE_DOWN = "take_down"
    OTHER = "other"  # only a player's own puzzles have this theme


SHIPPED_THEMES = list(PuzzleIdea)[:-1]


class WrongMove(NamedTuple):
    way: Moves
    chance: int  # percent
    why: Diagnosis
    sequel: Moves | None  # on to a dead end; None unless it loses in the real layout


class Puzzle(NamedTuple):
    key: str  # the player's progress is stored under this key
    record: Record  # its moves lead to the position
    theme: PuzzleIdea
    level: Level
    answer: Moves
    right: tuple[Moves, ...]  # each way that passes, starting with the answer's own
    chance: int  # after the answer, in percent
    wrong: tuple[WrongMove, ...]  # the tempting move first
    win: Moves  # after the answer, in the real layout

    @property
    def is_way_on(self) -> bool:
        """Whether the task is to turn up a card. Each right way then ends by turning one up."""
        return not self.wrong

    def is_in(self, series: str) -> bool:
        return series in (ANY_THEME, self.theme)


class GamePuzzles(NamedTuple):
    """What there is to learn from a lost game."""

    themes: tuple[PuzzleIdea, ...]  # of each mistake or missed move
    puzzles: tuple[Puzzle, ...]


def format_puzzle(puzzle: Puzzle) -> str:
    """The puzzle as one line of JSON."""
    deal, rules, moves = puzzle.record
    draw, scoring, house_rules = rules.stored
    fields = puzzle._asdict() | {
        "record": [format_deal(deal), draw, scoring, format_moves(moves), *house_rules.split()],
        "answer": format_moves(puzzle.answer),
        "right": [*map(format_moves, puzzle.right)],
        "wrong": [*map(_wrong_move_fields, puzzle.wrong)],
        "win": format_moves(puzzle.win),
    }
    return json.dumps(fields, separators=(",", ":"))


def stored_puzzle(line: str) -> Puzzle | None:
    """The puzzle in a stored line, or None if the line is damaged."""
    try:
        return parse_puzzle(line)
    except (ValueError, TypeError, LookupError, AttributeError):
        return None


def parse_puzzle(line: str) -> Puzzle:
    fields = json.loads(line)
    deal, draw, scoring, moves, *house_rules = fields["record"]
    rules = Rules.from_stored(draw, scoring, " ".join(house_rules))
    return Puzzle(
        fields["key"],
        Record(parse_deal(deal), rules, _moves(moves)),
        PuzzleIdea(fields["theme"]),
        Level(fields["level"]),
        _moves(fields["answer"]),
        tuple(map(_moves, fields["right"])),
        fields["chance"],
        tuple(_wrong_move(*wrong) for wrong in fields["wrong"]),
        _moves(fields["win"]),
    )


def _wrong_move_fields(wrong: WrongMove) -> list[object]:
    why = [None if field is None else str(field) for field in wrong.why]
    sequel = None if wrong.sequel is None else format_moves(wrong.sequel)
    return [format_moves(wrong.way), wrong.chance, why, sequel]


def _wrong_move(way: str, chance: int, why: list[Any], sequel: str | None) -> WrongMove:
    sequel_moves = None if sequel is None else _moves(sequel)
    return WrongMove(_moves(way), chance, parse_diagnosis(*why), sequel_moves)


def _moves(text: str) -> Moves:
    return tuple(parse_moves(text))


@cache
def shipped_puzzles() -> list[Puzzle]:
    return [*map(parse_puzzle, PUZZLE_FILE.read_text("ascii").splitlines())]
