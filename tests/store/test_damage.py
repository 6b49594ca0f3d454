"""Damage costs only what is damaged, and a sound store is never taken for a damaged one."""

import random
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from solitaire.features.progress import statistics
from solitaire.store import connection, games, transfer
from solitaire.store.backups import add_backups
from solitaire.store.connection import open_to_read
from solitaire.store.faults import Trouble
from solitaire.store.options import read_options
from tests.amounts import amount
from tests.driver import Driver
from tests.examples import deal
from tests.store.faults import (
    PAGE,
    all_stored,
    disk_full,
    execute,
    last_stored,
    looking_at,
    recovered,
    root_page,
    spoil,
    store_in,
    store_lost_games,
)
from tests.store.window import Window

SMALL = {"animation": "none", "window_width": 640, "window_height": 480}


def set_aside(home):
    return [*home.glob("damaged-*.sqlite3")]


def backups(home):
    return sorted((home / "backups").iterdir())


def test_each_run_that_changes_the_store_makes_a_backup_and_three_are_kept(launch, home):
    for run in range(1, 6):
        player = launch(deal(run))
        player.keys("d", "d")
        player.close()
    kept = backups(home)
    for run, backup in enumerate(kept, 3):
        with closing(open_to_read(backup)) as db:
            assert games.read_game(db, games.last_played(db)).record == deal(run, "D D")
    assert len(kept) == 3


def test_a_run_that_is_killed_has_made_its_backup(home):
    store_lost_games(home, 3)
    with Window(home, 9) as window:
        window.kill()
    with closing(open_to_read(*backups(home))) as db:
        assert games.count_games(db) == 3


@pytest.mark.parametrize("part", ["the first page", "games", "games_on_table", "options"])
def test_after_damage_the_backup_and_what_can_still_be_read_are_kept(launch, home, part):
    store_lost_games(home, 49)
    launch(deal(77, "D"), felt="blue", **SMALL).close()
    store_lost_games(home, 10, first=100)  # since the backup
    before = all_stored(home)
    spoil(store_in(home), 1 if part == "the first page" else root_page(home, part))
    damaged = store_in(home).read_bytes()
    player = launch()
    (kept,) = set_aside(home)
    assert kept.read_bytes() == damaged
    assert (len(player.screen.dialogs), player.options.felt) == (1, "blue")
    told = " ".join(player.texts)
    assert (kept.name in told, player.game.record) == (True, deal(77, "D"))
    after = all_stored(home)
    assert after.items() <= before.items()
    assert len(after) == (50 if part in ("the first page", "games") else 60)
    assert f"{len(after)} games were restored." in told


def test_a_damaged_backup_is_passed_over(launch, home):
    for number in (1, 2):
        launch(deal(number, "D")).close()
    for path in (store_in(home), backups(home)[-1]):
        spoil(path, 1)
    assert launch().game.record == deal(1, "D")


def test_with_no_backup_a_bad_page_of_games_costs_only_the_games_on_it(home, tmp_path):
    store_lost_games(home, 100)
    before, sound, counts = all_stored(home), store_in(home).read_bytes(), []
    for page in range(root_page(home, "games") + 1, len(sound) // PAGE + 1):
        if b"CREATE " in sound[(page - 1) * PAGE : page * PAGE]:
            continue  # a page of the schema, without which SQLite reads no table
        (folder := tmp_path / str(page)).mkdir()
        store_in(folder).write_bytes(sound)
        spoil(store_in(folder), page)
        counts.append(recovered(folder))
        assert all_stored(folder).items() <= before.items()
    assert 90 <= min(counts) < max(counts) == 100


def test_the_window_plays_while_the_store_is_being_restored(launch, home, monkeypatch):
    def slow_restore(db, folder):
        assert may_finish.wait(20)
        return add_backups(db, folder)

    launch(deal(1, "D"), felt="blue").close()
    spoil(store_in(home), 1)
    may_finish = threading.Event()
    monkeypatch.setattr("solitaire.store.backups.add_backups", slow_restore)
    monkeypatch.setattr("solitaire.app._WAIT_FOR_STORE", 0.01)
    monkeypatch.setattr(Driver, "waits_for_store", False)
    player = launch()
    assert player.notice == "Opening your saved games…"
    may_finish.set()
    player.wait_until(lambda: player.moves)
    assert (player.game.record, player.options.felt) == (deal(1, "D"), "blue")
    assert player.dialog == "Your saved games were damaged"


def spoil_the_schema(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE games", b"CREATE T\xffBLE games"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 100),
        lambda path: path.write_bytes(path.read_bytes()[:6000]),
        spoil_the_schema,
    ],
    ids=["overwritten", "cut short", "schema"],
)
def test_a_damaged_store_is_kept_and_a_new_one_used(launch, home, damage):
    launch(deal(1, "D")).close()
    damage(store_in(home))
    damaged = store_in(home).read_bytes()
    player = launch()
    assert [path.read_bytes() for path in set_aside(home)] == [damaged]
    assert any(text.startswith("1 game was restored.") for text in player.texts)
    player.keys("return", "d")
    player.close()
    assert last_stored(home).record == deal(1, "D D")


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_store_that_has_gone_missing_comes_back_from_its_backup(launch, home, lose):
    launch(deal(1, "D")).close()
    lose(store_in(home))
    player = launch()
    assert (player.dialog, player.game.record) == ("Your saved games were missing", deal(1, "D"))


def test_an_empty_file_with_no_sign_of_use_is_a_first_launch(launch, home):
    home.mkdir()
    store_in(home).touch()
    assert (launch().dialog, set_aside(home)) == (None, [])


def test_a_restore_that_finds_no_room_is_finished_later(launch, home):
    store_lost_games(home, 50)
    launch(deal(77, "D")).close()
    before = all_stored(home)
    spoil(store_in(home), 1)
    with disk_full(home):
        launch().close()
    player = launch()
    assert any("51 games were restored." in text for text in player.texts)
    assert all_stored(home) == before


def test_damage_found_in_mid_game_costs_neither_that_game_nor_the_options(launch, home):
    store_lost_games(home, 20)
    player = launch(deal(30), felt="blue")
    player.play("D")
    spoil(store_in(home), 1)
    player.play("D")
    assert player.dialog == "Your saved games were damaged"
    player.keys("escape")
    player.open_statistics()
    assert "Played: 21 (1 in progress)" in player.texts
    player.keys("escape", "d")
    player.close()
    assert (len(all_stored(home)), last_stored(home).record) == (21, deal(30, "D D D"))
    with looking_at(home) as db:
        assert read_options(db).felt == "blue"


def test_whatever_bytes_are_damaged_the_game_plays_and_saves(launch, home):
    store_lost_games(home, 8)
    launch(deal(9, "D"), difficulty="random", **SMALL).close()
    sound, generator = store_in(home).read_bytes(), random.Random(1)
    # Not the header, where a changed byte may truly say "read-only" or "a newer format".
    in_use = [place for place, byte in enumerate(sound) if byte and place >= 100]
    for _ in range(amount(10, 40)):
        damaged = bytearray(sound)
        for place in generator.sample(in_use, 3):
            damaged[place] = generator.randrange(256)
        shutil.rmtree(home)
        home.mkdir()
        store_in(home).write_bytes(damaged)
        player = launch()
        for key in ("f4", "f6", "f2", "d"):
            player.database.settle()
            player.keys("escape", "escape", "escape", key)
        player.close()
        assert player.game.cursor == 1
        with looking_at(home) as db:
            assert games.read_game(db, player.game.id).record == player.game.record


def test_a_table_that_was_dropped_comes_back(launch, home):
    store_lost_games(home, 3)
    player = launch(deal(9))
    player.play("D")
    execute(home, "DROP TABLE games")
    player.play("D")
    player.close()
    assert (last_stored(home).record, len(all_stored(home))) == (deal(9, "D D"), 4)


@pytest.mark.parametrize(
    "change",
    ["log = '0 move KS>F' || char(10)", "deal = '1'", "log = log || '0 undo 9'", "log = 7"],
)
def test_one_unreadable_game_costs_no_other(launch, home, change):
    store_lost_games(home, 3)
    before = all_stored(home)
    launch(deal(4, "D"), draw=1).close()
    execute(home, f"UPDATE games SET {change} WHERE id > 3")
    shutil.rmtree(home / "backups")
    player = launch()
    assert player.notice == "Your last game could not be opened."
    player.keys("f6", "end")
    player.choose("Continue this game")
    assert (player.game.record, player.options.draw, set_aside(home)) == (before[1], 1, [])
    player.close()
    with looking_at(home) as db:
        assert {n: games.read_game(db, n).record for n in before} == before
    assert launch().notice is None


@pytest.mark.parametrize("change", ["score = 'x'", "scoring = 'standrad'", "played_at = 1e30"])
def test_a_senseless_value_is_damage(launch, home, change):
    store_lost_games(home, 2)
    launch(deal(3, "D")).close()
    before = all_stored(home)
    execute(home, f"PRAGMA ignore_check_constraints = 1; UPDATE games SET {change} WHERE id = 1")
    player = launch()
    player.keys("d", "escape", "f6")
    assert (len(set_aside(home)), all_stored(home)[1]) == (1, before[1])


@pytest.mark.parametrize("error", [TypeError("ours"), sqlite3.OperationalError("ours")])
def test_our_own_error_is_logged_and_sets_nothing_aside(launch, home, monkeypatch, error):
    def fail(*_):
        raise error

    store_lost_games(home, 3)
    player = launch(deal(9))
    with monkeypatch.context() as faulty:
        faulty.setattr(statistics, "reset", fail)
        player.reset_statistics()
        player.keys("d")
        player.wait_until(lambda: player.database.trouble is Trouble.UNEXPECTED)
    player.close()
    assert (len(all_stored(home)), set_aside(home)) == (4, [])
    assert f"{type(error).__name__}: ours" in (home / "error.log").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="the names are not allowed there")
@pytest.mark.parametrize("name", ["my games", "100%41", "why?mode=ro", "#1", "blåbær"])
def test_no_part_of_a_path_is_read_as_part_of_a_uri(tmp_path, name):
    store_lost_games(tmp_path / name, 2)
    like_a_share = Path(f"/{tmp_path}/{name}")
    assert len(all_stored(like_a_share)) == 2


def test_loading_takes_the_games_in_the_log(home, tmp_path):
    store_lost_games(old := tmp_path / "old", 1)
    with closing(sqlite3.connect(store_in(old), isolation_level=None)) as still_open:
        still_open.executescript("PRAGMA journal_mode = WAL; UPDATE games SET id = 7")
        with closing(connection.open_to_write(store_in(home))) as db:
            transfer.load_all(db, home, store_in(old))
    assert [*all_stored(home)] == [7]


def test_the_journal_of_a_missing_store_is_not_applied_to_its_backup(launch, home):
    store_lost_games(home, 30)
    launch(deal(99, "D")).close()
    store_lost_games(home, 30, first=100)
    journal = home / f"{connection.FILE_NAME}-journal"
    with closing(sqlite3.connect(store_in(home))) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE games SET played_order = played_order + 1")
        shutil.copyfile(journal, home / "hot")
    (home / "hot").rename(journal)
    store_in(home).unlink()
    assert (launch().dialog, len(all_stored(home))) == ("Your saved games were missing", 31)
    assert not [*home.glob("damaged-*")]
