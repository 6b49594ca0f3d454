"""A foundation."""

from solitaire.art.table import Slot
from solitaire.cards import CardHand
from solitaire.piles.card_pile import CardPile
from solitaire.widgets.widget import Point


class SuitPile(CardPile):
    def can_add(self, hand: CardHand) -> bool:
        return self.position.foundation_takes(self.place.slot, tuple(hand))

    @property
    def slot(self) -> Slot:
        return Slot.FOUNDATION

    def _offsets(self) -> list[Point]:
        return [(0, 0)] * len(self.cards)
