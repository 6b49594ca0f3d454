"""A launch that goes ahead without the store ends up under the player's rules."""

import threading
from contextlib import closing

import pytest

from solitaire.klondike.rules import Rules, Scoring
from solitaire.storage import statistics
from solitaire.storage.game_store import GameStore
from tests.driver import Driver
from tests.store.faults import execute


@pytest.mark.parametrize("has_deal", [True, False])
def test_the_deal_follows_the_options_that_come_late(launch, home, monkeypatch, has_deal):
    with closing(launch(draw=1, scoring="vegas", cumulative=True)):
        pass
    execute(home, "" if has_deal else "DELETE FROM games")
    may_answer, usual = threading.Event(), GameStore.claim_games_in_play
    monkeypatch.setattr(
        GameStore, "claim_games_in_play", lambda *a, **k: may_answer.wait(10) and usual(*a, **k)
    )
    monkeypatch.setattr("solitaire.app._WAIT_FOR_STORE", 0)
    monkeypatch.setattr(Driver, "waits_for_store", False)
    player = launch()
    may_answer.set()
    assert player.read(statistics.vegas_balance) == -52
    assert player.game.rules == Rules(1, Scoring.VEGAS)
