"""Dates, the clock and the week follow the player's region, whatever the language."""

import ctypes
import plistlib
from datetime import datetime
from types import SimpleNamespace

import pytest
from babel import Locale

from solitaire.ui.words import dates
from solitaire.ui.words.region import players_region, region_of
from tests.examples import deal

EVENING = datetime(2027, 1, 31, 21, 5)
AMERICAN = ("1/31/2027", "January 31, 2027", "9:05 PM", "Sun")
GERMAN = ("31.01.2027", "31 January 2027", "21:05", "Mon")
NO_REGION = ("2027-01-31", "January 31, 2027", "21:05", "Mon")


def written():
    day, weekday = EVENING.date(), dates.weekday_names()[dates.first_weekday()]
    return dates.short_date(day), dates.long_date(day), dates.time_of_day(EVENING), weekday


def pretend(monkeypatch, platform):
    monkeypatch.setattr("solitaire.ui.words.region.sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("lc_all", "lc_time", "lang", "expected"),
    [
        ("", "", "en_US.UTF-8", AMERICAN),
        ("", "", "en_GB", ("31/01/2027", "31 January 2027", "21:05", "Mon")),
        ("", "de_DE@euro", "en_US.UTF-8", GERMAN),
        ("es_US.UTF-8", "de_DE", "de_DE", AMERICAN),
        ("", "", "C.UTF-8", NO_REGION),
    ],
)
def test_linux_names_the_region_in_the_environment(monkeypatch, lc_all, lc_time, lang, expected):
    pretend(monkeypatch, "linux")
    for name, value in {"LC_ALL": lc_all, "LC_TIME": lc_time, "LANG": lang}.items():
        monkeypatch.setenv(name, value)
    assert written() == expected


def test_windows_is_asked_for_its_regional_format(monkeypatch):
    pretend(monkeypatch, "win32")
    kernel = SimpleNamespace(GetUserDefaultLocaleName=lambda to, _: setattr(to, "value", "de-DE"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert written() == GERMAN


def test_a_mac_may_have_a_region_apart_from_its_language(monkeypatch, tmp_path):
    pretend(monkeypatch, "darwin")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert written() == NO_REGION
    players_region.cache_clear()
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    settings = plistlib.dumps({"AppleLocale": "en_US@rg=dezzzz"}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(settings)
    assert written() == GERMAN


@pytest.mark.parametrize(
    "name", ["en_AU", "ar_EG", "es_MX", "fr_FR", "ja_JP", "nb_NO", "pt_BR", "zh_Hans_CN"]
)
def test_the_lists_agree_with_cldr(name):
    cldr, region = Locale.parse(name), region_of(name)
    pattern = cldr.date_formats["short"].pattern
    assert region.puts_month_first == (pattern.index("M") < pattern.index("d"))
    assert region.has_twelve_hours == ("h" in cldr.time_formats["short"].pattern)
    assert region.first_weekday == cldr.first_week_day


def test_history_has_american_times_from_midnight_to_noon(launch, monkeypatch):
    monkeypatch.setattr("solitaire.ui.words.region._locale_for_dates", lambda: "en_US")
    times = [dates.time_of_day(EVENING.replace(hour=hour)) for hour in (0, 11, 12)]
    assert times == ["12:05 AM", "11:05 AM", "12:05 PM"]
    player = launch(deal(1, "D"))
    player.keys("f6")
    assert any(" AM" in text or " PM" in text for text in player.texts)
