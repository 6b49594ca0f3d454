"""The deal of the day.

A date keeps its deal in every version. The deal depends on the seed here, on what makes a deal
Medium and on every choice of the casual player, so none of those may change.
"""

import datetime
from collections.abc import Callable
from functools import lru_cache

from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS
from solitaire.klondike.rules import Rules
from solitaire.solver.chance import number_in, seeded
from solitaire.solver.grading.grades import GRADED_RULES, Difficulty, graded_as
from solitaire.solver.grading.grading import first_of_grade

_MOST_CANDIDATES = 500


def daily_deal(
    day: datetime.date, rules: Rules, *, cancelled: Callable[[], bool] | None = None
) -> int | None:
    """The number of the day's Medium deal, the same everywhere. None only if cancelled."""
    rules = rules.without_house_rules
    return first_of_grade(_candidates(day, graded_as(rules)), rules, Difficulty.MEDIUM, cancelled)


@lru_cache(maxsize=2)
def possible_daily_deals(day: datetime.date) -> frozenset[int]:
    """The day's deals are among these, which take no search. Nobody meets the others."""
    each = [_candidates(day, rules) for rules in GRADED_RULES]
    return frozenset(next_number() for next_number in each for _ in range(_MOST_CANDIDATES))


def _candidates(day: datetime.date, rules: Rules) -> Callable[[], int]:
    seed = day.toordinal() * len(GRADED_RULES) + GRADED_RULES.index(rules)
    chance = seeded(seed)
    return lambda: number_in(RANDOM_DEAL_NUMBERS, chance)
