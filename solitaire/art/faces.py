"""The faces of the cards."""

import pygame

from solitaire.art.shape import CARD_BOX, HEIGHT, WIDTH, Size, edge, outline
from solitaire.art.svg import group, part, placed, rasterise
from solitaire.cards import RANKS, SUIT_NAMES, Card

_TWO_COLOURS = {"S": "#17181f", "H": "#c8142b", "D": "#c8142b", "C": "#17181f"}
_FOUR_COLOURS = _TWO_COLOURS | {"D": "#dd6300", "C": "#12499c"}


def render_face(
    card: Card, size: Size, *, large_index: bool = False, four_colour: bool = False
) -> pygame.Surface:
    ink = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[card.suit]
    sign = part(f"suits/{SUIT_NAMES[card.suit]}").markup
    rank = part(f"ranks/{RANKS[card.face - 1]}")
    marks = (
        placed(rank.markup, 27 - rank.width * 0.17, 8, 0.34)
        + placed(sign, 27, 63, 0.26)
        + placed(sign, 173, 25, 0.34)
        + placed(sign, WIDTH / 2, HEIGHT / 2, 1.3 if large_index else 1)
    )
    paper = outline(0.5, 'fill="#fffefb"') + edge(size, "#8d8a84")
    return rasterise(paper + group(marks, f'fill="{ink}"'), CARD_BOX, size)
