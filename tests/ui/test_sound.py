"""Which sound is played, and how loudly."""

from itertools import pairwise

import pygame.mixer
import pytest

from solitaire.common.timers import Timers
from solitaire.options import CurrentOptions, Options, is_valid_option
from solitaire.ui.commands import Command
from solitaire.ui.sound import Sounds
from tests.examples import deal


@pytest.fixture
def options():
    return CurrentOptions(Options(sound=True))


@pytest.fixture
def sounds(options):
    sounds = Sounds(options, Timers(lambda: 0))
    yield sounds
    sounds.close()


@pytest.fixture
def heard(monkeypatch):
    """The name and the volume of each sound that the mixer has found a channel for."""
    heard = []

    class Sound(pygame.mixer.Sound):
        def __init__(self, file):
            super().__init__(file)
            self.name = file.stem

        def play(self):
            if super().play():
                heard.append((self.name, round(100 * self.get_volume())))

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    return heard


def test_every_variant_is_played_but_never_twice_running(sounds, heard):
    for _ in range(100):
        sounds.play("place")
        sounds.play("hint")
        pygame.mixer.stop()
    places = [name for name, _volume in heard[::2]]
    assert set(places) == {"place-1", "place-2", "place-3", "place-4"}
    assert all(first != second for first, second in pairwise(places))
    assert heard[1::2] == [("hint-1", 70)] * 100


def test_the_variants_that_are_asked_for_are_played_however_quickly(sounds, heard):
    ranks = [1, *range(1, 14)]
    for rank in ranks:
        sounds.play("foundation", rank)
    assert heard == [(f"foundation-{rank}", 70) for rank in ranks]


def test_a_new_volume_is_heard_at_once_and_in_later_sounds(sounds, options, heard):
    for volume in (100, 25, 0):
        options.change(volume=volume)
        sounds.play("hint")
    events = [(name.partition("-")[0], volume) for name, volume in heard]
    assert events == [("place", 100), ("hint", 100), ("place", 25), ("hint", 25)]


def test_a_volume_is_a_whole_number_up_to_100():
    volumes = (-1, 0, 70, 100, 101, 0.5, True, "70")
    assert [volume for volume in volumes if is_valid_option("volume", volume)] == [0, 70, 100]


def test_a_sound_that_does_not_exist_silences_no_other(sounds, heard):
    sounds.play("thunder")
    sounds.play("foundation", 14)
    sounds.play("hint")
    assert heard == [("hint-1", 70)]


def test_a_damaged_sound_does_not_keep_the_mixer_open(sounds, monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "hint-1.wav").write_bytes(b"RIFF")
    monkeypatch.setattr("solitaire.ui.sound.ASSETS", tmp_path)
    sounds.play("hint")
    sounds.close()
    assert not pygame.mixer.get_init()


def test_the_speaker_button_turns_sound_on_and_each_event_has_its_own(launch, heard):
    def events():
        names = [name.split("-")[0] for name, _volume in heard]
        heard.clear()
        return names

    player = launch(deal(1), animation="none")
    player.keys("d", "ctrl+z")
    assert events() == []
    player.click(player.screen.menu_bar.button_of(Command.SOUND).rect.center)
    assert (player.options.sound, events()) == (True, ["place"])
    player.play("AS>F", *"D" * 9)
    assert events() == ["foundation", *["draw"] * 8, "redeal"]
    player.keys("ctrl+z", "1", "f")
    player.hint()
    assert events() == ["undo", "refuse", "hint"]
