"""Dates as the player's language and region write them."""

from datetime import date, datetime

from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.figures import deal_kind_name
from solitaire.ui.words.region import players_region


def long_date(day: date) -> str:
    months = (
        pgettext("month in a date", "January"),
        pgettext("month in a date", "February"),
        pgettext("month in a date", "March"),
        pgettext("month in a date", "April"),
        pgettext("month in a date", "May"),
        pgettext("month in a date", "June"),
        pgettext("month in a date", "July"),
        pgettext("month in a date", "August"),
        pgettext("month in a date", "September"),
        pgettext("month in a date", "October"),
        pgettext("month in a date", "November"),
        pgettext("month in a date", "December"),
    )
    number = pgettext("the first day of a month", "1") if day.day == 1 else day.day
    parts = {"day": number, "month": months[day.month - 1], "year": day.year}
    if players_region().puts_month_first:
        # Translators: "December 31, 2026". If your language has only one order, use it here too.
        return _("{month} {day}, {year}", **parts)
    # Translators: a date in full, such as "31 December 2026".
    return _("{day} {month} {year}", **parts)


def month_title(day: date) -> str:
    year = day.year
    return (
        _("January {year}", year=year),
        _("February {year}", year=year),
        _("March {year}", year=year),
        _("April {year}", year=year),
        _("May {year}", year=year),
        _("June {year}", year=year),
        _("July {year}", year=year),
        _("August {year}", year=year),
        _("September {year}", year=year),
        _("October {year}", year=year),
        _("November {year}", year=year),
        _("December {year}", year=year),
    )[day.month - 1]


def short_date(day: date) -> str:
    return players_region().date_pattern.format(y=day.year, m=day.month, d=day.day)


def time_of_day(moment: datetime) -> str:
    if not players_region().has_twelve_hours:
        return f"{moment:%H:%M}"
    time = f"{moment.hour % 12 or 12}:{moment:%M}"
    # Translators: a time such as 9:30, in a region that uses the 12-hour clock.
    return _("{time} AM", time=time) if moment.hour < 12 else _("{time} PM", time=time)


def weekday_names() -> list[str]:
    """The short names of the days, starting with Monday."""
    return [
        pgettext("short weekday", "Mon"),
        pgettext("short weekday", "Tue"),
        pgettext("short weekday", "Wed"),
        pgettext("short weekday", "Thu"),
        pgettext("short weekday", "Fri"),
        pgettext("short weekday", "Sat"),
        pgettext("short weekday", "Sun"),
    ]


def first_weekday() -> int:
    return players_region().first_weekday


def deal_origin(day: date | None, difficulty: str | None) -> str:
    """Name where a deal came from: the day of a daily deal, or else its difficulty."""
    return _("Daily, {date}", date=short_date(day)) if day else deal_kind_name(difficulty or "")
