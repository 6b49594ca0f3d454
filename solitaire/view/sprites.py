"""What is drawn above the piles. Sprites are values, so two frames can be compared."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from solitaire.cards import Card
from solitaire.klondike.position import Cards
from solitaire.view.card_images import CardImages
from solitaire.widgets import paint
from solitaire.widgets.style import Colour

Area = tuple[int, int, int, int]

GOLD, BLUE, RED, WHITE = (255, 208, 74), (70, 190, 255), (255, 84, 72), (255, 255, 255)


def area_of(rect: Rect) -> Area:
    return rect.x, rect.y, rect.width, rect.height


class LooseCard(NamedTuple):
    area: Area
    face: Card | None

    def draw(self, canvas: Surface, images: CardImages) -> None:
        images.draw_card(canvas, self.face, Rect(self.area))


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
        paint.ring(canvas, rect, self.colour, radius, line)


Sprite = LooseCard | LiftedRun | RunOutline | Glow


def changed(before: list[Sprite], after: list[Sprite]) -> set[Sprite]:
    """The sprites that came or went between two frames, or that changed places in the stack."""
    kept = set(before) & set(after)
    stacks = ([sprite for sprite in frame if sprite in kept] for frame in (before, after))
    restacked = {old for old, new in zip(*stacks, strict=True) if old != new}
    return set(before).symmetric_difference(after) | restacked
