"""Where the game finds its art and keeps what the player stores."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

# The window class, the menu entry and its icon share this name, so desktops can match them.
APP_ID = "solitaire"

IS_FROZEN: bool = getattr(sys, "frozen", False)  # a download, with Python inside it

_PACKAGE = Path(__file__).parent.parent

# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

_MOUNT_POINTS = [
    ("/Volumes", "*"),
    ("/media", "*"),
    ("/media", "*/*"),
    ("/run/media", "*/*"),
    ("/mnt", "*"),
]


class Folders(NamedTuple):
    data: Path
    cache: Path

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home, home / "cache")


def player_folders() -> Folders:
    if home := os.environ.get("SOLITAIRE_HOME"):
        # The worker runs in another folder.
        return Folders.under(Path(home).expanduser().absolute())
    folders = platformdirs.PlatformDirs(APP_ID, appauthor=False)
    return Folders(folders.user_data_path, folders.user_cache_path)


def drives() -> list[Path]:
    """The computer's disks, with any that are plugged in or shared."""
    if sys.platform == "win32":
        in_use = ctypes.windll.kernel32.GetLogicalDrives()  # which wakes no disk
        return [Path(f"{chr(ord('A') + bit)}:/") for bit in range(26) if in_use >> bit & 1]
    found = [Path("/")]
    for folder, pattern in _MOUNT_POINTS:
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, Path(folder).glob(pattern)))
    return found
