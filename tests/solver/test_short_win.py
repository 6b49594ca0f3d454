import random
from itertools import count

import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.short_win import short_win
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict
from tests.amounts import amount
from tests.examples import HOPELESS
from tests.solver.exhaustive import small_position, wins

RULES = [Rules(3), Rules(1), Rules(3, Scoring.VEGAS), Rules(1, redeals=1)]


@pytest.mark.parametrize("rules", RULES, ids=str)
@pytest.mark.parametrize("number", [1, 4])
def test_a_short_win_wins_in_fewer_moves(number, rules):
    opening = numbered_deal(number).opening(rules)
    moves = short_win(opening, shortening=2000).moves
    assert wins(opening, moves)
    assert len(moves) < len(solve(opening).moves)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_from_any_position_it_has_the_solvers_verdict_and_no_longer_a_line(rules):
    chance = random.Random(f"short {rules}")
    for _ in range(amount(6, 60)):
        position = small_position(rules, chance)
        plain, short = solve(position), short_win(position, shortening=300)
        assert short.verdict is plain.verdict
        assert wins(position, short.moves) == (plain.verdict is Verdict.WINNABLE)
        assert len(short.moves) <= len(plain.moves)


def test_stopped_at_any_time_it_gives_the_best_so_far():
    opening = numbered_deal(45).opening(Rules())

    def stopped_after(looks):
        looked = count()
        return short_win(opening, cancelled=lambda: next(looked) >= looks).moves

    early, late = stopped_after(20), stopped_after(150)
    assert wins(opening, early)
    assert wins(opening, late)
    assert len(late) < len(early)


def test_a_lost_deal_has_no_short_win():
    assert short_win(HOPELESS.opening)[:2] == (Verdict.UNWINNABLE, ())
