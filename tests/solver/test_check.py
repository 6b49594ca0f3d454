"""The check that Hint makes of the planner's choice."""

import random
from itertools import count, islice

import pytest

from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import parse_card
from solitaire.solver.advice import check, layouts
from solitaire.solver.advice.board import knowledge_of
from solitaire.solver.advice.weights import weights_for
from solitaire.solver.cardsets import BIT
from solitaire.solver.hints import first_hint, hints
from solitaire.solver.judging.judge import judge
from solitaire.solver.reasons import Aim
from solitaire.solver.seen import Seen
from solitaire.solver.seen import layouts as layouts_of
from solitaire.solver.steps import TO_COLUMN, TO_HOME
from tests.solver.judged import BLUNDERS
from tests.solver.test_dead_end import table
from tests.solver.test_hints import first_hints, forget, with_unseen_cards_shuffled

each_blunder = pytest.mark.parametrize("case", BLUNDERS, ids=range(1, len(BLUNDERS) + 1))
MOST_DRAWS = 50  # twice through the deck
TAKING_DOWN = BLUNDERS[-1]  # 6D>1 never wins, and 6H>1 always does


@each_blunder
def test_a_blunder_is_overruled_by_a_move_that_the_review_finds_no_fault_with(case):
    assert first_hint(case.before, checked=False).move == case.move
    move = first_hint(case.before).move
    judgement = judge(case.before, [move], 1)
    assert move != case.move
    assert (judgement.mistake, judgement.hinted) == (False, True)


@each_blunder
def test_an_overruling_hint_rests_only_on_what_was_seen(case):
    advice = hints(case.before)
    forget()
    assert hints(with_unseen_cards_shuffled(case.before, random.Random(1))) == advice


@each_blunder
def test_an_overruling_hint_keeps_to_its_aim(case):
    position, (move, reason) = case.before, first_hint(case.before)
    for _ in range(MOST_DRAWS):
        if move != DRAW:
            return
        position = position.play(move)
        move, sequel = first_hint(position)
        assert reason.aim is Aim.LEAD_TO
        assert (move.card or sequel.card) == reason.card
    pytest.fail("the hints only draw")


def test_a_win_that_is_certain_is_won_however_the_cards_lie():
    for layout in islice(layouts_of(Seen.of(TAKING_DOWN.before)), 6):
        given, last = first_hints(layout)
        assert given[0] == ("6H>1", "gives a card to build on")
        assert last.is_won


def test_a_plan_whose_first_step_the_next_hint_would_undo_does_not_lead_on():
    def leads_on(position, steps):
        knowledge = knowledge_of(Seen.of(position), weights_for(position.rules))
        sample = layouts.Layouts(knowledge.outlook, position.rules.draw, None)
        return check._Check(knowledge, sample)._leads_on((steps[BIT[parse_card("6S")]],))

    position = table("| 4C", "7D", home="6S 5H")
    halfway = position.play(first_hint(position).move)
    assert leads_on(position, TO_COLUMN)
    assert not leads_on(halfway, TO_HOME)


def test_a_check_that_runs_out_of_states_leaves_the_choice_to_the_planner(monkeypatch):
    first_hint(TAKING_DOWN.before)  # work that is remembered counts all the same
    monkeypatch.setattr(layouts, "MOST_STATES", 100)
    assert first_hint(TAKING_DOWN.before).move == TAKING_DOWN.move


def test_cancelling_ends_the_check_and_spoils_no_later_one():
    forget()
    asked = count()
    assert hints(TAKING_DOWN.before, cancelled=lambda: next(asked) > 3)[0].move == TAKING_DOWN.move
    assert next(asked) == 5
    assert hints(TAKING_DOWN.before)[0].move != TAKING_DOWN.move
