"""A suggested move: a ghost of the cards glides to their place."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solitaire.klondike.moves import ANY_FOUNDATION, STOCK, Move, Place, Zone
from solitaire.piles import CardPile
from solitaire.view.flights import eased
from solitaire.view.sprites import GOLD, Glow, LiftedRun, Sprite, area_of

_TRIP_SECONDS, _TRIPS = 1.1, 2
_MOVING_SHARE = 0.65  # of a trip; for the rest the ghost lies at its goal


class Ghost(NamedTuple):
    move: Move
    begins: float
    glides: bool

    def is_moving(self, now: float) -> bool:
        is_young = now < self.begins + _TRIPS * _TRIP_SECONDS
        return self.glides and is_young and self.move.card is not None

    def sprites(self, piles: Mapping[Place, CardPile], step: int, now: float) -> Iterator[Sprite]:
        card, target = self.move
        if card is None:
            yield Glow(area_of(piles[STOCK].rect), GOLD)
            return
        position = piles[STOCK].position
        source, run = position.lift(card)
        if target == ANY_FOUNDATION:
            target = position.foundation_for(card) or source
        start = piles[source].rect_from(-len(run))
        goal = piles[target].rect_from(-1)
        yield Glow(area_of(start), GOLD)
        yield Glow(area_of(goal), GOLD)
        if self.is_moving(now):
            after = (
                goal.x,
                goal.y + step * bool(target.zone is Zone.COLUMN and piles[target].cards),
            )
            trip = (now - self.begins) / _TRIP_SECONDS % 1
            share = eased(min(trip / _MOVING_SHARE, 1))
            x, y = (round(a + (b - a) * share) for a, b in zip(start.topleft, after, strict=True))
            height = goal.height + step * (len(run) - 1)
            yield LiftedRun((x, y, goal.width, height), run, step, opacity=215)
