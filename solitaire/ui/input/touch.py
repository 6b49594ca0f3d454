"""One finger on a touch screen: a tap, a long press, a drag or a swipe."""

import math
from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Event

from solitaire.ui.screen import Screen
from solitaire.ui.widgets.widget import Point, Widget

_SLACK, _DOUBLE_TAP_SLACK = 12, 32  # points
_LONG_PRESS_SECONDS, _DOUBLE_TAP_SECONDS = 0.7, 0.5


class PressHandler(Protocol):
    def __call__(self, point: Point, clicks: int, *, is_left: bool) -> None: ...


class TouchInput:
    """Turns a finger's gestures into the mouse's.

    Nothing happens until the finger moves or lifts, as only then is the gesture known. So a finger
    may rest on a card before it drags it.
    """

    def __init__(
        self,
        screen: Screen,
        press: PressHandler,
        move: Callable[[Point], None],
        release: Callable[[Point], None],
    ) -> None:
        self._screen, self._press, self._move, self._release = screen, press, move, release
        self._finger: int | None = None
        self._start, self._began = (0, 0), -math.inf
        self._taps = 0
        self._has_moved = False
        self._scroller: Widget | None = None
        self._scrolled = 0

    def handle(self, event: Event) -> None:
        if not event.window:
            return  # a trackpad, whose fingers move the mouse
        width, height = self._screen.rect.size
        point = round(event.x * width), round(event.y * height)
        if event.type == pygame.FINGERDOWN and self._finger in (None, event.finger_id):
            self._finger = event.finger_id
            self._land(point)
        elif event.finger_id == self._finger:
            self._slide(point)
            if event.type == pygame.FINGERUP:
                self._finger = None
                self._lift(point)

    def cancel(self) -> None:
        self._finger = None

    def _land(self, point: Point) -> None:
        now = self._screen.timers.now()
        is_near = math.dist(point, self._start) < _DOUBLE_TAP_SLACK * self._screen.density
        is_again = is_near and not self._has_moved and now - self._began < _DOUBLE_TAP_SECONDS
        self._taps = self._taps + 1 if is_again else 1
        self._start, self._began, self._has_moved = point, now, False
        self._scroller, self._scrolled = None, 0

    def _slide(self, point: Point) -> None:
        if not self._has_moved:
            if math.dist(point, self._start) < _SLACK * self._screen.density:
                return
            self._has_moved = True
            target = self._screen.target_at(self._start)
            self._scroller = target and target.scroller(self._start)
            if not self._scroller:
                self._press(self._start, self._taps, is_left=True)
        if self._scroller:
            self._scrolled += self._scroller.swipe(self._start[1] - point[1] - self._scrolled)
        else:
            self._move(point)

    def _lift(self, point: Point) -> None:
        screen = self._screen
        if not self._has_moved:
            point, pile = self._start, screen.table.pile_at(self._start)
            # Where a right click means nothing, a long press is only a slow tap.
            is_on_table = screen.target_at(point) is screen.table and not (pile and pile.tap_move)
            is_long = screen.timers.now() - self._began >= _LONG_PRESS_SECONDS
            self._press(point, self._taps, is_left=not (is_long and is_on_table))
        self._release(point)
        # This comes last, or the control that was aimed at would move from under the finger.
        screen.enlarge_targets()
