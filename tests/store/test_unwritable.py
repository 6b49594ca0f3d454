"""An older state never overwrites a newer one, and saving comes back by itself."""

import shutil
import sqlite3
import sys
from contextlib import nullcontext

import pygame
import pytest

from solitaire.klondike.moves import DRAW
from solitaire.klondike.play_log import EventKind
from solitaire.klondike.reading.source import only_deal, read_deals
from solitaire.store import connection, games
from solitaire.store.options import read_options
from tests.examples import STANDARD, deal
from tests.store.faults import (
    all_stored,
    bound_by_permissions,
    disk_full,
    last_stored,
    locked,
    looking_at,
    past_game,
    store_games,
    store_in,
    store_lost_games,
)
from tests.store.window import Window

LAG = "Your latest games are not saved yet, so they may be missing here."
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def wait_for_trouble(player):
    player.wait_until(lambda: any(text.startswith("Cannot save") for text in player.texts))


def wait_for_saving(player):
    player.wait_until(lambda: not player.database.trouble)
    player.stored_game()
    player.wait(0.1)


@pytest.mark.parametrize("fault", [disk_full, locked])
def test_while_saving_fails_a_game_comes_back_with_the_moves_that_are_not_stored_yet(
    launch, home, fault
):
    player = launch(deal(1), animation="none")
    player.keys("d", "d")
    game_id = player.game.id
    with fault(home):
        player.keys(*"d" * 20)
        wait_for_trouble(player)
        player.keys("f2", "f4")
        assert LAG in player.texts
        player.keys("escape", "f6")
        assert LAG in player.texts
        player.choose("Continue this game") if fault is disk_full else player.keys(
            "escape", "ctrl+z"
        )
        assert (player.game.id, player.game.cursor) == (game_id, 22)
    wait_for_saving(player)
    assert all_stored(home) == {game_id: deal(1, "D " * 22)}
    assert last_stored(home).id == game_id


def test_an_older_state_never_overwrites_a_newer_one(home):
    older, newer = past_game(1, "l"), past_game(1, "l")
    newer.note(EventKind.RESUME)
    newer.play(DRAW)
    store_games(home, [newer, older])
    assert all_stored(home) == {1: newer.record}


def test_a_game_stays_claimed_until_its_last_move_is_stored(launch, home):
    first = launch(deal(1, "D"))
    first.stored_game()
    second = launch()
    with locked(home, "IMMEDIATE"):
        first.keys("d", "f2")
        second.keys("f6")
        second.choose("Continue this game")
        assert "another window" in second.notice
    wait_for_saving(first)
    second.keys("f6")
    second.choose("Continue this game")
    assert second.game.record == deal(1, "D D")


@posix_only
def test_a_launch_with_no_room_resumes_its_game(home):
    with Window(home, 1) as window:
        window.press("d", "d")
    with Window(home) as window:
        window.press(*"d" * 20)
        window.kill()
    with Window(home, room=16 * 1024) as window:
        window.press("d")
        assert (len(window.moves.split()), window.is_stored) == (23, False)
        window.ask("room", None)
    assert [*all_stored(home).values()] == [deal(1, "D " * 23)]


def failing(function, times):
    failures = iter(range(times))

    def flaky(db, *arguments, **keywords):
        has_games = db.execute("SELECT 1 FROM games WHERE kind = 'posted'").fetchone()
        if has_games and next(failures, None) is not None:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR
            raise error
        return function(db, *arguments, **keywords)

    return flaky


@pytest.mark.parametrize("times", [1, 4, 9])
@pytest.mark.parametrize("query", ["read_game", "games_on_table"])
def test_a_passing_read_error_at_launch_does_not_stop_the_resume(
    launch, home, monkeypatch, query, times
):
    launch(deal(1, "D")).close()
    monkeypatch.setattr(games, query, failing(getattr(games, query), times))
    player = launch()
    player.wait_until(lambda: player.game.record == deal(1, "D"))
    player.close()
    assert launch().game.record == deal(1, "D")


def test_a_store_that_cannot_be_read_at_launch_brings_its_game_and_options_later(launch, home):
    launch(deal(1, "D"), felt="blue").close()
    other_program = sqlite3.connect(store_in(home))
    other_program.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    player = launch()
    assert player.moves == ""
    other_program.close()
    player.wait_until(lambda: player.moves)
    assert (player.game.record, player.options.felt) == (deal(1, "D"), "blue")


@pytest.mark.parametrize("name", [connection.FILE_NAME, pytest.param(".", marks=posix_only)])
@pytest.mark.parametrize("is_mended_in_play", [True, False])
def test_what_was_read_only_saves_once_it_is_writable(launch, home, name, is_mended_in_play):
    launch(deal(1, "D")).close()
    with bound_by_permissions():
        (home / name).chmod(0o555)
        player = launch()
        player.play("D")
        wait_for_trouble(player)
        if not is_mended_in_play:
            player.close()
        (home / name).chmod(0o755)
        player = player if is_mended_in_play else launch()
        player.play("AS>F")
        wait_for_saving(player)
    assert last_stored(home).record == deal(1, "D D AS>F" if is_mended_in_play else "D AS>F")


@posix_only
def test_two_windows_that_could_not_claim_one_game_both_keep_their_moves(launch, home):
    launch(deal(1, "D")).close()
    with bound_by_permissions():
        home.chmod(0o555)
        first, second = launch(), launch()
        first.play("AS>F", "D")
        second.play("AH>F")
        home.chmod(0o755)
        first.close(), second.close()
    assert set(all_stored(home).values()) == {deal(1, "D AS>F D"), deal(1, "D AH>F")}


def test_where_the_folder_cannot_be_made_the_game_saves_once_it_can(launch, home):
    home.write_text("a file, where the folder should be")
    player = launch(deal(1))
    player.play("D")
    wait_for_trouble(player)
    home.unlink()
    player.wait_until(lambda: "Deal 1" in player.texts)
    assert (last_stored(home).record, player.dialog) == (deal(1, "D"), None)


@posix_only
@pytest.mark.parametrize("fault", [nullcontext, disk_full, locked])
def test_a_folder_that_is_deleted_in_play_is_made_again(launch, home, fault):
    store_lost_games(home, 20)
    player = launch(deal(77), felt="blue")
    player.play("D")
    before = all_stored(home)
    with fault(home):
        player.play("D")
        shutil.rmtree(home)
        player.play("D")
        if fault is not nullcontext:
            player.send(pygame.QUIT)
            assert any("you will lose them all" in text for text in player.texts)
            player.keys("escape")
    wait_for_saving(player)
    assert any("21 games were restored." in text for text in player.texts)
    assert all_stored(home) == before | {player.game.id: deal(77, "D D D")}
    with looking_at(home) as db:
        assert read_options(db).felt == "blue"
    assert launch().game.id != player.game.id


@posix_only
def test_where_a_deleted_store_cannot_be_read_the_game_says_so(launch, home):
    store_lost_games(home, 20)
    player = launch(deal(77))
    with store_in(home).open("r+b") as file:
        shutil.rmtree(home)
        file.write(b"no store" * 1000)
    player.play("D")
    assert any("could not be read, and may be lost" in text for text in player.texts)
    assert [*all_stored(home).values()] == [deal(77, "D")]


def test_closing_with_unsaved_moves_asks_first_and_offers_a_copy(launch, home):
    player = launch(deal(1))
    player.stored_game()
    with locked(home):
        player.keys("d", "ctrl+r", "d", "d")
        player.send(pygame.WINDOWCLOSE)
        player.send(pygame.QUIT)
        assert (len(player.screen.dialogs), player.app.is_running) == (1, True)
        player.choose("Copy game")
        copied = pygame.scrap.get_text()
        earlier = copied.split("each # sign.\n")[1].replace("#", "")
        opened = [only_deal(read_deals(text, STANDARD)) for text in (copied, earlier)]
        assert opened == [deal(1, "D D"), deal(1, "D")]
        player.keys("escape", "ctrl+q")
        player.choose("Exit anyway")
        assert not player.app.is_running


def test_closing_asks_nothing_if_no_move_would_be_lost(launch, home):
    player = launch(deal(1))
    player.stored_game()
    with locked(home):
        player.play("D")
        wait_for_trouble(player)
    player.send(pygame.QUIT)
    assert (player.app.is_running, last_stored(home).cursor) == (False, 1)
    player.close()
    with locked(home):
        player = launch()
        player.send(pygame.QUIT)
        assert not player.app.is_running
