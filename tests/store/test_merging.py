"""Two computers that swap their games again and again."""

from contextlib import closing

import pytest

from solitaire.klondike.play_log import EventKind
from solitaire.storage import games, merging, schema, statistics
from solitaire.storage.history import count_games
from tests.store.faults import past_game


@pytest.fixture
def stores():
    with (
        closing(schema.migrated(schema.connect(""))) as one,
        closing(schema.migrated(schema.connect(""))) as other,
    ):
        yield one, other


def put(db, game):
    games.write_game(db, games.game_row(game))


def swap(one, other):
    return merging.merge(one, other), merging.merge(other, one)


def listed_and_played(stores):
    return {(count_games(db), statistics.statistics(db, (None, None)).played) for db in stores}


def test_a_game_that_went_two_ways_stays_two_games(stores):
    put(stores[0], past_game(1, "w"))
    put(stores[1], lost := past_game(1, "l"))
    assert [swap(*stores), swap(*stores)] == [(1, 1), (0, 0)]
    lost.note(EventKind.RESUME)
    put(stores[1], lost)
    assert [swap(*stores), swap(*stores)] == [(0, 1), (0, 0)]
    assert listed_and_played(stores) == {(2, 1)}


def test_a_deal_that_was_tried_on_both_counts_once(stores):
    for db, game_id in zip(stores, (1, 10**6), strict=True):
        game = past_game(1, "w")
        game.id = game_id
        put(db, game)
    swap(*stores), swap(*stores)
    assert listed_and_played(stores) == {(2, 1)}


def test_a_reset_holds_when_a_backup_from_before_it_is_merged_first(stores):
    store, backup = stores
    put(store, past_game(1, "l"))
    merging.merge(store, backup)
    statistics.reset(store)
    swap(store, backup)
    assert listed_and_played(stores) == {(1, 0)}
