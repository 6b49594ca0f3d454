"""The backs of the cards: a picture, or an ornament on a repeating tile, in a line of paper."""

import re
from functools import cache
from pathlib import Path

import pygame

from solitaire.common.paths import ASSETS
from solitaire.ui.art.pictures import cropped_to
from solitaire.ui.art.shape import CARD_BOX, PAPER, Size, edge, outline, pixel
from solitaire.ui.art.svg import part, rasterise

BACK_STEPS = 4  # A back that moves has so many drawings of its moving part.


@cache
def own_backs() -> list[str]:
    """Each has a drawing in `assets/backs`, and may have a tile to lie on and a moving part."""
    names = (path.stem for path in (ASSETS / "backs").glob("*.svg"))
    return sorted(name for name in names if not re.search(r"-(tile|\d)$", name))


def is_own_back(design: str) -> bool:
    return design in own_backs()


def back_moves(design: str | Path | None) -> bool:
    return isinstance(design, str) and _has_part(f"{design}-1")


def render_back(design: str | Path, size: Size, step: int = 0) -> pygame.Surface:
    """One of the game's own backs, or the player's picture, drawn for exactly `size` pixels."""
    if isinstance(design, Path):
        return _finished(cropped_to(design, size, pygame.SRCALPHA))
    back = pygame.Surface(size, pygame.SRCALPHA)
    if _has_part(f"{design}-tile"):
        _cover(back, _tile(design, size))
    markup = part(f"backs/{design}").markup
    if back_moves(design):
        markup += part(f"backs/{design}-{step + 1}").markup
    back.blit(rasterise(markup, CARD_BOX, size), (0, 0))
    return _finished(back)


@cache
def _has_part(name: str) -> bool:
    return (ASSETS / "backs" / f"{name}.svg").exists()


def _finished(back: pygame.Surface) -> pygame.Surface:
    size = back.get_size()
    corners = rasterise(outline(pixel(size) / 2, 'fill="#fff"'), CARD_BOX, size)
    back.blit(corners, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    # A wider border would be all that shows of a card in a tight column.
    back.blit(rasterise(edge(size, PAPER), CARD_BOX, size), (0, 0))
    return back


def _tile(key: str, card_size: Size) -> pygame.Surface:
    """One repeat of the pattern. It takes whole pixels, or the repeats would show seams."""
    tile = part(f"backs/{key}-tile")
    box = (tile.width, tile.height)
    width, height = (max(2, round(side / pixel(card_size))) for side in box)
    # The loader draws small curves as polygons, and a tile is cheap enough to draw larger.
    large = rasterise(tile.markup, box, (2 * width, 2 * height))
    return pygame.transform.smoothscale(large, (width, height))


def _cover(back: pygame.Surface, tile: pygame.Surface) -> None:
    """Repeat the tile outwards from the middle, so that opposite edges match."""
    columns, rows = (
        range(length // 2 % step - step, length, step)
        for length, step in zip(back.get_size(), tile.get_size(), strict=True)
    )
    back.fblits([(tile, (x, y)) for y in rows for x in columns])
