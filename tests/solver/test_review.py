import random
from itertools import accumulate, count, pairwise

import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.errors import IllegalMoveError
from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import parse_moves
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver import review as review_module
from solitaire.solver.review import review
from solitaire.solver.search.problem import Problem
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Review, Verdict
from tests.known_deals import KNOWN_DEALS
from tests.solver.exhaustive import small_position, wins

NO_HURRY = 3600
WON = KNOWN_DEALS[2]
# Winnable, and then drawn through to the end of its only pass.
SQUANDERED = numbered_deal(45).opening(Rules(1, Scoring.VEGAS)), [DRAW] * 24


def positions_of(opening, moves):
    return list(accumulate(moves, Position.play, initial=opening))


@pytest.fixture
def searches(monkeypatch):
    """The problems that are searched. Those put in `too_hard` are never decided."""
    decide = review_module.decide

    class Searches(list):
        too_hard = ()

    def watched(problem, states, stop):
        problems.append(problem)
        return (None, states) if problem in problems.too_hard else decide(problem, states, stop)

    problems = Searches()
    monkeypatch.setattr(review_module, "decide", watched)
    return problems


@pytest.mark.parametrize(
    ("last_winnable", "first_lost", "proved"),
    [(4, 5, True), (None, 0, True), (4, 6, False), (None, 1, False), (4, None, False)],
)
def test_a_review_is_proved_when_its_bounds_meet(last_winnable, first_lost, proved):
    assert Review(last_winnable, first_lost, ()).proved is proved


def test_a_review_claims_no_verdict_between_its_bounds():
    verdicts = [Review(1, 3, ()).verdict_at(made) for made in range(5)]
    assert verdicts == ["winnable", "winnable", "unknown", "unwinnable", "unwinnable"]
    assert Review(None, None, ()).verdict_at(0) is Verdict.UNKNOWN


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_bounds_of_a_careless_game_meet_and_both_hold(rules):
    chance = random.Random(str(rules))
    for _ in range(200):
        opening, moves = small_position(rules, chance), []
        position = opening
        while len(moves) < 25 and (legal := position.legal_moves()):
            moves.append(chance.choice(legal))
            position = position.play(moves[-1])
        found = review(opening, moves, seconds=NO_HURRY)
        positions = positions_of(opening, moves)
        if found.last_winnable is not None:
            assert wins(positions[found.last_winnable], found.moves)
        if found.first_lost is None:
            assert found.last_winnable == len(moves)
        else:
            assert found.proved
            assert solve(positions[found.first_lost]).verdict is Verdict.UNWINNABLE
            if found.first_lost > 0:
                return
    pytest.fail("no win was thrown away")


def test_a_won_game_needs_no_search(searches):
    assert review(WON.opening, WON.line) == Review(len(WON.line), None, ())
    assert searches == []


def test_one_win_serves_for_as_long_as_the_player_keeps_to_it(searches):
    found = review(WON.opening, WON.line[:-1], seconds=NO_HURRY)
    assert (found.last_winnable, len(found.moves)) == (len(WON.line) - 1, 1)
    assert len(searches) <= 3  # bisection alone takes seven


def test_a_hopeless_deal_is_searched_once_however_often_the_stock_is_turned(searches):
    found = review(KNOWN_DEALS[1].opening, [DRAW] * 30, seconds=NO_HURRY)
    assert found == Review(None, 0, ())
    assert len(set(searches)) == 1


def test_a_hopeless_deal_is_tried_as_soon_as_the_game_is_shown_lost(searches):
    opening = numbered_deal(500009).opening(Rules())
    moves = parse_moves("AH>F 6H>7 D D D D D D D D D D D D D D")
    assert review(opening, moves, seconds=NO_HURRY) == Review(None, 0, ())
    assert searches[1] == Problem.of(opening).simplified()


def test_a_game_with_no_moves_is_judged_by_its_deal():
    found = review(WON.opening, [], seconds=NO_HURRY)
    assert (found.last_winnable, found.first_lost) == (0, None)
    assert wins(WON.opening, found.moves)


def test_progress_only_narrows_and_ends_with_the_answer():
    reports = []
    found = review(*SQUANDERED, seconds=NO_HURRY, progress=reports.append)
    assert found.proved
    assert reports[-1] == found
    gaps = [
        (r.first_lost or 25) - (-1 if r.last_winnable is None else r.last_winnable) for r in reports
    ]
    assert len(gaps) > 1
    assert all(wider > narrower for wider, narrower in pairwise(gaps))


def test_undecided_positions_are_closed_in_from_both_sides_and_not_claimed(searches):
    positions = positions_of(*SQUANDERED)
    last_winnable, first_lost, _ = review(*SQUANDERED, seconds=NO_HURRY)
    searches.too_hard = [Problem.of(p) for p in positions[last_winnable : first_lost + 1]]
    found = review(*SQUANDERED, seconds=NO_HURRY)
    assert found.first_lost == first_lost + 1
    assert found.last_winnable in (last_winnable - 1, last_winnable)
    assert not found.proved
    assert wins(positions[found.last_winnable], found.moves)


def test_a_review_that_is_stopped_claims_nothing():
    hard = numbered_deal(305680).opening(Rules())
    asked = count()
    assert review(hard, [DRAW], cancelled=lambda: next(asked) == 5) == Review(None, None, ())
    assert review(hard, [DRAW], seconds=0) == Review(None, None, ())


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        review(WON.opening, parse_moves("KS>F"))
