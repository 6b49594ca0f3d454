"""Small pictures of themes, card sets, backs and cloths."""

import pygame
from pygame import Rect, Surface

from solitaire.cards import JACK, KING, Card
from solitaire.common.paths import ASSETS
from solitaire.ui.art.card_sets import CardSet, DrawnCardSet
from solitaire.ui.art.pictures import cropped_to
from solitaire.ui.art.shape import Size
from solitaire.ui.art.svg import rasterise
from solitaire.ui.art.table import Cloth
from solitaire.ui.widgets.style import Colour

_KING = Card("H", KING)
_SAMPLE = (Card("S", 1), Card("D", 7), Card("C", 10), _KING)
_HAND = (Card("S", 1), Card("C", JACK), _KING)


def cloth_swatch(cloth: Cloth, size: Size) -> Surface:
    """A piece from the middle of the cloth, where the light is even."""
    width, height = size
    if cloth.picture:
        return _rounded(cloth.render(size))
    large = cloth.render((2 * width, 2 * height))
    return _rounded(large.subsurface(width // 2, height // 2, *size))


def card_set_swatch(card_set: CardSet | None, size: Size) -> Surface:
    """A back, a king and an ace. With no card set, a blank of the same size."""
    swatch = Surface(size, pygame.SRCALPHA)
    if not card_set:
        swatch.fill((128, 128, 128, 50))
        return _rounded(swatch)
    width = int(min(size[1] / card_set.aspect, 0.5 * size[0]))
    card = Rect(0, 0, width, round(width * card_set.aspect))
    card.center = swatch.get_rect().center
    images = [card_set.back(card.size), card_set.face(_KING, card.size)]
    if isinstance(card_set, DrawnCardSet):  # The preview of another's set has no ace.
        images.append(card_set.face(Card("S", 1), card.size))
    step = min((size[0] - width) // 2, round(0.7 * width))
    for place, image in enumerate(images):
        swatch.blit(image, card.move(round(step * (place - (len(images) - 1) / 2)), 0))
    return swatch


def theme_swatch(card_set: CardSet, cloth: Cloth, bar: Colour, size: Size) -> Surface:
    """A small window, whose cards leave the scene in view."""
    width, height = size
    window = cloth.render(size)
    window.fill(bar, (0, 0, width, height // 12))
    card = Rect(
        width // 16, height // 7, round(0.42 * height / card_set.aspect), round(0.42 * height)
    )
    window.blit(card_set.back(card.size), card)
    for place, face in enumerate(_HAND):
        right = width - card.x - round(0.4 * card.width) * (len(_HAND) - 1 - place)
        window.blit(card_set.face(face, card.size), (right - card.width, card.y))
    return _rounded(window)


def win_swatch(key: str, size: Size) -> Surface:
    return _rounded(cropped_to(ASSETS / "wins" / f"{key}.jpg", size))


def sample(card_set: CardSet, size: Size) -> Surface:
    """A back and a card of each suit, in a row."""
    picture = Surface(size, pygame.SRCALPHA)
    card = Rect(0, 0, round(size[1] / card_set.aspect), size[1])
    images = [card_set.back(card.size), *(card_set.face(face, card.size) for face in _SAMPLE)]
    step = min(round(1.12 * card.width), (size[0] - card.width) // (len(images) - 1))
    left = (size[0] - card.width - step * (len(images) - 1)) // 2
    picture.fblits([(image, (left + place * step, 0)) for place, image in enumerate(images)])
    return picture


def _rounded(picture: Surface) -> Surface:
    width, height = size = picture.get_size()
    shape = f'<rect width="{width}" height="{height}" rx="{height**0.5 * 0.7}" fill="#fff"/>'
    swatch = rasterise(shape, size, size)
    swatch.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return swatch
