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
    has_bevels: bool = False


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
    bad=(255, 148, 138),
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
    bad=(180, 36, 32),
    gold=(140, 94, 0),
)


BEVELLED = Palette(
    bar=(192, 192, 192),
    panel=(192, 192, 192),
    well=(255, 255, 255),
    control=(192, 192, 192),
    hover=(212, 212, 212),
    border=(128, 128, 128),
    text=(0, 0, 0),
    muted=(48, 48, 48),
    disabled=(120, 120, 120),
    accent=(0, 0, 128),
    on_accent=(255, 255, 255),
    good=(0, 88, 0),
    bad=(132, 0, 0),
    gold=(98, 64, 0),
    has_bevels=True,
)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def palette_for(tint_name: str, accent_name: str, *, is_dark: bool) -> Palette:
    """Without two colours such as "#15152f", it is the plain dark or light palette."""
    try:
        tint, accent = _colour(tint_name), _colour(accent_name)
    except ValueError:
        return DARK if is_dark else LIGHT
    return _tinted(tint, accent) if is_dark else LIGHT._replace(accent=mix(accent, BLACK, 0.5))


def _colour(name: str) -> Colour:
    red, green, blue, _alpha = pygame.Color(name)
    return red, green, blue


def _tinted(tint: Colour, accent: Colour) -> Palette:
    light = mix(WHITE, accent, 0.3)
    return DARK._replace(
        bar=tint,
        panel=mix(tint, light, 0.07),
        well=mix(tint, BLACK, 0.1),
        control=mix(tint, light, 0.16),
        hover=mix(tint, light, 0.24),
        border=mix(tint, light, 0.27),
        muted=mix(tint, WHITE, 0.7),
        disabled=mix(tint, WHITE, 0.38),
        accent=accent,
        on_accent=mix(tint, BLACK, 0.3),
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

    def radius(self, units: float) -> int:
        """Of a corner, which is as good as square among bevels."""
        return self.px(2 if self.palette.has_bevels else units)

    def target(self, pixels: int) -> int:
        """The side of something to press, made large enough for a finger if need be."""
        return max(pixels, math.ceil(_FINGER * self.density)) if self.is_for_fingers else pixels

    def font(self, size: int = BODY, bold: bool = False) -> Font:
        return font(self.px(size), bold)
