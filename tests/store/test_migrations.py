import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from solitaire.cli import main
from solitaire.features.progress import statistics
from solitaire.klondike.rules import Rules, Scoring
from solitaire.store import connection, games, schema
from solitaire.store.connection import migrate
from tests.examples import deal
from tests.store.faults import (
    all_stored,
    execute,
    last_stored,
    locked,
    looking_at,
    recovered,
    root_page,
    spoil,
    store_in,
)

DATA = Path(__file__).parent.parent / "data"
FORMATS = (*schema.OLDER_FORMATS, schema.FORMAT_VERSION)
FIGURES_OF_FORMAT_3, PLAYED_ON = (
    DATA / "store-format-3-played.json",
    datetime(2027, 1, 1, 12, tzinfo=UTC),
)
ON_THE_TABLE = deal(1, "AS>F3 D", Rules(1, Scoring.VEGAS))


def store_of_format(home, version):
    log = "PRAGMA journal_mode = WAL" * (version < 4)
    execute(home, (DATA / f"store-format-{version}.sql").read_text() + log)


def dump(home):
    with closing(sqlite3.connect(store_in(home))) as db:
        return [connection.format_of(db), *db.iterdump()]


def definitions(db):
    return set(db.execute("SELECT name FROM sqlite_master"))


@pytest.mark.parametrize("version", FORMATS)
def test_every_format_ends_as_the_newest_which_never_changes(home, version):
    store_of_format(home, version)
    with looking_at(home) as db, closing(connection.migrated(connection.connect(""))) as new:
        assert connection.is_sound(db)
        assert definitions(db) == definitions(new)


@pytest.mark.parametrize("version", FORMATS)
def test_a_store_of_every_format_opens_whole(launch, home, version):
    store_of_format(home, version)
    player = launch()
    assert player.game.record == ON_THE_TABLE
    assert (player.game.seconds, player.game.can_redo, player.options.felt) == (12, True, "blue")
    player.open_statistics()
    player.choose("Draw three", "Standard")
    assert {"Played: 1", "Won: 0", "Current streak: 1 loss"} <= set(player.texts)
    player.close()
    assert [len(record.moves) for record in all_stored(home).values()] == [2, 1, 137]
    assert dump(home)[0] == schema.FORMAT_VERSION


@pytest.mark.parametrize("version", FORMATS)
def test_a_damaged_store_of_every_format_keeps_what_can_be_read(home, version):
    store_of_format(home, version)
    spoil(store_in(home), root_page(home, "reserve"))
    assert recovered(home) == 3
    with looking_at(home) as db:
        assert games.read_game(db, games.last_played(db)).record == ON_THE_TABLE
        assert statistics.statistics(db, Rules())[:4] == (1, 0, 1, -1)


def test_a_reset_of_format_1_stays_in_force(home):
    store_of_format(home, 1)
    reset = "SELECT 'statistics_reset_at', ended_at FROM games WHERE outcome = 'won'"
    execute(home, f"UPDATE games SET preplayed = 0; INSERT INTO options {reset}")
    with looking_at(home) as db:
        assert statistics.statistics(db, Rules())[:3] == (1, 0, 1)


def test_the_options_in_force_stay_in_force(launch, home):
    store_of_format(home, 1)
    execute(home, "INSERT INTO options VALUES ('scoring', 'vegas')")
    player = launch()
    player.keys("f2")
    assert (player.game.rules.scoring, player.game.origin.difficulty) == (Scoring.VEGAS, "medium")


@pytest.mark.parametrize(("cursor", "outcome"), [(137, "won"), (136, "lost")])
def test_a_won_record_that_format_1_listed_as_lost_is_won(home, cursor, outcome):
    store_of_format(home, 1)
    execute(home, f"UPDATE games SET outcome = 'lost', cursor = {cursor} WHERE preplayed")
    with looking_at(home) as db:
        assert db.execute("SELECT result FROM games WHERE kind = 'posted'").fetchall() == [
            (outcome,)
        ]


def test_show_and_stats_read_an_older_store_without_changing_it(home, capsys):
    store_of_format(home, 1)
    before = store_in(home).read_bytes()
    assert main(["show"]) == main(["stats", "--json"]) == 0
    *record, figures = capsys.readouterr().out.splitlines()
    assert (record[-1], json.loads(figures)["played"]) == ("Moves: AS>F3 D", 2)
    assert store_in(home).read_bytes() == before


def test_a_kill_in_a_migration_leaves_the_older_format_whole(launch, home):
    store_of_format(home, 1)
    before = dump(home)
    script = (
        "import os, sys\n"
        "from solitaire.store import connection\n"
        "db = connection.connect(sys.argv[1])\n"
        "db.execute('PRAGMA cache_size = 1')\n"
        "db.set_trace_callback(lambda sql: 'user_version =' in sql and os._exit(9))\n"
        "connection.migrated(db)"
    )
    assert subprocess.run([sys.executable, "-c", script, store_in(home)]).returncode == 9
    assert dump(home) == before
    assert launch().game.record == ON_THE_TABLE


def test_a_migration_waits_for_a_window_that_is_writing(launch, home):
    store_of_format(home, 1)
    with locked(home):
        player = launch()
    player.wait_until(lambda: player.game.record == ON_THE_TABLE)
    player.play("D")
    player.close()
    assert last_stored(home).cursor == 3


def test_of_two_windows_that_migrate_at_once_the_second_does_nothing(home):
    store_of_format(home, 1)
    with closing(connection.connect(store_in(home))) as first:
        with closing(connection.connect(store_in(home))) as second:
            second.set_trace_callback(lambda sql: "BEGIN" in sql and migrate(first))
            migrate(second)
        assert connection.format_of(first) == schema.FORMAT_VERSION


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_the_figures_of_format_3_are_unchanged(home, capsys, time_machine, is_saved_again):
    time_machine.move_to(PLAYED_ON)
    execute(home, (DATA / "store-format-3-played.sql").read_text())
    if is_saved_again:
        with closing(connection.open_to_write(store_in(home))) as db:
            for (game_id,) in db.execute("SELECT id FROM games").fetchall():
                games.write_game(db, games.game_row(games.read_game(db, game_id)))
    assert main(["stats", "--json"]) == 0
    now, then = json.loads(capsys.readouterr().out), json.loads(FIGURES_OF_FORMAT_3.read_text())
    for new, old in zip(
        (now["total"], *now["rule_sets"]), (then["total"], *then["rule_sets"]), strict=True
    ):
        assert new.pop("later_wins") == 0
        if old.get("scoring") == "standard":  # these list wins only now
            old["best_scores"] = [best for best in old["best_scores"] if best["score"]]
    for added_since in ("ratings", "house_rules", "puzzles_solved", "challenges_met", "trophies"):
        del now[added_since]
    assert now == then
