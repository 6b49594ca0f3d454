"""A row of stars, with those that are earned in gold."""

import math
from functools import lru_cache

from pygame import Surface

from solitaire.features.practice.queries import MOST_STARS
from solitaire.features.practice.words import stars_text
from solitaire.ui.art.svg import rasterise, svg_colour
from solitaire.ui.widgets.style import Colour
from solitaire.ui.widgets.widget import Role, Widget

_GOLD, _RIM = (255, 203, 56), (196, 132, 10)
_POINTS = " ".join(
    f"{12 + reach * math.sin(n * math.pi / 5):.2f},{12.8 - reach * math.cos(n * math.pi / 5):.2f}"
    for n, reach in enumerate([10.6, 5.2] * 5)
)


class Stars(Widget):
    """Each star is `side` units wide. A lone star only adorns the figure beside it."""

    role = Role.IMAGE

    def __init__(self, earned: int, side: int, most: int = MOST_STARS) -> None:
        super().__init__(stars_text(earned, most) if most > 1 else "")
        self.units, self._earned, self._most = (most * side, side), earned, most

    def draw(self, canvas: Surface) -> None:
        side, palette = self.style.px(self.units[1]), self.style.palette
        left, top = self.rect.centerx - self._most * side // 2, self.rect.centery - side // 2
        for place in range(self._most):
            colours = (_GOLD, _RIM) if place < self._earned else (palette.well, palette.disabled)
            canvas.blit(_star(side, *colours), (left + place * side, top))


@lru_cache(maxsize=16)
def _star(side: int, face: Colour, rim: Colour) -> Surface:
    paints = f'fill="{svg_colour(face)}" stroke="{svg_colour(rim)}"'
    star = f'<polygon points="{_POINTS}" {paints} stroke-width="1.3" stroke-linejoin="round"/>'
    return rasterise(star, (24, 24), (side, side))
