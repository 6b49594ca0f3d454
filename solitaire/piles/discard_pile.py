"""The waste."""

from solitaire.art.table import Slot
from solitaire.cards import CardHand
from solitaire.piles.card_pile import CardPile
from solitaire.widgets.widget import Point


class DiscardPile(CardPile):
    def can_add(self, hand: CardHand) -> bool:
        return False

    @property
    def slot(self) -> Slot:
        return Slot.WASTE

    @property
    def first_readable(self) -> int:
        return max(len(self.cards) - max(self.position.fan, 1), 0)

    def _offsets(self) -> list[Point]:
        first = self.first_readable
        return [(max(index - first, 0) * self._spacing.fan, 0) for index in range(len(self.cards))]
