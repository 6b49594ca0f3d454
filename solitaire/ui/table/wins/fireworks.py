"""A win in which the cards go up as rockets, and burst into sparks and suits."""

import math
import random
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from solitaire.cards import KING, Card
from solitaire.ui.art.svg import group, part, placed, rasterise
from solitaire.ui.table.table import Table
from solitaire.ui.table.wins.show import WinShow

_SECONDS_APART, _FLIGHT_SECONDS, _BURST_SECONDS = 0.42, 0.8, 2.0
_FINALE_APART, _FINALE = 0.14, 12  # The last rockets go up together.
_ROCKETS = 32
_SPARKS, _TAIL, _FADES = 45, 8, 8
_RAYS = (1, 0.78, 0.52)  # their lengths, in turn
_COLOURS = {"S": "#8fd0ff", "H": "#ff6b7d", "D": "#ffd05a", "C": "#8cf5b0"}


class _Rocket(NamedTuple):
    card: Card
    leaves_at: float
    across: float  # These three are shares of the table's size.
    height: float
    radius: float


class Fireworks(WinShow):
    _light = (105, 110, 150)  # Night falls, so that the sparks shine.

    def __init__(self, table: Table, now: Callable[[], float], on_end: Callable[[], None]) -> None:
        super().__init__(table, now, on_end)
        cards = [pile.cards[rank] for rank in reversed(range(KING)) for pile in self._foundations]
        self._rockets: list[_Rocket] = []
        self._seconds = leaves_at = 0.0
        for number, card in enumerate(cards[:_ROCKETS]):
            across = 0.12 + 0.76 * (number * 0.618 % 1)
            size = random.uniform(0.24, 0.42)
            self._rockets.append(_Rocket(card, leaves_at, across, random.uniform(0.2, 0.5), size))
            leaves_at += _SECONDS_APART if number < _ROCKETS - _FINALE else _FINALE_APART

    def advance(self) -> None:
        self._seconds = self._now() - self._began
        self.invalidate()
        if self._seconds > self._rockets[-1].leaves_at + _FLIGHT_SECONDS + _BURST_SECONDS:
            self._on_end()

    def draw(self, canvas: Surface) -> None:
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip(self.rect))
        canvas.blit(self._ground, self.rect, self.rect)
        for rocket in self._rockets:
            age = self._seconds - rocket.leaves_at
            if 0 <= age < _FLIGHT_SECONDS:
                self._draw_flight(canvas, rocket, age / _FLIGHT_SECONDS)
            elif 0 <= (burst := (age - _FLIGHT_SECONDS) / _BURST_SECONDS) < 1:
                canvas.fblits(self._sparks(rocket, burst))
        canvas.set_clip(clip)

    def _top_of(self, rocket: _Rocket) -> Vector2:
        shares = Vector2(rocket.across, rocket.height)
        return self.rect.topleft + shares.elementwise() * Vector2(self.rect.size)

    def _draw_flight(self, canvas: Surface, rocket: _Rocket, share: float) -> None:
        start = Vector2(self.rect.centerx, self.rect.bottom + self._table.images.size[1] / 2)
        centre = start.lerp(self._top_of(rocket), 1 - (1 - share) ** 2)
        card = self._table.images.plain(rocket.card)
        image = pygame.transform.rotozoom(card, 400 * share, 0.7 - 0.45 * share)
        canvas.blit(image, image.get_rect(center=centre))

    def _sparks(self, rocket: _Rocket, age: float) -> Iterator[tuple[Surface, Vector2]]:
        """Rays of fine sparks, of which the longest end in suits. `age` is from 0 to 1."""
        radius, top = rocket.radius * min(self.rect.size), self._top_of(rocket)
        side = max(8, min(self.rect.size) // 48)
        strength = min(1, 2.2 * (1 - age))
        rays = [
            Vector2(_RAYS[number % 3], 0).rotate(360 * (number / _SPARKS + rocket.across))
            for number in range(_SPARKS)
        ]
        long_rays, short_rays = rays[0::3], rays[1::3] + rays[2::3]
        for behind in reversed(range(_TAIL + 1)):
            # The sparks start a little apart, or they would merge into a disc.
            then = max(age - 0.014 * behind, 0) + 0.03
            spread, fall = radius * (1 - (1 - then) ** 4), Vector2(0, 0.45 * radius * then**2)
            fade = math.ceil(_FADES * strength * (1 - behind / (_TAIL + 1)))
            sign = _spark(rocket.card.suit, side, fade, is_suit=not behind and age > 0.08)
            point = _spark(rocket.card.suit, side, fade, is_suit=False)
            for image, ways in ((point, short_rays), (sign, long_rays)):
                corner = top + fall - image.get_rect().center
                for way in ways:
                    yield image, corner + way * spread


@lru_cache(maxsize=2 * 4 * _FADES)
def _spark(suit: str, side: int, fade: int, *, is_suit: bool) -> Surface:
    """A suit's sign or a bright point, in a faint glow."""
    colour, across = _COLOURS[suit], 2 * side if is_suit else side * 2 // 3
    glow = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f'<stop stop-color="{colour}" stop-opacity="{0.35 if is_suit else 1}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        '<circle cx="50" cy="50" r="50" fill="url(#g)"/>'
    )
    sign = group(placed(part(f"suits/{suit}").markup, 50, 50, 0.58), f'fill="{colour}"')
    point = '<circle cx="50" cy="50" r="13" fill="#fff8e0"/>'
    markup = group(glow + (sign if is_suit else point), f'opacity="{fade / _FADES}"')
    return rasterise(markup, (100, 100), (across, across))
