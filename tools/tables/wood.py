"""A walnut table in the light of a window, laid for tea."""

import math
from itertools import pairwise

from tables import tea_things
from tables.colours import mix, ramp
from tables.drawing import HEIGHT, WIDTH, Drawing
from tables.filters import blur, feather, patches
from tables.geometry import line, noise, rough_noise

WALNUT = ["#4c2a17", "#6a3f23", "#865631"]
GRAIN = "#2e150a"
JOINTS = [-30, 190, 440, 660, 905, 1110]


def paint(d: Drawing) -> None:
    for top, bottom in pairwise(JOINTS):
        _plank(d, top, bottom)
    _daylight(d)
    d.oval(860, 600, 1500, 1000, d.radial({0.4: "#1a0a0400", 1: "#1a0a04a0"}))
    with d.at(225, 965, turn=-13):
        tea_things.napkin(d)
    with d.at(265, 905):
        tea_things.cup(d)
    with d.at(1700, 945):
        tea_things.biscuits(d)
    with d.at(865, 990, turn=-11):
        tea_things.posy(d)


def _plank(d: Drawing, top: float, bottom: float) -> None:
    tone = d.rng.uniform(0.35, 0.65)
    with d.group(clip_path=d.clip(f"M0 {top}H{WIDTH}V{bottom}H0Z")):
        d.band(top, bottom, ramp(WALNUT, tone))
        with d.group(filter=feather(d, 44)):
            _rings(d, top, bottom, tone)
        d.band(top, bottom, GRAIN + "58", filter=patches(d, (1100, 70), 2.5, 0.45))
        d.band(top, bottom, "#c98d5020", filter=patches(d, (420, 7), 3))
        d.band(top, bottom, GRAIN + "48", filter=patches(d, (30, 1.7), 4, 0.55, 1))
    d.band(top - 7, top, d.vertical(top - 7, top, [GRAIN + "00", GRAIN + "50"]))
    d.band(top - 1, top + 1, "#1c0c05c0")
    d.band(top + 1, top + 2.2, "#e0a56a38")


def _rings(d: Drawing, top: float, bottom: float, tone: float) -> None:
    """The saw cuts the trunk's rings at a depth that wanders, which draws the arches."""
    heart, seed = top + (bottom - top) * d.rng.uniform(0.25, 0.75), d.rng.uniform(0, 99)
    slope = d.rng.choice([-1, 1]) * d.rng.uniform(0.035, 0.05)
    xs = range(-40, WIDTH + 41, 4)
    depths = [85 + slope * (x - 960) + 17 * rough_noise(x / 520, seed, 3) for x in xs]
    radius = 260.0
    while radius > 10:
        spans = [math.sqrt(max(0, radius**2 - depth**2)) for depth in depths]
        outline = [(x, heart - span) for x, span in zip(xs, spans, strict=True)]
        outline += [(x, heart + span) for x, span in zip(xs, spans, strict=True)][::-1]
        points = [(x, y + 22 * noise(x / 480, y / 170 + seed)) for x, y in outline if y != heart]
        colour = ramp(WALNUT, tone + 0.3 * noise(radius / 22, seed) + d.rng.uniform(-0.08, 0.08))
        if points:
            d.stroke(line(points) + "Z", GRAIN + "40", 9)
            edge = mix(colour, GRAIN, d.rng.uniform(0.3, 0.62))
            d.stroke(line(points) + "Z", edge, d.rng.uniform(1, 2.4), fill=colour)
        radius -= d.rng.uniform(2.5, 7)


def _daylight(d: Drawing) -> None:
    d.glow(760, 480, 1300, 850, "#ffc27a", 0.14)
    panes = "".join(f"M{x} {y}h400v430h-400z" for x in (0, 450) for y in (0, 480))
    with d.group(filter=blur(d, 13, 0.1), style="mix-blend-mode:overlay"):
        light = d.vertical(0, HEIGHT, ["#fff0d830", "#fff0d840"])
        d.fill(panes, light, transform="translate(130 130) rotate(-9) skewX(30)")
