"""Mouse gestures on the table."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from solitaire.cards import CardHand
from solitaire.klondike.current_game import CurrentGame
from solitaire.options import CurrentOptions
from solitaire.piles import CardPile
from solitaire.ui.input.moves import MoveInput
from solitaire.ui.screen import Screen
from solitaire.ui.table.sprites import WHITE
from solitaire.ui.table.table import Carry, Mark, Marking
from solitaire.ui.widgets.widget import Point
from solitaire.ui.words.catalogue import _

_DRAG_DISTANCE = 5  # units; from here on, the card follows the pointer
_CLICK_SECONDS, _DOUBLE_CLICK_SECONDS = 0.6, 0.5
_TREMOR = 1 / 6  # of a card's width: a press that strays less is a click however slow it is


class _CardPress(NamedTuple):
    pile: CardPile
    card_number: int
    point: Point
    after: "_Click | None"  # the first half of a double click
    time: float


class _Click(NamedTuple):
    pile: CardPile
    area: Rect  # of the card
    time: float
    has_moved: bool

    def is_doubled_by(self, pile: CardPile | None, point: Point, clicks: int, now: float) -> bool:
        """The system counts clicks at the player's own speed, but may allow them little slack."""
        is_soon = now - self.time < _DOUBLE_CLICK_SECONDS
        is_counted = clicks % 2 == 0 and pile is self.pile
        return is_counted or (is_soon and self.area.collidepoint(point))


def _most_covered(carry: Carry, piles: Iterable[CardPile]) -> CardPile | None:
    touched = [pile for pile in piles if carry.rect.colliderect(pile.rect)]
    return max(touched, key=lambda pile: math.prod(carry.rect.clip(pile.rect).size), default=None)


class MouseInput:
    def __init__(
        self, current: CurrentGame, options: CurrentOptions, screen: Screen, moves: MoveInput
    ) -> None:
        self._options, self._screen, self._table, self._moves = options, screen, screen.table, moves
        self._press: _CardPress | None = None
        self._strayed = 0.0
        self._last_click: _Click | None = None
        self._selected: CardHand | None = None
        current.on_new_position(self.deselect)

    @property
    def is_in_use(self) -> bool:
        return bool(self._press or self._selected)

    def press(self, point: Point, clicks: int) -> None:
        self.cancel()
        pile, now = self._table.pile_at(point), self._screen.timers.now()
        last, self._last_click = self._last_click, None
        first = last if last and last.is_doubled_by(pile, point, clicks, now) else None
        index = pile.select(point) if pile else None
        if not pile:
            self.deselect()
        elif pile.tap_move:
            self._moves.play(pile.tap_move)
        elif self._selected and (not pile.cards or self._moves.takes(pile.place, self._selected)):
            # A second click here would take the card that has just landed.
            has_moved = self._moves.drop(self._selected, pile.place)
            self._last_click = _Click(pile, pile.rect, now, has_moved)
        elif index is not None:
            self._press, self._strayed = _CardPress(pile, index, point, first, now), 0
        elif self._selected or first or not pile.cards:
            self.deselect()
        elif pile.hidden:
            self._moves.refuse(_("Move the cards off a face-down card, and it turns over."))
        else:
            self._moves.refuse(_("Only the top card can be played."))

    def right_press(self, point: Point) -> None:
        if self.is_in_use:
            self.deselect()
        elif not (pile := self._table.pile_at(point)) or not pile.cards:
            self._moves.send_everything_up()
        elif covered := pile.covered_card_at(point):
            self._table.peeked = covered
        elif not pile.tap_move and (index := pile.select(point)) is not None:
            self._moves.send_up(pile.take(index))

    def move(self, point: Point) -> None:
        if not (press := self._press):
            return
        table = self._table
        self._strayed = max(self._strayed, math.dist(point, press.point))
        if not table.carry:
            if self._strayed < table.style.px(_DRAG_DISTANCE):
                return
            self._select(None)
        carry = table.carry or table.pick_up(press.pile, press.card_number)
        home = press.pile.spots[press.card_number]
        carry.rect.topleft = (
            home.x + point[0] - press.point[0],
            home.y + point[1] - press.point[1],
        )
        if target := _most_covered(carry, carry.takers):
            table.marks[Marking.DROP_TARGET] = Mark(target, -1, WHITE)
        else:
            table.marks.pop(Marking.DROP_TARGET, None)

    def release(self, point: Point) -> None:
        self.move(point)
        press, carry = self._press, self._table.carry
        self.cancel()
        if press and (not carry or self._is_click(press, point)):
            self._click(press)
        elif carry and self._screen.rect.collidepoint(point):
            # A pile that refuses the cards is tried only so that the player hears why.
            piles = self._table.piles.values()
            target = _most_covered(carry, carry.takers) or _most_covered(carry, piles)
            if target and target is not carry.source:
                self._moves.drop(carry.hand, target.place)

    def cancel(self) -> None:
        self._press = None
        self._table.marks.pop(Marking.DROP_TARGET, None)
        self._table.put_down()

    def deselect(self) -> None:
        self.cancel()
        self._select(None)

    def _is_click(self, press: _CardPress, end: Point) -> bool:
        card = press.pile.spots[press.card_number]
        is_short = self._screen.timers.now() - press.time < _CLICK_SECONDS
        return (is_short and card.collidepoint(end)) or self._strayed < _TREMOR * card.width

    def _click(self, press: _CardPress) -> None:
        hand, area = press.pile.take(press.card_number), press.pile.spots[press.card_number]
        if press.after:
            self._select(None)
            # If the first click moved the card, this second one has landed on the card beneath.
            if not self._options.values.click_to_move and not press.after.has_moved:
                self._moves.send_up(hand)
            return
        has_moved = False
        if self._options.values.click_to_move:
            has_moved = self._moves.send_to_best_place(hand)
        else:
            self._select(None if self._selected and self._selected[0] == hand[0] else press)
        self._last_click = _Click(press.pile, area, self._screen.timers.now(), has_moved)

    def _select(self, press: _CardPress | None) -> None:
        self._selected = press.pile.take(press.card_number) if press else None
        self._table.marks.pop(Marking.SELECTED, None)
        if press:
            self._table.marks[Marking.SELECTED] = Mark(press.pile, press.card_number, None)
