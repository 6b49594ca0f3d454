"""The faces of the cards: the game's two designs, and the layout that they share."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from solitaire.cards import ACE, JACK, RANKS, Card
from solitaire.ui.art.shape import (
    CARD_BOX,
    EDGE,
    HEIGHT,
    PAPER,
    WIDTH,
    Size,
    blank,
    line_width,
    outline,
    pixel,
)
from solitaire.ui.art.svg import SvgPart, group, part, placed, rasterise

# Clubs are blue, not green, which a colour-blind player could take for one of the warm pair.
_FOUR_COLOURS = {"D": "#dd6300", "C": "#12499c"}
_FOUR_COLOURS_ON_DARK = {"D": "#ffb54d", "C": "#74b4ff"}
_DIMMED = (168, 168, 176)  # A court in full colour would glare in a dark room.

_MIDDLE_X, _MIDDLE_Y = WIDTH / 2, HEIGHT / 2

# For each number, the heights of the pips, from 1 in the top row to -1 in the bottom row: first
# of those that stand in pairs, then of those on the centre line.
_PIP_HEIGHTS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (1, -1)),
    3: ((), (1, 0, -1)),
    4: ((1, -1), ()),
    5: ((1, -1), (0,)),
    6: ((1, 0, -1), ()),
    7: ((1, 0, -1), (1 / 2,)),
    8: ((1, 0, -1), (1 / 2, -1 / 2)),
    9: ((1, 1 / 3, -1 / 3, -1), (0,)),
    10: ((1, 1 / 3, -1 / 3, -1), (2 / 3, -2 / 3)),
}
_PAIR_SPREAD = 47
_PIPS_TOP = 58  # just under the strip that a covered card shows


class Design(NamedTuple):
    """The look of one card set's faces. Markup with no fill of its own takes the suit's colour."""

    folder: str  # what comes before `ranks/` and `courts/` in the names of its parts
    paper: str
    red: str
    black: str
    ace: Callable[[Card], str]
    portrait: tuple[float, float]  # the top and the scale of half a court under a large index
    frame: Callable[[Card, Size], str] | None = None  # printed over a double-headed court
    edge: str = EDGE
    is_dark: bool = False


def render_face(
    design: Design, card: Card, size: Size, large_index: bool = False, four_colour: bool = False
) -> pygame.Surface:
    """The card, drawn for exactly `size` pixels, with transparent corners."""
    colour = design.red if card.is_red else design.black
    if four_colour:
        colour = (_FOUR_COLOURS_ON_DARK if design.is_dark else _FOUR_COLOURS).get(card.suit, colour)
    draw = _large_face if large_index else _standard_face
    return draw(design, card, size, colour)


def _pip(card: Card, x: float, y: float, side: float, turn: float = 0) -> str:
    return placed(part(f"suits/{card.suit}").markup, x, y, side / 100, turn)


def _lone_pip(card: Card, side: float) -> str:
    # A heart is heavy at the top, and looks centred only when it sits a little low.
    drop = {"H": 0.05, "C": -0.03}.get(card.suit, 0) * side
    return _pip(card, _MIDDLE_X, _MIDDLE_Y + drop, side)


def _standard_face(design: Design, card: Card, size: Size, colour: str) -> pygame.Surface:
    # Rank and suit stand side by side in the corner that both a column and a fan leave bare.
    index = _rank(design, card, size, left=8, top=7, width=20.5, height=27.5)
    index += _sign(card, 38.5, 21, 21)
    marks = index + placed(index, WIDTH, HEIGHT, turn=180)
    if card.face < JACK:
        marks += design.ace(card) if card.face == ACE else _pips(card)
    face = rasterise(
        blank(size, design.paper, design.edge) + group(marks, f'fill="{colour}"'), CARD_BOX, size
    )
    if card.face >= JACK:
        court = _court(design, card)
        frame = group(design.frame(card, size), f'fill="{colour}"') if design.frame else ""
        depth = math.ceil(size[1] * court.height / HEIGHT)
        half = _figure(design, court.markup, size, depth)
        half.blit(rasterise(frame, CARD_BOX, size, crop=(size[0], depth)))
        # Turning the pixels costs far less than drawing the figure a second time.
        face.blit(half, (0, 0))
        face.blit(pygame.transform.flip(half, True, True), (0, size[1] - depth))
    return face


def _large_face(design: Design, card: Card, size: Size, colour: str) -> pygame.Surface:
    heavy = f'stroke="{colour}" stroke-width="1.5" stroke-linejoin="round"'
    marks = group(_rank(design, card, size, left=9, top=8, width=29, height=41), heavy)
    marks += _sign(card, 53.3, 29, 31)
    if card.face < JACK:
        marks += _pip(card, _MIDDLE_X, 168, 144)
    face = rasterise(
        blank(size, design.paper, design.edge) + group(marks, f'fill="{colour}"'), CARD_BOX, size
    )
    if card.face >= JACK:
        top, scale = design.portrait
        figure = placed(_court(design, card).markup, _MIDDLE_X * (1 - scale), top, scale)
        portrait = _figure(design, figure, size, size[1])
        # The portrait stays within the paper's corners.
        portrait.blit(
            rasterise(outline(line_width(size), 'fill="#fff"'), CARD_BOX, size),
            special_flags=pygame.BLEND_RGBA_MIN,
        )
        face.blit(portrait)
    return face


def _figure(design: Design, markup: str, size: Size, depth: int) -> pygame.Surface:
    figure = rasterise(markup, CARD_BOX, size, crop=(size[0], depth))
    if design.is_dark:
        figure.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return figure


def _pips(card: Card) -> str:
    paired, central = _PIP_HEIGHTS[card.face]
    places = [(way * _PAIR_SPREAD, height) for height in paired for way in (-1, 1)]
    places += [(0, height) for height in central]
    side = 46 if card.face <= 3 else 41 if card.face <= 8 else 35
    reach = _MIDDLE_Y - _PIPS_TOP - side / 2
    return "".join(
        _pip(card, _MIDDLE_X + across, _MIDDLE_Y - height * reach, side, 180 if height < 0 else 0)
        for across, height in places
    )


def _rank(
    design: Design, card: Card, size: Size, *, left: float, top: float, width: float, height: float
) -> str:
    """The rank in the middle of a box, narrowed if it is too wide for it."""
    # The serifs are sharp only when the glyph starts and ends between rows of pixels.
    row = HEIGHT / size[1]
    top, bottom = (round(y / row) * row for y in (top, top + height))
    glyph = part(f"{design.folder}ranks/{RANKS[card.face - 1]}")
    down = (bottom - top) / glyph.height
    across = min(down, width / glyph.width)
    left += (width - glyph.width * across) / 2
    return group(glyph.markup, f'transform="translate({left} {top}) scale({across} {down})"')


def _sign(card: Card, x: float, y: float, height: float) -> str:
    return placed(part(f"signs/{card.suit}").markup, x, y, height / 100)


def _court(design: Design, card: Card) -> SvgPart:
    return part(f"{design.folder}courts/{card}")


def _illustrated_ace(card: Card) -> str:
    if card.suit == "S":
        return part("aces/spade").markup
    return part("aces/ring").markup + _lone_pip(card, 84)


def _classic_ace(card: Card) -> str:
    return part("classic/aces/spade").markup if card.suit == "S" else _lone_pip(card, 72)


def _classic_frame(card: Card, size: Size) -> str:
    """The upper half of a court's frame, which steps round the index, and the pip within it."""
    width, column, row = line_width(size), pixel(size), HEIGHT / size[1]
    # On whole pixels, the line is sharp at any size.
    left, step = (round((x - width / 2) / column) * column + width / 2 for x in (20, 55))
    top, under = (round((y - width / 2) / row) * row + width / 2 for y in (13, 44))
    path = f"M{left} {HEIGHT}V{under}H{step - 8}q8 0 8-8V{top}H{WIDTH - left}V{HEIGHT}"
    line = f'<path d="{path}" fill="none" stroke="#4b5794" stroke-width="{width}"/>'
    return line + _pip(card, 40, 73, 30)


def _plain_ace(card: Card) -> str:
    return _lone_pip(card, 110 if card.suit == "S" else 64)


_CLASSIC = Design(
    "classic/", "#fff", "#d0141f", "#16151b", _classic_ace, (94, 1.33), _classic_frame
)
OWN_CARD_SETS = {
    "classic": _CLASSIC,
    "illustrated": Design("", PAPER, "#c8142b", "#17181f", _illustrated_ace, (96, 1.42)),
    "plain": _CLASSIC._replace(red="#f00000", black="#000", ace=_plain_ace, edge="#000"),
    "dark": _CLASSIC._replace(
        paper="#2e3340",
        red="#ff8a80",
        black="#d9dee8",
        ace=_plain_ace,
        edge="#98a1b5",
        is_dark=True,
    ),
}
