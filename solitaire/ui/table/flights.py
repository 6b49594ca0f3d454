"""Cards on their way to where the position says they lie. Nothing waits for them."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygame import Rect, Vector2

from solitaire.cards import Card
from solitaire.klondike.moves import ANY_FOUNDATION, STOCK, Move, Place, Zone
from solitaire.piles import CardPile
from solitaire.ui.table.sprites import GOLD, Glow, LiftedRun, LooseCard, Sprite, area_of

GLIDE_SECONDS, SHAKE_SECONDS = 0.24, 0.3
_TRIP_SECONDS, _TRIPS = 1.1, 2
_MOVING_SHARE = 0.65  # of a ghost's trip; for the rest it lies at its goal


class Pose(NamedTuple):
    rect: Rect
    face_up: bool


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


class Flight(NamedTuple):
    start: Pose
    end: Pose
    begins: float
    seconds: float
    sway: int = 0  # pixels from side to side, for a refusal

    def progress(self, now: float) -> float:
        return min(max((now - self.begins) / self.seconds, 0), 1)

    def pose(self, now: float) -> Pose:
        progress = self.progress(now)
        start, end, behind = self.start.rect, self.end.rect, 1 - eased(progress)
        sway = self.sway * math.sin(6 * math.pi * progress) * (1 - progress)
        rect = end.move(round((start.x - end.x) * behind + sway), round((start.y - end.y) * behind))
        return Pose(rect, (self.start if progress < 0.5 else self.end).face_up)

    def sprite(self, card: Card, now: float) -> LooseCard:
        rect, face_up = self.pose(now)
        if self.start.face_up != self.end.face_up:
            width = max(2, round(rect.width * abs(math.cos(math.pi * self.progress(now)))))
            rect = rect.inflate(width - rect.width, 0)
        return LooseCard(area_of(rect), card if face_up else None)


class Flights:
    def __init__(self) -> None:
        self.in_air: dict[Card, Flight] = {}
        self.pace = 1.0
        self._homes: dict[Card, Pose] = {}

    def settle(self, homes: Mapping[Card, Pose]) -> None:
        self._homes = dict(homes)
        self.in_air.clear()

    def retarget(
        self, homes: Mapping[Card, Pose], now: float, delays: Mapping[Card, float]
    ) -> None:
        """Send each card whose home has changed there, from wherever it is now."""
        moved = [card for card, home in homes.items() if home != self._homes.get(card, home)]
        starts = {card: self._pose(card, now) for card in moved}
        self._homes = dict(homes)
        # A whole pile that turns over moves as one block, rather than card by card.
        as_block = sum(starts[card].face_up != homes[card].face_up for card in moved) > 4
        for card, start in starts.items():
            start = Pose(start.rect, homes[card].face_up) if as_block else start
            self.launch(card, start, now + self.pace * delays.get(card, 0))

    def launch(self, card: Card, start: Pose, begins: float) -> None:
        if self.pace:
            self.in_air[card] = Flight(start, self._homes[card], begins, self.pace * GLIDE_SECONDS)

    def shake(self, card: Card, now: float) -> None:
        if self.pace:
            home = self._homes[card]
            sway = home.rect.width // 14
            self.in_air[card] = Flight(self._pose(card, now), home, now, SHAKE_SECONDS, sway)

    def land(self, now: float) -> None:
        for card in [card for card, flight in self.in_air.items() if flight.progress(now) >= 1]:
            del self.in_air[card]

    def _pose(self, card: Card, now: float) -> Pose:
        return self.in_air[card].pose(now) if card in self.in_air else self._homes[card]


class Ghost(NamedTuple):
    """A suggested move: a ghost of the cards glides to their place."""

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
            lands_on_card = target.zone is Zone.COLUMN and piles[target].cards
            after = goal.move(0, step) if lands_on_card else goal
            trip = (now - self.begins) / _TRIP_SECONDS % 1
            share = eased(min(trip / _MOVING_SHARE, 1))
            x, y = map(round, Vector2(start.topleft).lerp(after.topleft, share))
            height = goal.height + step * (len(run) - 1)
            yield LiftedRun((x, y, goal.width, height), run, step, opacity=215)
