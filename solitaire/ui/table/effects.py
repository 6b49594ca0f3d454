"""Brief answers to a move: its points, a glow on its card, and the shine of a finished suit."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from solitaire.ui.table.card_images import CardImages
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.fonts import font
from solitaire.ui.widgets.style import WHITE

Area = tuple[int, int, int, int]
_LEVELS = 8  # of strength. With few of them, a fading effect is repainted in few frames.
_GAIN, _LOSS, _INK = (255, 222, 110), (255, 170, 160), (20, 18, 10)


class Points(NamedTuple):
    area: Area
    text: str
    level: int

    def draw(self, canvas: Surface, _images: CardImages) -> None:
        image = _outlined(self.text, round(0.8 * self.area[3]))
        image.set_alpha(255 * self.level // _LEVELS)
        canvas.blit(image, image.get_rect(center=Rect(self.area).center))


class Afterglow(NamedTuple):
    area: Area
    level: int

    def draw(self, canvas: Surface, images: CardImages) -> None:
        strength = 0.85 * self.level / _LEVELS
        reach = 4 * images.margin
        paint.halo(canvas, Rect(self.area), WHITE, images.radius, reach, strength, hollow=True)


class Shine(NamedTuple):
    """A band of gold light that crosses a card, and sparkles around the card."""

    area: Area
    share: float

    def draw(self, canvas: Surface, images: CardImages) -> None:
        rect, strength = Rect(self.area), round(math.sin(math.pi * self.share), 1)
        paint.halo(canvas, rect, _GAIN, images.radius, 5 * images.margin, strength, hollow=True)
        light, (width, height) = Surface(rect.size, pygame.SRCALPHA), rect.size
        middle = (2.6 * self.share - 0.8) * width
        for half, alpha in ((0.3, 50), (0.2, 100), (0.08, 170)):
            left, right, slant = middle - half * width, middle + half * width, 0.4 * width
            top = [(left + slant, 0), (right + slant, 0)]
            bottom = [(right - slant, height), (left - slant, height)]
            pygame.draw.polygon(light, (*_GAIN, alpha), top + bottom)
        canvas.blit(light, rect)


Effect = Points | Afterglow | Shine


class _Timed(NamedTuple):
    begins: float
    seconds: float
    at: Callable[[float], Effect]  # by the share of its time that has passed


class Effects:
    def __init__(self) -> None:
        self._running: list[_Timed] = []

    @property
    def is_moving(self) -> bool:
        return bool(self._running)

    def clear(self) -> None:
        self._running.clear()

    def raise_points(self, text: str, card: Rect, begins: float) -> None:
        def at(share: float) -> Effect:
            top = card.top + round(card.width * (0.62 - 0.6 * share * (2 - share)))
            return Points((card.x, top, card.width, card.width // 3), text, _fading(share, 0.6))

        self._running.append(_Timed(begins, 0.9, at))

    def glow(self, card: Rect, begins: float) -> None:
        """Only the card that was moved last glows."""
        self._running = [each for each in self._running if not isinstance(each.at(0), Afterglow)]
        area = (card.x, card.y, card.width, card.height)
        self._running.append(
            _Timed(begins, 1.3, lambda share: Afterglow(area, _fading(share, 0.4)))
        )

    def shine(self, card: Rect, begins: float) -> None:
        area = (card.x, card.y, card.width, card.height)
        self._running.append(_Timed(begins, 0.8, lambda share: Shine(area, share)))

    def at(self, now: float) -> Iterator[Effect]:
        self._running = [each for each in self._running if now < each.begins + each.seconds]
        for begins, seconds, at in self._running:
            if now >= begins:
                yield at((now - begins) / seconds)


def _fading(share: float, starts: float) -> int:
    return math.ceil(_LEVELS * min(1, (1 - share) / (1 - starts)))


@lru_cache(maxsize=8)
def _outlined(text: str, pixels: int) -> Surface:
    """With a dark line around it, so that it can be read on a card and on any table."""
    face, line = font(pixels, True), max(1, pixels // 14)
    shadow = face.render(text, _INK)
    image = Surface((shadow.width + 2 * line, shadow.height + 2 * line), pygame.SRCALPHA)
    image.fblits([(shadow, (x * line, y * line)) for x in range(3) for y in range(3)])
    image.blit(face.render(text, _LOSS if text.startswith("-") else _GAIN), (line, line))
    return image
