"""A number from 0 to 100, set by dragging or by the arrow keys."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.widget import Point, Role, Widget

_STEP, _KNOB = 10, 18


class Slider(Widget):
    role = Role.SLIDER
    focusable = grows = True
    units = (90, 24)

    def __init__(self, name: str, number: int, on_change: Callable[[int], object]) -> None:
        super().__init__(name)
        self._number, self.value, self._on_change = number, str(number), on_change

    def enter_value(self, value: str | float) -> None:
        if str(value).replace(".", "", 1).isdecimal():
            self._set(float(value))

    def handle_key(self, event: Event) -> bool:
        step = {pygame.K_LEFT: -_STEP, pygame.K_RIGHT: _STEP}.get(event.key, 0)
        self._set(self._number + step)
        return bool(step)

    def press(self, point: Point, clicks: int) -> None:
        super().press(point, clicks)
        self.drag(point)

    def drag(self, point: Point) -> None:
        self._set(100 * (point[0] - self._track.x) / self._track.width)

    def draw(self, canvas: Surface) -> None:
        px, palette, track = self.style.px, self.style.palette, self._track
        filled = Rect(track.topleft, (track.width * self._number // 100, track.height))
        paint.rounded(canvas, track, palette.border, px(2))
        paint.fill(canvas, palette.accent, filled)
        knob = Rect(0, 0, px(_KNOB), px(_KNOB)).move_to(center=filled.midright)
        self.draw_box(canvas, knob, palette.control if palette.has_bevels else palette.accent, 9)
        self.draw_focus(canvas, knob, 9)

    @property
    def _track(self) -> Rect:
        px = self.style.px
        return self.rect.inflate(-px(_KNOB), px(4) - self.rect.height)

    def _set(self, wanted: float) -> None:
        number = max(0, min(_STEP * round(wanted / _STEP), 100))
        if number != self._number:
            self._number, self.value = number, str(number)
            self.invalidate()
            self._on_change(number)
