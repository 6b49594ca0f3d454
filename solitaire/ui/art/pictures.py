"""Pictures from files."""

from pathlib import Path

import pygame
from pygame import Surface

from solitaire.ui.art.shape import Size


def load_picture(path: Path) -> Surface:
    try:
        return pygame.image.load(path)
    except pygame.error as error:
        raise OSError(str(error)) from error


def cropped_to(path: Path, size: Size, flags: int = 0, *, keeps_bottom: bool = False) -> Surface:
    """The middle of the picture, filling the size without being stretched."""
    picture, cropped = load_picture(path), Surface(size, flags)
    middle = cropped.get_rect().fit(picture.get_rect())
    middle.size = max(middle.width, 1), max(middle.height, 1)
    if keeps_bottom:
        middle.bottom = picture.get_height()
    middle = middle.clamp(picture.get_rect()).clip(picture.get_rect())
    cropped.blit(pygame.transform.smoothscale(picture.subsurface(middle), size))
    return cropped
