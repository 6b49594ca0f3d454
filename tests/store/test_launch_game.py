"""Which game a launch puts on the table."""

from solitaire.commands import Command
from solitaire.klondike.play_log import NEW
from tests.driver import Driver
from tests.examples import deal, easy_win
from tests.store.faults import locked


def test_a_game_of_another_kind_is_resumed_if_it_was_played_last(launch):
    player = launch(deal(1, "D"))
    player.app.parts.commands.run(Command.LESSON)
    lesson = player.game.id
    player.close()
    assert launch().game.id == lesson


def test_after_a_win_a_new_deal_comes_and_a_game_of_another_kind_waits(launch):
    won = easy_win(0)
    player = launch(won._replace(moves=won.moves[:1]))
    player.app.parts.commands.run(Command.LESSON)
    lesson = player.game.id
    player.keys(Command.BACK_TO_GAME)
    player.app.current.play(*won.moves[1:])
    player.close()
    player = launch()
    assert (player.game.origin.kind, player.moves) == (NEW, "")
    assert lesson in {game.id for game in player.app.current.in_slots.values()}


def test_a_late_store_does_not_displace_the_deal_that_was_asked_for(launch, home, monkeypatch):
    launch(deal(1, "D"), felt="blue").close()
    monkeypatch.setattr(Driver, "waits_for_store", False)
    with locked(home):
        player = launch(deal(5))
    player.wait_until(lambda: player.options.felt == "blue")
    assert player.game.record == deal(5)
