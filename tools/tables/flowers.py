"""Flowers, drawn petal by petal so that no two are alike. A head is about 90 wide."""

from tables.colours import mix, ramp
from tables.drawing import Drawing
from tables.foliage import stem
from tables.geometry import Point, blade, blob, polar

# Each list of tones goes from shade to light.
SPIKES = [
    ["#222c64", "#5068bc", "#b0c4f2"],
    ["#38265e", "#7e5cb0", "#d2b8ec"],
    ["#6a2450", "#c85a94", "#f7b4d0"],
]
ROSES = [["#6e1434", "#dc6486", "#ffd3d6"], ["#b8482a", "#fbab7c", "#fff0cc"]]
PETAL = [(0, 0), (0.55, -0.9), (0.95, -0.9), (1, -0.3), (1.03, 0.3), (0.92, 0.9), (0.55, 0.9)]


def _petals(
    d: Drawing, count: int, length: float, width: float, tones: list[str], veined: bool = False
) -> None:
    start = d.rng.uniform(0, 360)
    for n in d.rng.sample(range(count), count):
        reach, light = length * d.rng.uniform(0.86, 1.08), d.rng.uniform(-0.15, 0.1)
        outline = [(x * reach * d.rng.uniform(0.94, 1.06), y * width) for x, y in PETAL]
        colours = [ramp(tones, light + step) for step in (0, 0.6, 0.95)]
        with d.at(0, 0, turn=start + (n + d.rng.uniform(-0.18, 0.18)) * 360 / count):
            paint = d.linear((0, 0), (reach, 0), colours)
            d.stroke(blob(outline), tones[0] + "48", 0.7, fill=paint)
            for side in (-0.5, -0.15, 0.2, 0.5) if veined else ():
                vein = blade((6, 0), (reach / 2, side * width), (reach * 0.9, side * width), 1)
                d.fill(vein, tones[0] + "48")


def _heart(d: Drawing, radius: float, tones: list[str]) -> None:
    d.disc(0, 0, radius, d.radial(tones[::-1], (0.35, 0.3)))
    for n in range(40):
        place = polar(radius * 1.1 * (n / 40) ** 0.5, n * 137.5)
        d.disc(*place, radius / 9, ramp(tones, d.rng.random()))


def daisy(d: Drawing) -> None:
    _petals(d, 15, 40, 5.5, ["#7c9484", "#c9d4c4", "#e9eee0"])
    _petals(d, 15, 39, 5, ["#a5b59c", "#f1f2e4", "#fffdf4"])
    _heart(d, 10, ["#b06c10", "#f0b422", "#ffe070"])


def cosmos(d: Drawing) -> None:
    tones = d.rng.choice([["#7c1450", "#dc5c9c", "#f9b0d2"], ["#a03c74", "#f0a0c6", "#ffe0ec"]])
    _petals(d, 8, 44, 15, tones, veined=True)
    _heart(d, 8, ["#a05c10", "#f0b422", "#ffe070"])


def poppy(d: Drawing) -> None:
    _petals(d, 4, 46, 36, ["#5c0c14", "#c92820", "#f2582e"], veined=True)
    _petals(d, 3, 34, 28, ["#3c0810", "#dc3822", "#ff7c44"], veined=True)
    _heart(d, 9, ["#140c18", "#34243c"])
    d.disc(0, -1, 4, "#8ca45c")


def rose(d: Drawing) -> None:
    tones = d.rng.choice(ROSES)
    for n, length in enumerate((50, 42, 33, 24, 16, 9)):
        with d.at(0, -n * 1.8):
            d.disc(0, 3, length * 1.12, d.radial({0.7: tones[0] + "c0", 1: tones[0] + "00"}))
            _petals(
                d, 7 - n // 2, length, length * 0.52, [*tones[:2], mix(tones[2], tones[1], n / 9)]
            )


def hydrangea(d: Drawing) -> None:
    tones = d.rng.choice(SPIKES[:2])
    d.disc(0, 0, 46, tones[0])
    for n in range(56, 0, -1):
        x, y = polar(50 * (n / 56) ** 0.45, n * 137.5)
        light = 0.72 - (x + 2 * y) / 240 + d.rng.uniform(-0.12, 0.12)
        with d.at(x, y):
            _petals(d, 4, 11, 5.5, [ramp(tones, light - 0.3), ramp(tones, light + 0.15)])
            d.disc(0, 0, 1.2, "#eef0d8")


KINDS = [rose, daisy, hydrangea, cosmos, daisy, poppy, cosmos]


def spike(d: Drawing, top: Point, length: float, tones: list[str]) -> None:
    """A lupin, whose florets open from the bottom up."""
    lean = d.rng.gauss(0, 0.07) * length
    stem(d, (top[0], top[1] + length * 0.8), length)
    for n in range(170):
        down, across = (n / 170) ** 1.3, d.rng.uniform(-1, 1)
        size = length * (0.011 + 0.022 * down**0.6)
        x = top[0] + lean * (1 - down) ** 2 + across * length * 0.095 * down**0.55
        colour = ramp(tones, 0.55 - across * 0.25 + d.rng.uniform(-0.3, 0.3))
        colour = mix("#8cb070", colour, 0.3 + down * 5)
        with d.at(x, top[1] + down * length, turn=across * -40):
            d.oval(0, 0, size, size * 0.8, colour)
            d.oval(-size / 5, -size / 3, size / 2, size / 3, mix(colour, tones[2], 0.6))


def spray(d: Drawing, centre: Point, radius: float) -> None:
    """A cloud of tiny flowers, which softens the gaps between the large ones."""
    colour = d.rng.choice(["#f5f0dc", "#f5f0dc", "#f2d25c", "#a9b8f4"])
    for _ in range(22):
        x, y = d.rng.gauss(centre[0], radius / 2), d.rng.gauss(centre[1], radius / 3)
        d.stroke(
            f"M{x} {y}Q{centre[0]} {y + radius} {centre[0]} {y + radius * 2}", "#5c8c4460", 0.6
        )
        tint = mix(colour, "#4c7c48", d.rng.random() / 2)
        d.fill(
            blob([polar(radius / (11 if n % 2 else 7), n * 36 + x, (x, y)) for n in range(10)]),
            tint,
        )


def butterfly(d: Drawing) -> None:
    wings = "M0 -2C6 -18 22 -22 24 -15C25 -7 19 0 11 1C21 5 16 17 9 16C4 15 1 8 0 2Z"
    for side in (-0.55, 0.85):
        with d.group(transform=f"scale({side} .85)"):
            paint = d.linear((0, 0), (22, -6), ["#c9641c", "#ffc24c"])
            d.fill(wings, paint, stroke="#3a2414", stroke_width=1.8)
    d.stroke("M0 -5V8", "#2a1a10", 2.4)
    d.stroke("M-4 -14L0 -5L5 -14", "#2a1a10", 0.6)
