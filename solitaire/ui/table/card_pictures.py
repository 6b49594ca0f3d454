"""A few of the table's cards as a picture, for pages and dialogs."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from solitaire.cards import Card
from solitaire.ui.table.card_images import CardImages
from solitaire.ui.widgets.label import Picture
from solitaire.ui.widgets.style import Style

_DEGREES_APART = 13


def fan_picture(images: CardImages, cards: Sequence[Card | None], height: float) -> Picture:
    """Cards held like a hand, `height` units tall. None is a card's back."""

    def render(_style: Style, rect: Rect) -> Surface:
        return draw_fan([images.plain(card) for card in cards], rect.size)

    return Picture("", (height * (0.74 + 0.2 * (len(cards) - 1)), height), render)


def draw_fan(cards: Sequence[Surface], size: tuple[int, int]) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    height = size[1] * (1 if len(cards) == 1 else 0.86)
    pivot = Vector2(size[0] / 2, size[1] / 2 + 0.88 * height - 0.012 * height * len(cards))
    for place, card in enumerate(cards):
        angle = _DEGREES_APART * (place - (len(cards) - 1) / 2)
        image = pygame.transform.smoothscale_by(card, height / card.height)
        image = pygame.transform.rotozoom(image, -angle, 1) if angle else image
        centre = pivot + Vector2(0, -0.87 * height).rotate(angle)
        picture.blit(image, image.get_rect(center=centre))
    return picture
