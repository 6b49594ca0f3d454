"""One of a few, chosen from a row of captions or of pictures."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import pygame
from pygame import Event, Rect, Surface

from solitaire.widgets import paint
from solitaire.widgets.style import BODY, Style
from solitaire.widgets.widget import Box, Role, Widget

T = TypeVar("T")


class _Option(Widget):
    role = Role.RADIO_BUTTON

    def __init__(self, name: str, box: Box, choose: Callable[[], None]) -> None:
        super().__init__(name, box)
        self._choose = choose

    def activate(self) -> None:
        self._choose()


class Choice(Widget, Generic[T]):
    role = Role.RADIO_GROUP
    focusable = True

    def __init__(
        self,
        name: str,
        box: Box,
        captions: Mapping[T, str],
        chosen: T,
        on_change: Callable[[T], object],
    ) -> None:
        super().__init__(name, box)
        self._on_change = on_change
        self._options: dict[T, Widget] = {}
        width = box[2] / len(captions)
        for place, (key, caption) in enumerate(captions.items()):
            option = _Option(caption, (place * width, 0, width, box[3]), self._chooser(key))
            self._options[key] = self.add(option)
        self._mark(chosen if chosen in captions else next(iter(captions)))

    @property
    def active(self) -> Widget:
        return self._options[self.chosen]

    def handle_key(self, event: Event) -> bool:
        if not (step := {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.key)):
            return False
        self.children[(self.children.index(self.active) + step) % len(self.children)].activate()
        return True

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        paint.rounded(canvas, self.rect, theme.well, px(7), theme.border, px(1))
        for option in self.children:
            if option.checked or option.hovered:
                face = theme.accent if option.checked else theme.hover
                paint.rounded(canvas, option.rect.inflate(-2 * px(3), -2 * px(3)), face, px(5))
            ink = theme.on_accent if option.checked else theme.text
            font = self.style.font(BODY, bool(option.checked))
            paint.text(canvas, option.name, font, ink, option.rect, "centre")
        self.draw_focus(canvas, self.rect, 7)

    def _mark(self, chosen: T) -> None:
        self.chosen = chosen
        for key, option in self._options.items():
            option.checked = key == chosen

    def _chooser(self, key: T) -> Callable[[], None]:
        def choose() -> None:
            self._mark(key)
            self.invalidate()
            self._on_change(key)

        return choose


class PictureChoice(Choice[str]):
    """Each picture is `picture_size` units, in the middle of an equal share of the box."""

    def __init__(
        self,
        name: str,
        box: Box,
        captions: Mapping[str, str],
        chosen: str,
        on_change: Callable[[str], object],
        render: Callable[[str, tuple[int, int]], Surface],
        picture_size: tuple[float, float],
    ) -> None:
        super().__init__(name, box, captions, chosen, on_change)
        self._render, self._picture_size = render, picture_size
        self._pictures: dict[str, Surface] = {}

    def arrange(self, rect: Rect, style: Style) -> None:
        if style.scale != self.style.scale:
            self._pictures.clear()
        super().arrange(rect, style)

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        for key, option in self._options.items():
            if key not in self._pictures:
                width, height = map(px, self._picture_size)
                self._pictures[key] = self._render(key, (width, height))
            place = self._pictures[key].get_rect(center=option.rect.center)
            canvas.blit(self._pictures[key], place)
            if option.checked or option.hovered:
                colour = theme.accent if option.checked else theme.border
                paint.ring(canvas, place.inflate(2 * px(5), 2 * px(5)), colour, px(8), px(3))
        self.draw_focus(canvas, self.rect, 8)
