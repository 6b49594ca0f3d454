"""The backs of the cards."""

import pygame

from solitaire.art.shape import CARD_BOX, Size, edge, outline
from solitaire.art.svg import rasterise

BACKS = {
    "royal": "Royal",
    "casino": "Casino",
    "deco": "Deco",
    "waves": "Waves",
    "stars": "Stars",
    "garden": "Garden",
}


def render_back(key: str, size: Size) -> pygame.Surface:
    paper = outline(0.5, 'fill="#fffefb"') + edge(size, "#8d8a84")
    return rasterise(paper + outline(6, 'fill="#1c3775"'), CARD_BOX, size)
