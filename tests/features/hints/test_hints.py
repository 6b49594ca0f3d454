"""What Hint says, through the real loop."""

from itertools import accumulate

import pytest

from solitaire.klondike.play_log import EventKind
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.solver.hints import first_hint, follow_hints
from solitaire.solver.reasons import Spot
from solitaire.ui.words.cards import card_name
from tests.examples import ENDLESS, deal
from tests.solver.judged import BLUNDER_DEALS, BLUNDERS


def game_where(is_wanted):
    """A game that followed Hint until its reason was as wanted, and that reason."""
    for number in range(1, 30):
        record = deal(number, "", Rules(1))
        moves, _ = follow_hints(record.opening, checked=False)
        for made, position in enumerate(accumulate(moves, Position.play, initial=record.opening)):
            if (hint := first_hint(position)) and is_wanted(hint.reason):
                return record._replace(moves=tuple(moves[:made])), hint.reason
    pytest.fail("no hint was of that kind")


def hint_for(launch, record):
    player = launch(record)
    player.hint()
    return player.notice


def test_a_hint_to_draw_shows_its_whole_aim(launch):
    record, reason = game_where(lambda r: r.onto and not isinstance(r.onto, Spot))
    card, target = card_name(reason.card), card_name(reason.onto)
    assert hint_for(launch, record).startswith(
        f"Draw until you reach the {card}, then move it onto the {target}."
    )


def test_a_pass_that_costs_points_says_so(launch):
    record, reason = game_where(lambda r: r.cost)
    assert f"Turning the deck over costs {reason.cost} points." in hint_for(launch, record)


def test_a_playable_card_that_is_passed_is_named(launch):
    record, reason = game_where(lambda r: r.passed_over)
    assert f"he {card_name(reason.passed_over.card)}" in hint_for(launch, record)


def test_no_more_moves_waits_until_the_stock_has_been_seen(launch):
    player = launch(deal(103))
    for _ in range(8):
        player.wait(2)
        assert "No useful moves are left." not in player.texts
        player.play("D")
    player.wait(2)
    assert "No useful moves are left." in player.texts


def test_the_window_gives_the_checked_hint(launch):
    opening, moves, number = BLUNDERS[-1]
    player = launch(Record(BLUNDER_DEALS[-1], opening.rules, tuple(moves[: number - 1])))
    player.hint()
    assert (str(moves[number - 1]), str(player.table.ghost.move)) == ("6D>1", "6H>1")


def test_no_hint_is_sought_until_one_is_asked_for(launch):
    player = launch(deal(1))
    player.play("D")
    player.wait(1)
    assert player.app.worker.process is None


def test_a_move_made_while_a_hint_is_sought_goes_ahead_and_drops_the_hint(launch):
    player = launch(deal(1))
    player.keys_at_once("h", "h", "d")
    assert (player.moves, player.is_searching) == ("D", False)
    player.wait(1)
    assert (player.table.ghost, player.notice) == (None, None)
    assert not player.game.has(EventKind.HINT)


def test_a_slow_hint_says_so_and_escape_ends_it(launch):
    player = launch(deal(1))
    player.keys("h")
    assert player.notice is None
    player.wait(0.5)
    assert player.notice == "Looking for a hint…"
    player.keys("escape")
    assert (player.notice, player.is_searching) == (None, False)


@pytest.mark.real_worker
def test_a_hint_does_not_wait_for_a_long_search(launch):
    player = launch(ENDLESS, ask_before_help=False)
    player.keys("ctrl+i", "h")
    player.wait_until(lambda: player.table.ghost)
    assert player.is_searching
