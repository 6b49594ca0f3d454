"""Trees and grass that several scenes share."""

import math

from tables.colours import ramp
from tables.drawing import Drawing
from tables.geometry import Point, along, blade, blob, level, line, noise


def fir(
    d: Drawing,
    x: float,
    base: float,
    height: float,
    tones: list[str],
    snow: list[str] | None = None,
) -> None:
    """`tones` and `snow` go from shade to light."""
    lean, spread = d.rng.uniform(-0.025, 0.025) * height, d.rng.uniform(0.22, 0.28) * height
    top = (x + lean, base - height)
    d.fill(line([(x - height / 70, base), top, (x + height / 70, base)]), tones[0])
    count = int(24 + height * 0.3)
    for n in range(count):
        down = 0.02 + 0.84 * (1 - n / count) ** 1.15
        facing = math.cos(n * 2.4 + d.rng.uniform(-0.5, 0.5))
        length = spread * down**0.9 * d.rng.uniform(0.65, 1.15) + height / 90
        root = (x + lean * (1 - down), top[1] + down * height)
        tip = (root[0] + facing * length, root[1] + length * (0.15 + 0.55 * down - abs(facing) / 4))
        light = 0.45 - facing * 0.3 + d.rng.uniform(-0.25, 0.25)
        _bough(d, root, tip, length, ramp(tones, light))
        if snow and d.rng.random() < 0.75:
            _snow_load(d, root, tip, length, snow, light)


def _sag(root: Point, tip: Point) -> Point:
    return (root[0] + tip[0]) / 2, root[1] + (tip[1] - root[1]) * 0.95


def _bough(d: Drawing, root: Point, tip: Point, length: float, colour: str) -> None:
    twigs = [blade(root, _sag(root, tip), tip, length * 0.12)]
    for _ in range(int(6 + length * 0.8)):
        t = d.rng.random()
        x, y = along(root, _sag(root, tip), tip, t)
        size = (2 + length * 0.24) * (1.15 - t * 0.8)
        dx = (tip[0] - root[0]) / length * 0.6 + d.rng.uniform(-0.6, 0.6)
        end = (x + size * dx, y + size * d.rng.uniform(-0.25, 1))
        twigs.append(blade((x, y), ((x + end[0]) / 2, (y + end[1]) / 2), end, 0.8 + size * 0.13))
    d.fill("".join(twigs), colour)


def _snow_load(
    d: Drawing, root: Point, tip: Point, length: float, snow: list[str], light: float
) -> None:
    spine = [along(root, _sag(root, tip), tip, 0.25 + n / 10) for n in range(9)]
    swell = [math.sin(0.2 + n * 0.35) * (1 + length * 0.1) for n in range(9)]
    side = 1 if tip[0] > root[0] else -1
    upper = [(x + side * s * 0.6, y - s * 0.8) for (x, y), s in zip(spine, swell, strict=True)]
    lower = [
        (x - side * s * 0.6, y + s * d.rng.uniform(-0.2, 1.2))
        for (x, y), s in zip(spine, swell, strict=True)
    ]
    tones = [ramp(snow, light + 0.3), ramp(snow, light - 0.3)]
    d.fill(blob(upper + lower[::-1]), d.vertical(spine[2][1] - swell[4], tip[1] + swell[4], tones))


def forest(d: Drawing, ridge: list[Point], foot: float, height: float, tones: list[str]) -> None:
    """A far hill, covered in firs from `ridge` down to `foot`."""
    left, right = ridge[0][0], ridge[-1][0]
    crest = [(x, level(ridge, x)) for x in range(int(left), int(right) + 1, 10)]
    d.fill(line([(left, foot), *crest, (right, foot)]), tones[0])
    area = sum(foot - y + height / 3 for _, y in crest) * 10
    xs = [d.rng.uniform(left, right) for _ in range(int(area / height**2 * 14))]
    for y, x in sorted((d.rng.uniform(level(ridge, x), foot), x) for x in xs):
        size = height * (d.rng.uniform(0.6, 1.1) + 0.35 * noise(x / 60, y / 40))
        size *= min(1, 0.4 + (foot - level(ridge, x)) / height)
        d.fill(_spire(d, x, y, size), ramp(tones, d.rng.random() * 0.6 + noise(x / 90, y / 25)))


def _spire(d: Drawing, x: float, base: float, height: float) -> str:
    def edge(side: int) -> list[Point]:
        widths = (n / 14 * (0.1 if n % 2 else d.rng.uniform(0.17, 0.27)) for n in range(15))
        return [
            (x + side * width * height, base - height * (1 - (n + n % 2 * -0.8) / 14))
            for n, width in enumerate(widths)
        ]

    return line(edge(-1) + edge(1)[::-1])


def tuft(d: Drawing, x: float, base: float, height: float, tones: list[str], count: int) -> None:
    for _ in range(count):
        length, lean = height * d.rng.uniform(0.45, 1), d.rng.gauss(0.05, 0.33)
        root = (x + height * (lean * 0.2 + d.rng.uniform(-0.1, 0.1)), base)
        pull = (root[0] + lean * length * 0.2, base - length * 0.7)
        tip = (root[0] + lean * length, base - length * (1 - abs(lean) * 0.45))
        d.fill(blade(root, pull, tip, 0.6 + height * 0.02), ramp(tones, d.rng.random()))
