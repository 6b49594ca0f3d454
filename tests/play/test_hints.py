"""What Hint says, through the real loop."""

from itertools import accumulate

import pytest

from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.solver.hints import first_hint, follow_hints
from solitaire.solver.reasons import Spot
from solitaire.text.cards import card_name
from tests.examples import deal


def game_where(is_wanted):
    """A game that followed Hint until its reason was as wanted, and that reason."""
    for number in range(1, 30):
        record = deal(number, "", Rules(1))
        moves, _ = follow_hints(record.opening)
        for made, position in enumerate(accumulate(moves, Position.play, initial=record.opening)):
            if (hint := first_hint(position)) and is_wanted(hint.reason):
                return record._replace(moves=tuple(moves[:made])), hint.reason
    pytest.fail("no hint was of that kind")


def hint_for(launch, record):
    player = launch(record)
    player.keys("h")
    return player.notice


def test_a_hint_to_draw_shows_its_whole_aim(launch):
    record, reason = game_where(lambda r: r.onto and not isinstance(r.onto, Spot))
    card, target = card_name(reason.card), card_name(reason.onto)
    assert hint_for(launch, record).startswith(
        f"Draw until the {card}, then put it on the {target}."
    )


def test_a_pass_that_costs_points_says_so(launch):
    record, reason = game_where(lambda r: r.cost)
    assert f"Turning the waste over costs {reason.cost} points." in hint_for(launch, record)


def test_a_playable_card_that_is_passed_is_named(launch):
    record, reason = game_where(lambda r: r.passed_over)
    assert f"he {card_name(reason.passed_over.card)}" in hint_for(launch, record)


def test_no_more_moves_waits_until_the_stock_has_been_seen(launch):
    player = launch(deal(103))
    for _ in range(8):
        player.wait(2)
        assert "No useful moves." not in player.texts
        player.play("D")
    player.wait(2)
    assert "No useful moves." in player.texts
