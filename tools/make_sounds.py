"""Synthesises the game's sounds into `assets/sounds`. The same seed gives the same files."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"

Samples = list[float]


def envelope(time: float, attack: float, decay: float) -> float:
    return math.sin(min(time / attack, 1) * math.pi / 2) ** 2 * math.exp(-time / decay)


def tone(pitch: float, seconds: float, decay: float) -> Samples:
    times = (n / RATE for n in range(int(seconds * RATE)))
    return [math.sin(math.tau * pitch * t) * envelope(t, 0.004, decay) for t in times]


def rustle(rng: random.Random, pitch: float, attack: float, decay: float) -> Samples:
    """Noise in a broad band around `pitch`: paper sliding over paper."""
    rate = 1 - math.exp(-math.tau * pitch / RATE)
    once = twice = rumble = 0.0
    samples = []
    for n in range(int((attack + 6 * decay) * RATE)):
        once += rate * (rng.uniform(-1, 1) - once)
        twice += rate * (once - twice)
        rumble += rate / 3 * (twice - rumble)
        samples.append((twice - rumble) * envelope(n / RATE, attack, decay))
    return samples


def mix(seconds: float, layers: list[tuple[float, float, Samples]]) -> Samples:
    """Add up layers of (start, gain, samples)."""
    total = [0.0] * int(seconds * RATE)
    for start, gain, samples in layers:
        for n, sample in zip(range(int(start * RATE), len(total)), samples, strict=False):
            total[n] += gain * sample
    return total


def flip(rng: random.Random) -> Samples:
    lift, snap = rustle(rng, 2400, 0.03, 0.016), rustle(rng, 3000, 0.002, 0.009)
    return mix(0.12, [(0, 1.6, lift), (0.042, 1, snap)])


def place(rng: random.Random) -> Samples:
    return mix(0.1, [(0, 1, rustle(rng, 1300, 0.002, 0.013)), (0, 0.16, tone(170, 0.1, 0.014))])


def deal(rng: random.Random) -> Samples:
    flicks = 14
    layers = []
    for n in range(flicks):
        swell = 0.55 + 0.45 * math.sin(math.pi * n / flicks)
        flick = rustle(rng, rng.uniform(1600, 2500), 0.007, 0.012)
        layers.append((n * 0.061 + rng.uniform(0, 0.008), swell * rng.uniform(0.8, 1), flick))
    return mix(0.9, layers)


def win() -> Samples:
    """A rising major chord on small bells."""
    layers = []
    for n, pitch in enumerate((523.25, 659.26, 783.99, 1046.5)):
        for overtone, gain, decay in ((1, 1, 0.32), (2, 0.2, 0.18), (4, 0.05, 0.07)):
            layers.append((n * 0.12, gain, tone(pitch * overtone, 1.6, decay)))
    return mix(1.6, layers)


def save(path: Path, samples: Samples, peak: float) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    # The last fifth fades to silence, so that the end does not click.
    count = len(samples)
    levels = [round(s * gain * min(1, 5 * (count - 1 - n) / count)) for n, s in enumerate(samples)]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{count}h", *levels))


def make_sounds(folder: Path) -> None:
    rng = random.Random(1)
    save(folder / "deal.wav", deal(rng), peak=0.22)
    save(folder / "flip.wav", flip(rng), peak=0.2)
    save(folder / "place.wav", place(rng), peak=0.26)
    save(folder / "win.wav", win(), peak=0.25)


if __name__ == "__main__":
    make_sounds(FOLDER)
