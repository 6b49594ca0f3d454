"""Stars, clouds and mist."""

from tables.colours import ramp
from tables.drawing import WIDTH, Drawing
from tables.filters import patches, roughen
from tables.geometry import noise


def stars(d: Drawing, count: int, bottom: float, brightness: float) -> None:
    for _ in range(count):
        x, y, size = d.rng.uniform(0, WIDTH), d.rng.uniform(0, bottom), d.rng.random() ** 6
        colour = d.rng.choice(["#ffffff", "#c4d4ff", "#ffe9d0"])
        strength = brightness * (0.3 + 0.7 * size) * (1 - (y / bottom) ** 3)
        d.disc(x, y, 0.6 + size, colour, fill_opacity=strength)
        if size > 0.7:
            d.glow(x, y, 9, 9, colour, strength * 0.3)


def streaks(d: Drawing, top: float, bottom: float, colour: str, length: float = 520) -> None:
    """Thin cloud or mist that fades out above and below."""
    clear = colour[:7] + "00"
    paint = d.vertical(top, bottom, [clear, colour, clear])
    d.band(top, bottom, paint, filter=patches(d, (length, length / 9), 4, 0.46, 5))


def cumulus(d: Drawing, x: float, base: float, width: float, tones: list[str]) -> None:
    """A heap of cloud. `tones` go from its shaded base to its sunlit top."""
    with d.group(filter=roughen(d, (22, 18), 17, soften=1.1, octaves=4)):
        for n in range(220):
            across, rise = d.rng.uniform(-1, 1), (1 - n / 220) * d.rng.uniform(0.7, 1)
            rise *= (1 - across**2) * (0.75 + 0.55 * noise(across * 2.6, x / 97))
            radius = width * d.rng.uniform(0.02, 0.05)
            light = 0.25 + rise * 0.85 - across * 0.12 + 0.3 * noise(across * 5, rise * 4)
            lit, shade = ramp(tones, light + 0.2), ramp(tones, light - 0.12)
            paint = d.radial({0: lit, 0.8: shade, 1: shade + "30"}, focus=(0.3, 0.2))
            place = (x + across * width / 2, base - rise * width * 0.23)
            d.oval(*place, radius * 1.2, radius * min(0.9, 0.25 + rise * 2), paint)
