"""Par, after a win."""

import re

import pygame
import pytest

from solitaire.features.progress.rating.strength import casual_wins
from solitaire.features.result.par import par_of
from solitaire.klondike.deals import numbered_deal
from solitaire.solver.grading.grades import GRADED_RULES, Difficulty, starter_deals
from solitaire.solver.grading.grading import WINS
from solitaire.solver.hints import follow_hints
from solitaire.solver.solve import solve
from solitaire.ui.widgets.scroll_area import ScrollArea
from tests.amounts import amount
from tests.examples import STANDARD, deal
from tests.scenes import second_win, win
from tests.ui.test_layout import SMALLEST


def with_par(player):
    player.wait_until(lambda: not player.is_searching)
    return "\n".join(player.texts)


def test_par_fills_in_and_is_copied(launch):
    player = launch(**SMALLEST)
    second_win(player)
    dialog = player.screen.dialog
    assert not any(text.startswith("Par:") for text in player.texts)
    player.choose("Copy result")
    assert "par" not in pygame.scrap.get_text()
    par = re.search(r"Par: (\d+)", with_par(player))[1]
    assert [w.overflow for w in dialog.walk() if isinstance(w, ScrollArea)] == [0]
    assert f"Par: {par}" in player.spoken
    shortest = re.search(r"shortest known win takes (\d+) moves", with_par(player))[1]
    assert 52 < int(shortest) < min(int(par), player.game.cursor)
    assert f"{player.game.cursor} moves, par {par}" in pygame.scrap.get_text()


@pytest.mark.real_worker
def test_a_deal_that_no_simulated_player_wins_has_no_par(launch):
    records = map(deal, starter_deals(STANDARD, Difficulty.EXPERT))
    record = next(r for r in records if not follow_hints(r.opening, checked=False)[1])
    player = launch(record, animation="none")
    player.app.current.play(*solve(record.opening, states=500_000).moves)
    player.wait(1)
    shown = with_par(player)
    assert ("Par" in shown, "short" in shown) == (False, True)
    player.choose("Copy result")
    assert f"· {player.game.cursor} moves ·" in pygame.scrap.get_text()


def test_closing_the_dialog_stops_the_search(launch):
    player = launch(animation="none")
    win(player)
    assert player.is_searching
    player.keys("escape")
    assert not player.is_searching


@pytest.mark.parametrize("rules", GRADED_RULES)
def test_hardness_agrees_with_the_grade(rules):
    for grade, wins in WINS.items():
        assert len(casual_wins(numbered_deal(starter_deals(rules, grade)[0]), rules)) in wins


@pytest.mark.parametrize("rules", GRADED_RULES[:: amount(2, 1)])
def test_par_is_no_longer_than_following_the_planner(launch, rules):
    record = deal(starter_deals(rules, Difficulty.EASY)[0], "", rules)
    player, (line, _won) = launch(record), follow_hints(record.opening, checked=False)
    player.app.current.play(*line)
    par = par_of(record.deal, rules)
    fewest_possible = 52 + 24 // rules.draw
    assert player.game.is_won and fewest_possible < par.moves <= player.game.cursor
