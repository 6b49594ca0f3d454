"""The solver, and each of the games inside it, against answers that are known another way."""

import random
from itertools import accumulate

import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.position import Position
from solitaire.klondike.rules import COLUMNS, RULE_SETS, Rules, Scoring
from solitaire.solver.search.best_case import BestCase
from solitaire.solver.search.exact import ExactGame
from solitaire.solver.search.explore import LOST, Search
from solitaire.solver.search.plan import completed, line_of
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.relaxed import RelaxedGame
from solitaire.solver.search.restricted import RestrictedGame
from solitaire.solver.search.strategy import relaxed_games, tightest_relaxed_game
from solitaire.solver.solve import solve
from solitaire.solver.stock import Talons
from solitaire.solver.verdict import Verdict
from tests.amounts import amount
from tests.known_deals import WITH_WINNING_LINE
from tests.solver.exhaustive import LIMITED, is_winnable, late_position, small_position, wins


def decision_of(kind, problem, visits, *waived):
    search = Search(kind(problem, Talons(), *waived))
    search.run(visits)
    return search.decision


def is_hopeless(position):
    game = ExactGame(Problem.of(position).simplified(), Talons())
    return BestCase(game).is_hopeless(game.start())


def assert_no_relaxed_game_is_lost(position, chance):
    problem = Problem.of(position).simplified()
    for kind, eased in (*relaxed_games(problem), (tightest_relaxed_game(problem), problem)):
        for waived in (), chance.sample(range(COLUMNS), chance.randint(1, 3)):
            assert decision_of(kind, eased, 150, frozenset(waived)) != LOST, position


@pytest.fixture(scope="module", params=[*RULE_SETS, *LIMITED[:: amount(3, 1)]], ids=str)
def decided(request):
    """Small and late positions, with what trying every legal move says of them."""
    chance = random.Random(str(request.param))
    makers = [small_position] * amount(20, 60) + [late_position] * amount(2, 10)
    positions = [make(request.param, chance) for make in makers]
    answers = [(position, is_winnable(position, limit=500)) for position in positions]
    answers = [(position, answer) for position, answer in answers if answer is not None]
    assert min(sum(answer is kind for _, answer in answers) for kind in (True, False)) >= amount(
        1, 4
    )
    return answers


def test_the_solver_agrees_with_trying_every_move(decided):
    for position, winnable in decided:
        found = solve(position, states=50_000)
        assert found.verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), position
        assert wins(position, found.moves) == winnable


def test_the_exact_game_agrees_with_trying_every_move(decided):
    for position, winnable in decided:
        problem = Problem.of(position).simplified()
        decision = decision_of(ExactGame, problem, 50_000)
        assert (decision != LOST) == winnable, position
        if winnable:
            assert wins(position, line_of(position, completed(problem, decision.win)))


def test_only_lost_positions_are_hopeless(decided):
    assert {winnable for position, winnable in decided if is_hopeless(position)} == {False}


def test_no_position_along_a_known_win_is_hopeless():
    for deal in WITH_WINNING_LINE:
        positions = accumulate(deal.line, Position.play, initial=deal.opening)
        assert not any(map(is_hopeless, positions)), deal.id


def test_no_relaxed_game_loses_a_small_winnable_position(decided):
    chance = random.Random(1)
    for position, winnable in decided:
        if winnable:
            assert_no_relaxed_game_is_lost(position, chance)


@pytest.mark.parametrize(
    "rules",
    [rules for rules in RULE_SETS if rules.scoring is not Scoring.NONE]
    + [Rules(3, redeals=3), Rules(1, redeals=1)],
    ids=str,
)
def test_no_relaxed_game_loses_a_position_that_is_barely_winnable(rules):
    """Careless play is kept from losing, which leaves positions with few ways to win."""
    chance, checked = random.Random(2), 0
    for number in range(1, 13):
        position = numbered_deal(number).opening(rules)
        if decision_of(RestrictedGame, Problem.of(position).simplified(), 500) in (None, LOST):
            continue
        for _ in range(40):
            after = position.play(chance.choice(position.legal_moves()))
            if decision_of(RestrictedGame, Problem.of(after).simplified(), 150) not in (None, LOST):
                position = after
        line = solve(position, states=5000).moves
        assert wins(position, line)
        positions = list(accumulate(line, Position.play, initial=position))
        assert not any(map(is_hopeless, positions))
        for on_the_way in positions[:40:8]:
            assert_no_relaxed_game_is_lost(on_the_way, chance)
        if (checked := checked + 1) == amount(2, 12):
            break
    assert checked


@pytest.mark.parametrize(
    ("scoring", "seed"),
    [
        (Scoring.STANDARD, 13),  # the card above fits only with help
        (Scoring.STANDARD, 131),  # it went home early, from the reserve
        (Scoring.VEGAS, 131),  # it was forced home from the talon
        (Scoring.STANDARD, 2277),  # it is really home, but the lent card stands in for a twin
    ],
)
def test_a_card_is_lent_from_under_another_where_a_win_needs_it(scoring, seed):
    position = small_position(Rules(1, scoring), random.Random(seed))
    problem = Problem.of(position).simplified()
    assert wins(position, solve(position, states=5000).moves)
    assert decision_of(tightest_relaxed_game(problem), problem, 5000).win is not None


def test_the_exact_game_decides_where_the_quicker_games_disagree():
    position = small_position(Rules(1), random.Random(186))
    problem = Problem.of(position).simplified()
    assert decision_of(RelaxedGame, problem, 5000).win is not None
    assert decision_of(RestrictedGame, problem, 5000) == LOST
    assert is_winnable(position, limit=3000) is False
    assert solve(position, states=100_000).verdict is Verdict.UNWINNABLE
