"""Leaves, stems and bushes, lit from the top left."""

import math

from tables.colours import mix, ramp
from tables.drawing import Drawing
from tables.geometry import Point, blade, noise, polar

GREENS = ["#0a2a1e", "#17492b", "#377536", "#86b04c"]


def bush(
    d: Drawing, centre: Point, radii: Point, leaf_size: float, tones: list[str], bloom: str = ""
) -> None:
    """A mound of dabs. `tones` go from shade to light."""
    d.oval(*centre, radii[0] * 0.85, radii[1] * 0.85, d.radial({0.7: tones[0], 1: tones[0] + "00"}))
    for _ in range(int(radii[0] * radii[1] / leaf_size**2 * 5)):
        u, v = polar(math.sqrt(d.rng.random()), d.rng.uniform(0, 360))
        x, y = centre[0] + u * radii[0], centre[1] + v * radii[1]
        clump = noise(x / leaf_size / 5, y / leaf_size / 3.5)
        x, y = x + u * clump * radii[0] / 4, y + v * clump * radii[1] / 3
        light = 0.36 - u * 0.15 - v * 0.35 + clump * 0.4 + d.rng.uniform(-0.15, 0.15)
        if bloom and noise(x / leaf_size / 1.7, y / leaf_size / 1.4) > 0.18:
            d.disc(x, y, leaf_size * d.rng.uniform(0.35, 0.7), mix(tones[1], bloom, light + 0.55))
        else:
            angle, size = d.rng.gauss(90 - u * 60, 45), leaf_size * d.rng.uniform(0.6, 1.1)
            dab = blade(polar(-size, angle, (x, y)), (x, y), polar(size, angle, (x, y)), size)
            d.fill(dab, ramp(tones, light))


def leaf(d: Drawing, length: float, colour: str) -> None:
    """A leaf that points to the right."""
    curl, width = length * d.rng.uniform(-0.2, 0.2), length * d.rng.uniform(0.28, 0.45)
    pull, tip = (length * 0.4, curl), (length, 0)
    paint = d.linear((0, 0), tip, [mix(colour, "#04180f", 0.55), mix(colour, "#b5d060", 0.14)])
    d.fill(blade((0, 0), pull, tip, width), paint)
    d.fill(blade((0, 0), (pull[0], curl + width / 2), tip, width / 2), "#04180f40")
    d.fill(blade((0, 0), pull, tip, 1), "#b5d88050")


def stem(d: Drawing, top: Point, length: float) -> None:
    lean = d.rng.uniform(-0.2, 0.2) * length
    paint = d.vertical(top[1], top[1] + length, ["#6a9c44", "#3c7434", "#1c4a2800"])
    d.stroke(f"M{top[0]} {top[1]}q{lean} {length / 2} {lean * 0.8} {length}", paint, 2.2)
