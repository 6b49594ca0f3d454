"""Colours, fonts and the scale of the interface."""

import math
from typing import NamedTuple

import pygame

from solitaire.ui.widgets.fonts import Font, font

Colour = tuple[int, int, int]
BODY, SMALL, TITLE = 15, 13, 21
_FINGER = 44  # points


class Palette(NamedTuple):
    bar: Colour
    panel: Colour
    well: Colour
    control: Colour
    hover: Colour
    border: Colour
    text: Colour
    muted: Colour
    disabled: Colour
    accent: Colour
    on_accent: Colour
    good: Colour
    bad: Colour
    gold: Colour


DARK = Palette(
    bar=(24, 27, 30),
    panel=(37, 41, 46),
    well=(26, 29, 33),
    control=(53, 58, 65),
    hover=(68, 75, 84),
    border=(74, 81, 90),
    text=(238, 240, 242),
    muted=(165, 173, 182),
    disabled=(104, 111, 119),
    accent=(88, 204, 143),
    on_accent=(8, 34, 20),
    good=(88, 204, 143),
    bad=(255, 125, 115),
    gold=(245, 200, 90),
)
LIGHT = Palette(
    bar=(244, 245, 243),
    panel=(251, 251, 249),
    well=(238, 240, 237),
    control=(255, 255, 255),
    hover=(224, 229, 224),
    border=(198, 204, 200),
    text=(27, 32, 30),
    muted=(92, 101, 97),
    disabled=(164, 171, 167),
    accent=(20, 122, 72),
    on_accent=(255, 255, 255),
    good=(20, 122, 72),
    bad=(192, 44, 38),
    gold=(158, 110, 6),
)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, _ = pygame.Color(first).lerp(second, share)
    return red, green, blue


class Style(NamedTuple):
    """Widgets are measured in units, which are pixels in the smallest window."""

    palette: Palette = DARK
    scale: float = 1.0
    density: float = 1.0  # pixels to each point of the desktop
    is_for_fingers: bool = False

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def target(self, pixels: int) -> int:
        """The side of something to press, made large enough for a finger if need be."""
        return max(pixels, math.ceil(_FINGER * self.density)) if self.is_for_fingers else pixels

    def font(self, size: int = BODY, bold: bool = False) -> Font:
        return font(self.px(size), bold)
