"""Real faults, and a look at the file from outside the game."""

import ctypes
import os
import random
import sqlite3
import sys
from contextlib import closing, contextmanager
from functools import cache

import pytest

from solitaire.features.progress import history
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import Event, EventKind, Origin
from solitaire.klondike.terms import NEW
from solitaire.store import connection, games
from solitaire.store.connection import open_to_read, open_to_write
from solitaire.store.store_file import StoreFile
from tests.examples import deal, random_moves

PAGE = 4096


def store_in(home):
    return home / connection.FILE_NAME


def execute(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(store_in(home))) as db:
        db.executescript(script)


def root_page(home, name):
    with closing(sqlite3.connect(store_in(home))) as db:
        return dict(db.execute("SELECT name, rootpage FROM sqlite_master"))[name]


def spoil(path, page):
    with path.open("r+b") as file:
        file.seek(PAGE * (page - 1))
        file.write(random.Random(page).randbytes(PAGE))


def looking_at(home):
    return closing(open_to_read(store_in(home)))


def last_stored(home):
    with looking_at(home) as db:
        return games.read_game(db, games.last_played(db))


def recovered(home):
    """Opens the store as a window would, and returns how many games it then has."""
    with closing(StoreFile(home, lambda _news: None)) as file:
        file.run(lambda db: connection.is_sound(db) or db.execute("not sound"), to_write=True)
        return file.run(games.count_games, to_write=False)


def all_stored(home):
    """The record of each game in History, by its id."""
    with looking_at(home) as db:
        return {g.id: games.read_game(db, g.id).record for g in history.list_games(db, 0, 10**6)}


@cache
def _some_moves(number):
    return random_moves(deal(number).opening, number, 20)


def past_game(number, outcome, *events, figures=(1, 1, 1), kind=NEW, **origin):
    """Deal `number`, with that for its id: "w" for a win with those figures, "l" for a loss."""
    record, (score, seconds, moves) = deal(number), figures
    game = Game(Origin(kind, record.deal, record.rules, **origin), events, game_id=number)
    game.note(EventKind.BEGIN, game.origin.dealt_on or "")
    game.play(*_some_moves(number))
    if outcome == "w":
        game.append(Event(EventKind.WIN, 1000 * seconds, f"{score} {moves} {10**9}"))
    game.note(EventKind.LEAVE, 10**9)
    return game


def store_games(home, past_games):
    with closing(open_to_write(store_in(home))) as db, connection.transaction(db):
        for game in past_games:
            games.write_game(db, games.game_row(game))


def store_lost_games(home, count, first=1):
    store_games(home, [past_game(number, "l") for number in range(first, first + count)])


@contextmanager
def locked(home, mode="EXCLUSIVE"):
    with closing(sqlite3.connect(store_in(home))) as other_program:
        other_program.execute(f"BEGIN {mode}")
        yield


@contextmanager
def disk_full(_home):
    """No file of this process takes a byte beyond 16 KB."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (16 * 1024, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def bound_by_permissions():
    """Root ignores them, unless it lays that right down. New threads inherit this."""
    if sys.platform != "linux" or os.geteuid():
        yield
        return
    libc, header = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(0x20080522, 0)
    rights, overriding = (ctypes.c_uint32 * 6)(), 0b110
    assert libc.capget(header, rights) == 0
    effective = rights[0]
    rights[0] &= ~overriding
    assert libc.capset(header, rights) == 0
    try:
        yield
    finally:
        rights[0] = effective
        libc.capset(header, rights)
