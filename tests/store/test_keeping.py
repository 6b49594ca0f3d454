import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from solitaire.klondike.rules import Rules, Scoring
from solitaire.storage import schema
from tests.examples import LAST_MOVE, ONE_MOVE_FROM_WINNING, deal


def store_in(home):
    return home / schema.FILE_NAME


def execute(home, script):
    with closing(sqlite3.connect(store_in(home))) as db:
        db.executescript(script)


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
    assert (after.steps, after.cursor) == (before.steps, before.cursor)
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
    assert second.game.facts.id != first.game.facts.id
    second.keys("f6")
    second.choose("Resume")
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


def overwrite(path):
    path.write_bytes(b"not a database" * 100)


def spoil_the_middle(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xff" * (len(content) - 4096))


def spoil_the_schema(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE moves", b"CREATE T\xffBLE moves"))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:6000])


@pytest.mark.parametrize("damage", [overwrite, spoil_the_middle, spoil_the_schema, cut_short])
def test_a_damaged_store_is_set_aside(launch, home, damage):
    launch(deal(1, "D")).close()
    damage(store_in(home))
    damaged = store_in(home).read_bytes()
    player = launch()
    (kept,) = home.glob("damaged-*.sqlite3")
    assert kept.read_bytes() == damaged
    assert any(kept.name in text for text in player.texts)
    player.keys("return", "d")
    player.close()
    assert launch().game.record == player.game.record


def test_whatever_bytes_are_damaged_the_game_plays_and_saves(launch, home):
    player = launch(animation="none", difficulty="random", window_width=640, window_height=480)
    player.keys(*["d", "d", "f2"] * 8)
    player.close()
    sound, generator = store_in(home).read_bytes(), random.Random(1)
    in_use = [place for place, byte in enumerate(sound) if byte]
    for _ in range(40):
        damaged = bytearray(sound)
        for place in generator.sample(in_use, 3):
            damaged[place] = generator.randrange(256)
        shutil.rmtree(home)
        home.mkdir()
        store_in(home).write_bytes(damaged)
        player = launch()
        player.keys("escape", "f4", "escape", "escape", "f6", "escape", "escape", "f2")
        assert player.desk.database.trouble is None
        player.close()


def test_damage_found_in_mid_game_does_not_lose_that_game(launch, home):
    player = launch(deal(1))
    player.play("D", "AS>F")
    player.stored_game()
    execute(home, "DROP TABLE moves")
    player.play("D")
    player.wait_until(lambda: player.dialog)
    player.close()
    assert launch().moves == "D AS>F D"


@pytest.mark.parametrize(
    "change", ["moves SET move = 'KS>F'", "games SET deal = '1'", "games SET cursor = 9"]
)
def test_one_unreadable_game_costs_no_other(launch, home, change):
    launch(deal(1, "D"), draw=1).close()
    execute(home, f"UPDATE {change}")
    player = launch()
    assert "could not be read" in player.notice
    assert (player.game.rules.draw, list(home.glob("damaged-*"))) == (1, [])


def test_an_option_that_makes_no_sense_has_its_default(launch):
    player = launch(
        draw=7, animation="warp", back="'; DROP TABLE games; --", window_width=-5, new=1
    )
    assert (player.game.rules.draw, player.desk.options.animation) == (3, "normal")
    assert player.screen.rect.width == 640


def test_a_store_from_a_newer_version_is_left_untouched(launch, home):
    launch(deal(1)).close()
    execute(home, "PRAGMA user_version = 99")
    before = store_in(home).read_bytes()
    player = launch()
    player.keys("d", "f2", "d", "f4", "escape")
    assert player.moves == "D"
    assert any("newer version" in text for text in player.texts)
    player.close()
    assert (store_in(home).read_bytes(), [*home.glob("*.*")]) == (before, [store_in(home)])


def test_where_nothing_can_be_written_the_game_goes_on_and_saves_once_it_can(launch, home):
    home.write_text("a file, where the folder should be")
    player = launch(deal(1))
    player.play("D")
    assert any(text.startswith("Cannot save") for text in player.texts)
    home.unlink()
    player.play("D")
    player.wait_until(lambda: "Deal 1" in player.texts)
    player.close()
    assert launch().moves == "D D"


def test_on_a_full_disk_the_game_goes_on_and_says_so(launch):
    player = launch(deal(1), animation="none")
    database = player.desk.database
    # SQLite's own limit on the file's size fails exactly as a full disk does.
    database.read(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    player.keys(*"d" * 300)
    player.wait_until(lambda: "Cannot save: the disk is full" in player.texts)
    database.read(lambda db: db.execute("PRAGMA max_page_count = 100000").fetchall())
    player.close()
    assert launch().game.cursor == 300


def test_a_locked_store_loses_no_move(launch, home):
    player = launch(deal(1))
    player.stored_game()
    with closing(sqlite3.connect(store_in(home))) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        player.play("D", "D")
        player.wait_until(lambda: player.desk.database.trouble)
    player.wait_until(lambda: not player.desk.database.trouble)
    assert player.stored_game().cursor == 2


def test_a_store_of_format_1_opens_whole(launch, home):
    home.mkdir()
    execute(home, (Path(__file__).parent.parent / "data" / "store-format-1.sql").read_text())
    player = launch()
    assert player.game.record == deal(1, "AS>F3 D", Rules(1, Scoring.VEGAS))
    assert (player.game.seconds, player.game.can_redo, player.desk.options.felt) == (
        12,
        True,
        "blue",
    )
    player.keys("f4")
    player.choose("Draw three", "Standard")
    assert {"Played: 2", "Won: 1"} <= set(player.texts)
