"""Synthesises the game's sounds into `assets/sounds`. Every run gives the same files."""

import math
import struct
import wave
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

RATE = 22050
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"

_MIDDLE_C = 261.63
_PENTATONIC = (0, 2, 4, 7, 9)  # in semitones; any of these notes sound well together
# Each overtone's pitch, strength and length, as multiples of the note's own.
_WOOD = ((1, 1, 1), (2, 0.16, 0.6), (4, 0.07, 0.22))
_BELL = ((1, 1, 1), (1.004, 0.25, 1), (2, 0.24, 0.65), (3, 0.07, 0.4), (4, 0.025, 0.25))

Samples = list[float]
Layer = tuple[float, float, Samples]  # its start in seconds, its gain, and its sound


def times(seconds: float) -> list[float]:
    return [n / RATE for n in range(int(seconds * RATE))]


def ramp(part: float) -> float:
    """Rises smoothly from 0 to 1, and stays there."""
    return math.sin(min(part, 1) * math.pi / 2) ** 2


def envelope(attack: float, decay: float) -> Samples:
    """Lasts until the sound has died away, so that its end does not click."""
    rising = [ramp(time / attack) for time in times(attack)]
    return rising + [math.exp(-time / decay) for time in times(9 * decay)]


def low_pass(samples: Samples, pitch: float) -> Samples:
    rate = 1 - math.exp(-math.tau * pitch / RATE)
    return [*accumulate(samples, lambda level, new: level + rate * (new - level), initial=0.0)][1:]


def high_pass(samples: Samples, pitch: float) -> Samples:
    return [whole - low for whole, low in zip(samples, low_pass(samples, pitch), strict=True)]


def mix(layers: Iterable[Layer]) -> Samples:
    total: Samples = []
    for start, gain, samples in layers:
        first = int(start * RATE)
        total += [0.0] * (first + len(samples) - len(total))
        for n, sample in enumerate(samples, first):
            total[n] += gain * sample
    return total


def tone(pitch: float, attack: float, decay: float) -> Samples:
    levels = enumerate(envelope(attack, decay))
    return [level * math.sin(math.tau * pitch * n / RATE) for n, level in levels]


def note(
    step: int, overtones: Iterable[tuple[float, float, float]], decay: float, attack: float = 0.006
) -> Samples:
    """A note of the pentatonic scale, counted from middle C."""
    octave, degree = divmod(step, len(_PENTATONIC))
    pitch = _MIDDLE_C * 2 ** (octave + _PENTATONIC[degree] / 12)
    return mix((0, gain, tone(pitch * up, attack, decay * part)) for up, gain, part in overtones)


def rustle(rng: Random, pitch: float, attack: float, decay: float) -> Samples:
    """Noise in a broad band around `pitch`: paper sliding over paper. No two are alike."""
    pitch *= rng.uniform(0.88, 1.12)
    levels = envelope(attack * rng.uniform(0.85, 1.15), decay * rng.uniform(0.85, 1.15))
    noise = high_pass([rng.uniform(-1, 1) for _level in levels], pitch / 2)
    for _ in range(4):
        noise = low_pass(noise, 1.5 * pitch)
    gain = math.sqrt(len(noise) / sum(sample**2 for sample in noise))
    return [gain * sample * level for sample, level in zip(noise, levels, strict=True)]


def pat(rng: Random) -> Samples:
    """Cards that land on cloth."""
    thud = tone(rng.uniform(165, 215), 0.003, 0.016)
    return mix([(0, 1, rustle(rng, 950, 0.003, 0.014)), (0, 1.1, thud)])


def place(rng: Random, _variant: int) -> Samples:
    return mix([(0, 0.22, rustle(rng, 1500, 0.014, 0.01)), (rng.uniform(0.012, 0.02), 1, pat(rng))])


def draw(rng: Random, _variant: int) -> Samples:
    slide = rustle(rng, 1700, 0.035, 0.018)
    return mix([(0, 0.7, slide), (rng.uniform(0.055, 0.075), 0.75, pat(rng))])


def turn(rng: Random, _variant: int) -> Samples:
    lift, snap = rustle(rng, 1400, 0.025, 0.012), rustle(rng, 2100, 0.003, 0.01)
    return mix([(0, 0.45, lift), (rng.uniform(0.04, 0.052), 1, snap)])


def redeal(rng: Random, _variant: int) -> Samples:
    """The cards are swept up, and squared with two taps."""
    sweep, lands = rustle(rng, 1200, 0.11, 0.045), rng.uniform(0.21, 0.24)
    return mix([(0, 0.55, sweep), (lands, 1, pat(rng)), (lands + 0.085, 0.55, pat(rng))])


def deal(rng: Random, _variant: int) -> Samples:
    """A riffle that swells and fades, and then a card for each column."""
    layers: list[Layer] = []
    for n in range(20):
        swell = 0.3 + 0.5 * math.sin(math.pi * n / 20)
        layers.append((0.018 * n + rng.uniform(0, 0.005), swell, rustle(rng, 1800, 0.003, 0.006)))
    for n in range(7):
        start, gain = 0.44 + 0.075 * n + rng.uniform(0, 0.012), rng.uniform(0.6, 0.85)
        layers.append((start, gain, place(rng, n)))
    return mix(layers)


def foundation(rng: Random, variant: int) -> Samples:
    return mix([(0, 0.1, pat(rng)), (0, 1, note(variant - 1, _WOOD, 0.1))])


def suit(_rng: Random, _variant: int) -> Samples:
    return mix((0.075 * n, 1, note(step, _BELL, 0.22)) for n, step in enumerate((5, 7, 8, 10)))


def undo(rng: Random, _variant: int) -> Samples:
    """A card that slides back, falling in pitch."""
    return mix(
        [(0, 0.7, rustle(rng, 1500, 0.05, 0.012)), (0.045, 1, rustle(rng, 750, 0.04, 0.014))]
    )


def refuse(rng: Random, _variant: int) -> Samples:
    """Two knocks on wood, the second lower. Their overtones carry them on small speakers."""

    def knock(pitch: float) -> Samples:
        overtones = ((1, 1, 0.026), (2.3, 0.45, 0.015), (3.7, 0.12, 0.008))
        return mix((0, gain, tone(pitch * up, 0.005, decay)) for up, gain, decay in overtones)

    pitch = rng.uniform(185, 225)
    return mix([(0, 1, knock(pitch)), (rng.uniform(0.09, 0.11), 0.7, knock(0.84 * pitch))])


def hint(_rng: Random, _variant: int) -> Samples:
    return mix([(0, 0.8, note(8, _BELL, 0.09, 0.012)), (0.1, 1, note(10, _BELL, 0.12, 0.012))])


def win(_rng: Random, variant: int) -> Samples:
    """A run of bells, which comes to rest on a low chord that swells."""
    tune = ((0, 2, 3, 5, 7, 8, 10), (3, 5, 7, 6, 8, 9, 8, 10))[variant - 1]
    run = [(0.115 * n, 0.75, note(step, _BELL, 0.24)) for n, step in enumerate(tune[:-1])]
    rests = 0.115 * len(run) + 0.06
    chord = [(rests - 0.05, 0.42, note(step, _WOOD, 0.55, 0.14)) for step in (-5, 0, 3, 7)]
    return mix([*run, *chord, (rests, 0.8, note(tune[-1], _BELL, 0.45))])


def trophy(_rng: Random, _variant: int) -> Samples:
    """A small fanfare: two short notes, and a chord."""
    call = [(start, 0.8, note(8, _BELL, 0.08)) for start in (0, 0.11)]
    chord = [(0.24 + 0.02 * n, 0.6, note(step, _BELL, 0.27)) for n, step in enumerate((5, 10, 12))]
    return mix(call + chord)


class Recipe(NamedTuple):
    make: Callable[[Random, int], Samples]
    variants: int
    seconds: float
    loudness: float  # in decibels below full scale; what is heard most often is the softest


RECIPES = {
    "place": Recipe(place, 4, 0.14, -32),
    "draw": Recipe(draw, 4, 0.18, -33),
    "turn": Recipe(turn, 3, 0.14, -34),
    "redeal": Recipe(redeal, 2, 0.44, -32),
    "deal": Recipe(deal, 2, 1.04, -31),
    "foundation": Recipe(foundation, 13, 0.44, -30),
    "suit": Recipe(suit, 1, 1.1, -27),
    "undo": Recipe(undo, 2, 0.18, -33),
    "refuse": Recipe(refuse, 2, 0.25, -33),
    "hint": Recipe(hint, 1, 0.6, -30),
    "win": Recipe(win, 2, 2.5, -25),
    "trophy": Recipe(trophy, 1, 1.3, -26),
}


def loudness(samples: Samples) -> float:
    """The level of the loudest tenth of a second. As in the ear, low notes count for less."""
    span = RATE // 10
    energy = [*accumulate((sample**2 for sample in high_pass(samples, 500)), initial=0.0)]
    loudest = max(after - before for before, after in zip(energy, energy[span:], strict=False))
    return 10 * math.log10(loudest / span)


def finished(samples: Samples, recipe: Recipe) -> Samples:
    """The sound at its length and loudness, without rumble, and faded at both ends."""
    count = int(recipe.seconds * RATE)
    samples = high_pass((samples + [0.0] * count)[:count], 40)
    gain = 10 ** ((recipe.loudness - loudness(samples)) / 20)
    fades = (ramp(n / 40) * ramp(4 * (count - 1 - n) / count) for n in range(count))
    return [gain * fade * sample for fade, sample in zip(fades, samples, strict=True)]


def save(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(32767 * s) for s in samples)))


def make_sounds(folder: Path) -> None:
    for event, recipe in RECIPES.items():
        for variant in range(1, recipe.variants + 1):
            # Each file has a seed of its own, so a change to one sound leaves the others alone.
            name = f"{event}-{variant}.wav"
            save(folder / name, finished(recipe.make(Random(name), variant), recipe))


if __name__ == "__main__":
    make_sounds(FOLDER)
