"""Line icons for toolbars and dialogs."""

import pygame

from solitaire.art.svg import group, part, rasterise

_GRID = 24
_LINE_WIDTH = 1.9


def render_symbol(name: str, side: int, colour: tuple[int, int, int]) -> pygame.Surface:
    """The icon `assets/symbols/<name>.svg` on a transparent square."""
    red, green, blue = colour
    pen = (
        f'fill="none" stroke="#{red:02x}{green:02x}{blue:02x}" stroke-width="{_LINE_WIDTH}" '
        'stroke-linecap="round" stroke-linejoin="round"'
    )
    return rasterise(group(part(f"symbols/{name}").markup, pen), (_GRID, _GRID), (side, side))
