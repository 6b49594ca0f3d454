"""A column."""

from solitaire.art.table import Slot
from solitaire.cards import CardHand
from solitaire.piles.card_pile import CardPile
from solitaire.widgets.widget import Point

# Backs carry no information, so in a long column they give way first, down to this share.
_TIGHTEST_BACKS = 0.3


class TablePile(CardPile):
    def can_add(self, hand: CardHand) -> bool:
        return self.position.column_takes(self.place.slot, tuple(hand))

    @property
    def slot(self) -> Slot:
        return Slot.COLUMN

    @property
    def hidden(self) -> int:
        return self.position.hidden[self.place.slot]

    @property
    def first_readable(self) -> int:
        return self.hidden

    @property
    def first_takeable(self) -> int:
        return self.hidden

    def _offsets(self) -> list[Point]:
        backs, faces = self.hidden, max(len(self.cards) - self.hidden - 1, 0)
        room = self._spacing.floor - self.base.bottom
        down, up = self._spacing.face_down, self._spacing.face_up
        if backs:
            down = min(down, max((room - faces * up) // backs, round(_TIGHTEST_BACKS * down)))
        if faces:
            up = min(up, (room - backs * down) // faces)
        return [
            (0, min(index, backs) * down + max(index - backs, 0) * up)
            for index in range(len(self.cards))
        ]
