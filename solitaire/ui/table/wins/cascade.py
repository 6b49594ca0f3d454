"""The winning cascade: kings first, bouncing, and leaving trails."""

import random
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from solitaire.cards import KING, Card
from solitaire.piles import CardPile
from solitaire.ui.table.table import Table
from solitaire.ui.table.wins.show import WinShow
from solitaire.ui.widgets.style import Style
from solitaire.ui.words.catalogue import _

# Distances are in card widths and times in ticks, so it looks the same in any window.
_TICKS_A_SECOND = 60
_TICKS_BETWEEN_CARDS = 42
_GRAVITY, _BOUNCE = 0.0062, 0.78
_MOST_TICKS_A_FRAME = 4


class _Bouncer(NamedTuple):
    card: Card
    place: Vector2
    speed: Vector2


class Cascade(WinShow):
    def __init__(self, table: Table, now: Callable[[], float], on_end: Callable[[], None]) -> None:
        super().__init__(table, now, on_end)
        self.name = _("The cards bounce off the table")
        self._waiting = [(pile, index) for index in range(KING) for pile in self._foundations]
        self.bouncing: list[_Bouncer] = []
        self._ticks = 0

    def arrange(self, rect: Rect, style: Style) -> None:
        if rect != self.rect:
            super().arrange(rect, style)
            self.bouncing.clear()
            for pile, index in self._waiting[-len(self._foundations) :]:
                self._stamp(pile.cards[index], pile.base)

    def advance(self) -> None:
        due = int((self._now() - self._began) * _TICKS_A_SECOND + 0.5)
        if due - self._ticks > _MOST_TICKS_A_FRAME:
            self._began += (due - self._ticks - 1) / _TICKS_A_SECOND
            due = self._ticks + 1
        while self._ticks < due:
            self._tick()
        if not (self._waiting or self.bouncing):
            self._on_end()

    def draw(self, canvas: Surface) -> None:
        canvas.blit(self._ground, self.rect, self.rect)

    def _tick(self) -> None:
        width, height = self._table.images.size
        if self._waiting and self._ticks % _TICKS_BETWEEN_CARDS == 0:
            self._throw(*self._waiting.pop(), width)
        self._ticks += 1
        floor = self.rect.bottom - height
        for card, place, speed in self.bouncing:
            speed.y += _GRAVITY * width
            place += speed
            if place.y > floor:
                place.y, speed.y = floor, -speed.y * _BOUNCE
            self._stamp(card, Rect(place, (width, height)))
        self.bouncing = [b for b in self.bouncing if -width < b.place.x < self.rect.right]

    def _throw(self, pile: CardPile, index: int, width: int) -> None:
        self._stamp(pile.cards[max(index - 1, 0)], pile.base)
        # Most cards cross the table, away from the side that the foundations are on.
        inwards = -1 if pile.base.centerx >= self.rect.centerx else 1
        dx = random.uniform(0.035, 0.085) * (inwards if random.random() < 0.75 else -inwards)
        speed = Vector2(dx, -random.uniform(0, 0.1)) * width
        self.bouncing.append(_Bouncer(pile.cards[index], Vector2(pile.base.topleft), speed))

    def _stamp(self, card: Card, rect: Rect) -> None:
        images = self._table.images
        images.draw_card(self._ground, card, rect)
        self.invalidate(rect.inflate(2 * images.margin, 2 * images.margin))
