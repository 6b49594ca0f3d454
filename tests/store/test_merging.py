"""Computers that play, reset, swap their games and lose their stores, in any order."""

import random
import shutil
from contextlib import closing
from functools import partial
from itertools import count, permutations

import pytest

from solitaire.features.progress import statistics
from solitaire.klondike.game import Game
from solitaire.klondike.moves import DRAW
from solitaire.klondike.play_log import Event, EventKind, Origin
from solitaire.klondike.terms import NEW
from solitaire.store import connection, games, transfer
from solitaire.store.store_file import StoreFile
from tests.amounts import amount
from tests.examples import deal
from tests.store.faults import PAGE, past_game, spoil, store_in


class Computer:
    """Each thing that it does is a run of the store, which ends with a backup."""

    def __init__(self, folder):
        self.folder, self.old_copy = folder, None
        self.read(games.count_games)

    def read(self, query):
        with closing(StoreFile(self.folder, lambda _news: None)) as file:
            answer = file.run(query, to_write=True)
            file.back_up_if_due(0, lambda job: job(), is_closing=True)
            return answer

    def put(self, game):
        self.read(partial(games.write_game, row=games.game_row(game)))

    def load(self, other):
        other.logs  # noqa: B018 (it mends the other's store, as saving to a file would)
        return self.read(
            partial(transfer.load_all, data=self.folder, source=store_in(other.folder))
        )

    @property
    def logs(self):
        return self.read(lambda db: sorted(db.execute("SELECT deal, log FROM games")))

    @property
    def counts(self):
        found = self.read(lambda db: statistics.statistics(db, statistics.Scope()))
        return self.read(games.count_games), found.played, found.won


@pytest.fixture
def computers(tmp_path):
    return [Computer(tmp_path / name) for name in "ABC"]


def swap(one, other):
    return one.load(other), other.load(one)


def test_a_game_that_went_two_ways_stays_two_games(computers):
    one, other, _third = computers
    one.put(past_game(1, "w"))
    other.put(lost := past_game(1, "l"))
    assert [swap(one, other), swap(one, other)] == [(1, 1), (0, 0)]
    lost.note(EventKind.RESUME)
    other.put(lost)
    assert [swap(one, other), swap(one, other)] == [(1, 0), (0, 0)]
    assert one.counts == other.counts == (2, 2, 1)


@pytest.mark.parametrize("outcomes", ["ww", "lw"])
def test_a_deal_that_was_tried_on_both_counts_as_it_did_on_each(computers, outcomes):
    one, other, _third = computers
    for computer, game_id, outcome in zip((one, other), (1 << 30, 1 << 20), outcomes, strict=True):
        game = past_game(1, outcome)
        game.id = game_id
        computer.put(game)
    swap(one, other), swap(one, other)
    assert one.counts == other.counts == (2, 2, outcomes.count("w"))


def test_a_win_that_was_left_on_both_is_one_win(computers):
    one, other, _third = computers
    for computer, left_at in ((one, 1), (other, 2)):
        game = past_game(1, "w")
        game.log[-1] = Event(EventKind.LEAVE, 0, str(left_at))
        computer.put(game)
    swap(one, other)
    assert one.counts == other.counts == (1, 1, 1)


def test_a_reset_stays_on_its_own_computer(computers):
    one, other, _third = computers
    one.put(past_game(1, "w"))
    one.put(lost := past_game(2, "l"))
    other.load(one)
    other.read(statistics.reset)
    lost.note(EventKind.RESUME)
    other.put(lost)
    swap(one, other)
    assert (one.counts, other.counts) == ((2, 2, 1), (2, 0, 0))


def test_a_win_that_version_3_made_into_practice_stays_a_win_where_it_was_played(computers):
    one, other, _third = computers
    one.put(won := past_game(1, "w"))
    won.note(EventKind.RETRY)
    other.put(won)
    one.load(other)
    assert one.counts == (1, 1, 1)


def play(computer, chance, ticks):
    """Begin a game or go on with one, and perhaps end it. Returns its deal and its log."""
    unwon = computer.read(
        lambda db: db.execute("SELECT id FROM games WHERE result != 'won'").fetchall()
    )
    if unwon and chance.random() < 0.6:
        game = computer.read(partial(games.read_game, game_id=chance.choice(unwon)[0]))
        game.note(EventKind.RESUME)
    else:
        record = deal(chance.randrange(1, 6))
        game = Game(Origin(NEW, record.deal, record.rules), game_id=next(ticks) << 20)
    game.clock.catch_up(next(ticks))
    game.play(DRAW)
    end = chance.choice([None, (EventKind.LEAVE, 10**9), (EventKind.WIN, 1, 1, 10**9)])
    if end:
        game.note(*end)
    computer.put(game)
    return game.deal, game.log.text


def lose_the_store(computer, chance):
    store = store_in(computer.folder)
    match chance.choice(["delete", "empty", "page", "older"]):
        case "delete":
            store.unlink()
        case "empty":
            store.write_bytes(b"")
        case "page":
            spoil(store, chance.randint(1, store.stat().st_size // PAGE))
        case "older" if computer.old_copy:
            shutil.copyfile(computer.old_copy, store)
    computer.read(lambda db: connection.is_sound(db) or db.execute("damaged"))


@pytest.mark.parametrize("seed", range(amount(4, 24)))
def test_no_game_is_lost_and_all_end_with_the_same_games(computers, seed):
    chance, ticks = random.Random(seed), count(1)
    computers = computers[: 2 + seed % 2]
    played = []
    for _step in range(50):
        computer, other = chance.sample(computers, 2)
        action = chance.choice(["play"] * 4 + ["load"] * 3 + ["reset", "lose", "copy"])
        logs, counts = computer.logs, computer.counts
        if action == "play":
            played.append(play(computer, chance, ticks))
        elif action == "load":
            computer.load(other)
            assert all(now >= then for now, then in zip(computer.counts, counts, strict=True))
            assert computer.load(other) == 0
        elif action == "reset":
            computer.read(statistics.reset)
        elif action == "lose":
            lose_the_store(computer, chance)
            assert computer.logs == logs
        elif action == "copy":
            computer.old_copy = shutil.copy(store_in(computer.folder), computer.folder / "copy")
    for one, other in permutations(computers, 2):
        swap(one, other)
    states = {(games.format_deal(cards), log) for cards, log in played}
    latest = [
        (cards, log)
        for cards, log in states
        if not any(cards == same and games.continues(later, log) for same, later in states)
    ]
    assert [computer.logs for computer in computers] == [sorted(latest)] * len(computers)
