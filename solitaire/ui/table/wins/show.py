"""What the animations of a win share. Each takes the table's place until it ends."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from solitaire.klondike.moves import FOUNDATION_PLACES
from solitaire.ui.table.sprites import GOLD
from solitaire.ui.table.table import Table
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.fonts import font
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Role, Widget
from solitaire.ui.words.catalogue import _

_SHADOW = (30, 22, 6)


class WinShow(Widget, ABC):
    role = Role.IMAGE
    reach = 0
    _light = (255, 255, 255)  # by which the table is lit

    def __init__(self, table: Table, now: Callable[[], float], on_end: Callable[[], None]) -> None:
        super().__init__(_("The cards celebrate your win"))
        self._table, self._now, self._on_end = table, now, on_end
        self._foundations = [table.piles[place] for place in FOUNDATION_PLACES]
        self._began = now()
        self.news = _("You won!")
        self._still: Surface | None = None

    @abstractmethod
    def advance(self) -> None:
        """Move on to the present, and call `_on_end` once the show is over."""

    def arrange(self, rect: Rect, style: Style) -> None:
        if rect != self.rect:
            self.rect, self._still = rect, None

    @property
    def _ground(self) -> Surface:
        """The table with no cards on it."""
        if self._still is None:
            self._still = Surface(self.rect.bottomright)
            self._table.backdrop.draw(self._still, self.rect)
            self._still.fill(self._light, special_flags=pygame.BLEND_RGB_MULT)
            self._write_news(self._still)
        return self._still

    def _write_news(self, ground: Surface) -> None:
        """The words lie on the table, so that they cover no card."""
        words, face = self.news, font(min(self.rect.size) // 9, True)
        shadow = self.rect.move(0, max(2, self.rect.height // 200))
        paint.text(ground, words, face, _SHADOW, shadow, "centre")
        paint.text(ground, words, face, GOLD, self.rect, "centre")
