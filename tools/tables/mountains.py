"""Mountains, shaded from a field of heights so that their ridges and gullies look real."""

import math
from dataclasses import dataclass

from tables.colours import mix, ramp
from tables.drawing import Drawing
from tables.geometry import Point, clamp, level, line, noise

STEP = 2.5
SUN_SLOPE = 0.42


@dataclass(frozen=True)
class Range:
    """`skyline` gives heights above `foot`. `rock` and `snow` go from shade to light."""

    foot: float
    skyline: list[Point]
    rock: list[str]
    haze: str
    snow: list[str] | None = None
    snow_line: float = 0.5
    peak_spacing: float = 260
    seed: float = 0


def mountains(d: Drawing, peaks: Range) -> None:
    """Paints slices from back to front, each filled with a gradient of its own colours."""
    left, right = peaks.skyline[0][0], peaks.skyline[-1][0]
    xs = [left + n * STEP for n in range(int((right - left) / STEP) + 1)]
    top = max(height for _, height in peaks.skyline)
    count = int(top * 1.5 / STEP)
    rows = [[_height(peaks, x, n * STEP, n / count) for x in xs] for n in range(count + 1)]
    for n in range(count, 0, -1):
        back, front = rows[n], rows[n - 1]
        upper = [(x, peaks.foot - h) for x, h in zip(xs, back, strict=True)]
        lower = [(x, peaks.foot - min(h) + 2) for x, *h in zip(xs, back, front, strict=True)]
        paint = d.linear((left, 0), (xs[-1], 0), _colours(peaks, back, front, top))
        d.fill(line(upper + lower[::-1]), paint)


def _height(peaks: Range, x: float, z: float, depth: float) -> float:
    """Noise that is folded at zero has sharp crests. `depth` is 0 in front and 1 behind."""
    u, v = x / peaks.peak_spacing + peaks.seed, z / peaks.peak_spacing * 0.8 + peaks.seed
    u += 0.18 * noise(u * 2, v * 2)
    total, weight = 0.0, 1.0
    for octave in range(6):
        ridge = (1 - abs(noise(u * 2.05**octave, v * 2.05**octave + octave))) ** 2
        total += ridge * weight * 0.45**octave
        weight = clamp(0.3 + ridge)
    return level(peaks.skyline, x) * math.sin(depth * 1.9) * (0.4 + 0.4 * total)


def _colours(peaks: Range, back: list[float], front: list[float], top: float) -> list[str]:
    colours, shadow = [], 0.0
    for n, height in enumerate(back):
        across, up = (height - back[max(n - 1, 0)]) / STEP, (height - front[n]) / STEP
        steepness = math.hypot(1, across, up)
        # The light comes from the left, so each peak throws its shadow along the row.
        shadow = max(shadow - SUN_SLOPE * STEP, height)
        sunlit = clamp(1 - (shadow - height) / 9)
        light = 0.3 / steepness + clamp((across + 0.25) / steepness) * (0.25 + 0.7 * sunlit)
        colour = ramp(peaks.rock, light)
        if peaks.snow:
            cover = (height / top - peaks.snow_line) * 5 + (1.45 - steepness) * 2.5
            colour = mix(colour, ramp(peaks.snow, light), cover)
        colours.append(mix(colour, peaks.haze, clamp(1 - height / top * 1.25) ** 1.5))
    return colours
