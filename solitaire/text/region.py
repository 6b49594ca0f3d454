"""How the player's region writes dates and times, which need not be their language's way.

The C library knows only the locales that are installed, and Python cannot ask it for the first
weekday. So the system names a country, and these lists, which agree with Unicode's CLDR, do the
rest.
"""

import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

MONDAY, SATURDAY, SUNDAY = 0, 5, 6
_ISO_DATE = "{y}-{m:02}-{d:02}"
_DATES = {
    _ISO_DATE: "BT CA GL HT LK LS LT MG NA PY RW SE ZW",
    "{m}/{d}/{y}": "AS ER GU MH MP PA PH PR UM US VI",
    "{y}/{m:02}/{d:02}": "AF CN IR JP NP TW ZA",
    "{y}.{m:02}.{d:02}": "HU KP KR MN",
    "{d:02}-{m:02}-{y}": "AW BQ CL CW MV NL SN SR",
    "{d:02}.{m:02}.{y}": (
        "AL AM AT AX AZ BA BG BY CH CZ DE DK EE FI FO GE HR IL IS KG KZ LI LV MD ME MK NO PL RO RS "
        "RU SI SJ SK TM TR UA XK"
    ),
}
_TWELVE_HOURS = (
    "AE AG AL AS AU BB BD BH BM BN BO BS BT CA CO CR CU CY DJ DM DO DZ EC EG EH ER ET FJ FM GD GH "
    "GM GR GT GU GY HK HN IN IQ JM JO KH KI KN KP KR KW KY LB LC LR LS LY MH MO MP MR MW MX MY NA "
    "NI NZ OM PA PE PG PH PK PR PS PW QA SA SB SD SG SL SO SS SV SY SZ TC TD TN TO TT UM US VC VE "
    "VG VI VU WS YE"
)
_FIRST_WEEKDAYS = {
    SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    SUNDAY: (
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO "
        "MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW"
    ),
}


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
    """Of a name such as en_US.UTF-8 or zh-Hans-CN. In macOS's en_US@rg=dezzzz it is Germany."""
    found = re.search("rg=([a-z]{2})", locale) or re.search("[-_]([A-Z]{2})(?![A-Za-z])", locale)
    if not found:
        return Region()
    country = found[1].upper()
    return Region(
        next((date for date, users in _DATES.items() if country in users), "{d:02}/{m:02}/{y}"),
        country in _TWELVE_HOURS,
        next((day for day, users in _FIRST_WEEKDAYS.items() if country in users), MONDAY),
    )


def _locale_for_dates() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)  # LOCALE_NAME_MAX_LENGTH
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        import plistlib

        try:
            settings = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return str(plistlib.loads(settings).get("AppleLocale", ""))
        except (OSError, ValueError):
            return ""
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
