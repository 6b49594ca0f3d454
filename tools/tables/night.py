"""Dunes under the moon. The sky stays darker than the dark cards that lie on it."""

import math

from tables.colours import mix
from tables.drawing import HEIGHT, Drawing
from tables.filters import blur, patches, roughen
from tables.geometry import Point, line, noise
from tables.plants import tuft
from tables.sky import stars, streaks

MOON = (1010, 765)
# Each dune is the place of its summit, its half width and its nearness from 0 to 1.
DUNES = [
    (760, 842, 260, 0.0),
    (1210, 834, 300, 0.0),
    (430, 812, 380, 0.15),
    (1560, 790, 460, 0.2),
    (1000, 872, 380, 0.3),
    (130, 770, 640, 0.45),
    (1830, 810, 620, 0.55),
    (1330, 885, 560, 0.65),
    (470, 900, 640, 0.85),
    (1640, 965, 700, 1.0),
]


def paint(d: Drawing) -> None:
    sky = {0: "#020309", 0.5: "#040713", 0.78: "#070d21", 1: "#142245"}
    d.band(0, HEIGHT, d.vertical(0, 870, sky))
    _milky_way(d)
    stars(d, 1200, 860, 0.5)
    _moon(d)
    d.reseed("dunes")
    for dune in DUNES:
        _dune(d, *dune)
    _camp(d)
    for x, height in ((60, 150), (150, 110), (250, 70), (1790, 80), (1870, 125)):
        tuft(d, x, 1088, height, ["#02030a", "#04060f", "#1a2444"], 60)


def _milky_way(d: Drawing) -> None:
    with d.at(700, 400, turn=-33):
        d.glow(0, 0, 1200, 300, "#1d2452", 0.3)
        cloud = d.radial(["#4b4f8c40", "#2a346820", "#1a225000"])
        d.oval(-100, 0, 950, 170, cloud, filter=patches(d, (130, 90), 3, 0.38, 6))
        dust = d.radial(["#03050ed0", "#03050e00"])
        d.oval(-100, 8, 900, 60, dust, filter=patches(d, (120, 50), 5, 0.42, 5))
        for _ in range(3000):
            x, y = d.rng.gauss(-100, 520), d.rng.gauss(0, 75)
            d.disc(x, y, d.rng.uniform(0.4, 0.8), "#b9c4f2", fill_opacity=d.rng.random() * 0.3)


def _moon(d: Drawing) -> None:
    d.glow(MOON[0], 850, 900, 210, "#35508f", 0.45)
    d.glow(*MOON, 210, 210, "#5f7dc0", 0.35)
    with d.at(*MOON, turn=32):
        d.disc(0, 0, 43, "#283a68", filter=blur(d, 0.8))
        d.disc(0, 0, 43, "#1d2c54", filter=patches(d, (30, 30), 4, 0.45))
        crescent = "M0 -44A44 44 0 0 1 0 44A25 44 0 0 0 0 -44Z"
        d.fill(crescent, "#a9bdf0", filter=blur(d, 8, 0.8), opacity=0.6)
        d.fill(crescent, d.linear((15, 0), (42, 0), ["#9aa6c4", "#dfe0d8"]), filter=blur(d, 0.6))
        d.fill(crescent, "#68759b70", filter=patches(d, (16, 16), 4))
    streaks(d, 760, 850, "#40568a70", 360)


def _dune(d: Drawing, x: float, y: float, reach: float, near: float) -> None:
    lit, shade = mix("#2a3c6c", "#27355f", near), mix("#17254c", "#04060f", near**0.6)
    outline, face, crest = _dune_shapes(d, reach)
    # The dune is mirrored as needed, so that its lit side faces the moon.
    with d.at(x, y, 1 if x < MOON[0] else -1):
        d.fill(outline, d.vertical(0, reach / 3, [shade, mix(shade, lit, 0.25)]))
        d.fill(
            face, d.linear((0, 0), (reach / 14, reach / 2.6), [lit, mix(lit, shade, 0.6), shade])
        )
        if near > 0.4:
            with d.group(clip_path=d.clip(face)):
                _ripples(d, reach, shade)
            sparkle = d.vertical(0, reach / 4.5, ["#8ea2dc24", "#8ea2dc00"])
            d.fill(face, sparkle, filter=patches(d, (2, 2), 5, 0.56, 1))
        rim = d.vertical(0, reach / 4, ["#6d82b850", "#6d82b800"])
        d.stroke(crest, rim, 2.5, filter=blur(d, 1.5))


def _dune_shapes(d: Drawing, reach: float) -> tuple[str, str, str]:
    """The whole dune, its lit face, and the crest that winds down from the summit."""
    seed, winding, drift = d.rng.uniform(0, 99), d.rng.uniform(4, 11), d.rng.uniform(-0.7, 0.2)
    steps = [n / 90 for n in range(91)]

    def flank(side: int) -> list[Point]:
        # The fall is rounded at the summit, steep below it, and level far out.
        falls = (
            1 - math.exp(-t * t / (t + 0.03) * 2.4) + t * 0.25 * noise(t * 4, seed + side)
            for t in steps
        )
        return [
            (side * t * reach * 3, fall * reach * 0.42)
            for t, fall in zip(steps, falls, strict=True)
        ]

    sways = (0.15 * math.sin(t**0.7 * winding * 1.4) * (0.4 + t * 2) + drift * t for t in steps)
    crest = [(sway * reach, t * reach * 0.6) for t, sway in zip(steps, sways, strict=True)]
    left, right = [*flank(-1), (-reach * 3, HEIGHT)], [*flank(1), (reach * 3, HEIGHT)]
    return line(left[::-1] + right), line(crest[::-1] + right), line(crest)


def _ripples(d: Drawing, reach: float, colour: str) -> None:
    for n in range(85):
        y = n * 3 + n * n * 0.035 - 110
        xs = range(int(-reach / 2), int(reach * 1.5), 6)
        points = [(x, y + x * 0.16 + 7 * noise(x / 70, n / 3.3)) for x in xs]
        d.stroke(line(points), colour + "48", 0.6 + n * 0.022)


def _camp(d: Drawing) -> None:
    with d.at(880, 1015, 0.85):
        d.glow(20, 4, 230, 52, "#c8702c", 0.45)
        d.glow(0, -20, 130, 100, "#c8702c", 0.2)
        d.fill(
            "M0 -62Q-30 -52 -66 -58Q-80 -26 -112 -6L-42 4Z",
            d.linear((-100, 0), (-10, -20), ["#1c1622", "#70401f"]),
        )
        d.fill(
            "M0 -62Q-14 -24 -42 4L46 1Q16 -26 0 -62Z", d.vertical(-62, 4, ["#7c471f", "#c07a34"])
        )
        d.fill("M0 -52Q-3 -20 -17 3L21 2Q5 -20 0 -52Z", d.vertical(-50, 4, ["#d98f3c", "#f5cb7e"]))
        d.stroke("M0 -68V-60L76 6M-66 -63V-57L-134 -4M-32 -55Q-46 -24 -74 -1", "#3c2a26", 1.1)
        d.fill(
            "M-17 3L21 2L84 34L-14 40Z",
            d.vertical(0, 40, ["#e09a4870", "#e09a4800"]),
            filter=roughen(d, (20, 3), 6, 1.5),
        )
