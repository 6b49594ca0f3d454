"""With SDL's own finger events, and the mouse events that it makes of them."""

import ctypes
import struct

import pygame
import pytest

from solitaire.ui.system import window
from solitaire.ui.widgets.boxes import Gap
from tests.driver import grip, landing
from tests.examples import WINNABLE, WINNING_LINE, deal
from tests.scenes import SCENES
from tests.ui.test_layout import (
    SMALLEST,
    assert_nothing_is_clipped,
    shortened,  # noqa: F401
)
from tests.ui.test_lists import list_of

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
TWINS = {DOWN: pygame.MOUSEBUTTONDOWN, MOVE: pygame.MOUSEMOTION, UP: pygame.MOUSEBUTTONUP}


def finger(player, kind, point, number=0, on_screen=True):
    (width, height), place = player.screen.rect.size, player.app.window.native.id * on_screen
    fields = (kind, 0, 1, number, point[0] / width, point[1] / height, 0, 0, 1, place)
    event = ctypes.create_string_buffer(struct.pack("IIqqfffffI", *fields), 56)
    window._SDL.SDL_PushEvent(event)
    player.send(TWINS[kind], pos=point, button=1, clicks=1, touch=True)


def tap(player, point, seconds=0.05):
    finger(player, DOWN, point)
    player.wait(seconds)
    finger(player, UP, (point[0] + 6, point[1] - 6))


def tap_on(player, *names):
    for name in names:
        player.wait(0.6)
        tap(player, player.widget(name).rect.center)


def slide(player, start, end, rest=0):
    finger(player, DOWN, start)
    player.wait(rest)
    for step in range(1, 6):
        finger(player, MOVE, [a + (b - a) * step // 5 for a, b in zip(start, end, strict=True)])
    finger(player, UP, end)


def test_a_whole_game_by_finger(launch):
    player = launch(WINNABLE, animation="none")
    for move in WINNING_LINE:
        if player.game.is_won:
            break
        if move.card:
            slide(player, grip(player.table, move.card), landing(player.table, move))
        else:
            tap(player, player.stock)
    assert player.game.is_won


def test_each_tap_counts_once_and_the_first_lands_where_it_was_aimed(launch):
    player = launch(deal(1))
    tap(player, player.at("AS"))
    tap(player, player.stock)
    tap(player, player.stock)
    assert player.moves == "AS>F D D"


def test_a_double_tap_sends_a_card_to_its_foundation(launch):
    player = launch(deal(1), click_to_move=False)
    for _ in range(2):
        tap(player, player.widget("ace of spades").rect.center)
    assert player.moves == "AS>F"


def test_a_long_press_is_a_right_click_and_elsewhere_a_slow_tap(launch):
    player = launch(deal(1))
    tap(player, player.felt, seconds=1)
    tap(player, player.stock, seconds=1)
    assert player.moves == "AH>F AS>F D"
    tap(player, player.widget("Undo").rect.center, seconds=1)
    assert player.moves == "AH>F AS>F"


def test_a_finger_may_rest_on_a_card_before_it_drags_it(launch):
    player = launch(deal(1))
    slide(player, player.at("AS"), player.widget("Foundation 3, empty").rect.center, rest=2)
    assert player.moves == "AS>F3"


def test_a_second_finger_and_a_trackpad_do_nothing(launch):
    player, card = launch(deal(1)), deal(1).opening.columns[6][-1]
    for kind in (DOWN, UP):
        finger(player, kind, player.stock, on_screen=False)
    finger(player, DOWN, grip(player.table, card))
    for kind in (DOWN, UP):
        finger(player, kind, player.stock, number=1)
    finger(player, UP, grip(player.table, card))
    assert player.moves == "AS>F"


def test_covered_cards_spread_for_a_finger_where_there_is_room(launch):
    player = launch(deal(1, "AS>F JS>1"))
    tap(player, player.felt)
    assert player.at("JS")[1] - player.at("QH")[1] == 44


def test_a_swipe_scrolls_a_list_and_chooses_nothing(launch):
    player = launch(deal(1))
    tap(player, player.felt)
    numbers = list_of(player, 50, lambda first, count: range(first, first + count), height=500)
    x, y = numbers.children[6].rect.center
    slide(player, (x, y), (x, y - 5 * 44))
    assert (numbers.children[0].name, numbers.selection) == ("N: 5", 0)
    tap_on(player, "N: 6")
    assert numbers.selection == 6


def test_a_swipe_past_the_end_of_a_list_scrolls_the_dialog(launch):
    player = launch(deal(1), **SMALLEST)
    numbers = list_of(player, 5, lambda first, count: range(first, first + count))
    player.screen.dialog.body.replace([numbers, Gap(600)])
    before = numbers.rect.y
    slide(player, numbers.rect.center, (numbers.rect.centerx, 0))
    assert (numbers.children[0].name, numbers.rect.y < before) == ("N: 2", True)


def test_a_swipe_scrolls_a_dialog(launch):
    player = launch(deal(1), **SMALLEST)
    tap_on(player, "Help", "Game")
    tap_on(player, "Options")
    x, y = (timed := player.widget("Timed game")).rect.center
    slide(player, (x, y), (x, y - 30))
    assert (timed.rect.centery, timed.checked) == (y - 30, True)
    assert player.picture_is_current()


@pytest.mark.parametrize("scene", [*SCENES, "menu", "notice"])
def test_after_a_touch_every_target_is_44_points(launch, shortened, scene):  # noqa: F811
    player = launch(deal(1, "D"), **SMALLEST)
    tap(player, player.felt)
    if scene in SCENES:
        SCENES[scene](player)
        assert_nothing_is_clipped(player, shortened)
    else:
        player.keys({"menu": "alt+g", "notice": "f2"}[scene])
        player.wait(0.1)
    widgets = (player.screen.dialog or player.screen).walk()
    targets = [w for w in widgets if w.is_target]
    assert targets
    assert [(w.name, w.rect.size) for w in targets if min(w.rect.size) < 44] == []
