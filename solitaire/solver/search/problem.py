"""A position in the terms of the search.

An *anchor* is the deepest face-up card of a column; the other face-up cards are *laid*. Moving an
anchor turns up the card under it, which becomes the anchor. Moving a laid card between columns only
shifts it from one twin to the other, so it leaves the problem the same.
"""

from typing import NamedTuple

from solitaire.klondike.position import Position
from solitaire.solver.cardsets import BIT, UP_TO, set_of
from solitaire.solver.stock import can_rewind


class Problem(NamedTuple):
    """A position with every card known, as far as it bears on whether the game can be won."""

    piles: tuple[tuple[int, ...], ...]  # each column's face-down cards, then its anchor
    laid: int  # the face-up cards that are not anchors
    home: int  # the cards on the foundations
    reserve: int  # stock cards that are always in reach
    talon: tuple[int, ...]  # the other stock cards, in drawing order
    waste: int  # how many of the talon's cards have been turned
    redeals: int | None  # how many are left, or None for no limit
    draw: int

    @classmethod
    def of(cls, position: Position) -> "Problem":
        columns = list(zip(position.columns, position.hidden, strict=True))
        return cls(
            piles=tuple(tuple(BIT[card] for card in cards[: down + 1]) for cards, down in columns),
            laid=sum(set_of(cards[down + 1 :]) for cards, down in columns),
            home=sum(UP_TO[pile[-1]] for pile in position.foundations if pile),
            reserve=0,
            talon=tuple(BIT[card] for card in position.waste + position.stock),
            waste=len(position.waste),
            redeals=position.redeals_left,
            draw=position.rules.draw,
        )

    def simplified(self) -> "Problem":
        """The same game, without what drawing alone can change at no cost."""
        if self.redeals is not None:
            return self
        if self.draw == 1:
            return self.with_talon_cut(0)
        if can_rewind(len(self.talon), self.waste, self.draw):
            return self._replace(waste=0)
        return self

    @property
    def is_limited_by_one(self) -> bool:
        """Whether it is draw one with limited redeals."""
        return self.draw == 1 and self.redeals is not None

    @property
    def has_many_orders(self) -> bool:
        """Whether stock cards can wait, so that a win may hide behind any order of moves."""
        return self.redeals is None or (self.draw == 1 and self.redeals > 0)

    def with_talon_cut(self, kept: int) -> "Problem":
        """The problem with all but the first cards of the talon moved to the reserve."""
        return self._replace(
            reserve=self.reserve | sum(self.talon[kept:]),
            talon=self.talon[:kept],
            waste=min(self.waste, kept),
        )
