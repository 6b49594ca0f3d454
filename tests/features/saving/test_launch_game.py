"""Which game a launch puts on the table."""

import shutil
import threading
from contextlib import closing

import pytest

from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress import statistics
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.terms import NEW
from solitaire.solver.grading.grades import Difficulty, starter_deals
from solitaire.store.game_store import GameStore
from solitaire.ui.commands import Command
from tests.driver import Driver
from tests.examples import deal, easy_win
from tests.scenes import drop
from tests.store.faults import execute, locked, past_game, store_games, store_in, store_lost_games


def test_a_game_of_another_kind_is_resumed_if_it_was_played_last(launch):
    player = launch(deal(1, "D"))
    player.app.parts.commands.run(Command.LESSON)
    lesson = player.game.id
    player.close()
    assert launch().game.id == lesson


def test_after_a_win_a_new_deal_comes_and_a_game_of_another_kind_waits(launch):
    won = easy_win(0)
    player = launch(won._replace(moves=won.moves[:1]))
    player.app.parts.commands.run(Command.LESSON)
    lesson = player.game.id
    player.keys(Command.BACK_TO_GAME)
    player.app.current.play(*won.moves[1:])
    player.close()
    player = launch()
    assert (player.game.origin.kind, player.moves) == (NEW, "")
    assert lesson in {game.id for game in player.app.current.in_slots.values()}


def test_a_late_store_does_not_displace_the_deal_that_was_asked_for(launch, home, monkeypatch):
    launch(deal(1, "D"), felt="blue").close()
    monkeypatch.setattr(Driver, "waits_for_store", False)
    with locked(home):
        player = launch(deal(5))
    player.wait_until(lambda: player.options.felt == "blue")
    assert player.game.record == deal(5)


@pytest.mark.parametrize("has_deal", [True, False])
def test_the_deal_follows_the_options_that_come_late(launch, home, monkeypatch, has_deal):
    with closing(launch(draw=1, scoring="vegas", cumulative=True)):
        pass
    execute(home, "" if has_deal else "DELETE FROM games")
    may_answer, usual = threading.Event(), GameStore.claim_games_in_play
    monkeypatch.setattr(
        GameStore, "claim_games_in_play", lambda *a, **k: may_answer.wait(10) and usual(*a, **k)
    )
    monkeypatch.setattr("solitaire.app._WAIT_FOR_STORE", 0)
    monkeypatch.setattr(Driver, "waits_for_store", False)
    player = launch()
    may_answer.set()
    assert player.read(vegas_balance) == -52
    assert player.game.rules == Rules(1, Scoring.VEGAS)


def test_a_restore_at_launch_charges_for_one_deal(launch, home):
    store_lost_games(home, 1)
    player = launch(scoring="vegas", cumulative=True)
    player.database.write("off", lambda db: db.execute("DELETE FROM games WHERE on_table"))
    player.app.current.in_slots.clear()
    player.close()
    store_in(home).unlink()
    player = launch()
    assert player.dialog == "Your saved games were missing"
    assert player.read(vegas_balance) == -52


@pytest.mark.parametrize("moves", ["", "D"])
def test_asking_for_the_deal_in_progress_goes_on_with_it(launch, moves):
    player = launch(deal(1))
    player.keys("d")
    game_id = player.game.id
    drop(player, deal(1, moves).for_sharing)
    player.close()
    player = launch(deal(1, moves))
    assert (player.game.id, player.moves) == (game_id, "D")
    assert player.read(lambda db: statistics.statistics(db, Rules()))[:3] == (1, 0, 0)


def test_a_launch_that_waits_for_the_store_repeats_no_deal(launch, home):
    played = starter_deals(Rules(), Difficulty.MEDIUM)
    store_games(home, [past_game(number, "l") for number in played])
    with locked(home):
        player = launch()
        assert player.game.deal.number not in played
    player.wait_until(lambda: player.game.origin.difficulty == "medium")
    player.keys("d")
    assert player.standing.counts_as == "playing"


def test_a_game_of_an_unknown_kind_is_left_in_the_store_unplayed(launch, home):
    launch(deal(1, "D")).close()
    execute(home, "UPDATE games SET kind = 'race'")
    shutil.rmtree(home / "backups")
    player = launch()
    player.keys("d", "f6", "escape", "f4")
    assert (player.notice, player.game.origin.kind) == (None, NEW)
    kept = "SELECT on_table FROM games WHERE kind = 'race'"
    assert player.read(lambda db: db.execute(kept).fetchall()) == [(1,)]
