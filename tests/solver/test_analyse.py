import pickle
import subprocess
import sys
from itertools import groupby

import pytest

from solitaire.cards import CardDeck
from solitaire.klondike.moves import DRAW
from solitaire.solver import review as review_module
from solitaire.solver.judging import analyse as analyse_module
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.judge import Trial, judge
from solitaire.solver.judging.tally import Tally
from solitaire.solver.judging.values import Cause, Stage
from solitaire.solver.review import review
from solitaire.solver.search.problem import Problem
from solitaire.solver.seen import Seen
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict
from tests.known_deals import KNOWN_DEALS
from tests.sharing import once
from tests.solver.judged import (
    CARELESS,
    LABELS,
    LOST_GAMES,
    NO_HURRY,
    Case,
    exchanged,
    rank_in_hints,
)

UNLUCKY = LOST_GAMES[17]
# From just before an early mistake, which leaves the game winnable.
LATE = Case(CARELESS._replace(number=29).before, CARELESS.moves[28:], CARELESS.number - 28)


@pytest.fixture
def one_suspect(monkeypatch):
    """Keeps the look further to the first move of LATE, which is all that it has to find."""
    rank_in_hints(monkeypatch, LATE._replace(number=1), first=False)
    first = Seen.of(LATE.opening)
    monkeypatch.setattr(analyse_module, "_thrown_away", lambda before, *_: float(before == first))


def cause_of(case, **options):
    return analyse(*case[:2], **{"seconds": NO_HURRY, "look_further": False, **options})


@pytest.mark.parametrize("line", [3, 6, 9, 11, 14, 17, 26, 35])
def test_a_labelled_game_gets_its_cause_whole_and_alone(line):
    case = LOST_GAMES[line]
    analysis = once(cause_of, case)
    assert analysis.cause == LABELS[line]
    assert analysis.judgement == judge(*case)
    assert analysis.judgement.mistake == (LABELS[line] == "mistake")
    assert (analysis.unlucky is not None) == (LABELS[line] == "luck")
    assert analysis.review[:2] == review(*case[:2], seconds=NO_HURRY)[:2]
    opening, moves, number = case
    assert opening.after([*moves[: number - 1], *analysis.review.moves]).is_won
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_a_hopeless_deal_is_the_cause_and_no_move_is_blamed():
    analysis = analyse(KNOWN_DEALS[1].opening, [DRAW] * 3, seconds=NO_HURRY)
    assert (analysis.cause, analysis.judgement, analysis.stage) == (Cause.DEAL, None, Stage.DONE)


def test_a_game_that_can_still_be_won_has_no_cause():
    assert analyse(KNOWN_DEALS[2].opening, [], seconds=NO_HURRY).cause is None


@pytest.mark.parametrize("line", [14, 17, 35])
def test_the_unlucky_card_was_unseen_and_elsewhere_would_have_saved_the_game(line):
    case = LOST_GAMES[line]
    card, place, under, instead = once(cause_of, case).unlucky
    before = case.before
    assert {card, instead} <= set(Seen.of(before).unseen_cards)
    assert card in before.cards_at(place)
    assert under == next(iter(before.movable_at(place)), None)
    saved = exchanged(before, [card, instead], [instead, card])
    assert solve(saved.play(case.move)).verdict is Verdict.WINNABLE


def test_a_card_seen_before_an_undo_is_never_the_unlucky_one():
    card = once(cause_of, UNLUCKY).unlucky.card
    unlucky = cause_of(UNLUCKY, seen=[{card}] * len(UNLUCKY.moves)).unlucky
    assert unlucky is None or card not in (unlucky.card, unlucky.instead)


def test_with_every_card_seen_before_an_undo_luck_has_no_part():
    analysis = cause_of(UNLUCKY, seen=[set(CardDeck())] * len(UNLUCKY.moves))
    judgement = analysis.judgement
    assert (judgement.exact, judgement.layouts, judgement.played) == (True, 1, 0)
    assert analysis.cause is Cause.MISTAKE


def test_a_game_begun_in_the_middle_is_judged_as_the_whole_game_is():
    whole, late = cause_of(CARELESS), cause_of(LATE)
    assert LATE.opening.waste
    assert late.cause is whole.cause is Cause.MISTAKE
    assert late.judgement == whole.judgement._replace(move=LATE.number)


def test_luck_is_not_claimed_without_a_card(monkeypatch):
    monkeypatch.setattr(analyse_module, "unlucky_card", lambda *_: None)
    assert cause_of(UNLUCKY).cause is Cause.UNSURE


def test_a_bad_move_of_hints_is_a_mistake(monkeypatch):
    rank_in_hints(monkeypatch, CARELESS, first=True)
    assert cause_of(CARELESS).cause is Cause.MISTAKE


def test_a_losing_move_that_is_not_proved_is_not_judged(monkeypatch):
    decide, hard = review_module.decide, Problem.of(UNLUCKY.before).simplified()
    monkeypatch.setattr(review_module, "carried_on", lambda *_: None)
    monkeypatch.setattr(
        review_module,
        "decide",
        lambda problem, states, stop: (
            (None, 0) if problem == hard else decide(problem, states, stop)
        ),
    )
    analysis = cause_of(UNLUCKY)
    assert (analysis.cause, analysis.judgement) == (Cause.UNSURE, None)


def test_the_clock_leaves_the_cause_unsure_and_the_look_further_goes_on(monkeypatch, one_suspect):
    whole, now = analyse(*LATE[:2], seconds=NO_HURRY), [0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])

    def run_out(so_far):
        if so_far.judgement:
            now[0] = 11

    analysis = analyse(*LATE[:2], progress=run_out)
    assert analysis == whole._replace(cause=Cause.UNSURE, judgement=None)
    assert analysis.other_mistakes


def test_progress_goes_through_the_stages_and_a_cause_is_never_taken_back(one_suspect):
    reports = []
    analysis = analyse(*LATE[:2], seconds=NO_HURRY, progress=reports.append)
    stages = [stage for stage, _ in groupby(report.stage for report in reports)]
    assert stages == [Stage.FINDING, Stage.JUDGING, Stage.LOOKING_FURTHER]
    for report in reports:
        assert report.cause == (analysis.cause if report.stage is Stage.LOOKING_FURTHER else None)
    assert any(report.judgement for report in reports if report.stage is Stage.JUDGING)
    assert analysis == reports[-1]._replace(stage=Stage.DONE)


@pytest.mark.parametrize(
    ("stage", "cause"), [(Stage.JUDGING, Cause.UNSURE), (Stage.LOOKING_FURTHER, Cause.MISTAKE)]
)
def test_cancelling_keeps_what_was_found(stage, cause, one_suspect):
    stages = set()
    analysis = analyse(
        *LATE[:2],
        seconds=NO_HURRY,
        cancelled=lambda: stage in stages,
        progress=lambda so_far: stages.add(so_far.stage),
    )
    assert (analysis.cause, analysis.other_mistakes) == (cause, ())
    assert analysis.stage is Stage.CANCELLED


def test_other_mistakes_are_found_in_a_won_game_and_are_as_judged_alone(one_suspect):
    moves = [LATE.moves[0], *solve(LATE.opening.play(LATE.moves[0])).moves]
    analysis = analyse(LATE.opening, moves)
    assert (analysis.cause, analysis.judgement) == (None, None)
    assert analysis.other_mistakes[0] == judge(LATE.opening, moves, 1)


def test_there_are_at_most_three_others_in_order_and_the_losing_move_is_not_one(monkeypatch):
    class Harsh(Trial):
        def play_round(self):
            self.is_over, self.tally = True, Tally(24, 0.0, 1.0, 1.0, 1.0, 0.0)

        def judgement(self, number):
            return judgement._replace(move=number)

    judgement = once(judge, *CARELESS)
    monkeypatch.setattr(analyse_module, "Trial", Harsh)
    monkeypatch.setattr(analyse_module, "_thrown_away", lambda *_: 1.0)
    others = analyse(*CARELESS[:2], seconds=NO_HURRY).other_mistakes
    assert [other.move for other in others] == [45, 50, 51]


def test_the_look_further_stops_when_its_states_are_spent(monkeypatch, one_suspect):
    monkeypatch.setattr(analyse_module, "_MOST_STATES", 1000)
    assert analyse(*LATE[:2], seconds=NO_HURRY).other_mistakes == ()


def test_the_values_load_no_search():
    script = (
        "import sys, solitaire.solver.judging.values; "
        "sys.exit(any('.search' in name or '.advice' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
