"""With a real AT-SPI client, on a session bus that the test starts."""

import json
import subprocess
from pathlib import Path

import pytest

from solitaire.klondike.moves import ANY_FOUNDATION
from solitaire.ui.words.cards import card_name, place_name
from tests.amounts import amount
from tests.desktop.conftest import require, unavailable
from tests.desktop.desktop import eventually
from tests.examples import MOVES_TO_FINISH, WINNABLE, WINNING_LINE, deal

SYSTEM_PYTHON, BUS_LAUNCHER = "/usr/bin/python3", "/usr/libexec/at-spi-bus-launcher"


class Reader:
    def __init__(self, client):
        self._client = client

    def ask(self, *request):
        print(json.dumps(request), file=self._client.stdin, flush=True)
        return json.loads(self._client.stdout.readline())

    def read(self, wanted):
        """The whole tree, once something in it has that name."""

        def look():
            tree = self.ask("read")
            return wanted in {node["name"] for node in tree} and tree

        return eventually(look)

    def finds(self, name):
        eventually(lambda: self.ask("find", name))

    def click(self, name):
        eventually(lambda: self.ask("click", name))

    def hears(self, words):
        return eventually(lambda: any(words in text for text in self.ask("heard")))

    def focus_reaches(self, name):
        """A pile goes by its name's first part."""

        def focused():
            return [node["name"].split(",")[0] for node in self.ask("read") if node["focused"]]

        return eventually(lambda: focused() == [name])


@pytest.fixture
def reader(desktop):
    require("dbus-run-session", "dbus-send", BUS_LAUNCHER, SYSTEM_PYTHON)
    if subprocess.run(
        [SYSTEM_PYTHON, "-c", "import gi, importlib.util as u; exit(not u.find_spec('pyatspi'))"]
    ).returncode:
        unavailable("python3-pyatspi")
    desktop.env["GSETTINGS_BACKEND"] = "memory"
    bus = desktop.start("dbus-run-session", "--", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat")
    desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    for switch in ("IsEnabled", "ScreenReaderEnabled"):
        call = ["--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
        values = ["string:org.a11y.Status", f"string:{switch}", "variant:boolean:true"]
        subprocess.run(["dbus-send", "--print-reply", *call, *values], env=desktop.env, check=True)
    return Reader(desktop.start(SYSTEM_PYTHON, str(Path(__file__).with_name("atspi_client.py"))))


def test_the_table_is_read_and_no_hidden_card_is_disclosed(desktop, reader):
    desktop.open_game(deal(1))
    tree = reader.read("Column 7, 6 face down, ace of spades")
    names = [node["name"] for node in tree]
    assert {
        "Waste pile, empty",
        "Foundation 4, empty",
        "queen of hearts",
        "Game",
    } <= set(names)
    assert all(
        node["name"] and node["role"] != "unknown" and min(node["bounds"][2:]) > 0 for node in tree
    )
    opening = deal(1).opening
    hidden = [*opening.stock, *(card for column in opening.columns for card in column[:-1])]
    everything = " ".join([*names, *(node["description"] for node in tree), *reader.ask("heard")])
    assert not [card for card in hidden if card_name(card) in everything]


def test_focus_follows_the_keyboard_and_events_are_announced(desktop, reader):
    desktop.open_game(deal(1))
    reader.hears("New game. Columns: queen of hearts")
    desktop.xdotool("key", "7")
    reader.focus_reaches("Column 7")
    reader.read("Deck, 24 face down")
    desktop.xdotool("key", "f")
    reader.hears("Ace of spades to its foundation. Uncovered jack of spades.")
    desktop.xdotool("key", "3", "4")
    reader.hears("A black 5 goes on a red 6.")
    desktop.xdotool("key", "d")
    reader.hears("Drew 4 of diamonds over ace of clubs and 4 of hearts.")
    desktop.xdotool("key", "h")
    reader.hears("uncovers a face-down card")
    desktop.xdotool("key", "alt+g")
    reader.focus_reaches("New game")


def test_menus_and_dialogs_are_operated(desktop, reader):
    desktop.open_game(deal(1))
    reader.click("Game")
    reader.click("Options")
    reader.focus_reaches("Draw three")
    reader.click("Sound")
    checked = {"role": "check box", "name": "Sound", "checked": True}
    eventually(lambda: any(checked.items() <= node.items() for node in reader.ask("read")))
    reader.click("Cancel")
    reader.focus_reaches("Deck")


def test_a_dialog_gives_its_text_and_what_is_typed(desktop, reader):
    desktop.open_game(deal(1))
    reader.focus_reaches("Deck")
    desktop.xdotool("key", "ctrl+o")
    tree = reader.read("Play a deal by number")
    dialog = next(place for place, node in enumerate(tree) if node["role"] == "dialog")
    assert tree[dialog]["description"].startswith("Type a deal number")
    assert "label" not in {node["role"] for node in tree[dialog:]}
    desktop.xdotool("key", *"x" * 50, "shift+Return", "y", "z", "Left")
    eventually(lambda: reader.ask("text") == ["x" * 50 + "\nyz", 52])


def test_a_whole_game_is_played_through_the_screen_reader(desktop, reader):
    first = amount(MOVES_TO_FINISH - 12, 0)
    desktop.open_game(record := WINNABLE._replace(moves=WINNING_LINE[:first]))
    position = record.position
    for made, move in enumerate(WINNING_LINE[first:MOVES_TO_FINISH], first):
        reader.finds(f"Moves {made}")
        if move.card:
            goes_up = move.target == ANY_FOUNDATION
            reader.click(card_name(move.card))
            reader.click(place_name(position.foundation_for(move.card) if goes_up else move.target))
        else:
            reader.click("Deck")
        position = position.play(move)
    reader.hears("You won!")
