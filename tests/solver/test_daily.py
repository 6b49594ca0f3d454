import datetime

import pytest

from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.grading.daily import daily_deal
from solitaire.solver.grading.grades import Difficulty
from solitaire.solver.grading.grading import has_grade

DAY = datetime.date(2027, 1, 1)

# Never update these: players of different versions must get the same deal on the same day.
PINNED_RULES = Rules(3), Rules(1), Rules(3, Scoring.VEGAS), Rules(1, Scoring.VEGAS)
PINNED = {
    DAY: [9268662674, 9231336057, 5922010325, 9921588010],
    datetime.date(2028, 2, 29): [8434903603, 9882968965, 9545663329, 4170586222],
    datetime.date(2040, 12, 31): [144272429, 3956000125, 28240933, 5944355847],
}


@pytest.mark.parametrize("day", PINNED, ids=str)
def test_a_date_keeps_its_deals_in_every_version(day):
    assert [daily_deal(day, rules) for rules in PINNED_RULES] == PINNED[day]


def test_the_search_for_a_daily_deal_can_be_cancelled():
    assert daily_deal(DAY, Rules(), cancelled=lambda: True) is None


def test_the_daily_deal_follows_the_day_but_not_the_score():
    number = daily_deal(DAY, Rules())
    assert has_grade(number, Rules(), Difficulty.MEDIUM)
    assert number == daily_deal(DAY, Rules(3, Scoring.NONE))
    assert number != daily_deal(DAY + datetime.timedelta(days=1), Rules())
