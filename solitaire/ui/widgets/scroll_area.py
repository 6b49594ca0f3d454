"""Shows as much of its content as there is room for, and scrolls to the rest."""

import pygame
from pygame import Event, Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Box
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Point, Widget

_ROW = 40  # units for a notch of the wheel
_RIM = 5  # room for a focus ring above and below the content


def draw_thumb(
    canvas: Surface, track: Rect, style: Style, top: int, shown: int, whole: int
) -> None:
    """Draw a scroll bar's thumb, just inside the right edge of `track`."""
    height = max(style.px(24), track.height * shown // whole)
    y = track.y + (track.height - height) * top // (whole - shown)
    groove = Rect(track.right - style.px(12), track.y, style.px(10), track.height)
    thumb = Rect(groove.x, y, groove.width, height).inflate(-style.px(2), -style.px(2))
    paint.rounded(canvas, groove, style.palette.well, style.radius(5))
    if style.palette.has_bevels:
        paint.bevelled(canvas, thumb, style.palette.control, style.px(1), is_sunken=False)
    else:
        paint.rounded(canvas, thumb, style.palette.muted, style.radius(4))


class ScrollArea(Box):
    """The content has `margin` units at each side, in which the thumb lies."""

    stretches = True

    def __init__(self, content: Widget, margin: float) -> None:
        super().__init__([content], 0, 0)
        self.content, self.padding = content, (margin, _RIM)
        self._offset = self.overflow = 0

    def arrange(self, rect: Rect, style: Style) -> None:
        self.overflow = max(self.height_at(rect.width, style) - rect.height, 0)
        self._offset = max(0, min(self._offset, self.overflow))
        whole = Rect(rect.x, rect.y - self._offset, rect.width, rect.height + self.overflow)
        super().arrange(whole, style)
        self.rect = rect

    def bring_into_view(self, widget: Widget) -> None:
        wanted = widget.rect.inflate(0, 2 * self.style.px(_RIM))
        if self.overflow and widget in self.walk():
            below = max(wanted.bottom - self.rect.bottom, 0)
            self._move_by(min(below, wanted.top - self.rect.top))

    def scroll(self, rows: int) -> bool:
        if not super().scroll(rows):
            self._move_by(rows * self.style.px(_ROW))
        return True

    def scroller(self, point: Point) -> Widget | None:
        return self if self.overflow else super().scroller(point)

    def swipe(self, pixels: int) -> int:
        self._move_by(pixels)
        return pixels

    def handle_key(self, event: Event) -> bool:
        if pages := {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(event.key, 0):
            self._move_by(pages * (self.rect.height - self.style.px(_ROW)))
        return bool(pages)

    def press(self, point: Point, clicks: int) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        if point[0] >= self.content.rect.right:
            share = (point[1] - self.rect.y) / self.rect.height
            middle = round(share * (self.rect.height + self.overflow))
            self._move_by(middle - self.rect.height // 2 - self._offset)

    def draw_tree(self, canvas: Surface, clip: Rect) -> None:
        self.draw(canvas)
        canvas.set_clip(area := clip.clip(self.rect))
        self.content.draw_tree(canvas, area)
        if self.overflow:
            rect, style = self.rect, self.style
            draw_thumb(canvas, rect, style, self._offset, rect.height, rect.height + self.overflow)
            for y, end in ((rect.top, 0), (rect.bottom - 1, self.overflow)):
                if self._offset != end:
                    paint.fill(canvas, style.palette.border, Rect(rect.x, y, rect.width, 1))
        canvas.set_clip(clip)

    def _move_by(self, pixels: int) -> None:
        self._offset += pixels
        self.arrange(self.rect, self.style)
        self.invalidate()


class ScrollingModal(Modal):
    """Keeps the keyboard's place in view."""

    _scroll: ScrollArea

    def focus_on(self, widget: Widget) -> None:
        super().focus_on(widget)
        # A click must not move what it is aimed at.
        if widget is self.focused and self.shows_focus:
            self._scroll.bring_into_view(widget.active)

    def handle_key(self, event: Event) -> bool:
        was_active = self.active
        is_used = super().handle_key(event) or self._scroll.handle_key(event)
        if self.active is not was_active:
            self._scroll.bring_into_view(self.active)
        return is_used
