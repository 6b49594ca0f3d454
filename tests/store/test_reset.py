"""What a Reset has left out stays out."""

from solitaire.storage import statistics
from tests.examples import deal


def test_a_loss_from_before_a_reset_is_no_free_try(launch):
    player = launch(deal(1))
    lost = player.game.id
    player.keys("d", "f2")
    player.database.write("reset", statistics.reset)
    player.go_to_game(lost)
    player.choose("Continue")
    assert player.game.id == lost
    assert player.read(lambda db: statistics.statistics(db, (None, None))).played == 0
