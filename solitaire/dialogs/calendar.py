"""The calendar of daily deals."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from solitaire.commands import Command
from solitaire.text import dates
from solitaire.text.catalogue import _, listed, ngettext
from solitaire.widgets import paint
from solitaire.widgets.boxes import Gap, Row
from solitaire.widgets.button import Button
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label, read_out, symbol_picture
from solitaire.widgets.style import BODY, SMALL, Style, mix
from solitaire.widgets.widget import Point, Role, Widget, Widths

_FIRST_DAY = date(2000, 1, 1)
_HEAD_HEIGHT, _DAY_HEIGHT, _WEEKS = 22, 38, 6
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -7, pygame.K_DOWN: 7}


def _days_of_month(day: date) -> list[date]:
    days = (day.replace(day=1) + timedelta(offset) for offset in range(31))
    return [each for each in days if each.month == day.month]


class _Day(Widget):
    role = Role.RADIO_BUTTON

    def __init__(
        self, day: date, today: date, has_crown: bool, choose: Callable[[int], None]
    ) -> None:
        # Translators: both are said of a day in the calendar, after its date.
        remarks = [_("today")] * (day == today) + [_("crown earned")] * has_crown
        super().__init__(listed([dates.long_date(day), *remarks]))
        self.day, self.enabled, self._is_today = day, day <= today, day == today
        self.has_crown, self._choose = has_crown, choose

    def press(self, point: Point, clicks: int) -> None:
        super().press(point, clicks)
        self._choose(clicks)

    def release(self, point: Point) -> None:
        """The press has chosen the day already."""

    def activate(self) -> None:
        self._choose(1)

    def draw(self, canvas: Surface) -> None:
        style, theme, px = self.style, self.style.theme, self.style.px
        cell = self.rect.inflate(-px(4), -px(4))
        face = mix(theme.well, theme.gold, 0.2) if self.has_crown else theme.well
        if self.enabled:
            paint.rounded(canvas, cell, theme.hover if self.hovered else face, px(6))
        if self.checked:
            paint.ring(canvas, cell, theme.accent, px(6), px(2))
        ink = theme.accent if self._is_today else theme.text if self.enabled else theme.disabled
        if self.has_crown:
            paint.symbol(canvas, "crown", (cell.centerx, cell.y + px(11)), px(18), theme.gold)
            cell = Rect(cell.x, cell.bottom - px(16), cell.width, px(14))
        font = style.font(SMALL - 1 if self.has_crown else BODY, self._is_today)
        paint.text(canvas, str(self.day.day), font, ink, cell, "centre")


class _Month(Widget):
    role = Role.RADIO_GROUP
    focusable = True

    def __init__(self, move_by: Callable[[int], None]) -> None:
        super().__init__()
        self.days: list[_Day] = []
        self._move_by = move_by

    def show(self, days: list[_Day]) -> None:
        self.name, self.children = dates.month_title(days[0].day), []
        self.days = [*map(self.add, days)]
        self.refit()

    @property
    def active(self) -> Widget:
        return next((day for day in self.days if day.checked), self)

    def handle_key(self, event: Event) -> bool:
        if event.key in _STEPS:
            self._move_by(_STEPS[event.key])
        return event.key in _STEPS

    def widths(self, style: Style) -> Widths:
        return Widths(style.px(280), style.px(350))

    def height_at(self, width: int, style: Style) -> int:
        return style.px(_HEAD_HEIGHT) + _WEEKS * style.target(style.px(_DAY_HEIGHT))

    def arrange(self, rect: Rect, style: Style) -> None:
        super().arrange(rect, style)
        lead = (self.days[0].day.weekday() - dates.first_weekday()) % 7
        height = style.target(style.px(_DAY_HEIGHT))
        for place, day in enumerate(self.days, lead):
            week, weekday = divmod(place, 7)
            top = rect.y + style.px(_HEAD_HEIGHT) + week * height
            day.arrange(self._cell(weekday, top, height), style)

    def draw(self, canvas: Surface) -> None:
        style, names = self.style, dates.weekday_names()
        for place in range(7):
            name = names[(place + dates.first_weekday()) % 7]
            room = self._cell(place, self.rect.y, style.px(_HEAD_HEIGHT))
            paint.text(canvas, name, style.font(SMALL, True), style.theme.muted, room, "centre")
        self.draw_focus(canvas, self.rect)

    def _cell(self, weekday: int, top: int, height: int) -> Rect:
        left, right = (self.rect.x + self.rect.width * n // 7 for n in (weekday, weekday + 1))
        return Rect(left, top, right - left, height)


class CalendarDialog(Dialog):
    confirmed_by = (Command.DAILY_DEAL,)

    def __init__(
        self,
        today: date,
        streak: int,
        crowns: set[date],
        play: Callable[[date], None],
    ) -> None:
        super().__init__(_("Daily deals"), 440)
        self._today = self._chosen = today
        self._crowns, self._play = crowns, self.closing(lambda: play(self._chosen))
        self._title = Label("", BODY + 1, align="centre", bold=True, grows=True)
        self._earlier = Button(
            _("Previous month"), partial(self._turn, -1), "flat", "previous", "", small=True
        )
        self._later = Button(
            _("Next month"), partial(self._turn, 1), "flat", "next", "", small=True
        )
        self._month = _Month(lambda days: self._choose(self._chosen + timedelta(days)))
        self._tally = Label("", SMALL + 1, "muted")
        self._badge = symbol_picture("badge", 20, "gold")
        days = ngettext("Streak: {count} day", "Streak: {count} days", streak) if streak else ""
        self.body.replace(
            [
                Row(self._earlier, self._title, self._later, wraps=False),
                self._month,
                Row(self._badge, self._tally, Gap(), Label(days, SMALL + 1, bold=True), gap=6),
            ]
        )
        self.add_button(_("Play this day's deal"), self._play, default=True)
        self.add_button(_("Close"), self.close)
        self._choose(today)
        self.focus_on(self._month)

    def handle_key(self, event: Event) -> bool:
        if months := {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(event.key, 0):
            self._turn(months)
        return bool(months) or super().handle_key(event)

    def _turn(self, months: int) -> None:
        days = _days_of_month(self._chosen)
        self._choose((days[-1] if months > 0 else days[0]) + timedelta(months))

    def _click(self, day: date, clicks: int) -> None:
        self._choose(day)
        if clicks == 2:
            self._play()

    def _choose(self, day: date) -> None:
        self._chosen = day = max(_FIRST_DAY, min(day, self._today))
        days = _days_of_month(day)
        if not self._month.days or self._month.days[0].day != days[0]:
            self._show_month(days)
        for cell in self._month.days:
            cell.checked = cell.day == day
        self.invalidate()

    def _show_month(self, days: list[date]) -> None:
        self._month.show(
            [_Day(d, self._today, d in self._crowns, partial(self._click, d)) for d in days]
        )
        crowns = sum(cell.has_crown for cell in self._month.days)
        is_full = crowns == len(days)
        self._title.show(self._month.name)
        self._badge.set_visible(is_full)
        if is_full:
            self._tally.show(_("You won every day of this month"), "gold")
        else:
            self._tally.show(
                ngettext("{count} crown", "{count} crowns", crowns)
                if crowns
                else _("No crowns this month"),
                "muted",
            )
        self._earlier.set_enabled(days[0] > _FIRST_DAY)
        self._later.set_enabled(days[-1] < self._today)
        # A day that gets the focus names its month.
        month = "" if self.focused is self._month else self._month.name
        self.announce(read_out(month, self._tally.name))
