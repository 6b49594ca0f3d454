import pytest

from solitaire.klondike.current_game import Arrival
from tests.examples import deal


def test_a_listener_that_changes_the_game_does_not_reorder_what_later_ones_hear(launch):
    player, heard = launch(deal(1), show_verdict=True), []
    current = player.app.current
    current.game_replaced.connect(lambda arrival, _left: heard.append(arrival))
    current.standing_changed.connect(lambda: heard.append("facts"))
    player.keys("f2")
    assert (heard[:2], player.standing.is_assisted) == ([Arrival.DEALT, "facts"], True)


def test_an_error_in_one_event_is_logged_and_told_once_and_the_game_goes_on(launch, home):
    def fail(_change):
        raise ValueError("ours")

    player, heard = launch(deal(1)), []
    player.expects_errors = True
    player.app.current.position_changed.connect(fail)
    player.app.current.position_changed.connect(heard.append)
    player.keys_at_once("d", "d", "d")
    assert (player.stored_game().record, len(heard)) == (deal(1, "D D D"), 3)
    assert player.spoken.count("Sorry, that did not work. Your game is safe.") == 1
    assert (home / "error.log").read_text().count("ValueError: ours") == 1


@pytest.mark.parametrize("where", ["a timer", "an answer", "painting"])
def test_an_error_anywhere_else_in_the_loop_does_not_close_the_game(launch, monkeypatch, where):
    def fail(*_arguments):
        raise ValueError(where)

    player = launch(deal(1))
    player.expects_errors, player.waits_for_store = True, False
    with monkeypatch.context() as faulty:
        if where == "a timer":
            player.app.timers.after(0, fail)
        elif where == "an answer":
            player.database.read(lambda _db: None, fail)
            player.database.wait()
        else:
            faulty.setattr(player.screen, "paint", fail)
        player.wait(0.1)
    player.keys("d")
    assert (player.moves, [where in error for error in player.app.errors]) == ("D", [True])
