"""Opens the window. If that fails, the cause is logged and the player is told."""

import gc
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from solitaire import lazy
from solitaire.common.error_log import complain, details_of, log_error
from solitaire.common.paths import APP_ID, Folders, player_folders
from solitaire.klondike.record import Record
from solitaire.ui.words.catalogue import _

_NO_DISPLAY = "there is no display to open a window on"
# SDL reads these when it starts. The player's own values win.
_SDL_SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_APP_NAME": "Solitaire",
    "SDL_VIDEO_X11_WMCLASS": APP_ID,
    "SDL_VIDEO_WAYLAND_WMCLASS": APP_ID,
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    # The system then lists the words to choose from while Japanese or Chinese is typed.
    "SDL_IME_SHOW_UI": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # Else SDL's own menu answers Ctrl+Cmd+F too, and the two would undo each other.
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",
}


def launch(record: Record | None = None) -> int:
    for name, value in _SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    # Python's handler cannot run while the loop sleeps. SDL's makes Ctrl+C close the window.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return _play(record)
    except BaseException as error:  # A panic in a library written in Rust is no Exception.
        _tell_of_crash(error, player_folders().data)
        return 1


def _play(record: Record | None) -> int:
    if sys.platform == "linux" and "SDL_VIDEODRIVER" not in os.environ:
        # Left to itself, SDL would fall back on a window that nobody can see.
        displays = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
        if not (drivers := [name for name, key in displays.items() if os.environ.get(key)]):
            return _fail(_NO_DISPLAY, player_folders())
        os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)

    # Starting up makes much that lasts and no garbage, so collecting would only cost time.
    gc.disable()
    lazy.load_pygame()
    folders = player_folders()
    # Else X11 parses its half-megabyte table of accents at each start.
    os.environ.setdefault("XCOMPOSECACHE", str(folders.cache))
    try:
        app = lazy.app.App(folders, record)
    except ConnectionError as error:
        return _fail(f"{_NO_DISPLAY} ({error})", folders)
    with app:
        gc.freeze()
        gc.enable()
        app.run()
    return 0


def _fail(message: str, folders: Folders) -> int:
    log_error(folders.data, message)
    complain(message)
    return 1


def _tell_of_crash(error: BaseException, folder: Path) -> None:
    details = details_of(error)
    log = log_error(folder, details)
    where = f"The details are in {log}" if log else details
    has_shown_box = False
    is_unseen = not (sys.stderr and sys.stderr.isatty())  # as when started from a menu
    # The error may be that pygame does not load, or has no display.
    with suppress(Exception):
        pygame = sys.modules["pygame"]
        if is_unseen and pygame.display.get_driver() != "dummy":
            text = _("Sorry, an unexpected error closed the game. The details are here:")
            pygame.display.message_box(_("Solitaire"), f"{text}\n{log or details}", "error")
            has_shown_box = True
    if sys.stderr or not has_shown_box:
        complain(f"an unexpected error closed the game. {where}")
