"""Moving to a new computer."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pygame
import pytest

from solitaire.cli import main
from solitaire.features.progress import statistics
from tests.driver import Driver
from tests.examples import deal, easy_win
from tests.scenes import win
from tests.store.faults import all_stored, execute, spoil, store_in, store_lost_games
from tests.store.test_migrations import FORMATS, store_of_format


@pytest.fixture
def documents(tmp_path, monkeypatch):
    (folder := tmp_path / "Documents").mkdir()
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder)
    return folder


@pytest.fixture
def new_computer(tmp_path):
    with closing(Driver(tmp_path / "new", None, {"animation": "none"})) as player:
        yield player


def save_all(player, documents):
    before = {*documents.iterdir()}
    player.screen.cancel_dialogs()
    player.choose("Game", "Back up or move my games", "Save to a file", "Save here")
    (saved,) = {*documents.iterdir()} - before
    assert any(saved.name in text for text in player.texts)
    player.keys("return")
    return saved


def load(player, path):
    player.screen.cancel_dialogs()
    player.send(pygame.DROPFILE, file=str(path))
    player.choose("Load")
    return " ".join(player.texts)


def contents(home):
    with closing(sqlite3.connect(store_in(home))) as db:
        looks = {p.name: p.read_bytes() for p in home.glob("[dp]*/**/*") if p.is_file()}
        return [*db.iterdump()], looks


def stats(home, monkeypatch, capsys):
    monkeypatch.setenv("SOLITAIRE_HOME", str(home))
    main(["stats", "--json"])
    return json.loads(capsys.readouterr().out)


def test_everything_moves_to_a_new_computer_and_loading_twice_changes_nothing(
    launch, home, documents, new_computer, monkeypatch, capsys
):
    store_lost_games(home, 3)
    for name in ("decks/abc/cards.svg", "pictures/felt-abc.jpg"):
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(name)
    old = launch(felt="blue", animation="none", window_width=700)
    old.reset_statistics()
    win(old)
    old.keys("escape", "f2", "d", "d")
    saved = save_all(old, documents)
    new_computer.choose("Game", "Back up or move my games", "Load from a file")
    new_computer.keys("return")
    assert "5 games were added." in new_computer.texts
    new = new_computer.folder
    assert (all_stored(new), contents(new)[1]) == (all_stored(home), contents(home)[1])
    assert stats(new, monkeypatch, capsys) == stats(home, monkeypatch, capsys)
    assert (new_computer.game.record, new_computer.options.felt) == (old.game.record, "blue")
    assert new_computer.options.window_width != 700
    new_computer.send(pygame.WINDOWFOCUSLOST)  # which stops the clock
    before = contents(new)
    assert "You already had all the games in this file." in load(new_computer, saved)
    assert contents(new) == before


def test_each_game_keeps_its_later_state(launch, documents, new_computer):
    old = launch(deal(1))
    old.keys("d")
    load(new_computer, earlier := save_all(old, documents))
    new_computer.keys("escape", "d", "d")
    load(new_computer, earlier)
    load(old, save_all(new_computer, documents))
    assert old.game.record == new_computer.game.record == deal(1, "D D D")
    assert len(all_stored(old.folder)) == 1


def test_a_game_that_went_two_ways_is_two_games(launch, documents, new_computer):
    old = launch(deal(1))
    old.keys("d")
    load(new_computer, save_all(old, documents))
    new_computer.keys("escape", "d")
    old.play("AS>F")
    for _ in range(2):
        load(old, save_all(new_computer, documents))
    assert {*all_stored(old.folder).values()} == {deal(1, "D D"), deal(1, "D AS>F")}
    assert old.read(lambda db: statistics.statistics(db, statistics.Scope())).played == 2


@pytest.mark.parametrize("version", FORMATS)
def test_a_store_of_any_format_can_be_loaded(home, new_computer, version):
    store_of_format(home, version)
    before = store_in(home).read_bytes()
    assert "3 games were added." in load(new_computer, store_in(home))
    assert (all_stored(new_computer.folder), store_in(home).read_bytes()) == (
        all_stored(home),
        before,
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda home: execute(home, "PRAGMA user_version = 99"), "newer version"),
        (lambda home: execute(home, "DROP TABLE games"), "does not contain saved games"),
        (lambda home: spoil(store_in(home), 2), "is damaged"),
        (lambda home: store_in(home).write_text("a letter"), "is damaged"),
    ],
)
def test_a_wrong_file_is_refused_and_changes_nothing(home, tmp_path, new_computer, change, cause):
    store_lost_games(home, 30)
    change(home)
    with zipfile.ZipFile(path := tmp_path / "wrong.zip", "w") as archive:
        archive.write(store_in(home), store_in(home).name)
        archive.writestr("pictures/felt-abc.jpg", "a picture")
    before = contents(new_computer.folder)
    assert cause in load(new_computer, path)
    assert contents(new_computer.folder) == before


def test_a_zip_of_something_else_is_refused(documents, new_computer):
    with zipfile.ZipFile(documents / "photos.zip", "w") as archive:
        archive.writestr("lake.jpg", "a picture")
    new_computer.choose("Game", "Back up or move my games", "Load from a file", "Open")
    assert "This file does not contain saved games from Solitaire." in new_computer.texts


def test_no_name_in_the_file_leads_out_of_the_looks(home, tmp_path, new_computer):
    store_lost_games(home, 1)
    with zipfile.ZipFile(path := tmp_path / "odd.zip", "w") as archive:
        archive.write(store_in(home), store_in(home).name)
        for name in ("../x", "decks/../x", "decks/../../x", "/x", "backups/x", "decks/a/b/x"):
            archive.writestr(name, "out of place")
    assert "1 game was added." in load(new_computer, path)
    assert [*tmp_path.rglob("x")] == []


@pytest.mark.parametrize("has_won", [True, False])
def test_a_game_in_play_that_ended_on_the_other_computer_has_ended(
    launch, documents, new_computer, has_won
):
    record = easy_win(0)
    old = launch(record._replace(moves=()), animation="none")
    old.play(record.moves[0])
    load(new_computer, save_all(old, documents))
    new_computer.keys("escape")
    if has_won:
        new_computer.app.current.play(*record.moves[1:])
        new_computer.wait(1)
    new_computer.keys("escape", "f2")
    load(old, save_all(new_computer, documents))
    assert (old.game.is_won, old.game.is_untouched) == (has_won, not has_won)
    old.wait(1)
    old.keys("escape", "escape", "f2")
    found = old.read(lambda db: statistics.statistics(db, statistics.Scope()))
    assert found[:3] == (1, has_won, not has_won)


def test_someone_with_games_keeps_their_options(launch, documents, new_computer):
    new_computer.keys("d")
    before = new_computer.options
    load(new_computer, save_all(launch(deal(1, "D"), felt="blue", animation="slow"), documents))
    assert (new_computer.options, len(all_stored(new_computer.folder))) == (before, 2)
