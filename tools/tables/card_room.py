"""A club's card table: burgundy baize under a lamp, inside a rail of wood and leather."""

import math

from tables.chips import IVORY, stack
from tables.drawing import HEIGHT, WIDTH, Drawing
from tables.filters import blur, patches, relief, roughen
from tables.geometry import Point, blade, line

GOLD = "#d9ac5c"
SUITS = [
    "M0 -15C6 -6 14 -3 14 4C14 11 5 12 1.5 6L4 15H-4L-1.5 6C-5 12 -14 11 -14 4C-14 -3 -6 -6 0 -15Z",
    "M0 15C-5 7 -14 2 -14 -6C-14 -15 -3 -16 0 -7C3 -16 14 -15 14 -6C14 2 5 7 0 15Z",
    "M-3 -2A7 7 0 1 1 3 -2A7 7 0 1 1 1.5 6L4 15H-4L-1.5 6A7 7 0 1 1 -3 -2Z",
    "M0 -16Q5 -7 12 0Q5 7 0 16Q-5 7 -12 0Q-5 -7 0 -16Z",
]


def paint(d: Drawing) -> None:
    _baize(d)
    _crest(d)
    _chips(d)
    _wooden_rail(d)
    _leather_rail(d)
    d.oval(960, 560, 1400, 1050, d.radial({0.42: "#0d020500", 1: "#0d0205d0"}))


def _edge(x: float, outward: float) -> Point:
    """A point that lies `outward` from the edge of the baize."""
    across = (x - WIDTH / 2) / 1000
    y = 948 - 50 * across**2 - 85 * across**6
    angle = math.atan(0.11 * across + 0.51 * across**5)
    return x + outward * math.sin(angle), y + outward * math.cos(angle)


def _curve(outward: float) -> str:
    return line([_edge(x, outward) for x in range(-80, WIDTH + 81, 10)])


def _baize(d: Drawing) -> None:
    d.band(0, HEIGHT, "#4b0d1c")
    d.oval(960, 540, 1250, 760, d.radial(["#8e2634", "#85202f", "#73192a", "#5c1222", "#4b0d1c"]))
    _damask(d)
    d.band(0, HEIGHT, "#2a040e20", filter=patches(d, (130, 110), 2, 0.4, 6))
    for fibres in ((4, 1.6), (1.6, 4)):
        d.band(0, HEIGHT, "#ff9c9c0e", filter=patches(d, fibres, 4, 0.5, 2))
        d.band(0, HEIGHT, "#1c02081e", filter=patches(d, fibres, 4, 0.5, 2))


def _damask(d: Drawing) -> None:
    for row in range(11):
        # The pattern fades towards the rail, which leaves the crest on plain cloth.
        ink = f"#1c0208{min(38, (11 - row) * 9):02x}"
        for column in range(-9, 10):
            with d.at(960 + column * 120 + row % 2 * 60, row * 80):
                d.stroke("M-60 0C-60 -40 0 -40 0 -80C0 -40 60 -40 60 0", ink, 2.2)
                d.fill(SUITS[(column + row * 2) % 4], ink, transform="scale(.9)")


def _crest(d: Drawing) -> None:
    with d.group(opacity=0.7, filter=roughen(d, (2, 2), 1.5)):
        d.stroke(_curve(-34), GOLD, 2.4)
        d.stroke(_curve(-42), GOLD, 1)
        for n, suit in enumerate(SUITS):
            with d.at(879 + n * 54, 860, 1.25):
                d.fill(suit, GOLD)
        for side in (-1, 1):
            with d.at(960 + side * 116, 863, side):
                _laurel(d)


def _laurel(d: Drawing) -> None:
    d.stroke("M0 0Q60 8 120 -4", GOLD, 1.3)
    for n in range(8):
        x, y, size = 6 + n * 16, 3.2 * math.sin(n * 0.56) - n * 0.2, 24 - n * 1.2
        for side in (-1, 1):
            tip = (x + size, y + side * size * 0.6)
            d.fill(blade((x, y), (x + size / 2, y + side * size * 0.42), tip, size / 3.6), GOLD)


def _chips(d: Drawing) -> None:
    red, blue, green, black = "#b9262c", "#22488c", "#17694a", "#26242b"
    for x, y, count, colour in (
        (215, 752, 8, black),
        (125, 800, 4, green),
        (305, 800, 6, blue),
        (215, 842, 2, red),
        (420, 868, 1, IVORY),
        (1700, 772, 6, red),
        (1790, 812, 3, black),
        (1622, 842, 4, IVORY),
        (1500, 872, 1, blue),
    ):
        stack(d, x, y, count, colour)


def _wooden_rail(d: Drawing) -> None:
    d.stroke(_curve(6), "#12020690", 34, filter=blur(d, 8, 0.2))
    sheen = d.linear((0, 0), (WIDTH, 0), ["#3a170a", "#6b3013", "#a65c26", "#6b3013", "#3a170a"])
    d.stroke(_curve(32), sheen, 64)
    with d.group(filter=roughen(d, (200, 14), 12)):
        for _ in range(46):
            colour = d.rng.choice(["#240b0348", "#240b0330", "#e09a5020"])
            d.stroke(_curve(d.rng.uniform(5, 64)), colour, d.rng.uniform(0.6, 2.4))
    d.stroke(_curve(16), _lamplight(d, "#ffd9a8", "50"), 10, filter=blur(d, 4, 0.1))
    brass = d.linear((0, 0), (WIDTH, 0), ["#6b4a1c", "#b98c3e", "#ffe6a4", "#b98c3e", "#6b4a1c"])
    d.stroke(_curve(2.5), "#1c0903", 6)
    d.stroke(_curve(0), brass, 3.5)


def _lamplight(d: Drawing, colour: str, alpha: str) -> str:
    return d.linear((0, 0), (WIDTH, 0), [colour + "10", colour + alpha, colour + "10"])


def _leather_rail(d: Drawing) -> None:
    leather = f"{_curve(50)}V1120H-80Z"
    d.stroke(_curve(50), "#0a0302d0", 16, filter=blur(d, 5, 0.1))
    with d.group(clip_path=d.clip(leather)):
        with d.group(filter=relief(d, (5, 5), 0.9, 2)):
            d.fill(leather, "#190d0b")
            d.stroke(_curve(112), "#40231b", 66, filter=blur(d, 15, 0.1))
            d.stroke(_curve(98), _lamplight(d, "#e2a980", "b0"), 15, filter=blur(d, 9, 0.1))
            for x in range(180, WIDTH - 150, 312):
                _seam(d, x)
        d.stroke(_curve(76), "#0c0504", 2.6)
        d.stroke(_curve(76), _lamplight(d, "#d2a068", "e0"), 1.3, stroke_dasharray="7 5")
    for x in range(0, WIDTH + 1, 24):
        left, top = _edge(x, 62)
        d.glow(left, top + 2, 11, 11, "#000000", 1)
        d.disc(left, top, 5.2, d.radial(["#ffeab0", "#b0802f", "#42280c"], (0.42, 0.25)))


def _seam(d: Drawing, x: float) -> None:
    seam = line([_edge(x, 76), _edge(x, 330)])
    d.stroke(seam, "#0c050428", 26)
    d.stroke(seam, "#0c050440", 10)
    d.stroke(seam, "#0c0504", 2.5)
