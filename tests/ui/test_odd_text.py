"""Text from other programs: the clipboard, and file names that are not UTF-8."""

import ctypes
import os

import pygame
import pytest

from solitaire.ui.system import window
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.widgets.list_view import Cell, Heading, ListView, Source
from solitaire.ui.widgets.outline import Outline
from tests.examples import deal

ODD = "caf\udce9\0.png"


@pytest.fixture
def typing(launch):
    player = launch(deal(1))
    player.keys("ctrl+o")
    player.type("42")
    player.keys("ctrl+a")
    return player


def test_latin_1_text_is_pasted(typing):
    window._SDL.SDL_SetClipboardText("Partie gagnée".encode("latin-1"))
    typing.keys("ctrl+v")
    assert typing.screen.dialog.field.value == "Partie gagn\ufffde"


@pytest.mark.parametrize(("keys", "title"), [("ctrl+x", "Cannot copy"), ("ctrl+v", "Cannot paste")])
def test_a_clipboard_that_is_held_is_told_of_and_no_text_is_lost(typing, monkeypatch, keys, title):
    def held(*_text):
        raise pygame.error("Couldn't open clipboard")

    for name in ("get_text", "put_text"):
        monkeypatch.setattr(pygame.scrap, name, held)
    typing.keys(keys)
    assert typing.dialog == title
    typing.keys("return")
    assert typing.screen.dialog.field.value == "42"


def test_any_text_is_drawn_and_can_be_sent_to_a_screen_reader(typing):
    typing.type(ODD)
    typing.screen.notice.warn(ODD)
    dialog, source = Message(ODD, ODD), Source(1, lambda *_: [ODD], lambda name: [Cell(name, name)])
    dialog.body.add(ListView(ODD, 2, [Heading(ODD)], source, print, print))
    typing.screen.open(dialog)
    typing.wait(0.1)
    *_, scene = Outline(typing.screen, describes_news=True).follow(ODD)
    told = " ".join(f"{' '.join(e.words)} {e.value}" for e in scene.entries.values())
    assert told.count("caf? .png") > 5
    assert b"\0" not in told.encode()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such names")
def test_a_dropped_name_that_is_not_utf_8_is_a_path_and_loses_no_other_event(launch, tmp_path):
    launch(deal(1))
    (path := tmp_path / "caf\udce9.txt").write_text("Deal 7")
    window._SDL.SDL_strdup.restype = ctypes.c_void_p
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_d))
    for kind in (pygame.DROPTEXT, pygame.DROPFILE):
        drop = window._DropEvent(kind, 0, window._SDL.SDL_strdup(bytes(path)))
        window._SDL.SDL_PushEvent(ctypes.byref(drop))
    events = {event.type: event for event in window.take_events()}
    assert (events[pygame.DROPFILE].file, events[pygame.KEYDOWN].key) == (str(path), pygame.K_d)


def test_suit_signs_show_as_their_letters(typing):
    pictures = []
    for text in ("A♠ 2♥\ufe0f", "AS 2H"):
        typing.type(text)
        typing.keys("ctrl+a")
        typing.wait(2)
        pictures.append(typing.picture())
    assert pictures[0] == pictures[1]


def test_text_that_is_being_composed_shows_until_it_is_finished(launch):
    player = launch()
    player.keys("ctrl+o")
    player.type("1")
    field = player.screen.dialog.focused
    for unfinished in ("に", "にさ"):
        player.send(pygame.TEXTEDITING, text=unfinished, start=0, length=0)
        assert field.value == f"1{unfinished}"
    player.send(pygame.TEXTEDITING, text="", start=0, length=0)
    player.type("23")
    assert field.value == "123"
