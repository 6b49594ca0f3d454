"""The winning cascade: kings first, bouncing, and leaving trails."""

import random
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from solitaire.cards import KING, Card
from solitaire.klondike.moves import FOUNDATION_PLACES
from solitaire.piles import CardPile
from solitaire.ui.table.table import Table
from solitaire.ui.widgets.boxes import Column
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import BODY, Style
from solitaire.ui.widgets.widget import Role, Widget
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


class _Banner(Column):
    padding, reach = (30, 16), 24

    def __init__(self) -> None:
        won = Label(_("You won!"), 2 * BODY, "gold", "centre", bold=True)
        super().__init__(won, Label(_("Click or press any key to continue."), align="centre"))
        for label in self.children:
            label.is_spoken = False  # a screen reader has been told already

    def draw(self, canvas: Surface) -> None:
        self.draw_panel(canvas, 12)


class Cascade(Widget):
    role = Role.IMAGE
    reach = 0

    def __init__(self, table: Table, now: Callable[[], float], on_end: Callable[[], None]) -> None:
        super().__init__(_("The cards bounce off the table"))
        self._table, self._now, self._on_end = table, now, on_end
        piles = [table.piles[place] for place in FOUNDATION_PLACES]
        self._waiting = [(pile, index) for index in range(KING) for pile in piles]
        self.bouncing: list[_Bouncer] = []
        self._trails: Surface | None = None
        self._banner = self.add(_Banner())
        self._began, self._ticks = now(), 0

    @property
    def is_moving(self) -> bool:
        return bool(self._waiting or self.bouncing)

    def arrange(self, rect: Rect, style: Style) -> None:
        if rect != self.rect:
            self.rect, self._trails = rect, None
            self.bouncing.clear()
        width = min(self._banner.widths(style).natural, rect.width)
        place = Rect(0, 0, width, self._banner.height_at(width, style))
        self._banner.arrange(place.move_to(center=rect.center), style)

    def freeze(self) -> None:
        """Stop, and leave the trails on show."""
        self._banner.set_visible(False)
        self._waiting.clear()
        self.bouncing.clear()

    def advance(self) -> None:
        if not self.is_moving:
            return
        due = int((self._now() - self._began) * _TICKS_A_SECOND + 0.5)
        if due - self._ticks > _MOST_TICKS_A_FRAME:
            self._began += (due - self._ticks - 1) / _TICKS_A_SECOND
            due = self._ticks + 1
        while self._ticks < due:
            self._tick()
        if not self.is_moving:
            self.freeze()
            self._on_end()

    def draw(self, canvas: Surface) -> None:
        canvas.blit(self._picture(), self.rect, self.rect)

    def _picture(self) -> Surface:
        if self._trails is None:
            self._trails = Surface(self.rect.bottomright)
            self._table.draw_tree(self._trails, self.rect)
        return self._trails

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
        images.draw_card(self._picture(), card, rect)
        self.invalidate(rect.inflate(2 * images.margin, 2 * images.margin))
