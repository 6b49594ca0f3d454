"""The grades, and the graded deals that ship with the game so that a launch needs no search."""

from enum import StrEnum
from pathlib import Path

from solitaire.common.paths import ASSETS
from solitaire.klondike.rules import Rules, Scoring


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


# Playing without a score changes no move, so these cover every rule set without house rules.
# Their number and order seed the daily deal.
GRADED_RULES = tuple(
    Rules(draw, scoring) for scoring in (Scoring.STANDARD, Scoring.VEGAS) for draw in (3, 1)
)


def graded_as(rules: Rules) -> Rules:
    """The same rules for all that allow the same moves: one of GRADED_RULES, if any does."""
    vegas = Rules(rules.draw, Scoring.VEGAS)
    if rules.max_redeals == vegas.max_redeals:
        return vegas
    return Rules(rules.draw, redeals=rules.max_redeals)


def starter_file(rules: Rules, difficulty: Difficulty) -> Path:
    return ASSETS / "deals" / f"draw{rules.draw}-{graded_as(rules).scoring}-{difficulty}.txt"


def starter_deals(rules: Rules, difficulty: Difficulty) -> list[int]:
    """Numbers of deals of that grade, each proved winnable under those rules."""
    if graded_as(rules) not in GRADED_RULES:
        return []
    return [int(word) for word in starter_file(rules, difficulty).read_text("ascii").split()]


class Level(StrEnum):
    """Of a challenge or a puzzle. Past challenges depend on the order."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
