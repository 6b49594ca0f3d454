"""What is drawn above the piles. Sprites are values, so two frames can be compared."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from solitaire.cards import Card
from solitaire.klondike.position import Cards
from solitaire.ui.table.card_images import CardImages
from solitaire.ui.table.effects import Area, Effect
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.fonts import font
from solitaire.ui.widgets.style import Colour

GOLD, BLUE, RED, WHITE = (255, 208, 74), (70, 190, 255), (255, 84, 72), (255, 255, 255)
_INK = (16, 22, 20)


def area_of(rect: Rect) -> Area:
    return rect.x, rect.y, rect.width, rect.height


class LooseCard(NamedTuple):
    area: Area
    face: Card | None

    def draw(self, canvas: Surface, images: CardImages) -> None:
        images.draw_card(canvas, self.face, Rect(self.area))


class MovingBack(NamedTuple):
    area: Area
    step: int

    def draw(self, canvas: Surface, images: CardImages) -> None:
        canvas.blit(images.back_at(self.step), self.area)


class LiftedRun(NamedTuple):
    area: Area
    cards: Cards
    step: int
    opacity: int = 255

    def draw(self, canvas: Surface, images: CardImages) -> None:
        corner = (self.area[0] - images.reach, self.area[1] - images.reach)
        canvas.blit(images.run(self.cards, self.step, self.opacity), corner)


class RunOutline(NamedTuple):
    area: Area
    length: int
    step: int

    def draw(self, canvas: Surface, images: CardImages) -> None:
        rect, line = Rect(self.area), max(1, images.margin // 2)
        for colour, edge in (((0, 0, 0), rect.inflate(2 * line, 2 * line)), (WHITE, rect)):
            paint.ring(canvas, edge, colour, images.radius + line, line)
        for y in range(rect.y + self.step, rect.y + self.step * self.length, self.step):
            pygame.draw.rect(canvas, WHITE, (rect.x, y, rect.width, line))


class Glow(NamedTuple):
    area: Area
    colour: Colour

    def draw(self, canvas: Surface, images: CardImages) -> None:
        line = images.margin + 1
        rect, radius = Rect(self.area).inflate(2 * line - 2, 2 * line - 2), images.radius + line
        paint.halo(canvas, rect, self.colour, radius, 3 * images.margin, 0.5, hollow=True)
        # A dark line sets the glow off from any cloth.
        paint.ring(canvas, rect.inflate(2, 2), _INK, radius + 1, line + 1)
        paint.ring(canvas, rect, self.colour, radius, line)


class Tint(NamedTuple):
    """Cards that are lifted or selected, and wait for their place."""

    area: Area

    def draw(self, canvas: Surface, images: CardImages) -> None:
        rect = Rect(self.area)
        veil = Surface(rect.size)
        veil.fill(WHITE)
        paint.rounded(veil, veil.get_rect(), (150, 198, 255), images.radius)
        canvas.blit(veil, rect, special_flags=pygame.BLEND_RGB_MULT)
        paint.ring(canvas, rect, (20, 84, 190), images.radius, images.margin)


class KeyCap(NamedTuple):
    """The key that names a column."""

    area: Area
    key: str

    def draw(self, canvas: Surface, _images: CardImages) -> None:
        rect = Rect(self.area)
        paint.rounded(canvas, rect, _INK, rect.height // 3)
        paint.text(canvas, self.key, font(round(0.85 * rect.height), True), WHITE, rect, "centre")


Sprite = LooseCard | LiftedRun | RunOutline | Glow | Tint | KeyCap | MovingBack | Effect


def changed(before: list[Sprite], after: list[Sprite]) -> set[Sprite]:
    """The sprites that came or went between two frames, or that changed places in the stack."""
    if not (kept := set(before) & set(after)):
        return {*before, *after}
    stacks = ([sprite for sprite in frame if sprite in kept] for frame in (before, after))
    restacked = {old for old, new in zip(*stacks, strict=True) if old != new}
    return set(before).symmetric_difference(after) | restacked
