"""Words beside the card that they are about. The card has the same ring as on the table."""

from pygame import Surface

from solitaire.cards import Card
from solitaire.features.play.deck_order import draw_small_card
from solitaire.ui.table.sprites import GOLD
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import Colour
from solitaire.ui.widgets.widget import Role, Widget


class CardNote(Row):
    role = Role.LABEL

    def __init__(
        self, text: str = "", card: Card | None = None, colour: Colour = GOLD, tone: str = "text"
    ) -> None:
        self.picture, self._label = _RingedCard(), Label(tone=tone, grows=True)
        self._label.is_spoken = False
        super().__init__(self.picture, self._label, gap=10, wraps=False)
        self.show(text, card, colour)

    def show(self, text: str, card: Card | None, colour: Colour) -> None:
        self.name = self._label.name = text
        self.picture.card, self.picture.colour = card, colour
        self.visible, self.picture.visible = bool(text), card is not None
        self.refit()

    def set_size(self, size: int) -> None:
        """Of the type. The card grows with it."""
        width = 4 * size - 32  # A narrow panel has small type, and little room for the card.
        self._label.size, self.picture.units = size, (width, 1.35 * width)


class _RingedCard(Widget):
    card: Card | None = None
    colour: Colour = GOLD

    def draw(self, canvas: Surface) -> None:
        ring = self.style.px(2)
        if self.card:
            rect = self.rect.inflate(-2 * ring, -2 * ring)
            draw_small_card(canvas, self.card, rect, self.style, self.colour)
