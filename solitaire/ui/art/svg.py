"""Reads SVG parts, arranges them and turns them into pixels.

pygame's SVG loader has no `use`, so a part is reused by repeating its markup.
"""

import io
from functools import cache
from typing import NamedTuple

import pygame

from solitaire.common.paths import ASSETS


class SvgPart(NamedTuple):
    markup: str
    width: float
    height: float


@cache
def part(name: str) -> SvgPart:
    """The content of `assets/<name>.svg`, and the size of its view box."""
    root, _, rest = (ASSETS / f"{name}.svg").read_text(encoding="utf-8").partition(">")
    *_, width, height = root.partition('viewBox="')[2].partition('"')[0].split()
    return SvgPart(rest.rpartition("</svg>")[0], float(width), float(height))


def svg_colour(colour: tuple[int, int, int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def group(markup: str, attributes: str) -> str:
    return f"<g {attributes}>{markup}</g>"


def placed(markup: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """The markup scaled, turned by `turn` degrees, and with its origin moved to (x, y)."""
    return group(markup, f'transform="translate({x} {y}) rotate({turn}) scale({scale})"')


def rasterise(
    markup: str,
    box: tuple[float, float],
    size: tuple[int, int],
    crop: tuple[int, int] | None = None,
) -> pygame.Surface:
    """Draw so that `box`, in the markup's units, fills `size`. `crop` keeps only the top left."""
    width, height = crop or size
    scaled = group(markup, f'transform="scale({size[0] / box[0]} {size[1] / box[1]})"')
    document = f'<svg width="{width}" height="{height}">{scaled}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
