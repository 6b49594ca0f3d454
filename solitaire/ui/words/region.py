"""How the player's region writes dates and times, which need not be their language's way.

The C library knows only the locales that are installed, and Python cannot ask it for the first
weekday. So the system names a country, and `regions.txt` does the rest. Building the package
writes that file from Babel's data, which would be slow to load at each launch.
"""

import ctypes
import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire import lazy
from solitaire.common.paths import ASSETS

MONDAY = 0
_ISO_DATE = "{y}-{m:02}-{d:02}"


class Region(NamedTuple):
    date_pattern: str = _ISO_DATE
    has_twelve_hours: bool = False
    first_weekday: int = MONDAY

    @property
    def puts_month_first(self) -> bool:
        return self.date_pattern.index("{m") < self.date_pattern.index("{d")


@cache
def players_region() -> Region:
    return region_of(_locale_for_dates())


def region_of(locale: str) -> Region:
    """The region of a locale like en_US.UTF-8, zh-Hans-CN or, on macOS, en_US@rg=dezzzz."""
    found = re.search("rg=([a-z]{2})", locale) or re.search("[-_]([A-Z]{2})(?![A-Za-z])", locale)
    for line in (ASSETS / "locale" / "regions.txt").read_text("ascii").splitlines():
        country, date_pattern, hours, first_weekday = line.split()
        if found and country == found[1].upper():
            return Region(date_pattern, hours == "12", int(first_weekday))
    return Region()


def _locale_for_dates() -> str:
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(85)  # LOCALE_NAME_MAX_LENGTH
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        try:
            settings = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return str(lazy.plistlib.loads(settings).get("AppleLocale", ""))
        except (OSError, ValueError):
            return ""
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
