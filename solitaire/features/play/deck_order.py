"""The deck's cards in the order in which they are drawn."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from pygame import Rect, Surface

from solitaire.cards import RANKS, Card
from solitaire.klondike.position import Position
from solitaire.solver.judging.missed import in_reach
from solitaire.ui.art.svg import group, part, placed, rasterise, svg_colour
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.style import Colour, Style, mix
from solitaire.ui.widgets.widget import Point, Role, Widget
from solitaire.ui.words.cards import card_name
from solitaire.ui.words.catalogue import _, listed

_PAPER, _RED, _BLACK = (253, 253, 250), (205, 24, 36), (20, 22, 26)
_DIM = (96, 102, 108)
_GREATEST_HEIGHT, _ASPECT = 48, 0.72


class DeckOrder(Widget):
    """The waste pile and then the deck. Cards that drawing cannot bring up are dimmed."""

    role = Role.IMAGE
    grows = True
    least_height = 29

    def __init__(self, on_choice: Callable[[Card], object] | None = None) -> None:
        super().__init__()
        self._on_choice = on_choice
        self._cards: tuple[Card, ...] = ()
        self._bright: set[Card] = set()
        self._rings: Mapping[Card, Colour] = {}
        self._slots: tuple[Card, ...] = ()

    def show(
        self, position: Position, rings: Mapping[Card, Colour], earlier: Position | None = None
    ) -> None:
        """With an `earlier` position, each card keeps the place that it had then."""
        self._cards, self._rings = position.waste + position.stock, rings
        self._slots = earlier.waste + earlier.stock if earlier else self._cards
        self._bright = in_reach(position)
        names = (
            card_name(card)
            if card in self._bright
            else _("{card} (out of reach)", card=card_name(card))
            for card in self._cards
        )
        self.name = _("The deck in order: {cards}.", cards=listed(names))
        self.invalidate()

    def height_at(self, width: int, style: Style) -> int:
        return max(style.px(self.least_height), min(style.px(_GREATEST_HEIGHT), width // 21))

    def release(self, point: Point) -> None:
        for card, rect in self.places.items():
            if self._on_choice and rect.inflate(self.style.px(4), 0).collidepoint(point):
                self._on_choice(card)
                return

    @property
    def places(self) -> dict[Card, Rect]:
        px, height = self.style.px, self.rect.height
        step = min(self.rect.width // max(len(self._slots), 1), round(_ASPECT * height) + px(4))
        size = (step - max(px(1), step // 8), height)
        return {
            card: Rect((self.rect.x + slot * step, self.rect.y), size)
            for slot, card in enumerate(self._slots)
            if card in self._cards
        }

    def draw(self, canvas: Surface) -> None:
        # Ringed cards come last, as a ring reaches over its neighbours.
        for card, rect in sorted(self.places.items(), key=lambda each: each[0] in self._rings):
            dimness = 0 if card in self._bright else 0.75
            draw_small_card(canvas, card, rect, self.style, self._rings.get(card), dimness)


def draw_small_card(
    canvas: Surface, card: Card, rect: Rect, style: Style, ring: Colour | None, dimness: float = 0
) -> None:
    px, ink = style.px, mix(_RED if card.is_red else _BLACK, _DIM, dimness / 3)
    paint.rounded(canvas, rect, mix(_PAPER, _DIM, dimness), px(3), style.palette.border)
    canvas.blit(_index(card, rect.size, ink), rect)
    if ring:
        paint.ring(canvas, rect.inflate(px(4), px(4)), ring, px(5), px(3))


@lru_cache(maxsize=64)
def _index(card: Card, size: tuple[int, int], colour: Colour) -> Surface:
    """The rank over the suit."""
    (width, height), rank = size, part(f"ranks/{RANKS[card.face - 1]}")
    side = min(0.37 * height, 0.8 * width)
    left = (width - side * rank.width / rank.height) / 2
    marks = placed(rank.markup, left, 0.46 * height - side, side / rank.height)
    marks += placed(part(f"suits/{card.suit}").markup, width / 2, 0.72 * height, side / 100)
    return rasterise(group(marks, f'fill="{svg_colour(colour)}"'), size, size)
