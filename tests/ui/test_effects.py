"""How the table answers a move, and how a covered card is seen."""

import pytest

from solitaire.klondike.notation import parse_card
from solitaire.ui.table.effects import Afterglow, Points, Shine
from tests.examples import LAST_MOVE, ONE_MOVE_FROM_WINNING, SAMPLE, deal
from tests.ui.test_touch import tap


def effects(player):
    return {type(effect): effect for effect in player.table.effects.at(player.time)}


def test_points_rise_from_the_card_that_earned_them_and_are_soon_gone(launch):
    player = launch(deal(1))
    player.play("AS>F")
    player.wait(0.3)
    first, spot = effects(player), player.table.spot_of(parse_card("AS"))
    assert (first[Points].text, first[Afterglow].area) == ("+15", tuple(spot))
    player.wait(0.3)
    assert spot.top <= effects(player)[Points].area[1] < first[Points].area[1]
    assert player.picture_is_current()
    player.wait(1)
    assert (effects(player), player.table.is_moving) == ({}, False)


def test_an_effect_delays_no_move(launch):
    player = launch(deal(1))
    player.play("AS>F")
    player.wait(0.3)
    player.keys("d")
    assert (player.moves, Points in effects(player)) == ("AS>F D", True)


def test_a_finished_suit_shines(launch):
    player = launch(ONE_MOVE_FROM_WINNING)
    player.play(LAST_MOVE)
    player.wait_until(lambda: Shine in effects(player))
    assert 13 in player.table.position.heights.values()


@pytest.mark.parametrize(
    ("options", "shown"), [({"animation": "none"}, set()), ({"relaxed": True}, {Afterglow})]
)
def test_options_turn_effects_off(launch, options, shown):
    player = launch(deal(1), **options)
    player.play("AS>F")
    player.wait(0.3)
    assert set(effects(player)) == shown


def by_keys(player, card):
    player.keys("down", "down")
    player.press_until("right", lambda: card in getattr(player.screen.active, "cards", ()))
    player.press_until("up", lambda: player.table.peeked == card)


@pytest.mark.parametrize(
    "look_at",
    [
        lambda player, card: player.click(player.at(str(card)), button=3),
        lambda player, card: tap(player, player.at(str(card)), 1),
        by_keys,
    ],
    ids=["mouse", "touch", "keys"],
)
def test_a_covered_card_can_be_seen_whole(launch, look_at):
    player, queen = launch(SAMPLE, animation="none"), parse_card("QS")
    lower_half = player.table.spot_of(queen).move(0, player.table.images.size[1] // 2)
    before = player.picture(lower_half)
    look_at(player, queen)
    player.wait(0.1)
    assert (player.table.peeked, player.picture(lower_half) != before) == (queen, True)
    assert player.game.record == SAMPLE
    player.keys("d")
    assert (player.table.peeked, player.picture_is_current()) == (None, True)
