"""The score, as a pure function of the moves and the clock."""

from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import COLUMNS, Rules, Scoring

_PENALTY_PERIOD_MS = 10_000
_SHORTEST_BONUS_SECONDS = 30
VEGAS_CARD = 5  # dollars


def vegas_score(cards_up: int) -> int:
    return VEGAS_CARD * cards_up - 52


def starting_score(position: Position) -> int:
    """What the cards on the foundations, and those turned face up, would have earned."""
    cards_up = position.cards_up
    if position.rules.scoring is Scoring.VEGAS:
        return vegas_score(cards_up)
    turned_over = sum(range(COLUMNS)) - sum(position.hidden)
    return 10 * cards_up + 5 * turned_over if position.rules.scoring is Scoring.STANDARD else 0


def score_after_move(score: int, before: Position, move: Move, after: Position) -> int:
    score += points_for(before, move, after)
    return max(score, 0) if before.rules.scoring is Scoring.STANDARD else score


def points_for(before: Position, move: Move, after: Position) -> int:
    scoring = before.rules.scoring
    if scoring is Scoring.NONE:
        return 0
    goes_up = move.target.zone is Zone.FOUNDATION
    comes_down = not goes_up and after.foundations != before.foundations
    if scoring is Scoring.VEGAS:
        if goes_up:
            return VEGAS_CARD
        return -VEGAS_CARD if comes_down else 0

    points = 0
    if after.redeals > before.redeals:
        if before.rules.draw == 1:
            points = -100
        elif after.redeals >= 3:
            points = -20
    elif goes_up:
        points = 10
    elif comes_down:
        points = -15
    elif len(after.waste) < len(before.waste):
        points = 5
    return points + 5 if after.hidden != before.hidden else points


def score_after_wait(score: int, rules: Rules, start_ms: int, end_ms: int) -> int:
    """The score of a timed game once its clock has run from `start_ms` to `end_ms`."""
    if rules.scoring is not Scoring.STANDARD:
        return score
    periods = end_ms // _PENALTY_PERIOD_MS - start_ms // _PENALTY_PERIOD_MS
    return max(score - 2 * periods, 0)


def win_bonus(rules: Rules, seconds: int) -> int:
    """The bonus for winning a timed game."""
    if rules.scoring is not Scoring.STANDARD or seconds < _SHORTEST_BONUS_SECONDS:
        return 0
    return 700_000 // seconds
