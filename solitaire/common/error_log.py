"""Where errors go: the console, or a file beside the saved games."""

import ctypes
import sys
import time
from pathlib import Path

from solitaire import __version__, lazy

FILE_NAME = "error.log"
_logged: set[tuple[Path, str]] = set()


def complain(message: str) -> None:
    """Print one line on the console. A Windows program that has no console shows a box instead."""
    if sys.stderr:
        print(f"solitaire: {message}", file=sys.stderr, flush=True)
    elif sys.platform == "win32":
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Solitaire", error_icon)


def details_of(error: BaseException) -> str:
    return "".join(lazy.traceback.format_exception(error))


def log_error(folder: Path, details: str) -> Path | None:
    """Returns the log, or None if it cannot be written. An error that recurs is logged once."""
    log = folder / FILE_NAME
    heading = f"{time.ctime()}: Solitaire {__version__}, Python {sys.version} on {sys.platform}"
    if (log, details) not in _logged:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as stream:
                stream.write(f"{heading}\n{details}\n")
        except OSError:
            return None
        _logged.add((log, details))
    return log
