import json
import shutil
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from solitaire.cli import main
from solitaire.features.progress import statistics
from solitaire.klondike.rules import Rules
from solitaire.store import games
from solitaire.store.connection import open_to_write
from tests.examples import LAST_MOVE, ONE_MOVE_FROM_WINNING, deal
from tests.store.faults import (
    all_stored,
    execute,
    last_stored,
    looking_at,
    store_in,
    store_lost_games,
)
from tests.store.window import Window


def test_a_closed_game_resumes_with_its_score_clock_and_history(launch):
    player = launch(deal(10**20 - 1, "", Rules(1)))
    player.close()
    player = launch()
    assert player.game.deal.number == 10**20 - 1
    player.close()
    player = launch(deal(1))
    player.play("AS>F2", "D")
    player.wait(25)
    player.play("AH>F", "D")
    player.keys("ctrl+z", "ctrl+z")
    player.play("JS>1", "9D>2")
    player.keys("ctrl+z")
    player.close()
    before, after = player.game, launch().game
    assert (after.snapshots, after.cursor) == (before.snapshots, before.cursor)
    assert (after.seconds, after.score, after.can_redo) == (25, 16, True)


def test_after_a_win_the_next_launch_deals_anew(launch):
    player = launch(ONE_MOVE_FROM_WINNING)
    player.play(LAST_MOVE)
    player.close()
    assert launch().moves == ""


def test_two_windows_keep_their_own_games(launch):
    first = launch(deal(1))
    first.play("D")
    first.stored_game()
    second = launch()
    assert second.game.id != first.game.id
    second.keys("f6")
    second.choose("Continue this game")
    assert "open in another window" in second.notice
    second.keys("d", "d")
    first.play("AS>F")
    expected = [second.game.record, first.game.record]
    first.close(), second.close()
    assert {launch().game.record for _ in range(2)} == set(expected)


def test_a_second_window_opened_by_accident_displaces_nothing(launch):
    first = launch(deal(1, "D"))
    first.stored_game()
    launch().close()
    first.close()
    assert launch().game.record == deal(1, "D")


def test_an_option_that_makes_no_sense_has_its_default(launch):
    player = launch(
        draw=7, animation="warp", back="'; DROP TABLE games; --", window_width=-5, new=1
    )
    assert (player.game.rules.draw, player.options.animation) == (3, "normal")
    assert player.screen.rect.width == 480


def test_a_store_from_a_newer_version_is_left_untouched(launch, home):
    launch(deal(1)).close()
    execute(home, "PRAGMA user_version = 99")
    before = store_in(home).read_bytes()
    player = launch()
    player.keys("d", "f2")
    player.wait_until(lambda: not player.moves)
    player.keys("d", "f4", "escape")
    assert player.moves == "D"
    assert any("newer version" in text for text in player.texts)
    player.close()
    assert (store_in(home).read_bytes(), [*home.glob("*.*")]) == (before, [store_in(home)])


def test_a_window_stops_writing_once_a_newer_version_has_migrated_the_store(launch, home):
    player = launch(deal(1, "D"))
    player.stored_game()
    execute(home, "PRAGMA user_version = 99")
    player.play("D")
    player.wait_until(lambda: "newer version" in (player.notice or ""))
    with closing(sqlite3.connect(store_in(home))) as db:
        assert db.execute("SELECT moves FROM games").fetchall() == [(1,)]


@pytest.mark.parametrize("timed", [True, False])
def test_the_clock_is_kept_between_moves_without_a_commit(launch, home, capsys, timed):
    player = launch(deal(1), timed=timed)
    player.play("D")
    player.database.settle()
    stored = store_in(home).read_bytes()
    player.wait(62)
    player.database.settle()
    assert store_in(home).read_bytes() == stored
    main(["show", "--json"])
    assert json.loads(capsys.readouterr().out)["seconds"] == 60


def killed_after_thinking(home):
    with Window(home, 1) as window:
        window.press("d")
        window.ask("wait", 62)
        window.kill()


def test_a_game_that_was_killed_resumes_with_its_clock(launch, home):
    killed_after_thinking(home)
    assert launch().game.seconds == 60


@pytest.mark.parametrize("note", [b"", b"1 2", b"\xff\x00"])
def test_a_spoilt_note_of_the_clock_costs_only_the_time_since_the_last_move(launch, home, note):
    killed_after_thinking(home)
    (home / "clock").write_bytes(note)
    player = launch()
    assert (player.moves, player.game.seconds) == ("D", 0)


def test_an_earlier_copy_of_the_store_keeps_its_own_clock(launch, home):
    with Window(home, 1) as window:
        window.press("d")
        earlier = store_in(home).read_bytes()
        window.press("d")
        window.ask("wait", 62)
    store_in(home).write_bytes(earlier)
    shutil.rmtree(home / "backups")
    player = launch()
    assert (player.moves, player.game.seconds) == ("D", 0)


@pytest.mark.parametrize("jump", [-1e6, 1e6])
def test_a_jump_of_the_wall_clock_changes_no_order_and_hides_no_game(
    launch, home, monkeypatch, jump
):
    real_time = time.time
    with monkeypatch.context() as wrong_clock:
        wrong_clock.setattr(time, "time", lambda: real_time() - jump)
        player = launch(deal(1))
        player.keys("d", "f2")
        player.reset_statistics()
        other = launch(deal(2, "D"))
    player.keys("d", "d", "f2", "d")
    other.close(), player.close()
    assert last_stored(home).record == launch().game.record == player.game.record
    with looking_at(home) as db:
        assert statistics.statistics(db, Rules())[:3] == (2, 0, 1)


def test_after_a_kill_the_one_file_is_the_whole_store(home, tmp_path):
    with Window(home, 1) as window:
        window.press(*"ddd")
        window.kill()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    shutil.copy(store_in(home), elsewhere)
    assert [*all_stored(elsewhere).values()] == [deal(1, "D D D")]


def test_a_copy_that_is_put_in_the_stores_place_after_a_kill_opens_whole(launch, home, tmp_path):
    store_lost_games(other := tmp_path / "other", 200)
    with Window(home, 1) as window:
        window.press(*"ddd")
        window.kill()
    shutil.copy(store_in(other), home)
    launch().close()
    assert all_stored(other).items() <= all_stored(home).items()
    assert not [*home.glob("damaged-*")]


def test_every_commit_is_synced_and_needs_no_shared_memory(home):
    with closing(open_to_write(store_in(home))) as db:
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["delete", 3, 1]


def test_nothing_in_the_window_waits_for_the_disk(launch, home, monkeypatch):
    def slow_write(db, row, write=games.write_game):
        assert disk_is_done.wait(20)
        return write(db, row)

    player, disk_is_done = launch(deal(1), scoring="vegas", cumulative=True), threading.Event()
    monkeypatch.setattr(games, "write_game", slow_write)
    player.waits_for_store = False
    player.keys("d", "d", "f2", "d", "ctrl+r", "ctrl+z", "d", "f4", "f6")
    player.wait(11)
    assert (player.game.cursor, last_stored(home).cursor) == (2, 0)
    disk_is_done.set()
    player.close()
    assert [len(record.moves) for record in all_stored(home).values()] == [2, 2]
