"""How large the cards are, and where each pile lies. Measures are in card widths."""

from typing import NamedTuple

from pygame import Rect

from solitaire.art.shape import CARD_ASPECT
from solitaire.klondike.moves import COLUMN_PLACES, FOUNDATION_PLACES, STOCK, WASTE, Place
from solitaire.klondike.rules import COLUMNS
from solitaire.options import Options
from solitaire.piles.card_pile import Spacing

# The height at which six backs and thirteen faces, tightened, can all still be read.
_TABLE_HEIGHT, _LARGE_INDEX_TABLE_HEIGHT = 5.6, 6.5
_LEAST_GAP, _WIDEST_GAP = 0.13, 0.34
_TOP_MARGIN, _ROW_GAP, _BOTTOM_MARGIN = 0.13, 0.16, 0.04


class Layout(NamedTuple):
    card_size: tuple[int, int]
    bases: dict[Place, Rect]
    spacing: Spacing


def lay_out(table: Rect, options: Options) -> Layout:
    needed_height = _LARGE_INDEX_TABLE_HEIGHT if options.large_index else _TABLE_HEIGHT
    width = int(
        min(table.width / (COLUMNS + (COLUMNS + 1) * _LEAST_GAP), table.height / needed_height)
    )
    size = (width, round(width * CARD_ASPECT))
    gap = int(min((table.width - COLUMNS * width) / (COLUMNS + 1), _WIDEST_GAP * width))
    left = table.centerx - (COLUMNS * width + (COLUMNS - 1) * gap) // 2
    top = table.top + round(_TOP_MARGIN * width)
    spacing = Spacing(
        face_up=round((0.37 if options.large_index else 0.28) * width),
        face_down=round(0.1 * width),
        fan=round((0.35 if options.large_index else 0.25) * width),
        edge=max(1, round(width / 70)),
        floor=table.bottom - round(_BOTTOM_MARGIN * width),
    )

    def above(column: int) -> Rect:
        return Rect((left + column * (width + gap), top), size)

    drop = size[1] + round(_ROW_GAP * width)
    bases = {place: above(place.slot).move(0, drop) for place in COLUMN_PLACES}
    if options.left_handed:
        # The fan still opens to the right, where it shows each card's index.
        fan_width = 2 * spacing.fan
        bases |= {STOCK: above(6), WASTE: above(5).move(-fan_width, 0)}
    else:
        bases |= {STOCK: above(0), WASTE: above(1)}
    first_foundation = 0 if options.left_handed else 3
    bases |= {place: above(first_foundation + place.slot) for place in FOUNDATION_PLACES}
    return Layout(size, bases, spacing)
