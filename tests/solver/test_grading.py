import random
import subprocess
import sys

import pytest

from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS, numbered_deal
from solitaire.klondike.rules import RULE_SETS, Rules
from solitaire.solver.grading import grading
from solitaire.solver.grading.casual_player import play_casually
from solitaire.solver.grading.grades import GRADED_RULES, Difficulty, starter_deals
from solitaire.solver.grading.grading import GAMES, find_deal, has_grade
from solitaire.solver.solve import solve
from solitaire.solver.steps import replay
from tests.amounts import amount
from tests.known_deals import KNOWN_DEALS
from tests.solver.exhaustive import wins


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_starter_deals_are_winnable_and_of_their_grade(rules, difficulty):
    numbers = starter_deals(rules, difficulty)
    assert len(set(numbers)) == len(numbers) >= 100
    assert all(number in RANDOM_DEAL_NUMBERS for number in numbers)
    for number in random.Random(str(rules)).sample(numbers, amount(1, 5)):
        assert [grade for grade in Difficulty if has_grade(number, rules, grade)] == [difficulty]


@pytest.mark.parametrize("rules", GRADED_RULES, ids=str)
def test_grades_hold_in_fresh_games(rules):
    chance = random.Random(1).random
    easy, medium, hard, expert = (
        sum(
            play_casually(numbered_deal(number).opening(rules), chance) is not None
            for number in starter_deals(rules, difficulty)[:100]
        )
        for difficulty in Difficulty
    )
    assert easy > medium + 15 > hard + 30
    assert expert <= 3


@pytest.mark.parametrize("rules", GRADED_RULES, ids=str)
def test_every_simulated_win_replays_under_the_rules(rules):
    chance = random.Random(2).random
    openings = [numbered_deal(number).opening(rules) for number in range(1, 301)]
    won = [(opening, steps) for opening in openings if (steps := play_casually(opening, chance))]
    assert won
    assert all(replay(opening, steps).is_won for opening, steps in won)


def test_the_simulated_player_wins_no_unwinnable_deal():
    chance = random.Random(3).random
    lost = [deal.opening for deal in KNOWN_DEALS.values() if deal.verdict == "unwinnable"]
    assert lost
    assert not any(play_casually(opening, chance) for opening in lost for _ in range(5))


@pytest.mark.parametrize("rules", GRADED_RULES, ids=str)
def test_an_expert_deal_has_a_win_that_the_player_misses_in_all_its_games(rules, monkeypatch):
    games = []

    def watched(position, chance):
        games.append(play_casually(position, chance))
        return games[-1]

    monkeypatch.setattr(grading, "play_casually", watched)
    number = starter_deals(rules, Difficulty.EXPERT)[0]
    assert has_grade(number, rules, Difficulty.EXPERT)
    assert games == [None] * GAMES
    opening = numbered_deal(number).opening(rules)
    assert wins(opening, solve(opening, states=grading.EXPERT_STATES).moves)


@pytest.mark.parametrize(("number", "verdict"), [(200131, "unwinnable"), (305680, "unknown")])
def test_a_deal_that_is_not_proved_winnable_is_not_expert(number, verdict):
    opening = numbered_deal(number).opening(Rules())
    assert solve(opening, states=grading.EXPERT_STATES).verdict == verdict
    assert not has_grade(number, Rules(), Difficulty.EXPERT)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_find_deal_gives_fresh_deals_of_the_grade(difficulty, monkeypatch):
    monkeypatch.setattr(random, "randrange", random.Random(4).randrange)
    first, second = (find_deal(Rules(), difficulty) for _ in range(2))
    assert first != second
    assert has_grade(first, Rules(), difficulty)


def test_the_search_for_a_deal_can_be_cancelled():
    assert find_deal(Rules(), Difficulty.EASY, cancelled=lambda: True) is None


def test_the_grades_load_no_search():
    code = (
        "import sys, solitaire.solver.grading.grades;"
        "print(*sorted(name for name in sys.modules if '.solver' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert loaded == [f"solitaire.solver{name}" for name in ("", ".grading", ".grading.grades")]
