"""The calendar of daily deals and challenges."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from solitaire.common.timers import Timers
from solitaire.features.challenges.badge_shelf import ShelfDialog, badge_progress
from solitaire.features.challenges.badges import Month, days_of_month, shelf
from solitaire.features.challenges.queries import Marks, TaskState
from solitaire.features.daily.calendar_day import DayTasks
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.grades import Level
from solitaire.ui.commands import Command
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Gap, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, read_out, text_of
from solitaire.ui.widgets.style import BODY, SMALL, Style, mix
from solitaire.ui.widgets.widget import Point, Role, Widget, Widths
from solitaire.ui.words import dates
from solitaire.ui.words.catalogue import _, listed, ngettext

_FIRST_DAY = date(2000, 1, 1)
_HEAD_HEIGHT, _DAY_WIDTH, _DAY_HEIGHT, _WEEKS = 20, 41, 37, 6
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -7, pygame.K_DOWN: 7}


class _Day(Widget):
    role = Role.RADIO_BUTTON

    def __init__(self, day: date, today: date, marks: Marks, choose: Callable[[int], None]) -> None:
        states = [marks.get((day, task), TaskState.OPEN) for task in (DAILY, *Level)]
        self._deal, *self._challenges = states
        self.has_crown = self._deal is TaskState.EARNED
        met = self._challenges.count(TaskState.EARNED)
        is_tried = any(TaskState.OPEN < state < TaskState.EARNED for state in states)
        remarks = {
            # Translators: these are said of a day in the calendar, after its date.
            _("today"): day == today,
            _("crown earned"): self.has_crown,
            ngettext("{count} challenge done", "{count} challenges done", met): met,
            _("tried"): is_tried,
        }
        super().__init__(listed([dates.long_date(day), *filter(remarks.get, remarks)]))
        self.day, self.enabled, self._is_today = day, day <= today, day == today
        self._choose = choose

    def press(self, point: Point, clicks: int) -> None:
        super().press(point, clicks)
        self._choose(clicks)

    def release(self, point: Point) -> None:
        """The press has chosen the day already."""

    def activate(self) -> None:
        self._choose(1)

    def draw(self, canvas: Surface) -> None:
        style, palette, px = self.style, self.style.palette, self.style.px
        cell = self.rect.inflate(-px(3), -px(3))
        face = mix(palette.well, palette.gold, 0.2) if self.has_crown else palette.well
        if self.enabled:
            paint.rounded(canvas, cell, palette.hover if self.hovered else face, px(6))
            self._draw_challenges(canvas, (cell.centerx, cell.bottom - px(8)))
        if self.checked:
            paint.ring(canvas, cell, palette.accent, px(6), px(2))
        top = Rect(cell.x, cell.y + px(3), cell.width, px(18))
        if self._deal:
            colour = palette.gold if self.has_crown else palette.disabled
            paint.symbol(canvas, "crown", (top.centerx + px(9), top.centery), px(14), colour)
            top.update(top.centerx - px(18), top.y, px(20), top.height)
        ink = (
            palette.accent if self._is_today else palette.text if self.enabled else palette.disabled
        )
        paint.text(canvas, str(self.day.day), style.font(SMALL, self._is_today), ink, top, "centre")

    def _draw_challenges(self, canvas: Surface, centre: Point) -> None:
        """A disc for one that is done, a ring for one that was tried, and else a speck."""
        palette, px = self.style.palette, self.style.px
        for place, mark in enumerate(self._challenges, -1):
            radius = px(3.6 if mark else 1.4)
            dot = Rect(0, 0, 2 * radius, 2 * radius)
            dot.center = centre[0] + place * px(10), centre[1]
            if TaskState.OPEN < mark < TaskState.EARNED:
                paint.ring(canvas, dot, palette.muted, radius, px(1.4))
            else:
                paint.rounded(canvas, dot, palette.gold if mark else palette.border, radius)


class _MonthGrid(Widget):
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
        width = 7 * style.target(style.px(_DAY_WIDTH))
        return Widths(width, width)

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
            paint.text(canvas, name, style.font(SMALL - 1), style.palette.muted, room, "centre")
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
        marks: Marks,
        rules_of: Callable[[date], Rules],
        play: Callable[[date, str], None],
        open_dialog: Callable[[Dialog], object],
        timers: Timers,
    ) -> None:
        """`play` is given a day, and DAILY or a challenge's level."""
        super().__init__(_("Daily deals and challenges"), 660)

        def play_chosen(task: str) -> None:
            self.close()
            play(self._chosen, task)

        self._today = self._chosen = today
        self._marks, self._play, self._open = marks, partial(play_chosen, DAILY), open_dialog
        self._tasks = DayTasks(today, marks, rules_of, play_chosen, timers)
        self._title = Label("", BODY + 1, align="centre", bold=True, grows=True)
        self._earlier = Button(
            _("Previous month"), partial(self._turn, -1), "flat", "previous", "", small=True
        )
        self._later = Button(
            _("Next month"), partial(self._turn, 1), "flat", "next", "", small=True
        )
        self._month = _MonthGrid(lambda days: self._choose(self._chosen + timedelta(days)))
        self._tally, self._progress = Label("", SMALL, "muted"), Column()
        days = ngettext("Streak: {count} day", "Streak: {count} days", streak) if streak else ""
        month = Column(
            Row(self._earlier, self._title, self._later, wraps=False),
            self._month,
            Row(self._tally, Gap(), Label(days, SMALL, bold=True), gap=6),
            gap=4,
        )
        self.body.replace([Row(month, self._tasks, gap=14, even=True, wraps=False), self._progress])
        self.add_aside(Button(_("Badge shelf"), self._open_shelf))
        self.add_button(_("Play this day's deal"), self._play, default=True)
        self.add_button(_("Close"), self.close)
        self._choose(today)
        self.focus_on(self._month)

    def handle_key(self, event: Event) -> bool:
        if months := {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(event.key, 0):
            self._turn(months)
        return bool(months) or super().handle_key(event)

    def _open_shelf(self) -> None:
        self._open(ShelfDialog(Month.of(self._today, self._marks), shelf(self._marks)))

    def _turn(self, months: int) -> None:
        days = days_of_month(self._chosen)
        self._choose((days[-1] if months > 0 else days[0]) + timedelta(months))

    def _click(self, day: date, clicks: int) -> None:
        self._choose(day)
        if clicks == 2:
            self._play()

    def _choose(self, day: date) -> None:
        self._chosen = day = max(_FIRST_DAY, min(day, self._today))
        days = days_of_month(day)
        if not self._month.days or self._month.days[0].day != days[0]:
            self._show_month(days)
        for cell in self._month.days:
            cell.checked = cell.day == day
        self._tasks.show(day)
        self.invalidate()

    def _show_month(self, days: list[date]) -> None:
        self._month.show([_Day(d, self._today, self._marks, partial(self._click, d)) for d in days])
        crowns = sum(cell.has_crown for cell in self._month.days)
        is_full = crowns == len(days)
        self._title.show(self._month.name)
        self._progress.replace([badge_progress(Month.of(days[0], self._marks))])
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
        self.announce(read_out(month, self._tally.name, text_of(self._progress)))
