"""The faces of the cards."""

import pygame

from solitaire.art.shape import CARD_BOX, HEIGHT, WIDTH, Size, blank
from solitaire.art.svg import group, part, placed, rasterise
from solitaire.cards import ACE, JACK, RANKS, SUIT_NAMES, Card

_TWO_COLOURS = {"S": "#17181f", "H": "#c8142b", "D": "#c8142b", "C": "#17181f"}
# Clubs are blue, not green, which a colour-blind player could take for one of the warm pair.
_FOUR_COLOURS = _TWO_COLOURS | {"D": "#dd6300", "C": "#12499c"}

_MIDDLE_X, _MIDDLE_Y = WIDTH / 2, HEIGHT / 2

# For each number, the heights of the pips above the middle of the card: first of those that
# stand in pairs, then of those on the centre line.
_PIP_HEIGHTS = {
    2: ((), (72, -72)),
    3: ((), (72, 0, -72)),
    4: ((72, -72), ()),
    5: ((72, -72), (0,)),
    6: ((72, 0, -72), ()),
    7: ((72, 0, -72), (36,)),
    8: ((72, 0, -72), (36, -36)),
    9: ((75, 25, -25, -75), (0,)),
    10: ((75, 25, -25, -75), (50, -50)),
}
_PAIR_SPREAD = 33

# A court's drawing reaches a little past the middle, where its sash slants.
_COURT_DEPTH = 0.58


def render_face(
    card: Card, size: Size, *, large_index: bool = False, four_colour: bool = False
) -> pygame.Surface:
    """The card, drawn for exactly `size` pixels, with transparent corners."""
    colour = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[card.suit]
    ink = f'fill="{colour}" stroke="{colour}" stroke-width="0" stroke-linejoin="round"'
    marks = _large_marks(card) if large_index else _standard_marks(card)
    face = rasterise(blank(size) + group(marks, ink), CARD_BOX, size)
    if card.face >= JACK and not large_index:
        # Turning the pixels costs far less than drawing the figure a second time.
        figure = group(_court(card), f'fill="{colour}"')
        half = rasterise(figure, CARD_BOX, size, crop=(size[0], round(size[1] * _COURT_DEPTH)))
        face.blit(half, (0, 0))
        face.blit(pygame.transform.flip(half, True, True), (0, size[1] - half.get_height()))
    return face


def _standard_marks(card: Card) -> str:
    rank = part(f"ranks/{RANKS[card.face - 1]}")
    index = placed(rank.markup, 26 - rank.width * 0.175, 8, 0.35) + _sign(card, 26, 64, 24)
    marks = index + placed(index, WIDTH, HEIGHT, turn=180) + _sign(card, 175, 25, 33)
    if card == Card("S", ACE):
        return marks + part("ace-of-spades").markup
    if card.face == ACE:
        return marks + _sign(card, _MIDDLE_X, _MIDDLE_Y, 104)
    return marks if card.face >= JACK else marks + _pips(card)


def _pips(card: Card) -> str:
    paired, central = _PIP_HEIGHTS[card.face]
    places = [(side * _PAIR_SPREAD, height) for height in paired for side in (-1, 1)]
    places += [(0, height) for height in central]
    side = 54 if card.face <= 3 else 47 if card.face <= 7 else 43
    return "".join(
        _sign(card, _MIDDLE_X + across, _MIDDLE_Y - height, side, turn=180 if height < 0 else 0)
        for across, height in places
    )


def _large_marks(card: Card) -> str:
    return _sign(card, 100, 140, 104)


def _sign(card: Card, x: float, y: float, side: float, turn: float = 0) -> str:
    return placed(part(f"suits/{SUIT_NAMES[card.suit]}").markup, x, y, side / 100, turn)


def _court(card: Card) -> str:
    return part(f"courts/{card.name.replace(' ', '-')}").markup
