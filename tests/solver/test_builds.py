"""The compiled search answers just as the plain one. `.ci/check-compiled` runs these on it."""

import inspect
import os
import subprocess
import sys
from pathlib import Path

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.rules import RULE_SETS
from solitaire.solver.cardsets import lowest
from solitaire.solver.hints import follow_hints, hints
from solitaire.solver.judging.judge import judge
from solitaire.solver.most_cards import most_cards
from solitaire.solver.short_win import short_win
from solitaire.solver.solve import solve
from tests.amounts import amount
from tests.solver.judged import BLUNDERS, CARELESS

IS_COMPILED = inspect.isbuiltin(lowest)


def answers():
    openings = [numbered_deal(number).opening(rules) for rules in RULE_SETS for number in (2, 45)]
    return repr(
        (
            [solve(opening, states=3000) for opening in openings],
            [follow_hints(opening, checked=False) for opening in openings[:: amount(6, 2)]],
            [hints(case.before) for case in BLUNDERS[:: amount(4, 1)]],
            judge(*CARELESS),
            short_win(openings[1], shortening=1500),
            [most_cards(opening, states=1000) for opening in openings[::3]],
        )
    )


def test_this_is_the_build_that_was_to_be_tested():
    assert ("SOLITAIRE_EXPECT_COMPILED" in os.environ) == IS_COMPILED


def test_the_plain_checkout_in_another_process_gives_the_same_answers():
    program = (
        f"from tests import amounts; amounts.is_thorough = {amount(False, True)};"
        "from tests.solver.test_builds import *; print(IS_COMPILED, answers())"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        text=True,
    )
    assert output.strip() == f"False {answers()}"
