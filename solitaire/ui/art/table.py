"""The cloth, the marks where piles lie, and the application's icon."""

import random
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

from solitaire.common.paths import ASSETS
from solitaire.ui.art.pictures import cropped_to
from solitaire.ui.art.shape import CARD_BOX, HEIGHT, WIDTH, Size, outline, pixel
from solitaire.ui.art.svg import group, part, placed, rasterise


class _Dyes(NamedTuple):
    lit: str
    shaded: str


_CLOTHS = {
    "green": _Dyes("#1b7f4b", "#063f25"),
    "flat-green": _Dyes("#008000", "#008000"),
    "blue": _Dyes("#23619f", "#0a2447"),
    "teal": _Dyes("#14797d", "#04353c"),
    "burgundy": _Dyes("#842638", "#360b16"),
    "plum": _Dyes("#5c3c83", "#211338"),
    "charcoal": _Dyes("#40464f", "#14171b"),
}
FELTS = tuple(_CLOTHS)

_LIGHT_GRID = (32, 20)
_CELL = 4  # pixels that share one shade of the lighting, which the grain hides
_GRAIN_SIDE = 256
_GRAIN_DEPTH = 13


class Cloth(NamedTuple):
    """One of `FELTS`, or a picture with that felt to stand in for it."""

    key: str
    picture: Path | None = None
    is_scene: bool = False  # The picture is one of the game's own, whose scene lies low.

    @property
    def edge_colour(self) -> tuple[int, int, int]:
        dyes = _CLOTHS[self.key]
        red, green, blue, _ = pygame.Color(dyes.lit).lerp(dyes.shaded, 0.55)
        return (28, 30, 32) if self.picture else (red, green, blue)

    def render(self, size: Size) -> pygame.Surface:
        """Raises OSError if the picture has gone."""
        if self.picture:
            return cropped_to(self.picture, size, keeps_bottom=self.is_scene)
        return render_felt(self.key, size)


def scenes() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "tables").glob("*.jpg"))


def scene_at(key: str) -> Path | None:
    return ASSETS / "tables" / f"{key}.jpg" if key not in FELTS and key in scenes() else None


class Felt:
    """The cloth named by a key of `FELTS`.

    It is made a tile at a time while it is drawn, because an image of the whole table would be
    the largest thing in memory.
    """

    def __init__(self, key: str, size: Size) -> None:
        self.size = width, height = size
        self._has_grain = _CLOTHS[key].lit != _CLOTHS[key].shaded
        cells = (width // _CELL + 2, height // _CELL + 2)
        self._light = pygame.transform.smoothscale(_lighting(key), cells)
        if not self._has_grain:
            self._light.fill(_CLOTHS[key].lit)  # exactly, whatever the scaling has rounded
        self._tiles = [
            pygame.Rect(x, y, _GRAIN_SIDE, _GRAIN_SIDE)
            for y in range(0, height, _GRAIN_SIDE)
            # Staggered rows give the eye no grid to find.
            for x in range(-(y * 97 // _GRAIN_SIDE % _GRAIN_SIDE), width, _GRAIN_SIDE)
        ]

    def draw(self, canvas: pygame.Surface, left: int, top: int) -> None:
        wanted = canvas.get_clip().move(-left, -top).clip((0, 0), self.size)
        for tile in wanted.collideobjectsall(self._tiles):
            x, y, width, height = area = tile.clip(wanted)
            cells = (x // _CELL, y // _CELL, width // _CELL + 2, height // _CELL + 2)
            light = pygame.transform.scale_by(self._light.subsurface(cells), _CELL)
            place = (left + x, top + y)
            canvas.blit(light, place, (x % _CELL, y % _CELL, width, height))
            if self._has_grain:
                canvas.blit(_grain(), place, area.move(-tile.x, -tile.y), pygame.BLEND_RGB_ADD)


def render_felt(key: str, size: Size) -> pygame.Surface:
    image = pygame.Surface(size)
    Felt(key, size).draw(image, 0, 0)
    return image


def _lighting(key: str) -> pygame.Surface:
    """The cloth under a lamp that hangs a little above the middle, as a tiny picture."""
    lit, shaded = pygame.Color(_CLOTHS[key].lit), pygame.Color(_CLOTHS[key].shaded)
    columns, rows = _LIGHT_GRID
    picture = pygame.Surface(_LIGHT_GRID, depth=32)
    for y in range(rows):
        for x in range(columns):
            distance_squared = (x / (columns - 1) - 0.5) ** 2 + (y / (rows - 1) - 0.4) ** 2
            picture.set_at((x, y), lit.lerp(shaded, 1 - 0.06**distance_squared))
    return picture


@cache
def _grain() -> pygame.Surface:
    """A tile of short crossing fibres. It also dithers the lighting, which would show bands."""
    side = _GRAIN_SIDE
    noise = random.Random(0).randbytes(side * side)
    specks = pygame.image.frombytes(noise, (side, side), "P")
    specks.set_palette([(level * _GRAIN_DEPTH // 512,) * 3 for level in range(256)])
    tile = pygame.Surface((side, side), depth=32)
    tile.blit(specks, (0, 0))
    fibres = pygame.transform.scale(tile, (side * 2, side))
    tile.blit(fibres, (0, 0))
    tile.blit(pygame.transform.rotate(fibres, 90), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return tile


class Slot(Enum):
    COLUMN = auto()
    FOUNDATION = auto()
    REDEAL = auto()
    NO_REDEAL = auto()
    WASTE = auto()


def render_slot(slot: Slot, size: Size, *, on_picture: bool = False) -> pygame.Surface:
    """The mark of an empty pile, in translucent black and white so that it suits any felt."""
    line = max(1, round(size[0] / 80)) * pixel(size)
    shade, light = (0, 0.13) if slot is Slot.WASTE else (0.15, 0.3)
    if on_picture:
        shade, light = shade + 0.3, 2.5 * light
    well = outline(line, f'fill="#000" fill-opacity="{shade}"')
    rim = outline(
        line / 2, f'fill="none" stroke="#fff" stroke-opacity="{light}" stroke-width="{line}"'
    )
    # The emblem keeps its shape on a card of any aspect.
    squash = size[0] / size[1] * HEIGHT / WIDTH
    layers = 2 if on_picture else 1  # drawn twice, the translucent emblem stands out more
    emblem = group(_emblem(slot) * layers, f'transform="scale(1 {squash})"')
    return rasterise(well + rim + placed(emblem, WIDTH / 2, HEIGHT / 2), CARD_BOX, size)


def _emblem(slot: Slot) -> str:
    pen = 'fill="none" stroke="#fff" stroke-width="12" stroke-linecap="round"'
    match slot:
        case Slot.FOUNDATION | Slot.COLUMN:
            rank = part("ranks/A" if slot is Slot.FOUNDATION else "ranks/K")
            letter = placed(rank.markup, -0.4 * rank.width, -42, 0.8)
            return group(letter, 'fill="#fff" fill-opacity=".22"')
        case Slot.REDEAL:
            return f'<circle r="42" {pen} stroke-opacity=".42"/>'
        case Slot.NO_REDEAL:
            return f'<path d="M-33-33L33 33M33-33L-33 33" {pen} stroke-opacity=".3"/>'
        case Slot.WASTE:
            return ""


def render_icon(side: int) -> pygame.Surface:
    icon = part("icon")
    return rasterise(icon.markup, (icon.width, icon.height), (side, side))
