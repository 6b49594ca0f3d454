"""A log or a journal that a kill has left beside a store."""

import shutil
import sqlite3
from contextlib import closing

from solitaire.storage import schema, transfer
from tests.examples import deal
from tests.store.faults import all_stored, store_in, store_lost_games


def test_loading_takes_the_games_in_the_log(home, tmp_path):
    store_lost_games(old := tmp_path / "old", 1)
    with closing(sqlite3.connect(store_in(old), isolation_level=None)) as still_open:
        still_open.executescript("PRAGMA journal_mode = WAL; UPDATE games SET id = 7")
        with closing(schema.open_to_write(store_in(home))) as db:
            transfer.load_all(db, home, store_in(old))
    assert [*all_stored(home)] == [7]


def test_the_journal_of_a_missing_store_is_not_applied_to_its_backup(launch, home):
    store_lost_games(home, 30)
    launch(deal(99, "D")).close()
    store_lost_games(home, 30, first=100)
    journal = home / f"{schema.FILE_NAME}-journal"
    with closing(sqlite3.connect(store_in(home))) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE games SET played_order = played_order + 1")
        shutil.copyfile(journal, home / "hot")
    (home / "hot").rename(journal)
    store_in(home).unlink()
    assert (launch().dialog, len(all_stored(home))) == ("Your saved games were missing", 31)
    assert not [*home.glob("damaged-*")]
