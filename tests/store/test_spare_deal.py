"""A message at launch costs nothing."""

from solitaire.storage import statistics
from tests.store.faults import store_in, store_lost_games


def test_a_restore_at_launch_charges_for_one_deal(launch, home):
    store_lost_games(home, 1)
    player = launch(scoring="vegas", cumulative=True)
    player.database.write("off", lambda db: db.execute("DELETE FROM games WHERE on_table"))
    player.app.current.in_slots.clear()
    player.close()
    store_in(home).unlink()
    player = launch()
    assert player.dialog == "Your saved games were missing"
    assert player.read(statistics.vegas_balance) == -52
