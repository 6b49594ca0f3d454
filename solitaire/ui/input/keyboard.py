"""Playing by keys: arrows that move a focus, and direct keys that name piles."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.cards import CardHand
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.errors import Refusal, RefusalError
from solitaire.klondike.moves import COLUMN_PLACES, DRAW, FOUNDATION_PLACES, STOCK, WASTE, Place
from solitaire.piles import CardPile
from solitaire.ui.commands import DRAW_KEY, FOUNDATIONS_KEY, WASTE_KEY, Chord
from solitaire.ui.input.moves import MoveInput
from solitaire.ui.table.sprites import BLUE
from solitaire.ui.table.table import Mark, Marking, Table
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.cards import card_name
from solitaire.ui.words.catalogue import _, listed
from solitaire.ui.words.moves import cards_text
from solitaire.ui.words.refusals import refusal_text

_PILE_KEYS: dict[str, Sequence[Place]] = {
    WASTE_KEY.key: [WASTE],
    FOUNDATIONS_KEY.key: FOUNDATION_PLACES,
    **{str(place.slot + 1): [place] for place in COLUMN_PLACES},
}


class _Lift(NamedTuple):
    """A direct key names a pile, not a card, so it offers every run that the pile could give."""

    places: Sequence[Place]
    hands: list[CardHand]


class KeyboardInput:
    def __init__(self, current: CurrentGame, table: Table, moves: MoveInput) -> None:
        self._current, self._table, self._moves = current, table, moves
        self._pile = self._table.piles[STOCK]
        self._index = 0
        self._shows_focus = False
        self._lift: _Lift | None = None
        self._show()
        current.on_new_position(self._on_position)

    @property
    def is_in_use(self) -> bool:
        return self._shows_focus

    def handle_key(self, chord: Chord) -> None:
        name = chord.key
        if name == DRAW_KEY.key:
            self.drop_lift()
            self._moves.play(DRAW)
        elif name in _PILE_KEYS:
            self._name_piles(_PILE_KEYS[name])
        elif name in ("return", "space"):
            self.confirm()
        elif name == "escape" and self._lift:
            self.drop_lift()
            # Translators: the cards that were picked up are back where they were.
            self._table.announce(_("The cards were put back."))
        elif name == "escape":
            self.hide()
        elif name in ("left", "right", "up", "down", "tab"):
            was_on = self._table.focused
            if self._shows_focus:
                self._go(name, backwards=chord.shift)
            self._shows_focus = True
            self._show()
            if self._table.focused is was_on:
                self._table.announce(was_on.name)

    def focus_on(self, pile: CardPile, index: int | None = None) -> None:
        self._pile, self._shows_focus = pile, True
        self._index = len(pile.cards) if index is None else index
        self._show()

    def focus_on_widget(self, widget: Widget) -> None:
        """Move the focus to the widget, which is a pile or one of its cards."""
        pile = next(pile for pile in self._table.piles.values() if widget in (pile, *pile.children))
        self.focus_on(pile, pile.number_of(widget))

    def confirm(self) -> None:
        """Lift the focused card, or drop what is lifted on the focused pile."""
        pile = self._pile
        self.focus_on(pile, self._index)
        if self._lift:
            self._drop_on([pile.place])
        elif pile.tap_move:
            self._moves.play(pile.tap_move)
        elif self._index < pile.hidden:
            self._moves.refuse(_("This card cannot move until you uncover it."))
        elif self._index < pile.first_takeable:
            self._moves.refuse(_("Only the top card can be played."))
        else:
            self._take([pile.place], [pile.take(self._index)] if pile.cards else [])

    def drop_lift(self) -> None:
        self._lift = None
        self._table.marks.pop(Marking.LIFTED, None)

    def hide(self) -> None:
        self.drop_lift()
        self._shows_focus = False
        self._show()

    def _name_piles(self, places: Sequence[Place]) -> None:
        piles = [self._table.piles[place] for place in places]
        self.focus_on(next((pile for pile in piles if pile.cards), piles[0]))
        if self._lift:
            self._drop_on(places)
        else:
            starts = [(p, i) for p in piles for i in range(p.first_takeable, len(p.cards))]
            self._take(places, [pile.take(index) for pile, index in starts])

    def _take(self, places: Sequence[Place], hands: list[CardHand]) -> None:
        if not hands:
            self._moves.refuse(refusal_text(RefusalError(Refusal.NOTHING_TO_LIFT)))
            return
        self._lift = _Lift(places, hands)
        self._table.marks[Marking.LIFTED] = Mark(self._pile, -len(hands[0]), None)
        is_one_pile = len(places) == 1
        cards = cards_text([*hands[0]]) if is_one_pile else listed(card_name(h[0]) for h in hands)
        self._table.announce(_("Picked up {cards}.", cards=cards))
        self._show()

    def _drop_on(self, places: Sequence[Place]) -> None:
        assert self._lift
        sources, hands = self._lift
        self.drop_lift()
        piles = self._table.piles
        if places[0] in sources:
            # Naming a pile twice acts as a click. It sends the top card to a foundation, or else
            # moves the longest run that has somewhere to go.
            everywhere = [p for p in piles.values() if p.place not in sources]
            goes_up = self._moves.takes(FOUNDATION_PLACES[0], hands[-1])
            movable = (hand for hand in hands if any(p.can_add(hand) for p in everywhere))
            self._moves.send_to_best_place(hands[-1] if goes_up else next(movable, hands[-1]))
        else:
            fitting = (hand for hand in hands if self._moves.takes(places[0], hand))
            self._moves.drop(next(fitting, hands[-1]), places[0])
        self._show()

    def _go(self, direction: str, backwards: bool) -> None:
        pile, piles = self._pile, self._table.piles.values()
        in_order = sorted(piles, key=lambda other: (other.base.y, other.base.x))
        row = [other for other in in_order if other.base.y == pile.base.y]
        within = self._index + (1 if direction == "down" else -1)
        if direction == "tab":
            step = -1 if backwards else 1
            self.focus_on(in_order[(in_order.index(pile) + step) % len(in_order)])
        elif direction in ("left", "right"):
            self.focus_on(row[(row.index(pile) + (1 if direction == "right" else -1)) % len(row)])
        elif not self._lift and pile.first_readable <= within < len(pile.cards):
            self._index = within
        elif (direction == "up") == (pile.place in COLUMN_PLACES):
            # Up from the columns, or down from the top row, leads to the other row's nearest pile.
            others = (other for other in in_order if other not in row)
            self.focus_on(min(others, key=lambda other: abs(other.base.x - pile.base.x)))

    def _show(self) -> None:
        pile, table = self._pile, self._table
        self._index = max(min(self._index, len(pile.cards) - 1), pile.first_readable)
        # The top card is counted from the end, so the ring follows a pile that is still moving.
        on_top = self._index >= len(pile.cards) - 1
        table.focused = pile if on_top else pile.children[self._index - pile.first_readable]
        is_peeking = self._shows_focus and not (on_top or self._lift)
        table.peeked = pile.cards[self._index] if is_peeking else None
        table.marks.pop(Marking.FOCUS, None)
        table.shows_keys = self._shows_focus
        lifted = table.marks.get(Marking.LIFTED)
        if self._shows_focus and not (lifted and lifted.pile is pile):
            table.marks[Marking.FOCUS] = Mark(pile, -1 if on_top else self._index, BLUE)

    def _on_position(self) -> None:
        self.drop_lift()
        self._index = len(self._pile.cards)
        if self._current.game.is_won:
            self._shows_focus = False
        self._show()
