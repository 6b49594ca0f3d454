"""The rating at which a player would be expected to score just what they have scored."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from solitaire.solver.grading.grading import GAMES

WON, DRAWN, LOST = 1.0, 0.5, 0.0
LATEST_MATCHES = 100  # each counts for less with age, and the one after these for nothing
PROVISIONAL_MATCHES = 30
EVEN = 1000  # the rating of a deal that the casual player wins half of the time
_TREND_POINTS = 40
# A deal suits or thwarts the casual player partly by its habits. This much of its log odds holds
# for other players, as fitted on those in benchmarks/rating.py.
_CARRY_OVER = 0.65


class Match(NamedTuple):
    casual_wins: int  # on its deal
    score: float


class Rating(NamedTuple):
    points: int
    matches: int

    @property
    def is_provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


def deal_rating(casual_wins: int) -> float:
    return EVEN + 400 * _CARRY_OVER * math.log10((GAMES - casual_wins + 1) / (casual_wins + 1))


def expected_score(points: int, casual_wins: int) -> float:
    """Elo's formula: a lead of 400 points is odds of ten to one."""
    return 1 / (1 + math.pow(10, (deal_rating(casual_wins) - points) / 400))


def rating_of(newest_first: Iterable[Match]) -> Rating | None:
    latest = [*islice(newest_first, LATEST_MATCHES)]
    if not latest:
        return None
    # One drawn match is imagined, which keeps a run of wins or losses from going off the scale.
    scored, weights = DRAWN, defaultdict(float, {GAMES // 2: 1.0})
    for age, (casual_wins, score) in enumerate(latest):
        weight = 1 - (age / LATEST_MATCHES) ** 2
        scored += weight * score
        weights[casual_wins] += weight

    def expected(points: int) -> float:
        return sum(weight * expected_score(points, wins) for wins, weight in weights.items())

    return Rating(bisect(range(3 * EVEN), scored, key=expected), len(latest))


def trend_of(newest_first: Sequence[Match], *, is_whole: bool) -> list[int]:
    """The rating at evenly spaced times, oldest first, as far back as the matches tell it."""
    known = len(newest_first)
    if not is_whole:
        known = min(known, max(known - LATEST_MATCHES + 1, 1))
    count = min(known, _TREND_POINTS)
    ages = ((known - 1) * step // max(count - 1, 1) for step in reversed(range(count)))
    return [rating.points for age in ages if (rating := rating_of(newest_first[age:]))]
