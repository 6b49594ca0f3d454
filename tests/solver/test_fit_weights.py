import runpy
from itertools import accumulate, islice
from pathlib import Path

import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver.advice import fitted
from solitaire.solver.advice.weights import fitted_values
from solitaire.solver.hints import follow_hints
from tests.amounts import amount
from tools import fit_weights

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=str)
QUICK = Rules(1, Scoring.VEGAS)


@every_rule_set
def test_the_tool_plays_the_games_that_the_planner_plays(rules):
    for number in range(1, amount(2, 4)):
        opening = numbered_deal(number).opening(rules)
        moves, won = follow_hints(opening, checked=False)
        *_, last = accumulate(moves, Position.play, initial=opening)
        assert fit_weights.play(opening, fitted_values(rules)) == (won, last.redeals)


@every_rule_set
def test_the_weights_are_within_the_bounds_that_keep_hints_to_one_aim(rules):
    values = fitted_values(rules)
    assert all(low <= values[name] <= high for name, (low, high) in fit_weights.BOUNDS.items())


def test_the_weights_are_as_the_tool_writes_them():
    written = Path(fitted.__file__).read_text("ascii")
    assert written == fit_weights.table_with(QUICK, fitted_values(QUICK))
    assert {*fit_weights.NUDGES, "width"} == set(fitted.FITTED)


def test_a_seed_gives_one_result_and_changes_one_rule_set(tmp_path):
    def table(seed):
        path = tmp_path / "fitted.py"
        fit_weights.main(["1", "vegas", "--pairs=100", f"--seed={seed}", f"--output={path}"])
        return runpy.run_path(str(path))["FITTED"]

    first = table(1)
    assert first == table(1) != table(2)
    changed = {
        rules
        for name, row in first.items()
        for rules, new, old in zip(RULE_SETS, row, fitted.FITTED[name], strict=True)
        if new != old
    }
    assert changed == {QUICK}


def test_fitting_mends_a_bad_weight():
    # So patient that about half of the cards worth playing are passed.
    values = fitted_values(QUICK) | {"patience": 25.0}
    pairs = fit_weights.fit(QUICK, values, ["patience"], seed=1, charge=0.0, rate=0.5)
    *_, (mended, _, _) = islice(pairs, 200)
    assert mended["patience"] < 20


def test_redeals_are_charged_to_wins_only():
    game = fit_weights.Game
    assert game(True, 2).worth(0.01) > game(True, 5).worth(0.01) > game(False, 0).worth(0.01)
    assert game(False, 0).worth(0.01) == game(False, 9).worth(0.01)
