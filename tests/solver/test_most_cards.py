import random
from itertools import accumulate, pairwise

import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.grading.grades import GRADED_RULES
from solitaire.solver.hints import follow_hints
from solitaire.solver.judging.effort import Effort
from solitaire.solver.judging.haul import review_haul
from solitaire.solver.judging.haul_judge import judge_haul
from solitaire.solver.most_cards import most_cards
from solitaire.solver.seen import Seen, layouts
from solitaire.solver.verdict import Verdict
from tests.amounts import amount
from tests.solver.exhaustive import LIMITED, late_position, most_cards_up, small_position

VEGAS = Rules(1, Scoring.VEGAS)


@pytest.mark.parametrize("rules", [*GRADED_RULES, *LIMITED[:: amount(4, 1)]], ids=str)
def test_the_most_cards_agree_with_trying_every_move(rules):
    chance, short_of_a_win = random.Random(f"most {rules}"), 0
    for make in [small_position] * amount(12, 40) + [late_position] * amount(3, 10):
        position = make(rules, chance)
        if (expected := most_cards_up(position, limit=400)) is not None:
            cards, moves, proved = most_cards(position, states=100_000)
            assert (cards, position.after(moves).cards_up, proved) == (expected, expected, True)
            short_of_a_win += expected < 52
    assert short_of_a_win


def test_a_search_that_is_cut_short_gives_its_best_line():
    opening = numbered_deal(4).opening(VEGAS)
    most = most_cards(opening, states=500)
    assert (most.proved, most.verdict) == (False, Verdict.UNKNOWN)
    assert opening.after(most.moves).cards_up == most.cards > 0


def test_the_costliest_move_is_the_steepest_fall_in_the_most_cards():
    opening = numbered_deal(14).opening(VEGAS._replace(face_up=True))
    moves, _ = follow_hints(opening, checked=False)
    haul = review_haul(opening, moves, seconds=600)
    most = [most_cards(each).cards for each in accumulate(moves, Position.play, initial=opening)]
    falls = [before - after for before, after in pairwise(most)]
    assert (haul.made, haul.most.cards) == (opening.after(moves).cards_up, most[0])
    assert haul.costliest.cards == falls[haul.costliest.move - 1] == max(falls) > 0
    # With every card seen, nothing is luck.
    assert (haul.costliest.judgement.mistake, haul.costliest.judgement.layouts) == (True, 1)


def test_the_best_line_costs_nothing():
    opening = numbered_deal(14).opening(VEGAS)
    haul = review_haul(opening, most_cards(opening).moves, seconds=600)
    assert (haul.made, haul.left, haul.costliest) == (haul.most.cards, 0, None)


def test_a_cancelled_review_claims_no_less_than_was_made():
    opening = numbered_deal(6).opening(VEGAS)
    haul = review_haul(opening, most_cards(opening).moves, cancelled=lambda: True)
    assert (haul.most.cards, haul.most.proved) == (haul.made, False)


def test_a_move_is_judged_only_on_what_had_been_seen():
    """The draw passes the seven of diamonds, which could go up."""
    seen = Seen.of(small_position(Rules(3, Scoring.VEGAS), random.Random(246)))
    drawn = judge_haul(seen, DRAW, Effort(bool))
    assert (drawn.mistake, drawn.sound, str(drawn.better[0])) == (True, False, "7D>F")
    assert drawn.advised > drawn.played + 1
    assert judge_haul(Seen.of(next(layouts(seen, 1))), DRAW, Effort(bool)) == drawn
    assert not judge_haul(seen, drawn.better[0], Effort(bool)).mistake
