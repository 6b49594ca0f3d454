"""A puzzle, with all that it takes to answer any move in it, and its stored form.

A *way* is a move that matters, after the draws or the shift of a run that it waits for.
"""

import json
from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from solitaire.common.paths import ASSETS
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import (
    format_deal,
    format_moves,
    parse_card,
    parse_deal,
    parse_moves,
)
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.values import Diagnosis, Fault, Whereabouts

PUZZLE_FILE = ASSETS / "puzzles" / "puzzles.jsonl"

Moves: TypeAlias = tuple[Move, ...]

# A series is what the player goes through: one of these, or the shipped puzzles of one theme.
ANY_THEME, OWN = "any", "own"


class PuzzleIdea(StrEnum):
    TWINS = "twins"
    KINGS = "kings"
    TOO_SOON = "too_soon"
    COVERING = "covering"
    DECK_ORDER = "deck_order"
    SPLIT_RUN = "split_run"
    TAKE_DOWN = "take_down"
    OTHER = "other"  # only among a player's own


SHIPPED_THEMES = list(PuzzleIdea)[:-1]


class WrongMove(NamedTuple):
    way: Moves
    chance: int  # percent
    why: Diagnosis
    sequel: tuple[Move, ...] | None  # on to a dead end; None unless it loses in the real layout


class Puzzle(NamedTuple):
    key: str  # progress is stored under it
    record: Record  # its moves lead to the position
    theme: PuzzleIdea
    level: Level
    answer: tuple[Move, ...]
    right: tuple[Moves, ...]  # each that passes, the answer's own first
    chance: int  # after the answer, in percent
    wrong: tuple[WrongMove, ...]  # the tempting move first
    win: tuple[Move, ...]  # after the answer, in the real layout

    @property
    def is_way_on(self) -> bool:
        """The task is to turn up a card, and each right way goes as far as that."""
        return not self.wrong

    def is_in(self, series: str) -> bool:
        return series in (ANY_THEME, self.theme)


class GamePuzzles(NamedTuple):
    """What there is to learn from a lost game."""

    themes: tuple[PuzzleIdea, ...]  # of each mistake or missed move
    puzzles: tuple[Puzzle, ...]


def format_puzzle(puzzle: Puzzle) -> str:
    """One line."""
    deal, rules, moves = puzzle.record
    fields = puzzle._asdict() | {
        "record": [format_deal(deal), *rules, format_moves(moves)],
        "answer": format_moves(puzzle.answer),
        "right": [*map(format_moves, puzzle.right)],
        "wrong": [
            [
                format_moves(way),
                chance,
                [each and str(each) for each in why],
                None if sequel is None else format_moves(sequel),
            ]
            for way, chance, why, sequel in puzzle.wrong
        ],
        "win": format_moves(puzzle.win),
    }
    return json.dumps(fields, separators=(",", ":"))


def stored_puzzle(line: str) -> Puzzle | None:
    """None if the text is damaged."""
    try:
        return parse_puzzle(line)
    except (ValueError, TypeError, LookupError, AttributeError):
        return None


def parse_puzzle(line: str) -> Puzzle:
    fields = json.loads(line)
    deal, draw, scoring, moves = fields["record"]
    return Puzzle(
        fields["key"],
        Record(parse_deal(deal), Rules(draw, Scoring(scoring)), _moves(moves)),
        PuzzleIdea(fields["theme"]),
        Level(fields["level"]),
        _moves(fields["answer"]),
        tuple(map(_moves, fields["right"])),
        fields["chance"],
        tuple(
            WrongMove(
                _moves(way), chance, _diagnosis(*why), None if sequel is None else _moves(sequel)
            )
            for way, chance, why, sequel in fields["wrong"]
        ),
        _moves(fields["win"]),
    )


def _moves(text: str) -> tuple[Move, ...]:
    return tuple(parse_moves(text))


def _diagnosis(fault: str, card: str | None, needy: str | None, where: str | None) -> Diagnosis:
    cards = (parse_card(each) if each else None for each in (card, needy))
    return Diagnosis(Fault(fault), next(cards), next(cards), Whereabouts(where) if where else None)


@cache
def shipped_puzzles() -> list[Puzzle]:
    return [*map(parse_puzzle, PUZZLE_FILE.read_text("ascii").splitlines())]
