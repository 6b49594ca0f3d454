"""The order of the deck, under the table, while all cards are face up."""

from pygame import Surface

from solitaire.features.parts import Parts
from solitaire.features.play.deck_order import DeckOrder
from solitaire.ui.table.sprites import GOLD
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words.catalogue import _


class DeckStrip(Row):
    """The top card of the waste pile has a ring, so the next cards to be drawn follow it."""

    padding = (10, 5)

    def __init__(self, parts: Parts) -> None:
        self._current, self._screen = parts.current, parts.screen
        self._caption, self._order = Label("", SMALL, "muted"), DeckOrder()
        super().__init__(self._caption, self._order, gap=10, wraps=False)
        parts.current.on_new_position(self.follow)
        parts.language_changed.connect(self.follow)

    def follow(self) -> None:
        position = self._current.position
        self._screen.set_strip(self if position.rules.face_up else None)
        self._caption.show(_("Deck"))
        self._order.show(position, dict.fromkeys(position.waste[-1:], GOLD))

    def draw(self, canvas: Surface) -> None:
        paint.fill(canvas, self.style.palette.bar, self.rect)
