"""A line of news that floats over the window, and the sign of work in progress."""

from collections.abc import Callable

from pygame import Rect, Surface

from solitaire.timers import Timers
from solitaire.widgets import paint
from solitaire.widgets.button import Button, text_width
from solitaire.widgets.style import Style
from solitaire.widgets.widget import Box, Point, Role, Widget

_HEIGHT, _SHADOW = 38, 10


class BusyBar(Widget):
    """A light that runs to and fro, for work of unknown length."""

    role = Role.IMAGE

    def __init__(self, box: Box, timers: Timers) -> None:
        super().__init__("Working", box)
        self._timers = timers
        self._travel = 0.0
        self.visible = False

    def set_busy(self, busy: bool) -> None:
        self.visible = busy
        self._tick()

    def _tick(self) -> None:
        self._travel = abs(self._timers.now() % 2 - 1)
        self.invalidate()
        if self.visible:
            self._timers.after(1 / 30, self._tick)

    def draw(self, canvas: Surface) -> None:
        theme, radius = self.style.theme, self.rect.height // 2
        paint.rounded(canvas, self.rect, theme.border, radius)
        light = Rect(self.rect.topleft, (self.rect.width // 4, self.rect.height))
        light.x += round(self._travel * (self.rect.width - light.width))
        paint.rounded(canvas, light, theme.accent, radius)


class Notice(Widget):
    role = Role.STATUS

    def __init__(self, timers: Timers) -> None:
        super().__init__()
        self.visible = False
        self._timers = timers
        self._room = Rect(0, 0, 0, 0)
        self._symbol, self._tone = "", "text"
        self._on_cancel: Callable[[], object] | None = None
        self._busy = self.add(BusyBar((0, 0, 0, 0), timers))
        self._cancel = self.add(Button("Cancel", (0, 0, 0, 0), self.cancel))

    def say(self, text: str, symbol: str = "info", tone: str = "text") -> None:
        self._show(text, symbol, tone, None)
        self._timers.after(3 + len(text) / 25, self.hide)

    def show_work(self, text: str, on_cancel: Callable[[], object], busy: bool = True) -> None:
        """Stay up, with a Cancel button, until hidden or replaced."""
        self._show(text, "" if busy else "play", "text", on_cancel)
        self._busy.set_busy(busy)

    def end_work(self, on_cancel: Callable[[], object]) -> None:
        """Hide the notice if it is still the one for that work."""
        if self._on_cancel == on_cancel:
            self.hide()

    def cancel(self) -> None:
        on_cancel = self._on_cancel
        self.hide()
        if on_cancel:
            on_cancel()

    @property
    def shows_work(self) -> bool:
        return self._on_cancel is not None

    def hide_news(self) -> None:
        """Take down what may no longer be true. Warnings and work stay."""
        if not self.shows_work and self._symbol != "warning":
            self.hide()

    def hide(self) -> None:
        if self.visible:
            self.invalidate()
            self.visible, self._on_cancel = False, None
            self._busy.set_busy(False)
            self._timers.cancel(self.hide)

    def place_in(self, room: Rect, style: Style) -> None:
        self._room = room
        width = self._lead + text_width(self.name) + (96 if self._cancel.visible else 14)
        width = min(width, int(room.width / style.scale) - 16)
        self._busy.box = (16, _HEIGHT / 2 - 2, 44, 4)
        self._cancel.box = (width - 82, 6, 76, _HEIGHT - 12)
        rect = Rect(0, 0, style.px(width), style.px(_HEIGHT))
        rect.midbottom = (room.centerx, room.bottom - style.px(5))
        self.arrange(rect, style)

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(3 * self.style.px(_SHADOW), 3 * self.style.px(_SHADOW))

    def widget_at(self, point: Point) -> Widget | None:
        """Only the button takes clicks: whatever lies under the words stays within reach."""
        return self._cancel.widget_at(point) if self.visible else None

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        paint.halo(
            canvas, self.rect.move(0, px(3)).inflate(0, -px(2)), (0, 0, 0), px(10), px(_SHADOW), 0.3
        )
        paint.rounded(canvas, self.rect, theme.panel, px(10), theme.border, px(1))
        if self._symbol:
            centre = (self.rect.x + px(24), self.rect.centery)
            paint.symbol(canvas, self._symbol, centre, px(20), getattr(theme, self._tone))
        left = self.rect.x + px(self._lead)
        right = self._cancel.rect.left if self._cancel.visible else self.rect.right
        room = Rect(left, self.rect.y, right - left - px(6), self.rect.height)
        paint.text(canvas, self.name, self.style.font(), theme.text, room)

    @property
    def _lead(self) -> int:
        return 44 if self._symbol else 72

    def _show(
        self, text: str, symbol: str, tone: str, on_cancel: Callable[[], object] | None
    ) -> None:
        # Work that loses its notice could no longer be cancelled, so it ends here.
        self.cancel()
        self.name, self._symbol, self._tone, self._on_cancel = text, symbol, tone, on_cancel
        self.visible, self._cancel.visible = True, on_cancel is not None
        self.place_in(self._room, self.style)
        self.invalidate()
        self.announce(text)
