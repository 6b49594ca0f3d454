"""Wins in which the cards leave the foundations, dance, and go home."""

import math
import random
from abc import abstractmethod
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from solitaire.cards import KING, Card
from solitaire.ui.table.table import Table
from solitaire.ui.table.wins.show import WinShow

_CARDS = 52
_SECONDS, _TRIP_SECONDS, _SECONDS_APART = 14.0, 0.7, 0.035
_SIZE = 0.52  # of a dancing card. Turning larger ones would take longer than a frame.


class Step(NamedTuple):
    """Where a card is in the dance."""

    centre: Vector2
    angle: float = 0  # in degrees, against the clock
    turned: float = 1  # from 1 when it faces the player, through 0, to -1 when its back does


def _smooth(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


class Dance(WinShow):
    def __init__(self, table: Table, now: Callable[[], float], on_end: Callable[[], None]) -> None:
        super().__init__(table, now, on_end)
        self._seconds = 0.0
        self._small = cache(self._shrink)

    @abstractmethod
    def _step(self, suit: int, rank: int, seconds: float) -> Step:
        """`suit` numbers the foundations, and `rank` their cards, both from 0."""

    def advance(self) -> None:
        self._seconds = self._now() - self._began
        self.invalidate()
        if self._seconds > _SECONDS:
            self._on_end()

    def draw(self, canvas: Surface) -> None:
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip(self.rect))
        canvas.blit(self._ground, self.rect, self.rect)
        for suit, pile in enumerate(self._foundations):
            at_home = [card for rank, card in enumerate(pile.cards) if not self._away(suit, rank)]
            if at_home:
                self._table.images.draw_card(canvas, at_home[-1], pile.base)
        for suit, pile in enumerate(self._foundations):
            for rank, card in enumerate(pile.cards):
                if away := self._away(suit, rank):
                    self._draw_dancer(
                        canvas, card, pile.base, self._step(suit, rank, self._seconds), away
                    )
        canvas.set_clip(clip)

    def _away(self, suit: int, rank: int) -> float:
        """From 0 on its foundation to 1 in the dance. The kings leave first and return last."""
        wait = ((KING - 1 - rank) * len(self._foundations) + suit) * _SECONDS_APART
        return _smooth((min(self._seconds, _SECONDS - self._seconds) - wait) / _TRIP_SECONDS)

    def _draw_dancer(
        self, canvas: Surface, card: Card, home: Rect, step: Step, away: float
    ) -> None:
        turned = 1 + (step.turned - 1) * away
        image = self._small(card if turned > 0 else None)
        if abs(turned) < 1:
            width = max(2, round(image.width * abs(turned)))
            image = pygame.transform.smoothscale(image, (width, image.height))
        # It shrinks early in its trip, so that few cards are large at once.
        zoom = 1 + (1 / _SIZE - 1) * (1 - away) ** 4
        angle = ((step.angle + 180) % 360 - 180) * away
        if angle or zoom != 1:
            image = pygame.transform.rotozoom(image, angle, zoom)
        canvas.blit(image, image.get_rect(center=Vector2(home.center).lerp(step.centre, away)))

    def _shrink(self, card: Card | None) -> Surface:
        return pygame.transform.smoothscale_by(self._table.images.plain(card), _SIZE)

    @property
    def _card_size(self) -> Vector2:
        return Vector2(self._table.images.size) * _SIZE


class Carousel(Dance):
    """The cards ride round in a ring, which becomes a heart and then a flower."""

    def _step(self, suit: int, rank: int, seconds: float) -> Step:
        along = math.tau * (suit * KING + rank) / _CARDS + 0.55 * seconds
        place, ahead = self._on_outline(along, seconds), self._on_outline(along + 0.05, seconds)
        reach = (Vector2(self.rect.size) - 1.3 * Vector2(self._card_size.y)) / 2
        reach.x, reach.y = min(reach.x, 1.25 * reach.y), min(reach.y, 1.25 * reach.x)
        return Step(
            self.rect.center + place.elementwise() * reach, (ahead - place).angle_to((1, 0))
        )

    @staticmethod
    def _on_outline(along: float, seconds: float) -> Vector2:
        ring = Vector2(math.sin(along), -math.cos(along))
        lobes = 13 * math.cos(along) - 5 * math.cos(2 * along) - 2 * math.cos(3 * along)
        heart = Vector2(math.sin(along) ** 3, -(lobes - math.cos(4 * along) + 2.5) / 14.5)
        flower = ring * (0.8 + 0.2 * math.cos(5 * along))
        return ring.lerp(heart, _smooth(seconds - 4)).lerp(flower, _smooth(seconds - 8.5))


class Waves(Dance):
    """Each suit is a row that rolls like the sea, and a ripple turns its cards over."""

    def _step(self, suit: int, rank: int, seconds: float) -> Step:
        room = self.rect.inflate(-1.6 * self._card_size.x, -1.9 * self._card_size.y)
        phase = 0.55 * rank - 2.6 * seconds + 0.7 * suit
        x = room.left + room.width * rank / (KING - 1)
        y = room.top + room.height * suit / 3 + 0.3 * self._card_size.y * math.sin(phase)
        ripple = (seconds - 0.09 * rank - 0.2 * suit) % 3.6
        return Step(
            Vector2(x, y), -16 * math.cos(phase), math.cos(math.tau * _smooth(ripple / 1.1))
        )


class Flutter(Dance):
    """The cards drift down like leaves, swaying and turning."""

    def _step(self, suit: int, rank: int, seconds: float) -> Step:
        across, start, speed, sway, spin = _leaf(suit * KING + rank)
        height = self._card_size.y
        fallen = (start + (0.09 + 0.08 * speed) * seconds) % 1
        swing = math.sin((1.4 + sway) * seconds + math.tau * start)
        x = self.rect.left + self.rect.width * across + 0.55 * height * swing
        y = self.rect.top - height + (self.rect.height + 2 * height) * fallen
        turned = math.cos(4 * spin * seconds) if spin > 0.6 else 1
        return Step(Vector2(x, y), 32 * swing + 60 * (sway - 0.5), turned)


@cache
def _leaf(number: int) -> tuple[float, ...]:
    """Five numbers from 0 to 1. The first two are spread evenly, so that the cards do not clump."""
    chance = random.Random(number).random
    return number * 0.618 % 1, number / _CARDS, chance(), chance(), chance()
