"""Slow work in the store holds up no move, and shows that it is going on."""

import threading
from contextlib import closing
from functools import partial

import pytest

from solitaire.klondike.current_game import Arrival
from solitaire.store import backups, connection, games
from solitaire.store.claims import Claims
from tests.driver import Driver
from tests.examples import deal
from tests.store.faults import all_stored, execute, last_stored, store_lost_games


@pytest.fixture
def slow_backup(monkeypatch):
    """Events: a backup has begun to check its copy, and it may go on."""

    def check_copy(target):
        has_begun.set()
        assert may_finish.wait(10)
        usual(target)

    has_begun, may_finish, usual = threading.Event(), threading.Event(), backups.check_copy
    monkeypatch.setattr(backups, "check_copy", check_copy)
    monkeypatch.setattr(Driver, "waits_for_store", False)
    yield has_begun, may_finish
    may_finish.set()


def test_a_move_is_stored_while_a_backup_is_being_checked(launch, home, slow_backup):
    has_begun, may_finish = slow_backup
    player = launch(deal(1))
    assert has_begun.wait(10)
    player.keys("d")
    player.database.on_thread((has_written := threading.Event()).set)
    assert has_written.wait(5)  # sooner than the backup gives up
    assert (last_stored(home).record, backups.backups_in(home)) == (deal(1, "D"), [])
    may_finish.set()
    player.close()
    with closing(connection.open_to_read(*backups.backups_in(home))) as db:
        assert db.execute("SELECT plays FROM games").fetchall() == [(1,)]


def test_the_next_launch_may_have_the_game_before_the_last_backup_is_done(
    launch, home, slow_backup
):
    has_begun, may_finish = slow_backup
    may_finish.set()
    player = launch(deal(1))
    player.database.settle()
    has_begun.clear()
    may_finish.clear()
    player.keys("d")
    closing_store = threading.Thread(target=player.database.close)
    closing_store.start()
    assert has_begun.wait(10)
    is_free = (claims := Claims(home)).take(player.game.id)
    claims.release_all()
    may_finish.set()
    closing_store.join()
    assert is_free


def test_damage_that_only_a_backup_finds_is_mended(launch, home):
    store_lost_games(home, 2)
    execute(home, "PRAGMA ignore_check_constraints = 1; UPDATE games SET draw = 2 WHERE id = 1")
    player = launch(deal(9))
    assert (player.dialog, [*all_stored(home)]) == ("Your saved games were damaged", [2])


@pytest.mark.parametrize("key", ["f4", "f6"])
def test_a_late_answer_shows_as_work_in_progress(launch, key):
    player, may_answer = launch(deal(1)), threading.Event()
    player.waits_for_store = False
    player.database.on_thread(lambda: may_answer.wait(10))
    player.keys(key)
    player.wait(0.1)
    at_first = player.notice
    player.wait(0.2)
    later = player.notice
    may_answer.set()
    player.wait_until(lambda: "Your first win is waiting" in player.texts)
    assert (at_first, later) == (None, "Opening your saved games…")
    assert (player.dialog, player.notice) == ("Progress", None)


def test_the_sign_of_work_shows_over_a_dialog_that_fills_the_window(launch):
    player, may_answer = launch(deal(1), window_width=640, window_height=480), threading.Event()
    player.open_statistics()
    player.waits_for_store = False
    player.database.on_thread(lambda: may_answer.wait(10))
    player.choose("Both")
    player.wait(0.3)
    place = player.screen.notice.rect
    busy = player.picture(place)
    may_answer.set()
    player.wait_until(lambda: not player.notice)
    player.wait(0.1)
    assert player.screen.dialog.rect.contains(place)
    assert busy != player.picture(place)


def test_the_games_of_a_deal_are_found_without_reading_every_game():
    with closing(connection.migrated(connection.connect(""))) as db:
        query = f"EXPLAIN QUERY PLAN SELECT id FROM games WHERE {games.SAME_DEAL}"
        assert "games_by_deal" in db.execute(query, {"deal": ""}).fetchone()[-1]


def test_a_game_that_is_asked_for_twice_stays_one_game(launch, home):
    store_lost_games(home, 1, first=10)
    store_lost_games(home, 1, first=20)
    player, may_answer = launch(deal(1)), threading.Event()
    player.waits_for_store = False
    player.database.on_thread(lambda: may_answer.wait(10))
    resume = partial(player.app.current.start, arrival=Arrival.RESUMED)
    for game_id in (10, 20, 10):
        player.app.parts.store.find(game_id, resume, claim=True)
    may_answer.set()
    player.database.settle()
    player.keys("d")
    player.database.settle()
    assert (sorted(all_stored(home)), player.standing.times_left) == ([10, 20], 2)
