from datetime import date

import pytest

from solitaire.features.play import pool
from solitaire.features.progress.history import list_games
from solitaire.features.progress.rating.queries import ended_games
from solitaire.features.progress.statistics import HOUSE_RULES, Scope, statistics
from solitaire.klondike.moves import COLUMN_PLACES, STOCK
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.grading.daily import daily_deal
from solitaire.solver.grading.grades import Difficulty
from solitaire.solver.grading.grading import has_grade
from solitaire.ui.commands import Command
from solitaire.ui.words.cards import card_name
from tests.examples import LAST_MOVE, ONE_MOVE_FROM_WINNING, WINNABLE, WINNING_LINE, deal
from tests.scenes import drop

HOUSE = Rules(redeals=5, face_up=True)


def test_a_game_under_house_rules_is_kept_and_counted_apart(launch):
    player = launch(WINNABLE._replace(rules=Rules(face_up=True)), animation="none")
    player.app.current.play(*WINNING_LINE)
    player.close()
    player = launch(deal(2, "", HOUSE))
    player.keys("d")
    player.close()
    player = launch()
    assert player.game.record == deal(2, "D", HOUSE)
    assert player.read(lambda db: list_games(db, 0, 1))[0].rules == HOUSE
    house = player.read(lambda db: statistics(db, HOUSE_RULES))
    assert (house.played, house.won, house.records) == (2, 1, ([], None, None))
    assert player.read(lambda db: statistics(db, HOUSE)) == house
    assert player.read(lambda db: (statistics(db, Scope()).played, ended_games(db, 3))) == (0, [])


def test_money_made_under_house_rules_stays_out_of_the_balance(launch):
    player = launch(deal(1, "", HOUSE._replace(scoring=Scoring.VEGAS)), cumulative=True)
    player.keys("d")
    assert player.standing.money is None


def test_graded_deals_are_found_and_kept_for_their_own_limit(launch, monkeypatch):
    monkeypatch.setattr(pool, "_UNDER_HOUSE_RULES", 1)
    rules = Rules(1, redeals=3)
    player = launch(deal(1), draw=1, redeals="3", difficulty="easy")
    for _ in range(2):  # The first is searched for, and the second comes from the reserve.
        before = player.game
        player.keys(Command.NEW_GAME)
        player.wait_until(lambda before=before: player.game is not before)
        assert player.game.rules == rules
        assert has_grade(player.game.deal.number, rules, Difficulty.EASY)
        player.wait_until(lambda: player.read(pool._dealt_and_reserve)[1])
    assert {*player.read(pool._dealt_and_reserve)[1].values()} == {(rules, Difficulty.EASY)}


def test_the_daily_deal_ignores_house_rules(launch):
    player = launch(deal(1), redeals="0", face_up=True)
    player.keys(Command.DAILY_DEAL)
    player.wait_until(lambda: player.game.origin.day)
    assert player.game.record == deal(daily_deal(date.today(), Rules()))


def test_finishing_by_hand_leaves_the_finish_to_its_command(launch):
    player = launch(ONE_MOVE_FROM_WINNING, finishes_itself=False)
    player.play(LAST_MOVE)
    assert not player.game.is_won
    player.keys(Command.FINISH)
    assert player.game.is_won


def test_more_rules_reach_the_next_game_and_are_named(launch):
    player = launch(deal(1, "D"), animation="none")
    player.keys(Command.CHOOSE_GAME)
    player.choose(
        "Random", "More rules…", "Times through the deck: The usual: no limit, except in Vegas"
    )
    player.choose("2 times through the deck")
    player.choose("All cards face up", "OK")
    assert "2 times through the deck, All cards face up" in player.texts
    player.choose("Deal")
    assert player.game.rules == Rules(redeals=1, face_up=True)
    assert "Deck turns left 1" in player.texts
    player.keys(*"d" * 9)
    assert "Deck turns left 0" in player.texts
    player.keys("f2")
    player.open_statistics()
    assert {"Played: 0", "With house rules: Won 0 of 1"} <= {*player.texts}


@pytest.mark.parametrize("size", [(480, 800), (640, 480), (1280, 800)])
def test_face_up_every_card_of_a_column_is_read_but_only_the_usual_ones_move(launch, size):
    player = launch(deal(1), animation="none")
    drop(player, deal(1, "", HOUSE))
    player.resize(*size)
    column = player.table.piles[COLUMN_PLACES[6]]
    assert [face.name for face in column.children] == [*map(card_name, column.cards)]
    assert column.showing_of(0).height >= 0.188 * column.base.width
    assert card_name(player.position.stock[0]) in player.table.piles[STOCK].description
    player.keys("7", "escape", "up", "return")
    assert (player.notice, player.moves) == ("This card cannot move until you uncover it.", "")
    assert player.picture_is_current()


def test_a_win_under_house_rules_is_not_rated(launch):
    player = launch(WINNABLE._replace(rules=Rules(face_up=True)), animation="none")
    player.app.current.play(*WINNING_LINE)
    player.wait(1)
    player.wait_until(lambda: not player.is_searching)
    assert any(text.startswith("Games with house rules") for text in player.texts)
    assert not any(text.startswith(("Rating", "New trophy")) for text in player.texts)


def test_face_up_the_order_of_the_deck_lies_under_the_table(launch):
    def order():
        return [text for text in player.texts if text.startswith("The deck in order")]

    player = launch(deal(1, "", HOUSE), animation="none")
    player.keys("d")
    assert card_name(player.position.stock[0]) in order()[0]
    assert player.widget(order()[0]).rect.top >= player.table.rect.bottom
    player.keys("p")
    assert not [each for each in player.screen.walk() if each.name.startswith("The deck in")]
    player.keys("escape", "f2")
    assert (order(), player.picture_is_current()) == ([], True)
