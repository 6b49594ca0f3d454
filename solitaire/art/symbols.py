"""Line icons for toolbars and dialogs."""

import pygame

from solitaire.art.svg import group, part, rasterise, svg_colour

_GRID = 24
_LINE_WIDTH = 1.9


def render_symbol(name: str, side: int, colour: tuple[int, int, int]) -> pygame.Surface:
    """The icon `assets/symbols/<name>.svg` on a transparent square."""
    pen = (
        f'fill="none" stroke="{svg_colour(colour)}" stroke-width="{_LINE_WIDTH}" '
        'stroke-linecap="round" stroke-linejoin="round"'
    )
    return rasterise(group(part(f"symbols/{name}").markup, pen), (_GRID, _GRID), (side, side))
