import pytest

from solitaire.ui.widgets.menu import mnemonic
from tests.examples import deal


def test_a_menu_by_mouse(launch):
    player = launch(deal(1, "D"))
    player.choose("Game", "Try this deal again")
    assert (player.game.deal.number, player.moves, player.screen.menu_bar.is_active) == (
        1,
        "",
        False,
    )


def test_a_menu_by_press_drag_and_release(launch):
    player = launch(deal(1))
    player.press(player.widget("Game").rect.center)
    player.move_to(player.widget("Help").rect.center)
    player.release(player.widget("About").rect.center)
    assert player.dialog == "About Solitaire"


@pytest.mark.parametrize(
    "keys",
    [("alt+g", "o"), ("left alt", "g", "o"), ("f10", "right", "left", "down", "o"), ("f5",)],
)
def test_a_menu_by_keys(launch, keys):
    player = launch(deal(1))
    player.keys(*keys)
    assert player.dialog == "Options"


def test_arrows_go_round_a_menu(launch):
    player = launch(deal(1))
    player.keys("f10", "down")
    first, *_, last = player.screen.menu_bar.dropdown.items
    for key, item in (("up", last), ("down", first)):
        player.keys(key)
        assert player.screen.active is item
    player.press_until("down", lambda: player.screen.active.name == "New game with options")
    player.keys("return")
    assert player.screen.dialog.hangs_from


def test_an_open_menu_keeps_input_from_the_table(launch):
    player = launch(deal(1))
    player.keys("alt+c", "d", "a", "7", "f")
    player.click(player.at("AS"))
    assert (player.moves, player.screen.menu_bar.is_active) == ("", False)


def test_what_cannot_be_done_is_disabled(launch):
    player = launch(deal(1))
    assert [player.widget(name).enabled for name in ("Undo", "Redo")] == [False, False]
    player.play("D")
    player.choose("Undo")
    assert [player.widget(name).enabled for name in ("Undo", "Redo")] == [False, True]
    player.choose("Move")
    assert not player.widget("Undo").enabled


@pytest.mark.parametrize("menu", ["Game", "Move", "Coach", "Help"])
def test_each_menu_fits_the_smallest_window_and_has_distinct_mnemonics(launch, menu):
    player = launch(deal(1), window_width=640, window_height=480)
    player.choose(menu)
    dropdown = player.screen.menu_bar.dropdown
    letters = {mnemonic(item.entry.label) for item in dropdown.items} - {""}
    assert len(letters) == len(dropdown.items)
    assert player.screen.rect.contains(dropdown.rect)


def test_a_hidden_button_takes_no_room(launch):
    player = launch(deal(1))
    hint, right = player.widget("Hint"), player.widget("Hint").rect.right
    hint.set_visible(False)
    assert ("Hint" in player.texts, player.widget("Redo").rect.right) == (False, right)
