"""Mouse gestures on the table."""

import math
from typing import NamedTuple

from solitaire.cards import CardHand
from solitaire.current_game import CurrentGame
from solitaire.input.moves import MoveInput
from solitaire.options import CurrentOptions
from solitaire.piles import CardPile
from solitaire.view.screen import Screen
from solitaire.view.sprites import WHITE
from solitaire.view.table import Carry, Mark, Marking
from solitaire.widgets.widget import Point

_DRAG_DISTANCE = 5  # units; a hand that moves less is only clicking


class _Press(NamedTuple):
    pile: CardPile
    card_number: int
    point: Point
    is_double: bool


class MouseInput:
    def __init__(
        self, current: CurrentGame, options: CurrentOptions, screen: Screen, moves: MoveInput
    ) -> None:
        self._options, self._screen, self._table, self._moves = options, screen, screen.table, moves
        self._press: _Press | None = None
        self._clicked: CardPile | None = None  # by the press before this one
        self._click_moved = False
        self._selected: CardHand | None = None
        current.on_new_position(self.deselect)

    def press(self, point: Point, clicks: int) -> None:
        self.cancel()
        pile = self._table.pile_at(point)
        is_double = clicks % 2 == 0 and pile is self._clicked
        self._clicked = None
        if pile and self._selected and self._moves.takes(pile.place, self._selected):
            self._moves.drop(self._selected, pile.place)
            # A second click here would take the card that has just landed.
            self._clicked, self._click_moved = pile, True
        elif pile and pile.tap_move:
            self._moves.play(pile.tap_move)
        elif pile and (index := pile.select(point)) is not None:
            self._press = _Press(pile, index, point, is_double)
        else:
            self.deselect()

    def right_press(self, point: Point) -> None:
        if self._press or self._selected:
            self.deselect()
        elif not (pile := self._table.pile_at(point)) or not pile.cards:
            self._moves.send_everything_up()
        elif not pile.tap_move and (index := pile.select(point)) is not None:
            self._moves.send_up(pile.take(index))

    def move(self, point: Point) -> None:
        if not (press := self._press):
            return
        table = self._table
        if not table.carry:
            if math.dist(point, press.point) < table.style.px(_DRAG_DISTANCE):
                return
            self._select(None)
        carry = table.carry or table.pick_up(press.pile, press.card_number)
        home = press.pile.spots[press.card_number]
        carry.rect.topleft = (
            home.x + point[0] - press.point[0],
            home.y + point[1] - press.point[1],
        )
        if (target := self._target(carry)) and target.can_add(carry.hand):
            table.marks[Marking.DROP_TARGET] = Mark(target, -1, WHITE)
        else:
            table.marks.pop(Marking.DROP_TARGET, None)

    def release(self, point: Point) -> None:
        self.move(point)
        press, carry = self._press, self._table.carry
        self.cancel()
        if carry:
            if self._screen.rect.collidepoint(point) and (target := self._target(carry)):
                self._moves.drop(carry.hand, target.place)
        elif press:
            self._click(press)

    def cancel(self) -> None:
        self._press = None
        self._table.marks.pop(Marking.DROP_TARGET, None)
        self._table.put_down()

    def deselect(self) -> None:
        self.cancel()
        self._select(None)

    def _click(self, press: _Press) -> None:
        hand = press.pile.take(press.card_number)
        if press.is_double:
            self._select(None)
            # Had the first click moved a card, this one would be on the card beneath.
            if not self._click_moved:
                self._moves.send_up(hand)
            return
        self._clicked, self._click_moved = press.pile, False
        if self._options.values.click_to_move:
            self._click_moved = self._moves.send_to_best_place(hand)
        elif self._selected and self._selected[0] == hand[0]:
            self._select(None)
        else:
            self._select(press)

    def _select(self, press: _Press | None) -> None:
        self._selected = press.pile.take(press.card_number) if press else None
        self._table.marks.pop(Marking.SELECTED, None)
        if press:
            self._table.marks[Marking.SELECTED] = Mark(press.pile, press.card_number, None)

    def _target(self, carry: Carry) -> CardPile | None:
        """Of the piles that the first carried card touches, a legal one, and the most covered."""

        def rank(pile: CardPile) -> tuple[bool, int]:
            return pile.can_add(carry.hand), math.prod(carry.rect.clip(pile.rect).size)

        touched = (pile for pile in self._table.piles.values() if carry.rect.colliderect(pile.rect))
        best = max(touched, key=rank, default=None)
        return None if best is carry.source else best
