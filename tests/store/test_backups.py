"""Whatever a backup holds belongs in the store."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from solitaire.store import games
from solitaire.store.backups import backups_in
from tests.examples import deal
from tests.store.faults import (
    all_stored,
    disk_full,
    execute,
    last_stored,
    looking_at,
    past_game,
    store_games,
    store_in,
    store_lost_games,
)
from tests.store.test_migrations import FORMATS, ON_THE_TABLE, store_of_format


@pytest.fixture
def thirty_games(launch, home):
    """In the store and in its backup."""
    store_lost_games(home, 29)
    launch(deal(77, "D"), felt="blue").close()
    return all_stored(home)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
def test_a_store_deleted_in_play_comes_back_though_the_disk_was_full(launch, home, thirty_games):
    player = launch()
    store_in(home).unlink()
    with disk_full(home):
        player.play("D")
        player.close()
    for _ in range(4):
        launch().close()
    assert all_stored(home) == thirty_games


@pytest.mark.parametrize("first", [1, 500], ids=["old copy", "another store"])
def test_a_smaller_store_that_takes_its_place_gets_the_games(
    launch, home, tmp_path, thirty_games, first
):
    store_lost_games(small := tmp_path / "small", 1, first)
    shutil.copyfile(store_in(small), store_in(home))
    player = launch()
    assert any(f"{30 - (first == 1)} games were restored." in text for text in player.texts)
    assert (player.game.record, player.options.felt) == (deal(77, "D"), "blue")
    assert all_stored(home) == thirty_games | all_stored(small)


def test_an_older_backup_with_games_that_the_newer_ones_lack_is_taken_in(launch, home, tmp_path):
    store_lost_games(home, 3)
    launch(deal(77, "D")).close()
    store_lost_games(tmp_path / "long ago", 1, first=500)
    execute(tmp_path / "long ago", "UPDATE games SET played_order = 1")
    shutil.copyfile(store_in(tmp_path / "long ago"), home / "backups" / "00000000.sqlite3")
    player = launch()
    player.play("D")
    assert (player.dialog, 500 in all_stored(home)) == ("Your saved games were missing", True)


def test_a_backup_that_cannot_be_taken_in_is_never_dropped(launch, home, thirty_games):
    (newer,) = backups_in(home)
    with closing(sqlite3.connect(newer)) as db:
        db.execute("PRAGMA user_version = 99")
    for number in range(1, 5):
        launch(deal(number, "D")).close()
    assert (len(backups_in(home)), newer.exists()) == (4, True)


@pytest.mark.parametrize("is_emptied", [True, False], ids=["emptied", "overwritten"])
def test_the_games_since_the_backup_outlive_the_file(launch, home, is_emptied):
    store_lost_games(home, 6)
    earlier = store_in(home).read_bytes()
    player = launch(animation="none")
    player.keys("d", *["f2", "d"] * 6)
    store_in(home).write_bytes(b"" if is_emptied else earlier)
    player.keys("d")
    assert (len(all_stored(home)), player.database.trouble) == (13, None)
    assert last_stored(home).record == player.game.record


@pytest.mark.parametrize("version", FORMATS)
def test_a_store_that_was_rebuilt_from_a_dump_opens(launch, home, version):
    store_of_format(home, version)
    execute(home, "PRAGMA user_version = 0")
    player = launch()
    assert (player.game.record, player.dialog) == (ON_THE_TABLE, None)
    player.keys("d")
    assert (len(all_stored(home)), last_stored(home).cursor) == (3, 3)


def test_a_store_that_cannot_be_migrated_is_set_aside(launch, home, thirty_games):
    store_in(home).unlink()
    execute(home, "CREATE TABLE games (deal); PRAGMA user_version = 1")
    assert (launch().dialog, all_stored(home)) == ("Your saved games were damaged", thirty_games)


def test_a_game_with_a_hole_in_its_log_gets_its_good_copy_back(launch, home):
    long_game = past_game(1, "l")
    for _ in range(500):
        long_game.undo(), long_game.redo()
    store_games(home, [long_game])
    launch(deal(77, "D")).close()
    content = bytearray(store_in(home).read_bytes())
    start = content.rindex(b"0 undo") - 1024
    content[start : start + 512] = bytes(512)
    store_in(home).write_bytes(content)
    with looking_at(home) as db:
        assert games.read_game(db, 1) is None
    for number in range(2, 6):
        launch(deal(number, "D")).close()
    assert (all_stored(home)[1], len(all_stored(home))) == (long_game.record, 6)
