"""An answer of the store may be out of date when it comes."""

import threading
from functools import partial

from solitaire.current_game import Arrival
from tests.examples import deal
from tests.store.faults import all_stored, store_lost_games


def test_a_game_that_is_asked_for_twice_stays_one_game(launch, home):
    store_lost_games(home, 1, first=10)
    store_lost_games(home, 1, first=20)
    player, may_answer = launch(deal(1)), threading.Event()
    player.waits_for_store = False
    player.database.on_thread(lambda: may_answer.wait(10))
    resume = partial(player.app.current.start, arrival=Arrival.RESUMED)
    for game_id in (10, 20, 10):
        player.app.parts.store.find(game_id, resume, claim=True)
    may_answer.set()
    player.database.settle()
    player.keys("d")
    player.database.settle()
    assert (sorted(all_stored(home)), player.standing.times_left) == ([10, 20], 2)
