"""The sounds, judged by measurement."""

import array
import cmath
import math
import runpy
import wave
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from solitaire.common.paths import ASSETS

FOLDER, RATE, FRAME = ASSETS / "sounds", 22050, 2048
VARIANTS = {"place": 4, "draw": 4, "turn": 3, "redeal": 2, "deal": 2, "foundation": 13}
VARIANTS |= {"suit": 1, "undo": 2, "refuse": 2, "hint": 1, "win": 2, "trophy": 1}
PITCHES = [n * RATE / FRAME for n in range(1, FRAME // 2)]


def files_of(*events):
    return [f"{event}-{n + 1}.wav" for event in events for n in range(VARIANTS[event])]


FILES = files_of(*VARIANTS)


def samples(name, folder=FOLDER):
    with wave.open(str(folder / name)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, RATE)
        return [level / 32768 for level in array.array("h", sound.readframes(sound.getnframes()))]


@cache
def turns(count):
    return [cmath.rect(1, -math.tau * n / count) for n in range(count // 2)]


def fourier(values):
    if len(values) == 1:
        return values
    turned = map(complex.__mul__, turns(len(values)), fourier(values[1::2]))
    pairs = [*zip(fourier(values[::2]), turned, strict=True)]
    return [even + odd for even, odd in pairs] + [even - odd for even, odd in pairs]


@cache
def spectrogram(name):
    """The power at each of `PITCHES`, in overlapping frames of about a tenth of a second."""
    padded = [0] * (FRAME // 2) + samples(name) + [0] * FRAME
    window = [2 * math.sin(math.pi * n / FRAME) / FRAME for n in range(FRAME)]
    frames = (
        fourier([*map(float.__mul__, window, padded[start : start + FRAME])])
        for start in range(0, len(padded) - FRAME, FRAME // 2)
    )
    return [[abs(value) ** 2 for value in frame[1 : FRAME // 2]] for frame in frames]


def spectrum(name):
    return dict(zip(PITCHES, map(sum, zip(*spectrogram(name), strict=True)), strict=True))


def share_above(pitch, powers):
    return sum(power for each, power in powers.items() if each > pitch) / sum(powers.values())


def a_weight(pitch):
    """How much the ear makes of a pitch's power, by the standard A curve."""
    poles = (20.6, 20.6, 107.7, 737.9, 12194, 12194)
    return 1.585 * 12194**4 * pitch**8 / math.prod(pitch**2 + pole**2 for pole in poles)


def loudness(name):
    weights = [*map(a_weight, PITCHES)]
    return 10 * math.log10(max(sum(map(float.__mul__, weights, f)) for f in spectrogram(name)))


def test_each_event_has_its_variants_and_together_they_are_small():
    assert {path.name for path in FOLDER.iterdir()} == set(FILES)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 900_000
    assert all(samples(a) != samples(b) for a, b in combinations(files_of("place", "draw"), 2))


@pytest.mark.parametrize("name", FILES)
def test_a_sound_is_soft_and_does_not_click(name):
    levels = samples(name)
    assert max(map(abs, levels)) < 10 ** (-6 / 20)
    assert abs(sum(levels) / len(levels)) < 0.0001
    assert levels[0] == levels[-1] == 0
    assert max(map(abs, levels[:5] + levels[-40:])) < 0.001
    assert share_above(8000, spectrum(name)) < 0.005


@pytest.mark.parametrize("name", files_of("suit", "refuse", "hint", "win", "trophy"))
def test_no_note_starts_or_stops_with_a_click(name):
    """A click has every pitch in it, and these sounds have no high ones of their own."""
    highs = [sum(frame[FRAME * 8000 // RATE :]) for frame in spectrogram(name)]
    assert 10 * math.log10(max(highs)) < -90


def test_no_event_is_much_louder_than_another():
    levels = {event: [*map(loudness, files_of(event))] for event in VARIANTS}
    assert all(max(variants) - min(variants) < 4 for variants in levels.values())
    means = {event: sum(variants) / len(variants) for event, variants in levels.items()}
    assert max(means.values()) - min(means.values()) < 10
    in_play = [means[event] for event in means.keys() - {"suit", "win", "trophy"}]
    assert max(in_play) - min(in_play) < 6
    assert max(means, key=means.get) == "win"


def test_the_foundations_notes_rise_up_a_pentatonic_scale():
    pitches = [max(powers, key=powers.get) for powers in map(spectrum, files_of("foundation"))]
    semitones = [round(12 * math.log2(pitch / 261.63)) for pitch in pitches]
    assert [high - low for low, high in pairwise(semitones)] == ([2, 2, 3, 2, 3] * 3)[:12]


@pytest.mark.parametrize("name", files_of("refuse"))
def test_a_refusal_is_low(name):
    assert share_above(1000, spectrum(name)) < 0.001


def test_the_sounds_are_those_that_the_script_makes(tmp_path):
    script = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "make_sounds.py"))
    script["make_sounds"](tmp_path)
    for name in FILES:
        pairs = zip(samples(name, tmp_path), samples(name), strict=True)
        # Platforms may round a sine differently.
        assert all(abs(made - kept) <= 1 / 32768 for made, kept in pairs)
