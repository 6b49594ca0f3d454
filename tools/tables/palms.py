"""Coconut palms."""

import math

from tables.colours import ramp
from tables.drawing import Drawing
from tables.geometry import Point, along, blade, polar

LEAVES = ["#0b3028", "#175233", "#3b8238", "#9cbf4c"]


def palm(d: Drawing, foot: Point, pull: Point, top: Point, scale: float) -> None:
    for n in range(90):
        x, y = along(foot, pull, top, n / 89)
        radius = scale * (9 + 10 * (1 - n / 89) ** 2 + d.rng.uniform(0, 1.6))
        lit = ramp(["#8a7458", "#d2b98e"], d.rng.random() - (n / 89) ** 6)
        bark = d.linear((x - radius, y), (x + radius, y), [lit, "#7c6650", "#3c3836"])
        d.oval(x, y, radius, radius * 0.75, bark, stroke="#3c2c2070", stroke_width=0.8)
    crown(d, top, scale, LEAVES)


def crown(d: Drawing, top: Point, scale: float, tones: list[str]) -> None:
    d.glow(*top, 60 * scale, 50 * scale, tones[0], 1)
    for layer in range(3):
        for angle in range(-225 + layer * 15, 60, 41):
            length = scale * d.rng.uniform(190, 260) * (1 - layer * 0.17)
            lit = [ramp(tones, layer * 0.22 + step) for step in (-0.15, 0.15, 0.5)]
            _frond(d, top, angle + d.rng.uniform(-12, 12), length, lit)


def _frond(d: Drawing, root: Point, angle: float, length: float, tones: list[str]) -> None:
    pull, (x, y) = polar(length * 0.65, angle, root), polar(length, angle, root)
    tip = (x + math.copysign(length * 0.12, x - root[0]), y + length * 0.36)
    for n in range(2, 46):
        t = n / 46
        start, ahead = along(root, pull, tip, t), along(root, pull, tip, t + 0.01)
        heading = math.degrees(math.atan2(ahead[1] - start[1], ahead[0] - start[0]))
        for side in (-1, 1):
            size = length * 0.24 * math.sin(0.3 + t * 2.5) * d.rng.uniform(0.8, 1.1)
            turn = heading + side * (58 - t * 36) + d.rng.uniform(-6, 6)
            x, y = polar(size * 0.85, turn, start)
            leaflet = blade(
                start, polar(size * 0.55, turn, start), (x, y + size * 0.5), length / 55
            )
            upward = -math.sin(math.radians(turn))
            d.fill(leaflet, ramp(tones, 0.5 + upward * 0.35 + d.rng.uniform(-0.2, 0.2)))
    d.fill(blade(root, pull, tip, 2.5), tones[-1])
