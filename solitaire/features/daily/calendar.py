"""The calendar of daily deals and challenges."""

import math
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from solitaire.features.progress.badges import days_of_month
from solitaire.features.progress.days import Marks, TaskState
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.grades import Level
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import BODY, SMALL, Style, mix
from solitaire.ui.widgets.tiles import Tile
from solitaire.ui.widgets.widget import Point, Role, Widget, Widths
from solitaire.ui.words import dates
from solitaire.ui.words.catalogue import _, listed, ngettext

_FIRST_DAY = date(2000, 1, 1)
_HEAD_HEIGHT, _DAY_WIDTH, _DAY_HEIGHT, _WEEKS = 22, 41, 34, 6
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
            ngettext("{count} challenge completed", "{count} challenges completed", met): met,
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
            self._draw_challenges(canvas, (cell.centerx, cell.bottom - px(7)))
        if self.checked:
            paint.ring(canvas, cell, palette.accent, px(6), px(2))
        top = Rect(cell.x, cell.y + px(1), cell.width, cell.height - px(12))
        if self._deal:
            colour = palette.gold if self.has_crown else palette.disabled
            paint.symbol(canvas, "crown", (top.centerx + px(10), top.centery), px(16), colour)
            top.update(top.centerx - px(18), top.y, px(20), top.height)
        ink = (
            palette.accent if self._is_today else palette.text if self.enabled else palette.disabled
        )
        paint.text(canvas, str(self.day.day), style.font(BODY, self._is_today), ink, top, "centre")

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
        # The grid keeps its height from month to month, so a month of fewer weeks has taller days.
        weeks = math.ceil((lead + len(self.days)) / 7)
        height = _WEEKS * style.target(style.px(_DAY_HEIGHT)) // weeks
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


class Calendar(Tile):
    """It tells `on_choose` of each day that is chosen, and calls `play` for a double click."""

    def __init__(
        self, today: date, on_choose: Callable[[date], object], play: Callable[[], object]
    ) -> None:
        self._today = self.chosen = today
        self._marks: Marks = {}
        self._on_choose, self._play = on_choose, play
        self._title = Label("", BODY + 3, align="centre", bold=True, grows=True)
        self._earlier = Button(
            _("Previous month"), partial(self.turn, -1), "flat", "previous", "", small=True
        )
        self._later = Button(_("Next month"), partial(self.turn, 1), "flat", "next", "", small=True)
        self.month = _MonthGrid(lambda days: self._choose(self.chosen + timedelta(days)))
        super().__init__(
            Row(self._earlier, self._title, self._later, wraps=False), self.month, gap=2
        )
        self.padding = (12, 10)
        self.show({})

    def show(self, marks: Marks) -> None:
        self._marks = marks
        self._show_month(days_of_month(self.chosen))

    def turn(self, months: int) -> None:
        days = days_of_month(self.chosen)
        self._choose((days[-1] if months > 0 else days[0]) + timedelta(months))

    def _click(self, day: date, clicks: int) -> None:
        self._choose(day)
        if clicks == 2:
            self._play()

    def _choose(self, day: date) -> None:
        self.chosen = day = max(_FIRST_DAY, min(day, self._today))
        if self.month.days[0].day != day.replace(day=1):
            self._show_month(days_of_month(day))
        self._mark_chosen()
        self._on_choose(day)

    def _show_month(self, days: list[date]) -> None:
        self.month.show([_Day(d, self._today, self._marks, partial(self._click, d)) for d in days])
        self._title.show(self.month.name)
        self._earlier.set_enabled(days[0] > _FIRST_DAY)
        self._later.set_enabled(days[-1] < self._today)
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        for cell in self.month.days:
            cell.checked = cell.day == self.chosen
        self.invalidate()
