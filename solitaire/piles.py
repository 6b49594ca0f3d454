"""The thirteen piles. Each lays out, draws and hit-tests its cards, and says what it takes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import Rect, Surface

from solitaire.cards import Card, CardHand
from solitaire.klondike.moves import DRAW, Move, Place
from solitaire.klondike.position import Cards, Position
from solitaire.ui.art.table import Slot
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.widget import Point, Role, Widget
from solitaire.ui.words.cards import card_name, place_name
from solitaire.ui.words.catalogue import _, listed
from solitaire.ui.words.moves import face_up_column_text, pile_text

# What can be drawn in a pile: a card's face, the mark of an empty pile, or (None) a card's back.
Face = Card | Slot | None
Painter = Callable[[Surface, Face, Rect], None]


class Spacing(NamedTuple):
    """How far apart the cards of a pile lie, in pixels."""

    face_up: Sequence[int]  # a column uses the first of these steps that it has room for
    face_down: int
    tightest: tuple[int, int]  # the least step after a face-down card, and after a face-up one
    fan: int  # between the cards that the waste shows; below 0, it opens to the left
    edge: int  # how much a squared pile thickens with every few cards
    floor: int  # no column reaches below this


class FaceUpCard(Widget):
    """Stands for one card, so that a screen reader can name it. Face-down cards get no widget."""

    role = Role.BUTTON
    focusable = True


class CardPile(Widget, ABC):
    """A view of one place in a `Position`. Its cards are numbered from 0, the deepest."""

    role = Role.BUTTON
    focusable = True
    slot: Slot  # the mark that shows when the pile is empty
    tap_move: Move | None = None  # what a press on the pile does at once

    def __init__(self, place: Place, painter: Painter, position: Position) -> None:
        super().__init__()
        self.place = place
        self.base = Rect(0, 0, 0, 0)  # where the deepest card lies
        self.turned_up: Card | None = None  # a face-down card that is shown face up
        self._paint = painter
        self._spacing = Spacing([0], 0, (0, 0), 0, 0, 0)
        self._faces: dict[Card, FaceUpCard] = {}
        self.show(position)

    def can_add(self, hand: CardHand) -> bool:
        """Whether the rules let these cards land here."""
        return False

    @abstractmethod
    def _offsets(self) -> list[Point]:
        """Each card's distance from the base."""

    @property
    def hidden(self) -> int:
        """How many cards lie face down."""
        return 0

    @property
    def first_readable(self) -> int:
        """The number of the deepest card whose rank and suit show."""
        return max(len(self.cards) - 1, self.hidden)

    def is_face_up(self, index: int) -> bool:
        return index >= self.hidden or self.cards[index] == self.turned_up

    def lay_out(self, base: Rect, spacing: Spacing) -> None:
        self.base, self._spacing = base, spacing
        self.show(self.position)

    def show(self, position: Position) -> None:
        self.position = position
        self.cards: Cards = position.cards_at(self.place)
        self.resting = len(self.cards)  # how many lie still; the cards on them are in the air
        self.spots = [self.base.move(offset) for offset in self._offsets()]
        self.rect = self.base.unionall(self.spots)
        self.name = pile_text(self.place, self.hidden, self.cards[self.first_readable :])
        self.brief_name = place_name(self.place)
        self.children = []
        for card, spot in [*zip(self.cards, self.spots, strict=True)][self.first_readable :]:
            face = self._faces[card] = self.add(self._faces.get(card) or FaceUpCard())
            face.rect, face.name = spot, card_name(card)

    def includes(self, point: Point) -> bool:
        return any(spot.collidepoint(point) for spot in self.spots or [self.base])

    def select(self, point: Point) -> int | None:
        """The number of the card that a press at the point would take."""
        for index in reversed(range(len(self.cards))):
            if self.spots[index].collidepoint(point):
                return index if index >= self.first_takeable else None
        return None

    @property
    def first_takeable(self) -> int:
        """The number of the deepest card that the player may pick up."""
        return max(len(self.cards) - 1, 0)

    def covered_card_at(self, point: Point) -> Card | None:
        """The face-up card at the point, if another card covers part of it."""
        under = [index for index, spot in enumerate(self.spots) if spot.collidepoint(point)]
        is_covered = under and self.first_readable <= under[-1] < len(self.cards) - 1
        return self.cards[under[-1]] if is_covered else None

    def number_of(self, face: Widget) -> int | None:
        """Which card one of this pile's children stands for."""
        return self.first_readable + self.children.index(face) if face in self.children else None

    def take(self, index: int) -> CardHand:
        """Return that card and all on it. The pile keeps them until a move is made."""
        return CardHand(self.cards[index:])

    def rect_from(self, index: int) -> Rect:
        """The area of that card and all on it, or of the empty pile."""
        spots = self.spots[index:] or self.spots[-1:] or [self.base]
        return spots[0].unionall(spots)

    def showing_of(self, index: int) -> Rect:
        """The part of that card that the next one leaves bare."""
        spot, *later = self.spots[index : index + 2]
        across, down = (later[0].x - spot.x, later[0].y - spot.y) if later else (0, 0)
        if across < 0:
            return Rect(spot.right + across, spot.top, -across, spot.height)
        return Rect(spot.topleft, (across or spot.width, down or spot.height))

    def draw(self, canvas: Surface) -> None:
        clip = canvas.get_clip()
        spots = self.spots[: self.resting]
        if not spots:
            self._paint(canvas, self.slot, self.base)
        for index in clip.inflate(self.base.width // 8, self.base.width // 8).collidelistall(spots):
            is_covered = index + 1 < len(spots) and spots[index + 1] == spots[index]
            if not is_covered:
                card = self.cards[index] if self.is_face_up(index) else None
                self._paint(canvas, card, spots[index])
                if card and index < self.hidden and card != self.turned_up:
                    paint.shade(canvas, spots[index])  # It can be read, but not yet moved.


class DeckPile(CardPile):
    """The stock."""

    tap_move = DRAW

    @property
    def hidden(self) -> int:
        return len(self.cards)

    def show(self, position: Position) -> None:
        super().show(position)
        self.slot = Slot.REDEAL if position.can_draw else Slot.NO_REDEAL
        is_spent = position.waste and not position.can_draw
        self.description = _("You cannot turn the deck over again.") if is_spent else ""
        if position.rules.face_up and self.cards:
            self.description = _(
                "The deck in order: {cards}.", cards=listed(map(card_name, self.cards))
            )

    def _offsets(self) -> list[Point]:
        """A squared pile, with a little thickness."""
        depths = (index // 6 * self._spacing.edge for index in range(len(self.cards)))
        return [(depth, depth // 2) for depth in depths]


class DiscardPile(CardPile):
    """The waste."""

    slot = Slot.WASTE

    @property
    def first_readable(self) -> int:
        return max(len(self.cards) - max(self.position.fan, 1), 0)

    def _offsets(self) -> list[Point]:
        first = self.first_readable
        return [(max(index - first, 0) * self._spacing.fan, 0) for index in range(len(self.cards))]


class SuitPile(CardPile):
    """A foundation."""

    slot = Slot.FOUNDATION

    def can_add(self, hand: CardHand) -> bool:
        return self.position.foundation_takes(self.place.slot, tuple(hand))

    def _offsets(self) -> list[Point]:
        return [(0, 0)] * len(self.cards)


class TablePile(CardPile):
    """A column."""

    slot = Slot.COLUMN

    def can_add(self, hand: CardHand) -> bool:
        return self.position.column_takes(self.place.slot, tuple(hand))

    @property
    def hidden(self) -> int:
        return self.position.hidden[self.place.slot]

    @property
    def first_readable(self) -> int:
        return 0 if self.position.rules.face_up else self.hidden

    @property
    def first_takeable(self) -> int:
        return self.hidden

    def is_face_up(self, index: int) -> bool:
        return self.position.rules.face_up or super().is_face_up(index)

    def show(self, position: Position) -> None:
        super().show(position)
        if position.rules.face_up:
            self.name = face_up_column_text(self.place, self.cards, self.hidden)

    def _offsets(self) -> list[Point]:
        # Every card but the top one is followed by a step, which is longer if the card is face up.
        are_face_up = [self.is_face_up(index) for index in range(len(self.cards) - 1)]
        backs, faces = are_face_up.count(False), are_face_up.count(True)
        spacing, room = self._spacing, self._spacing.floor - self.base.bottom
        down = spacing.face_down
        fitting = (up for up in spacing.face_up if backs * down + faces * up <= room)
        up = next(fitting, spacing.face_up[-1])
        if (wanted := backs * down + faces * up) > room:
            # Both steps shrink together, but backs must stay countable and faces readable.
            least_down, least_up = spacing.tightest
            least = backs * least_down + faces * least_up
            share = max(room - least, 0) / max(wanted - least, 1)
            down = least_down + int(share * (down - least_down))
            up = min(up, (room - backs * down) // max(faces, 1))
        drops = accumulate((up if is_face else down for is_face in are_face_up), initial=0)
        return [(0, drop) for drop in drops][: len(self.cards)]
