"""Points, curves and smooth noise."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

Point = tuple[float, float]


def clamp(value: float) -> float:
    return max(0.0, min(1.0, value))


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def along(start: Point, pull: Point, end: Point, t: float) -> Point:
    """The point at `t` on a quadratic curve."""
    a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
    return a * start[0] + b * pull[0] + c * end[0], a * start[1] + b * pull[1] + c * end[1]


def level(points: Sequence[Point], x: float) -> float:
    """The height at `x` of a line that eases from each point to the next."""
    for (x0, y0), (x1, y1) in pairwise(points):
        if x <= x1:
            t = clamp((x - x0) / (x1 - x0))
            return y0 + (y1 - y0) * t * t * (3 - 2 * t)
    return points[-1][1]


def line(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def blob(points: Sequence[Point]) -> str:
    """A closed shape with the corners rounded off."""
    pairs = pairwise([points[-1], *points, points[0]])
    middles = [f"{(a[0] + b[0]) / 2:.2f} {(a[1] + b[1]) / 2:.2f}" for a, b in pairs]
    curves = (f"Q{x:.2f} {y:.2f} {end}" for (x, y), end in zip(points, middles[1:], strict=True))
    return f"M{middles[0]}{''.join(curves)}Z"


def blade(start: Point, pull: Point, end: Point, width: float) -> str:
    """A curved shape that is pointed at both ends, such as a leaf."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    reach = width / (math.hypot(dx, dy) or 1)
    left, right = (f"{pull[0] + s * dy:.2f} {pull[1] - s * dx:.2f}" for s in (reach, -reach))
    origin = f"{start[0]:.2f} {start[1]:.2f}"
    return f"M{origin}Q{left} {end[0]:.2f} {end[1]:.2f}Q{right} {origin}Z"


_SLOPES = [polar(1.5, angle * 360 / 256) for angle in random.Random(1).sample(range(256), 256)]
_ORDER = random.Random(2).sample(range(256), 256)


def noise(x: float, y: float) -> float:
    """Perlin noise from about -1 to 1, with features about 1 apart."""
    column, row = math.floor(x), math.floor(y)
    x, y = x - column, y - row
    u, v = x * x * (3 - 2 * x), y * y * (3 - 2 * y)
    total = 0.0
    for i, j, weight in (
        (0, 0, 1 - u - v + u * v),
        (1, 0, u - u * v),
        (0, 1, v - u * v),
        (1, 1, u * v),
    ):
        slope = _SLOPES[(_ORDER[(column + i) % 256] + row + j) % 256]
        total += weight * (slope[0] * (x - i) + slope[1] * (y - j))
    return total


def rough_noise(x: float, y: float, octaves: int = 4) -> float:
    return sum(noise(x * 2.1**n + n, y * 2.1**n) * 0.5**n for n in range(octaves))
