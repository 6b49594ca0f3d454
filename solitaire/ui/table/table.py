"""The felt, the thirteen piles, and whatever is in the air above them."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect, Surface

from solitaire.cards import Card, CardHand
from solitaire.common.paths import Folders
from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import COLUMN_PLACES, FOUNDATION_PLACES, STOCK, WASTE, Move, Place
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.options import Options
from solitaire.piles import CardPile, DeckPile, DiscardPile, Face, SuitPile, TablePile
from solitaire.ui.art.backs import BACK_STEPS, back_moves
from solitaire.ui.art.look import card_set_of, cloth_of, own_card_set
from solitaire.ui.table.backdrop import Backdrop
from solitaire.ui.table.card_images import CardImages
from solitaire.ui.table.effects import Effects
from solitaire.ui.table.flights import Flights, Ghost, Pose
from solitaire.ui.table.layout import lay_out, readable
from solitaire.ui.table.sprites import (
    Glow,
    KeyCap,
    LiftedRun,
    LooseCard,
    MovingBack,
    RunOutline,
    Sprite,
    Tint,
    area_of,
    changed,
)
from solitaire.ui.table.still_tiles import StillTiles
from solitaire.ui.widgets.style import Colour, Style
from solitaire.ui.widgets.widget import Point, Widget
from solitaire.ui.words.catalogue import _

_DEAL_INTERVAL, _DRAW_INTERVAL, _TURN_UP_DELAY = 0.028, 0.045, 0.07


class Marking(Enum):
    """What a mark stands for. There is at most one of each."""

    DROP_TARGET = auto()
    FOCUS = auto()
    LIFTED = auto()
    SELECTED = auto()
    MOVE_IN_QUESTION = auto()


class Mark(NamedTuple):
    """A glow around a card and those on it, or around an empty pile."""

    pile: CardPile
    start: int
    colour: Colour | None  # with None, the cards are tinted instead


class Carry(NamedTuple):
    """The cards that are being dragged."""

    hand: CardHand
    source: CardPile
    rect: Rect  # of the first card
    step: int
    takers: list[CardPile]  # the piles that they may land on


class Table(Widget):
    reach = 0

    def __init__(self, options: Options, timers: Timers, folders: Folders) -> None:
        super().__init__(_("Table"))
        self.images = CardImages(own_card_set(options), folders.cache)
        self.backdrop = Backdrop(cloth_of(options, folders), folders.cache)
        self.position = position = numbered_deal(1).opening(Rules())
        kinds = {STOCK: DeckPile, WASTE: DiscardPile}
        kinds |= dict.fromkeys(FOUNDATION_PLACES, SuitPile)
        kinds |= dict.fromkeys(COLUMN_PLACES, TablePile)
        self.piles: dict[Place, CardPile] = {
            place: self.add(kind(place, self.images.draw_card, position))
            for place, kind in kinds.items()
        }
        self.laid_out = Signal[[bool]]()  # its argument is whether the size changed
        self.refused = Signal[[str]]()  # with the reason
        self.marks: dict[Marking, Mark] = {}
        self.rings: Mapping[Card, Colour] = {}  # Each glows around its card wherever that shows.
        self.carry: Carry | None = None
        self.ghost: Ghost | None = None
        self.focused: Widget = self
        self._options, self._timers = options, timers
        self._flights, self.effects = Flights(), Effects()
        self._back_step = 0
        self.peeked: Card | None = None  # a covered card that is shown whole
        self._sprites: list[Sprite] = []
        self._resting: dict[CardPile, int] = {}
        self._still: StillTiles | None = None
        self._folders, self._card_set = folders, card_set_of(options, folders)
        self.shows_keys = False
        self._frame_time = timers.now()

    def configure(self, options: Options) -> None:
        self._options, self._card_set = options, card_set_of(options, self._folders)
        self.name = _("Table")
        self.backdrop.use(cloth_of(options, self._folders))
        self._lay_out()
        self.laid_out.emit(False)

    def arrange(self, rect: Rect, style: Style) -> None:
        if (rect, style) != (self.rect, self.style):
            self.rect, self.style = rect, style
            self._lay_out()
            self.laid_out.emit(True)

    @property
    def active(self) -> Widget:
        return self.focused

    def widget_at(self, point: Point) -> Widget | None:
        return self if self.rect.collidepoint(point) else None

    def pile_at(self, point: Point) -> CardPile | None:
        return next((pile for pile in self.piles.values() if pile.includes(point)), None)

    def conceal(self, concealed: bool) -> None:
        for pile in self.piles.values():
            pile.visible = not concealed
        self.invalidate()

    def show(self, position: Position, animate: bool = True, turned_up: Card | None = None) -> None:
        """`turned_up` is a face-down card of a column, to be shown where it lies."""
        self.put_down()
        self.ghost = self.peeked = None
        before, self.position = self.position, position
        if before.rules.face_up != position.rules.face_up:
            self._lay_out()  # The columns need another height.
            self.laid_out.emit(True)
        for pile in self.piles.values():
            was = (pile.cards, pile.hidden, pile.spots, pile.slot, pile.turned_up)
            covered = pile.rect
            is_here = pile.place in COLUMN_PLACES and turned_up in position.cards_at(pile.place)
            pile.turned_up = turned_up if is_here else None
            pile.show(position)
            if was != (pile.cards, pile.hidden, pile.spots, pile.slot, pile.turned_up):
                self._invalidate_around(covered.union(pile.rect))
        if animate:
            self._flights.retarget(self._homes(), self._timers.now(), _delays(before, position))
        else:
            self._flights.settle(self._homes())
            self.effects.clear()
        on_show = {c for pile in self.piles.values() for c in pile.cards[pile.first_readable :]}
        if turned_up:
            on_show.add(turned_up)
        self.images.keep_only(on_show | self._flights.in_air.keys())

    def deal(self, position: Position) -> None:
        """Show an opening position, dealt out row by row from the stock."""
        self.show(position, animate=False)
        deck = Pose(self.piles[STOCK].rect_from(-1), False)
        rows = range(len(position.columns))
        order = [column[row] for row in rows for column in position.columns if row < len(column)]
        for turn, card in enumerate(order):
            begins = self._timers.now() + turn * _DEAL_INTERVAL * self._flights.pace
            self._flights.launch(card, deck, begins)

    def spot_of(self, card: Card) -> Rect:
        pile = next(pile for pile in self.piles.values() if card in pile.cards)
        return pile.rect_from(pile.cards.index(card))

    def tick(self) -> None:
        """A back that moves takes a step with each tick of the game's clock."""
        if self._options.is_animated and back_moves(self._card_set.back_design):
            self._back_step = (self._back_step + 1) % BACK_STEPS

    def shake(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self._flights.shake(card, self._timers.now())

    def suggest(self, move: Move | None) -> None:
        self.ghost = move and Ghost(move, self._timers.now(), glides=bool(self._flights.pace))

    def pick_up(self, pile: CardPile, index: int) -> Carry:
        spots = pile.spots[index:]
        step = spots[1].y - spots[0].y if len(spots) > 1 else 1
        hand = pile.take(index)
        takers = [each for each in self.piles.values() if each is not pile and each.can_add(hand)]
        self.carry, self.ghost = Carry(hand, pile, spots[0].copy(), step, takers), None
        for card in self.carry.hand:
            self._flights.in_air.pop(card, None)
        return self.carry

    def put_down(self) -> None:
        """Let go of the carried cards, which glide to wherever they belong."""
        if carry := self.carry:
            self.carry = self._still = None
            for index, card in enumerate(() if self._options.outline_dragging else carry.hand):
                pose = Pose(carry.rect.move(0, index * carry.step), True)
                self._flights.launch(card, pose, self._timers.now())

    @property
    def is_moving(self) -> bool:
        """Whether anything moved in the last frame, so that one more shows it all at rest."""
        has_ghost = bool(self.ghost and self.ghost.is_moving(self._frame_time))
        return self.has_cards_in_the_air or has_ghost or self.effects.is_moving

    @property
    def has_cards_in_the_air(self) -> bool:
        return bool(self._flights.in_air)

    def advance(self) -> None:
        """Work out this frame's sprites, and what must be painted for them."""
        now = self._frame_time = self._timers.now()
        # Beneath a drag that is under way, no pile changes.
        loose = [] if self._still and not self._flights.in_air else self._advance_piles(now)
        sprites = [*dict.fromkeys([*loose, *self._overlays(now)])]
        for sprite in changed(self._sprites, sprites):
            self._invalidate_around(Rect(sprite.area))
        self._sprites = sprites

    def repaint(self, faces: set[Face]) -> None:
        """Invalidate every area in which one of these faces may show."""
        self._still = None
        for pile in self.piles.values():
            if not faces.isdisjoint((*pile.cards, None, pile.slot)):
                self._invalidate_around(pile.rect)
        for sprite in self._sprites:
            self._invalidate_around(Rect(sprite.area))

    def draw_tree(self, canvas: Surface, clip: Rect) -> None:
        if not (area := clip.clip(self.rect)):
            return
        canvas.set_clip(area)
        if self.carry and not (self.backdrop.coming or self._flights.in_air):
            self._still = self._still or StillTiles(self.rect, self._draw_still)
            self._still.draw(canvas)
        else:
            self._still = None
            self._draw_still(canvas)
        if self.piles[STOCK].visible:
            near = area.inflate(2 * self.images.reach, 2 * self.images.reach)
            for sprite in self._sprites:
                if near.colliderect(sprite.area):
                    sprite.draw(canvas, self.images)
        canvas.set_clip(clip)

    def invalidate(self, rect: Rect | None = None) -> None:
        if rect is None:
            self._still = None
        super().invalidate(rect)

    def _draw_still(self, canvas: Surface) -> None:
        """Draw the felt and the cards that lie on it."""
        self.backdrop.draw(canvas, self.rect)
        if self.backdrop.coming:
            self.invalidate()
        near = canvas.get_clip().inflate(2 * self.images.reach, 2 * self.images.reach)
        for pile in self.piles.values():
            if pile.visible and near.colliderect(pile.rect):
                pile.draw(canvas)

    def _lay_out(self) -> None:
        face_up, finger = self.position.rules.face_up, self.style.target(0)
        card_set = readable(self._card_set, self.rect, self.style.density, face_up=face_up)
        layout = lay_out(self.rect, card_set, self._options.left_handed, finger, face_up=face_up)
        self.images.configure(layout.card_size, card_set, bool(self.backdrop.cloth.picture))
        self._step = layout.spacing.face_up[-1]
        self.carry = None
        for place, pile in self.piles.items():
            pile.lay_out(layout.bases[place], layout.spacing)
        self._flights.pace = self._options.pace
        self.effects.clear()
        self._flights.settle(self._homes())
        self.invalidate()

    def _homes(self) -> dict[Card, Pose]:
        return {
            card: Pose(spot, pile.is_face_up(index))
            for pile in self.piles.values()
            for index, (card, spot) in enumerate(zip(pile.cards, pile.spots, strict=True))
        }

    def _invalidate_around(self, rect: Rect) -> None:
        self.invalidate(rect.inflate(2 * self.images.reach, 2 * self.images.reach))

    def _advance_piles(self, now: float) -> list[LooseCard]:
        self._flights.land(now)
        loose = [*self._loose_cards(now)]
        for pile in self.piles.values():
            if self._resting.get(pile) != pile.resting:
                self._resting[pile] = pile.resting
                self._invalidate_around(pile.rect)
        return loose

    def _loose_cards(self, now: float) -> Iterator[LooseCard]:
        """Each card in the air and those on it, so that a pile's order holds while they land."""
        in_air = self._flights.in_air
        layers: list[tuple[bool, list[LooseCard]]] = []
        for pile in self.piles.values():
            end = len(pile.cards)
            if self.carry and self.carry.source is pile and not self._options.outline_dragging:
                end -= len(self.carry.hand)
            flying = [i for i in range(end) if pile.cards[i] in in_air] if in_air else []
            pile.resting = flying[0] if flying else end
            if flying:
                sprites = [self._loose_card(pile, i, now) for i in range(pile.resting, end)]
                is_far = any(not pile.rect.contains(sprite.area) for sprite in sprites)
                layers.append((is_far, sprites))
        # Cards from afar pass over other piles; of cards in one spot, only the top one shows.
        layers.sort(key=lambda layer: layer[0])
        yield from {sprite.area: sprite for _far, sprites in layers for sprite in sprites}.values()

    def _loose_card(self, pile: CardPile, index: int, now: float) -> LooseCard:
        card = pile.cards[index]
        if card in self._flights.in_air:
            return self._flights.in_air[card].sprite(card, now)
        return LooseCard(area_of(pile.spots[index]), card if pile.is_face_up(index) else None)

    def _key_caps(self) -> Iterator[KeyCap]:
        side = max(self.style.px(14), self.images.size[0] // 6)
        for place in COLUMN_PLACES:
            base = self.piles[place].base
            cap = Rect(0, base.top - side, round(1.3 * side), side)
            cap.centerx = base.centerx
            yield KeyCap(area_of(cap), str(place.slot + 1))

    def _peeked_card(self) -> Iterator[LiftedRun]:
        """It is drawn a little aside, where the corners of the cards on it can still be read."""
        for pile in self.piles.values():
            if self.peeked and self.peeked in pile.cards:
                spot = pile.spots[pile.cards.index(self.peeked)]
                aside = (
                    (spot.width // 3, 0) if pile.place in COLUMN_PLACES else (0, spot.width // 3)
                )
                yield LiftedRun(area_of(spot.move(aside).clamp(self.rect)), (self.peeked,), 0)

    def _ring_glows(self) -> Iterator[Glow]:
        for card, colour in self.rings.items():
            for pile in self.piles.values():
                is_shown = card in (pile.turned_up, *pile.cards[pile.first_readable :])
                if is_shown and card not in self._flights.in_air:
                    yield Glow(area_of(pile.showing_of(pile.cards.index(card))), colour)

    def _overlays(self, now: float) -> Iterator[Sprite]:
        stock = self.piles[STOCK]
        is_at_rest = stock.cards and not self._flights.in_air
        if self._back_step and is_at_rest and back_moves(self._card_set.back_design):
            yield MovingBack(area_of(stock.spots[-1]), self._back_step)
        yield from self.effects.at(now)
        yield from self._ring_glows()
        for pile, start, colour in self.marks.values():
            area = area_of(pile.rect_from(start))
            yield Glow(area, colour) if colour else Tint(area)
        yield from self._peeked_card()
        if self.shows_keys:
            yield from self._key_caps()
        if self.ghost:
            yield from self.ghost.sprites(self.piles, self._step, now)
        if self.carry:
            hand, _source, first, step, _takers = self.carry
            area = (first.x, first.y, first.width, first.height + step * (len(hand) - 1))
            if self._options.outline_dragging:
                yield RunOutline(area, len(hand), step)
            else:
                yield LiftedRun(area, tuple(hand), step)


def _delays(before: Position, after: Position) -> dict[Card, float]:
    """Drawn cards turn one by one, and an uncovered card waits for its cover to leave."""
    delays = {}
    if len(after.stock) < len(before.stock):
        for turn, card in enumerate(after.waste[len(after.waste) - after.fan :]):
            delays[card] = turn * _DRAW_INTERVAL
    for column, hidden, was_hidden in zip(after.columns, after.hidden, before.hidden, strict=True):
        if hidden < was_hidden and column:
            delays[column[hidden]] = _TURN_UP_DELAY
    return delays
