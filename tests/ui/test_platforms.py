"""What Windows and macOS need, as far as it can be shown elsewhere."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from solitaire.common.paths import Folders, player_folders
from solitaire.options import Options
from solitaire.ui import commands
from solitaire.ui.system.placement import first_place
from solitaire.ui.widgets import keys
from tests.examples import deal

AT_150_PERCENT = Rect(0, 0, 1280, 680)  # 1920x1080 less the task bar, in points
SECOND_SCREEN = Rect(-1920, 0, 1920, 1040)


def test_the_first_window_is_fitted_and_centred_in_the_usable_area():
    place = first_place(Options(), [AT_150_PERCENT, SECOND_SCREEN])
    assert AT_150_PERCENT.contains(place.union(place.move(0, -32)))
    assert (place.centerx, place.height > 600) == (640, True)


def test_the_place_is_remembered_unless_that_screen_has_gone():
    options = Options(has_place=True, window_x=-1500, window_y=100)
    assert first_place(options, [AT_150_PERCENT, SECOND_SCREEN]) == (-1500, 100, 1280, 800)
    assert first_place(options, [AT_150_PERCENT]) == first_place(Options(), [AT_150_PERCENT])


def test_a_relative_home_is_the_same_folder_for_the_worker(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOLITAIRE_HOME", "games")
    assert player_folders() == Folders.under(tmp_path / "games")


@pytest.mark.parametrize(("preferred", "menu"), [("", "Spill"), ("en", "Game")])
def test_windows_is_asked_for_its_language_unless_one_is_set(launch, monkeypatch, preferred, menu):
    norwegian = [{"language": "nb", "country": "NO"}]
    monkeypatch.setattr("solitaire.ui.system.language.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: norwegian)
    monkeypatch.setenv("LANGUAGE", preferred)
    assert menu in launch(deal(1)).texts


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI])
def test_alt_with_another_modifier_leaves_the_menu_bar_alone(launch, held):
    player = launch(deal(1))
    player.send(pygame.KEYDOWN, key=pygame.K_LALT, mod=held | pygame.KMOD_LALT)
    player.send(pygame.KEYUP, key=pygame.K_LALT, mod=held)
    assert not player.screen.menu_bar.is_active


@pytest.fixture
def mac(launch, monkeypatch):
    monkeypatch.setattr(commands, "IS_MAC", True)
    monkeypatch.setattr(keys, "COMMAND_KEY", pygame.KMOD_GUI)
    return launch(deal(1, "D"))


def press(player, key, mod):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        player.send(kind, key=ord(key), mod=mod)


def test_a_mac_has_its_usual_keys(mac):
    cmd, shift = pygame.KMOD_LGUI, pygame.KMOD_LSHIFT
    dialogs = {
        (",", cmd): "Options",
        ("s", cmd | shift): "Progress",
        ("h", cmd | shift): "Progress",
        ("t", cmd): "Appearance",
        ("r", cmd | shift): "Review",
        ("i", cmd | shift): "How to play",
    }
    for chord, title in dialogs.items():
        mac.keys("escape")
        press(mac, *chord)
        assert mac.dialog == title
    mac.choose("Keyboard")
    assert {"Ctrl+Cmd+F", "Cmd+,"} <= set(mac.texts)
    assert not any(text.startswith("F") and text[1:].isdigit() for text in mac.texts)
    press(mac, "f", cmd | pygame.KMOD_LCTRL)
    assert mac.options.full_screen


@pytest.mark.parametrize("letter", "gdh")
def test_voiceovers_keys_do_nothing_in_the_game(mac, letter):
    press(mac, letter, pygame.KMOD_LCTRL | pygame.KMOD_LALT)
    assert (mac.screen.menu_bar.is_active, mac.moves, mac.notice) == (False, "D", None)
