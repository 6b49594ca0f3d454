from solitaire.widgets.dialog import Dialog
from solitaire.widgets.list_view import Heading, ListView, Source
from tests.examples import deal


def list_of(player, length, fetch):
    dialog, source = Dialog("Numbers", 400), Source(length, fetch, lambda n: [(str(n), "")])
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
