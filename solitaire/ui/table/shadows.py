"""The shadow of a card of any shape."""

import pygame
from pygame import Surface


def shadow_of(cards: Surface, reach: int, strength: float) -> Surface:
    """A shadow of the image's size, which fades out within `reach` pixels of what is on it."""
    # A wide blur is slow, and looks the same when it is made small and then stretched.
    shrink = max(reach // 3, 1)
    small = pygame.transform.smoothscale_by(cards, 1 / shrink)
    small.fill((0, 0, 0, round(255 * strength)), special_flags=pygame.BLEND_RGBA_MULT)
    blurred = pygame.transform.box_blur(small, max(reach // shrink - 1, 1), False)
    return pygame.transform.smoothscale(blurred, cards.size)
