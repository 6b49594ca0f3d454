"""Dates as the player's language writes them."""

from datetime import date, datetime

from solitaire.text.catalogue import _, pgettext
from solitaire.text.figures import deal_kind_name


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
    # Translators: a date in full, such as "31 December 2026".
    return _("{day} {month} {year}", day=number, month=months[day.month - 1], year=day.year)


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
    month, number = f"{day.month:02}", f"{day.day:02}"
    # Translators: a date in figures. The day and the month have two digits each.
    return _("{year}-{month}-{day}", year=day.year, month=month, day=number)


def time_of_day(moment: datetime) -> str:
    return f"{moment:%H:%M}"


def weekday_names() -> list[str]:
    """From Monday."""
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
    # Translators: the first day of a calendar's week: 0 for Monday, 6 for Sunday.
    return int(pgettext("first weekday", "0"))


def deal_origin(day: date | None, difficulty: str | None) -> str:
    """Whose deal it is: a day's, or a grade's."""
    return _("Daily, {date}", date=short_date(day)) if day else deal_kind_name(difficulty or "")
