"""What is heard, by Orca's rules, of the tree that a screen reader is given."""

import threading
from types import SimpleNamespace

import pygame
import pytest

from solitaire.ui.commands import Command
from solitaire.ui.widgets.outline import Outline
from solitaire.ui.widgets.widget import Role
from solitaire.ui.words.cards import card_name
from solitaire.ui.words.commands import shortcut_text
from tests.examples import (
    LAST_MOVE,
    MOVES_TO_FINISH,
    ONE_MOVE_FROM_WINNING,
    WINNABLE,
    WINNING_LINE,
    deal,
)
from tests.scenes import SCENES


class Ear:
    """It says a new focus, a dialog that it enters, and any change to the words of either."""

    def __init__(self, player):
        self.player, self.said = player, []
        self._outline = Outline(player.screen, describes_news=True)
        self._gone, self._dialog, self.scene = set(), None, None
        self._listen()
        step = player.app.step
        player.app.step = lambda: (step(), self._listen())

    def keys(self, *keys, wait=0.1):
        self.said = []
        self.player.keys(*keys)
        self.player.wait(wait)
        return " | ".join(self.said)

    def _listen(self):
        news = " ".join(self.player.spoken)
        self.player.spoken.clear()
        for scene in self._outline.follow(news):
            before, self.scene = self.scene or scene, scene
            assert not self._gone & scene.entries.keys(), "a reader is deaf to these"
            self._gone |= before.entries.keys() - scene.entries.keys()
            for number in {before.focus, self._dialog} & scene.entries.keys():
                was, now = before.entries[number].words, scene.entries[number].words
                assert was.name == now.name, "a new name cuts the speech off"
                if was.description != now.description:
                    self._say(now.description)
            dialogs = [n for n, entry in scene.entries.items() if entry.widget.role is Role.DIALOG]
            if (dialog := dialogs[-1] if dialogs else None) and dialog != self._dialog:
                self._say(*scene.entries[dialog].words)
            self._dialog = dialog
            if scene.focus != before.focus:
                self._say(*scene.entries[scene.focus].words)

    def _say(self, *texts):
        self.said += [text.strip() for text in texts if text]


@pytest.fixture
def listen(launch):
    return lambda *record, **options: Ear(launch(*record, **options))


def test_a_move_is_heard_once_and_is_not_cut_off(listen):
    ear = listen(deal(1))
    assert ear.keys("d") == "Deck | Drew 4 of diamonds over ace of clubs and 4 of hearts."
    assert ear.keys("d") == "Drew 10 of diamonds over 3 of spades and 7 of spades."
    assert ear.keys("7") == "Column 7 | Picked up ace of spades."
    assert ear.keys("7") == "Ace of spades to its foundation. Uncovered jack of spades."
    assert ear.keys("left") == "Column 6, 5 face down, ace of hearts"
    assert ear.keys("return") == "Picked up ace of hearts."
    assert ear.keys("right") == "Column 7, 5 face down, jack of spades"


def test_the_same_news_is_heard_again_but_the_clock_is_not(listen):
    ear = listen(deal(1))
    ear.keys("d")
    assert [ear.keys("ctrl+y", wait=30) for _ in range(3)] == [
        "“Redo” is not available right now."
    ] * 3


def test_the_table_is_heard_after_a_pause(listen):
    ear = listen(deal(1))
    assert ear.keys("p") == "Paused | Press P to continue. | Continue"
    assert ear.keys("p") == "Deck, 24 face down"


def test_the_finish_does_not_chatter_and_the_figures_are_heard(listen):
    ear = listen(ONE_MOVE_FROM_WINNING)
    ear.player.play_by_keys(LAST_MOVE)
    assert ear.keys(wait=8) == "Click or press any key to continue."
    assert "Time: 0:00, Score: 610, Moves: 137" in ear.keys("space")


def test_no_hidden_card_is_named_in_a_whole_game(listen):
    ear = listen(WINNABLE, animation="none")
    unseen = {*WINNABLE.opening.stock}
    for move in WINNING_LINE[: MOVES_TO_FINISH - 1]:
        ear.player.play_by_keys(move)
        ear.keys("s", "ctrl+z", "ctrl+y")
        position = ear.player.position
        unseen -= {*position.waste}
        columns = zip(position.columns, position.hidden, strict=True)
        hidden = [*unseen, *(card for column, count in columns for card in column[:count])]
        words = " ".join([*ear.said, *(w for e in ear.scene.entries.values() for w in e.words)])
        assert [card for card in hidden if card_name(card) in words] == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("f1", "How to play | Goal: Move all the cards"),
        ("f4", "Your first win is waiting"),
        ("f5", "Options | Draw three"),
        ("f3", "0 crowns this month"),
        ("ctrl+o return", "no deal"),
        ("alt+g", f"New game | {shortcut_text(Command.NEW_GAME)}"),
    ],
)
def test_the_last_key_says(listen, keys, words):
    ear = listen(deal(1))
    *before, last = keys.split()
    ear.keys(*before)
    assert ear.keys(last).count(words) == 1


@pytest.mark.parametrize(
    ("command", "name", "words"),
    [
        (Command.HELP, "Mouse", "Mouse | Drag: Pick up a card"),
        (Command.HELP, "Keyboard", "Keyboard | S: Status bar, Arrows: Choose a card or pile"),
        (
            Command.HELP,
            "Scoring",
            "Lowest possible score: 0, Vegas: New game: -$52, Any card to a foundation: +$5",
        ),
        (Command.CHOOSE_GAME, "Hard", "Hard | Can be won, but rarely on the first try."),
        (Command.APPEARANCE, "Card set", "Card set | To add a card set"),
    ],
)
def test_the_arrow_that_reaches_a_choice_says(listen, command, name, words):
    ear = listen(deal(1))
    ear.keys(command)
    ear.player.go_to(name)
    ear.keys("left")
    assert ear.keys("right").count(words) == 1


@pytest.mark.parametrize(
    ("command", "names", "key", "words"),
    [
        (Command.PROGRESS, ["Standard"], "left", "Played: 0, Won: 0"),
        (Command.PROGRESS, ["Reset…", "Reset"], "return", "Played: 0"),
        (Command.TODAY, ["Previous month"], "return", "0 crowns this month"),
    ],
)
def test_a_key_on_the_last_control_says(listen, command, names, key, words):
    ear = listen(deal(1))
    ear.keys(command)
    if command is Command.PROGRESS:
        ear.player.go_to("Statistics")
    for name in names:
        ear.player.go_to(name)
        said = ear.keys(key)
    assert said.count(words) == 1


@pytest.mark.parametrize("scene", sorted(SCENES.keys() - {"review"}))
def test_no_dialog_cuts_itself_off_or_chatters(listen, scene):
    ear = listen(deal(1, "D"), animation="none")
    SCENES[scene](ear.player)
    ear.keys()
    assert (ear.keys(wait=15), bool(ear.keys("escape"))) == ("", True)


@pytest.fixture
def attach(launch, monkeypatch):
    """The real reader's side, on the test's clock, with a list of updates for an adapter."""
    module = pytest.importorskip("solitaire.ui.system.screen_reader")
    updates, player = [], launch(deal(1))
    adapter = SimpleNamespace(update_if_active=lambda make: updates.append(make()))
    monkeypatch.setattr(module.ScreenReader, "_attach", lambda *_: adapter)
    monkeypatch.setattr(module.ScreenReader, "_follow_window", lambda _: None)
    monkeypatch.setattr(module, "threading", SimpleNamespace(Thread=lambda **_: threading.Thread()))
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: player.time))

    def attach(is_atspi):
        monkeypatch.setattr(module, "_IS_ATSPI", is_atspi)
        reader = module.ScreenReader(player.app.window, player.screen)
        reader._is_listening = True
        return player, reader, updates

    return attach


def test_news_waits_for_orca_to_take_in_a_new_focus(attach, monkeypatch):
    player, reader, updates = attach(is_atspi=True)
    alarms = []
    monkeypatch.setattr(pygame.time, "set_timer", lambda _event, ms, loops: alarms.append(ms))
    reader.update()
    reader.announce("Yes.")
    reader.update()
    assert (len(updates), len(alarms)) == (1, 1)
    player.time += alarms[0] / 1000
    reader.update()
    reader.update()
    assert (len(updates), len(alarms)) == (2, 1)
    assert dict(updates[-1].nodes)[updates[-1].focus].description == "Yes."


def test_windows_and_macos_get_news_in_a_live_region(attach):
    _player, reader, updates = attach(is_atspi=False)
    reader.announce("Yes.")
    reader.update()
    nodes = dict(updates[-1].nodes)
    assert [node.value for node in nodes.values() if node.live] == ["Yes."]
    assert nodes[updates[-1].focus].description is None
