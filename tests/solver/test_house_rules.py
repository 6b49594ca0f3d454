import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.rules import UNLIMITED, Rules, Scoring
from solitaire.solver.grading.grades import Difficulty, graded_as, starter_deals
from solitaire.solver.grading.grading import has_grade
from solitaire.solver.hints import follow_hints
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.values import Cause
from solitaire.solver.seen import Seen, layouts
from solitaire.solver.solve import solve
from solitaire.solver.stock import Talon, Talons
from solitaire.solver.verdict import Verdict
from tests.amounts import amount
from tests.examples import UNLUCKY_GAME
from tests.solver.exhaustive import wins


def test_talons_with_different_redeals_left_are_never_confused():
    talons, talon = Talons(), Talon((1, 2, 4), 0, None, 3)
    limits = [None, *range(6)]
    assert [talons.moved(talon, 1, left).redeals for left in limits] == limits


def test_face_up_the_only_layout_is_the_real_one():
    opening = numbered_deal(1).opening(Rules(face_up=True))
    assert [*layouts(Seen.of(opening))] == [opening]


@pytest.mark.parametrize(
    "rules", [Rules(1, Scoring.VEGAS), Rules(3, Scoring.VEGAS), Rules(3)], ids=str
)
def test_face_up_hints_win_where_the_planner_alone_loses(rules):
    openings = (numbered_deal(n).opening(rules._replace(face_up=True)) for n in range(4, 99))
    winnable = (each for each in openings if solve(each, states=500).verdict is Verdict.WINNABLE)
    hard = (each for each in winnable if not follow_hints(each, checked=False)[1])
    for _ in range(amount(1, 4)):
        assert follow_hints(next(hard))[1]


def test_face_up_bad_luck_is_a_mistake():
    game = UNLUCKY_GAME._replace(rules=Rules(1, face_up=True))
    analysis = analyse(game.opening, game.moves, seconds=600, look_further=False)
    assert (analysis.cause, analysis.judgement.exact) == (Cause.MISTAKE, True)
    assert wins(game.opening, game.moves[:-1] + analysis.review.moves)


def test_rules_share_their_graded_deals_only_if_they_allow_the_same_moves():
    assert graded_as(Rules(3, redeals=2, face_up=True)) == Rules(3, Scoring.VEGAS)
    assert graded_as(Rules(1, Scoring.VEGAS, UNLIMITED)) == Rules(1)
    assert graded_as(Rules(1, Scoring.VEGAS, 2)) == Rules(1, redeals=2)
    assert starter_deals(Rules(1, redeals=2), Difficulty.EASY) == []


def test_a_graded_deal_can_be_won_within_the_limit():
    rules = Rules(3, redeals=1)
    number = next(n for n in range(1, 999) if has_grade(n, rules, Difficulty.HARD))
    assert solve(numbered_deal(number).opening(rules), states=50_000).verdict is Verdict.WINNABLE
