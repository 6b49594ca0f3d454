"""Nothing optional stops the game from opening, and a launch that fails says so."""

import sys
from types import SimpleNamespace

import pygame
import pytest

from solitaire import launch as launching
from solitaire.ui.system.window import Window
from tests.examples import deal


class Panic(BaseException):
    """As a library written in Rust raises it."""


def panic(*_arguments, **_keywords):
    raise Panic("it went wrong")


@pytest.fixture
def on_windows(monkeypatch):
    """Returns the stand-in for the screen reader's module."""
    monkeypatch.setattr("solitaire.app.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("solitaire.app.find_spec", bool)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setitem(
        sys.modules, "solitaire.ui.system.screen_reader", module := SimpleNamespace()
    )
    return module


def test_the_screen_reader_is_attached_before_the_window_is_maximised(
    launch, on_windows, monkeypatch
):
    steps, reader = [], SimpleNamespace(announce=id, update=list, perform_requests=id)
    on_windows.ScreenReader = lambda *_parts: steps.append("attach") or reader
    monkeypatch.setattr(Window, "set_full_screen", lambda *_: steps.append("enlarge"))
    launch(maximised=True, full_screen=True)
    assert steps == ["attach", "enlarge"]


@pytest.mark.parametrize("attaches", [False, True])
def test_a_screen_reader_that_panics_is_logged_and_left_out(launch, home, on_windows, attaches):
    reader = SimpleNamespace(announce=id, update=panic, perform_requests=id)
    on_windows.ScreenReader = (lambda *_parts: reader) if attaches else panic
    player = launch(deal(1))
    player.keys("d")
    assert player.moves == "D"
    assert "Panic: it went wrong" in (home / "error.log").read_text()


@pytest.mark.parametrize("name", ["window_x", "window_y", "window_width", "window_height"])
@pytest.mark.parametrize("value", [-(2**40), 2**31 - 1, 2**62])
def test_a_senseless_place_for_the_window_is_ignored(launch, name, value):
    assert launch(deal(1), has_place=True, **{name: value}).game.record == deal(1)


def test_sounds_that_cannot_be_loaded_stay_silent(launch, monkeypatch, tmp_path):
    monkeypatch.setattr("solitaire.ui.sound.ASSETS", tmp_path)
    player = launch(sound=True)
    player.keys("d")
    assert (player.moves, player.notice) == ("D", None)


def test_a_launch_that_fails_is_logged_and_told(home, monkeypatch, capsys):
    monkeypatch.setattr(launching, "_play", panic)
    monkeypatch.setattr(launching, "_SDL_SETTINGS", {})
    monkeypatch.setattr(launching.signal, "signal", lambda *_handler: None)
    pygame.display.init()
    assert launching.launch() == 1
    assert "Panic: it went wrong" in (home / "error.log").read_text()
    assert str(home / "error.log") in capsys.readouterr().err
