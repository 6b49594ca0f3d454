"""One of a few, chosen from captions or from pictures. They take as many rows as they need."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import Event, Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Box, Line, shared
from solitaire.ui.widgets.slow_picture import SlowPicture, frame_deadline
from solitaire.ui.widgets.style import BODY, SMALL, Style
from solitaire.ui.widgets.widget import Role, Widget, Widths

T = TypeVar("T")


class _Option(Widget):
    role = Role.RADIO_BUTTON


class Choice(Box, Generic[T]):
    role = Role.RADIO_GROUP
    focusable = True
    _option_height: float = 32

    def __init__(
        self, name: str, captions: Mapping[T, str], chosen: T, on_change: Callable[[T], object]
    ) -> None:
        super().__init__((), 0, 0)
        self.name, self._on_change = name, on_change
        self.offer(captions, chosen if chosen in captions else next(iter(captions)))

    def offer(self, captions: Mapping[T, str], chosen: T) -> None:
        self.children.clear()
        self._options = {
            key: self.add(_Option(caption, partial(self._choose, key)))
            for key, caption in captions.items()
        }
        for option in self.children:
            option.units = (0, self._option_height)
        self.mark(chosen)
        self.refit()

    def describe(self, note: Callable[[T], str]) -> None:
        """Give each option the words that a screen reader adds to its name."""
        for key, option in self._options.items():
            option.description = note(key)

    def mark(self, chosen: T) -> None:
        """Show this option as the chosen one. If it is not on offer, none is marked."""
        self.chosen = chosen
        for key, option in self._options.items():
            option.checked = key == chosen
        self.invalidate()

    @property
    def active(self) -> Widget:
        return self._options.get(self.chosen, self)

    def handle_key(self, event: Event) -> bool:
        if not (step := {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.key)):
            return False
        place = self.children.index(self.active) + step if self.active is not self else 0
        self.children[place % len(self.children)].activate()
        return True

    def widths(self, style: Style) -> Widths:
        each = [self._option_width(option, style) for option in self.children]
        return Widths(max(each), sum(each))

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        self.draw_box(canvas, self.rect, palette.well, 7, is_sunken=True)
        for option in self.children:
            if option.checked or option.hovered:
                face = palette.accent if option.checked else palette.hover
                paint.rounded(
                    canvas, option.rect.inflate(-2 * px(3), -2 * px(3)), face, self.style.radius(5)
                )
            ink = palette.on_accent if option.checked else palette.text
            font = self.style.font(BODY, bool(option.checked))
            paint.text(canvas, option.name, font, ink, option.rect, "centre")
        self.draw_focus(canvas, self.rect, 7)

    def _option_width(self, option: Widget, style: Style) -> int:
        return style.target(paint.text_width(option.name, style.font(BODY, True)) + style.px(14))

    def _lines(self, width: int, style: Style) -> list[Line]:
        rows = self._rows(width, style)
        return [[*zip(row, self._shares(row, width, style), strict=True)] for row in rows]

    def _shares(self, row: list[Widget], width: int, style: Style) -> list[int]:
        """The widths of a row's options, which are equal where the captions allow."""
        least = [self._option_width(option, style) for option in row]
        wanted = [Widths(each, max(each, width // len(row))) for each in least]
        return shared(width, wanted, [True] * len(row))

    def _rows(self, width: int, style: Style) -> list[list[Widget]]:
        """Split the options into the fewest rows that fit. Only the last may be shorter."""
        for count in range(1, len(self.children) + 1):
            length = math.ceil(len(self.children) / count)
            rows = [self.children[at : at + length] for at in range(0, len(self.children), length)]
            if all(sum(self._option_width(o, style) for o in row) <= width for row in rows):
                break
        return rows

    def _choose(self, key: T) -> None:
        self.mark(key)
        self._on_change(key)


class PictureChoice(Choice[str]):
    """Each picture is `picture_size` units. Given `subtitles`, names and subtitles show beneath."""

    def __init__(
        self,
        name: str,
        captions: Mapping[str, str],
        chosen: str,
        on_change: Callable[[str], object],
        render: Callable[[str, tuple[int, int]], Surface],
        picture_size: tuple[float, float],
        subtitles: Mapping[str, str] | None = None,
    ) -> None:
        self._render, self._picture_size, self._subtitles = render, picture_size, subtitles
        self._pictures: dict[str, SlowPicture] = {}
        words = 0 if subtitles is None else 46 if subtitles else 28
        self._option_height = picture_size[1] + 12 + words
        super().__init__(name, captions, chosen, on_change)
        self.mark(chosen)

    def redraw(self, *keys: str) -> None:
        for key in keys or [*self._pictures]:
            self._pictures.pop(key, None)
        self.invalidate()

    def arrange(self, rect: Rect, style: Style) -> None:
        if style.scale != self.style.scale:
            self._pictures.clear()
        super().arrange(rect, style)

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        size = px(self._picture_size[0]), px(self._picture_size[1])
        deadline = frame_deadline()
        for key, option in self._options.items():
            if not option.rect.colliderect(canvas.get_clip()):
                continue
            if key not in self._pictures:
                self._pictures[key] = SlowPicture(partial(self._render, key, size))
            place = Rect((0, 0), size).move_to(midtop=option.rect.move(0, px(6)).midtop)
            if picture := self._pictures[key].by(deadline):
                canvas.blit(picture, place)
            else:
                option.invalidate()
            if option.checked or option.hovered:
                colour = palette.accent if option.checked else palette.border
                paint.ring(canvas, place.inflate(2 * px(5), 2 * px(5)), colour, px(9), px(3))
            if self._subtitles is not None:
                line = Rect(
                    option.rect.x + px(3), place.bottom + px(6), option.rect.w - px(6), px(20)
                )
                font = self.style.font(BODY, bool(option.checked))
                paint.text(canvas, option.name, font, palette.text, line, "centre")
                option.description = subtitle = self._subtitles.get(key, "")
                font = self.style.font(SMALL)
                paint.text(canvas, subtitle, font, palette.muted, line.move(0, px(18)), "centre")
        self.draw_focus(canvas, self.rect, 8)

    def _option_width(self, option: Widget, style: Style) -> int:
        return style.target(style.px(self._picture_size[0] + 14))

    def _shares(self, row: list[Widget], width: int, style: Style) -> list[int]:
        """A short last row keeps to the columns of the others."""
        return [width // len(self._rows(width, style)[0])] * len(row)
