"""How large the cards are, and where each pile lies. Measures are in card widths."""

import math
from typing import NamedTuple

from pygame import Rect

from solitaire.cards import KING
from solitaire.klondike.moves import COLUMN_PLACES, FOUNDATION_PLACES, STOCK, WASTE, Place
from solitaire.klondike.rules import COLUMNS
from solitaire.piles import Spacing
from solitaire.ui.art.card_sets import CardSet, DrawnCardSet

_BACK, _WIDEST_BACK = 0.1, 0.6
_LEAST_GAP, _WIDEST_GAP = 0.06, 0.34
_WIDEST_FACE = 0.8
_SMALL_CARD = 85  # points wide; below this, the usual ranks are hard to read
_TOP_MARGIN, _ROW_GAP, _BOTTOM_MARGIN = 0.11, 0.17, 0.03
_BACKS, _FACES = COLUMNS - 1, KING - 1  # the covered cards of the longest possible column


class TableLayout(NamedTuple):
    card_size: tuple[int, int]
    bases: dict[Place, Rect]
    spacing: Spacing


def readable(card_set: CardSet, table: Rect, density: float, *, face_up: bool) -> CardSet:
    """Return the card set, with its large index if it has one and the cards are small."""
    is_small = _card_width(table, card_set, face_up) < _SMALL_CARD * density
    if is_small and isinstance(card_set, DrawnCardSet):
        return card_set._replace(large_index=True)
    return card_set


def lay_out(
    table: Rect, card_set: CardSet, left_handed: bool, finger: int, *, face_up: bool
) -> TableLayout:
    """Where there is room, each face-up card shows at least `finger` pixels."""
    width = _card_width(table, card_set, face_up)
    size, strips = (width, round(width * card_set.aspect)), card_set.strips
    gap = int(min((table.width - COLUMNS * width) / (COLUMNS + 1), _WIDEST_GAP * width))
    left = table.centerx - (COLUMNS * width + (COLUMNS - 1) * gap) // 2
    # In a tall window, everything spreads into the height that the longest column does not need.
    spare = max(table.height - _least_height(width, card_set, face_up), 0) / width
    top = table.top + round((_TOP_MARGIN + min(0.04 * spare, 0.4)) * width)
    drop = size[1] + round((_ROW_GAP + min(0.08 * spare, 0.7)) * width)
    if spare > 5:
        steps = [max(_WIDEST_FACE, strips.spread), strips.spread, strips.column]
    elif spare > 1:
        steps = [strips.spread, strips.column]
    else:
        steps = [strips.column]
    pixels = [round(step * width) for step in steps]
    # The waste has the room of two columns, and its three cards may spread over all of it.
    fan = min(round(strips.fan * width), (width + 2 * gap - round(_LEAST_GAP * width)) // 2)
    least_back, least_face = _tightest(width, card_set)
    spacing = Spacing(
        face_up=[max(pixels[0], finger), *pixels],
        face_down=round(min(max(_BACK, strips.back) + 0.055 * spare, _WIDEST_BACK) * width),
        tightest=(least_back, max(least_face, round(strips.whole_index * width))),
        fan=-fan if strips.fans_left else fan,
        edge=max(1, round(width / 70)),
        floor=table.bottom - round(_BOTTOM_MARGIN * width),
    )

    def above(column: int) -> Rect:
        return Rect((left + column * (width + gap), top), size)

    bases = {place: above(place.slot).move(0, drop) for place in COLUMN_PLACES}
    # The fan opens whichever way shows each card's index, so it may need room by the stock.
    if left_handed:
        bases |= {STOCK: above(6), WASTE: above(5).move(min(-2 * spacing.fan, 0), 0)}
    else:
        bases |= {STOCK: above(0), WASTE: above(1).move(max(-2 * spacing.fan, 0), 0)}
    first_foundation = 0 if left_handed else 3
    bases |= {place: above(first_foundation + place.slot) for place in FOUNDATION_PLACES}
    return TableLayout(size, bases, spacing)


def _card_width(table: Rect, card_set: CardSet, face_up: bool) -> int:
    width = max(int(table.width / (COLUMNS + (COLUMNS + 1) * _LEAST_GAP)), 1)
    while width > 1 and _least_height(width, card_set, face_up) > table.height:
        width -= 1
    return width


def _tightest(width: int, card_set: CardSet) -> tuple[int, int]:
    """The fewest pixels that must show of a back to count it, and of a face to read it."""
    return max(round(card_set.strips.back * width), 4), math.ceil(card_set.strips.tightest * width)


def _least_height(width: int, card_set: CardSet, face_up: bool) -> int:
    back, face = _tightest(width, card_set)
    covered = _BACKS * (face if face_up else back) + _FACES * face
    fixed = (card_set.aspect, card_set.aspect, _TOP_MARGIN, _ROW_GAP, _BOTTOM_MARGIN)
    return sum(round(part * width) for part in fixed) + covered
