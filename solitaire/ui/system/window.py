"""The window, with the SDL calls that pygame does not offer."""

import ctypes
import locale
import math
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import BinaryIO

import pygame
import pygame.pkgdata
from pygame import Rect, Surface

from solitaire.ui.art.table import render_icon

MIN_SIDE = 480  # points
TITLE_BAR = 40  # the system tells its true height only once the window shows
_PLAIN_DPI = 96
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
WAKE = pygame.event.custom_type()

# Elsewhere than on Windows, a module that links SDL also resolves its symbols.
_SDL = ctypes.CDLL(
    str(Path(pygame.__file__).with_name("SDL2.dll"))
    if sys.platform == "win32"
    else pygame.base.__file__
)
_SDL_WINDOW_MINIMIZED, _SDL_WINDOW_MAXIMIZED = 0x40, 0x80
_SDL_GETEVENT, _SDL_INIT_VIDEO = 2, 0x20
_SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p


class _DropEvent(ctypes.Structure):
    """SDL_DropEvent, with room for the rest of SDL_Event."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("rest", ctypes.c_byte * 48),
    )


def open_display() -> None:
    """Raises ConnectionError if there is none."""
    if not pygame.display.get_init():
        # pygame would make this slow call itself, but would let no other thread run meanwhile.
        _SDL.SDL_InitSubSystem(_SDL_INIT_VIDEO)
    try:
        pygame.display.init()  # `pygame.init` would also open the mixer, which never sleeps.
    except pygame.error as error:
        raise ConnectionError(error) from error
    # pygame lets a program replace this function. Its own loads zipfile to find a window's icon.
    vars(pygame.pkgdata)["getResource"] = _open_pygames_file


def _open_pygames_file(name: str) -> BinaryIO:
    return Path(pygame.__file__).with_name(name).open("rb")


def take_events() -> list[pygame.Event]:
    """Return all waiting events, with the mouse's position converted to points."""
    pygame.event.pump()
    # pygame would fail on a dropped name that is not UTF-8, and lose the other events.
    drops, drop = [], _DropEvent()
    kinds = (pygame.DROPFILE, pygame.DROPTEXT)
    while _SDL.SDL_PeepEvents(ctypes.byref(drop), 1, _SDL_GETEVENT, *kinds) > 0:
        if drop.type == pygame.DROPFILE:
            drops.append(pygame.Event(drop.type, file=os.fsdecode(ctypes.string_at(drop.file))))
        _SDL.SDL_free(ctypes.c_void_p(drop.file))
    events = pygame.event.get(pump=False) + drops
    for event in events:
        if event.type in _MOUSE_EVENTS:
            event.pos = (event.pos[0] / _zoom(), event.pos[1] / _zoom())
    return events


@cache
def _zoom() -> float:
    """X11 has no points: SDL counts in pixels there, and the desktop's scale is in Xft.dpi."""
    if pygame.display.get_driver() == "x11":
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        xlib.XResourceManagerString.restype = ctypes.c_char_p
        if display := ctypes.c_void_p(xlib.XOpenDisplay(None)):
            resources = xlib.XResourceManagerString(display) or b""
            xlib.XCloseDisplay(display)
            if dpi := re.search(rb"^Xft\.dpi:\s*(\d+)", resources, re.MULTILINE):
                most = min(usable_screens()[0].size) / (MIN_SIDE + TITLE_BAR)
                return max(1, min(int(dpi[1]) / _PLAIN_DPI, most))
    return 1


def wait_for_event(seconds: float | None) -> None:
    """Sleep until there is an event. pygame's own wait polls, hundreds of times a second."""
    if seconds is None or seconds > 0:
        _SDL.SDL_WaitEventTimeout(None, -1 if seconds is None else math.ceil(1000 * seconds))


def wake() -> None:
    """End the wait, from any thread."""
    if pygame.display.get_init():
        pygame.event.post(pygame.Event(WAKE))


def usable_screens() -> list[Rect]:
    """Each screen's usable area in points, like a window. pygame's desktop sizes are in pixels."""
    screens = []
    for display in range(pygame.display.get_num_displays()):
        if _SDL.SDL_GetDisplayUsableBounds(display, area := (ctypes.c_int * 4)()) == 0:
            screens.append(Rect(*area))
    return screens or [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


@contextmanager
def _plain_locale() -> Iterator[None]:
    """In a UTF-8 locale SDL gives the X11 title a type that many X programs cannot read.

    For X11 only: Windows will not take back a locale's name that is not ASCII, such as Norway's.
    """
    characters = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, characters)


class Window:
    """The window starts hidden, as a screen reader must be attached before it shows."""

    def __init__(self, place_on: Callable[[list[Rect], bool, float], Rect]) -> None:
        pygame.font.init()
        if is_x11 := pygame.display.get_driver() == "x11":
            # Else SDL paints through OpenGL. On Wayland and macOS it has no other way.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(400, 45)
        pygame.key.stop_text_input()
        place = place_on(usable_screens(), is_x11, _zoom())
        self.native = pygame.Window(
            "", place.size, place.topleft, hidden=True, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = (round(MIN_SIDE * _zoom()),) * 2
        self._pointer = ctypes.c_void_p(_SDL.SDL_GetWindowFromID(self.native.id))

    def show(self) -> None:
        """Show the window, and pump events so that SDL learns if the desktop has resized it."""
        self.native.show()
        if sys.platform == "darwin":
            self.native.focus()  # from macOS 14, it would otherwise open behind the terminal
        pygame.event.pump()

    def set_title(self, title: str) -> None:
        with _plain_locale() if pygame.display.get_driver() == "x11" else nullcontext():
            self.native.title = title

    @property
    def canvas(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each point. Mouse events come in points."""
        return self.canvas.get_width() / self.native.size[0] * _zoom()

    @property
    def origin(self) -> tuple[int, int]:
        """Where to open a window for it to lie here. X11 takes that as the corner of the frame."""
        (x, y), top, left = self.native.position, ctypes.c_int(), ctypes.c_int()
        if pygame.display.get_driver() == "x11":
            borders = (ctypes.byref(top), ctypes.byref(left), None, None)
            _SDL.SDL_GetWindowBordersSize(self._pointer, *borders)
        return x - left.value, y - top.value

    @property
    def is_maximised(self) -> bool:
        return bool(_SDL.SDL_GetWindowFlags(self._pointer) & _SDL_WINDOW_MAXIMIZED)

    @property
    def is_minimised(self) -> bool:
        return bool(_SDL.SDL_GetWindowFlags(self._pointer) & _SDL_WINDOW_MINIMIZED)

    def set_icon(self) -> None:
        self.native.set_icon(render_icon(128))

    def set_full_screen(self, full: bool) -> None:
        if full:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def present(self, areas: Sequence[Rect]) -> None:
        """Send only these areas to the screen. `pygame.Window.flip` would send every pixel."""
        numbers = [number for area in areas for number in area]
        rects = (ctypes.c_int * len(numbers))(*numbers)
        _SDL.SDL_UpdateWindowSurfaceRects(self._pointer, rects, len(areas))

    def close(self) -> None:
        self.native.destroy()
