"""Keeps the window's place, size and state in the options, and follows them."""

from collections.abc import Sequence

from pygame import Rect

from solitaire.common.timers import Timers
from solitaire.options import CurrentOptions, Options
from solitaire.ui.system.window import MIN_SIDE, TITLE_BAR, Window

# A window manager reports a new size and a new state one after the other, in either order.
_SETTLE_SECONDS = 0.4
_FRAME = 8  # points


def first_place(
    options: Options, screens: Sequence[Rect], by_frame: bool = False, zoom: float = 1
) -> Rect:
    """Where the window opens: where it last was, unless that screen has gone.

    `screens` are the usable areas, with the main one first. With `by_frame`, as on X11, the title
    bar lies inside the place, not above it. Places are in SDL's units, `zoom` of them to a point.
    """
    wanted = Rect(options.window_x, options.window_y, options.window_width, options.window_height)
    if not options.has_place:
        wanted.scale_by_ip(zoom)
    title_bar, least = round(TITLE_BAR * zoom), round(MIN_SIDE * zoom)
    home = next((s for s in screens if options.has_place and s.collidepoint(wanted.center)), None)
    screen = home or screens[0]
    top = screen.top if by_frame else screen.top + title_bar
    room = Rect(screen.x, top, screen.width, screen.height - title_bar)
    if not home:
        room.inflate_ip(-2 * _FRAME, -2 * _FRAME)
    limit = screen.size if home else room.size
    width = max(min(wanted.width, limit[0]), least)
    height = max(min(wanted.height, limit[1]), least)
    place = Rect(wanted.topleft, (width, height))
    if not home:
        place.center = room.center
    place.clamp_ip(screen)
    place.top = max(place.top, screen.top)
    return place


class Placement:
    def __init__(self, window: Window, options: CurrentOptions, timers: Timers) -> None:
        self._window, self._options, self._timers = window, options, timers
        options.changed.connect(self._on_options)

    def restore(self) -> None:
        if self._options.values.maximised:
            self._window.native.maximize()
        if self._options.values.full_screen:
            self._window.set_full_screen(True)

    def note_change(self) -> None:
        self._timers.after(_SETTLE_SECONDS, self.remember)

    def remember(self) -> None:
        if self._options.values.full_screen or self._window.is_minimised:
            return
        self._options.change(maximised=self._window.is_maximised)
        if not self._window.is_maximised:
            (x, y), (width, height) = self._window.origin, self._window.native.size
            self._options.change(
                has_place=True, window_x=x, window_y=y, window_width=width, window_height=height
            )

    def _on_options(self, before: Options, after: Options) -> None:
        if before.full_screen != after.full_screen:
            if after.full_screen:
                self._options.change(maximised=self._window.is_maximised)
            self._window.set_full_screen(after.full_screen)
            if after.maximised and not after.full_screen:
                self._window.native.maximize()
