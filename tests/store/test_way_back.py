"""The way back to a game that was left stays open until a move in the next."""

from solitaire.commands import Command
from tests.examples import deal


def test_a_visit_to_the_daily_deal_keeps_the_way_back(launch):
    player = launch(deal(1))
    player.keys("d", "f2", "ctrl+d")
    player.wait_until(lambda: player.game.origin.day)
    player.keys("d", Command.BACK_TO_GAME, "ctrl+z")
    assert (player.game.record, player.standing.times_left) == (deal(1, "D"), 0)
