import pytest

from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.drop_list import DropList
from solitaire.ui.widgets.list_view import Cell, Heading, ListView, Source
from tests.examples import deal


def list_of(player, length, fetch, height=0):
    dialog, source = Dialog("Numbers", 400, height), Source(length, fetch, lambda n: [Cell(str(n))])
    numbers = dialog.body.add(ListView("Rows", 3, [Heading("N")], source, list, list))
    player.screen.open(dialog)
    return numbers


def test_rows_that_arrive_late_are_shown_and_selected(launch):
    player, arrived = launch(deal(1)), []
    numbers = list_of(player, 50, lambda first, count: arrived[first : first + count])
    player.keys("end")
    assert numbers.selection is None
    arrived += range(50)
    numbers.reload()
    assert (numbers.selection, numbers.active.name) == (49, "N: 49")


def test_a_list_uses_the_height_of_its_dialog(launch):
    player = launch(deal(1), window_width=640, window_height=480)
    numbers = list_of(player, 50, lambda first, count: range(first, first + count), height=2000)
    rows = len(numbers.children)
    player.resize(640, 880)
    player.keys("page down")
    assert numbers.selection == len(numbers.children) == rows + 10
    assert numbers.rect.contains(numbers.children[-1].rect)


@pytest.fixture
def fruit(launch):
    player, dialog = launch(deal(1)), Dialog("Lunch", 400)
    player.chosen, captions = [], {"a": "Apple", "p": "Pear", "l": "Plum", "q": "Quince"}
    dialog.body.add(DropList("Fruit", captions, "p", player.chosen.append))
    player.screen.open(dialog)
    return player


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [("up return", ["a"]), ("p space", ["l"]), ("end return", ["q"]), ("down escape", [])],
)
def test_a_drop_list_by_keys_changes_nothing_until_it_is_entered(fruit, keys, chosen):
    fruit.keys("space")
    assert fruit.screen.active.name == "Pear"
    fruit.keys(*keys.split())
    assert (fruit.chosen, fruit.dialog) == (chosen, "Lunch")


def test_a_drop_list_by_mouse(fruit):
    fruit.choose("Fruit: Pear", "Quince", "Fruit: Quince")
    fruit.click(fruit.felt)
    assert (fruit.chosen, fruit.dialog) == (["q"], "Lunch")


def test_history_uses_a_tall_window(launch):
    player = launch(deal(1), window_width=640, window_height=480, animation="none")
    player.keys(*["d", "f2"] * 14, "d", "f6")
    player.wait_until(lambda: player.dialog)
    rows = player.screen.dialog.games.children
    assert len(rows) < 9
    player.resize(480, 1000)
    assert sum(row.visible for row in player.screen.dialog.games.children) >= 14
