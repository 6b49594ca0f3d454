"""The badges that a month of challenges can earn."""

from functools import lru_cache

import pygame

from solitaire.art.svg import part, rasterise

BADGE_ASPECT = 1.2
_UNEARNED_ALPHA = 80


@lru_cache(maxsize=24)
def render_badge(name: str, width: int, is_earned: bool = True) -> pygame.Surface:
    """One that is not earned yet is gray and faint."""
    markup, *box = part(f"badges/{name}")
    image = rasterise(markup, (box[0], box[1]), (width, round(width * BADGE_ASPECT)))
    if not is_earned:
        image = pygame.transform.grayscale(image)
        image.set_alpha(_UNEARNED_ALPHA)
    return image
