"""The Today page: a day's deal and challenges, the calendar, the streak and the month's badge."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from sqlite3 import Connection

import pygame
from pygame import Event

from solitaire.features.challenges.goal_picture import goal_picture
from solitaire.features.challenges.making import Challenge, search_for
from solitaire.features.challenges.queries import crown_rules
from solitaire.features.challenges.words import goal_with_limit
from solitaire.features.daily.calendar import Calendar
from solitaire.features.daily.task_tile import PICTURE_HEIGHT, TaskTile
from solitaire.features.parts import Parts
from solitaire.features.play.playback import Playback
from solitaire.features.progress.badges import POINTS, Month, days_of_month, next_open
from solitaire.features.progress.days import TASKS, Marks, TaskState, marks
from solitaire.features.progress.medals import badge_progress, emblem_picture
from solitaire.features.progress.statistics import daily_streak
from solitaire.features.progress.words import challenge_name, task_name
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.grades import Level
from solitaire.ui.commands import Command
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.label import Label, read_out, text_of
from solitaire.ui.widgets.page import Page
from solitaire.ui.widgets.style import BODY, TITLE
from solitaire.ui.widgets.tiles import Tile, TileGrid, tile_title
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.dates import long_date, month_title
from solitaire.ui.words.figures import draw_name, rules_name

# Finding a day's challenges takes a few frames, so it waits for a held arrow key to be let go.
_REST_SECONDS, _AFTER_OPENING = 0.12, 0.03


class TodayPage(Page):
    """`play` is given a day, and DAILY or a challenge's level."""

    def __init__(
        self, parts: Parts, rules_of: Callable[[date], Rules], play: Callable[[date, str], None]
    ) -> None:
        super().__init__(Command.TODAY, parts.commands.run)
        self._rules_of, self._play, self._images = rules_of, play, parts.screen.table.images
        self._is_relaxed = parts.options.values.relaxed
        self._marks: Marks = {}
        self._crown_rules: dict[date, Rules] = {}
        self._streak = 0
        self._search = Playback(parts.timers)
        self.closed.connect(self._search.stop)
        self.tiles = {task: TaskTile(partial(self._start, task)) for task in TASKS}
        self._calendar = Calendar(date.today(), self._on_day, partial(self._start, DAILY))
        self._date, self._next_step = Label("", TITLE, bold=True, grows=True), Row()
        self._month = Tile(gap=10)
        self.tabs.add(Row(self._date, self._next_step))
        self.body.add(TileGrid(self.tiles.values(), 170))
        self.body.add(TileGrid([self._calendar, self._month], 320))
        self._show_day(_AFTER_OPENING)
        self.focus_on(self._calendar.month)
        parts.database.read(_read, self._on_read)

    def focus_on(self, widget: Widget) -> None:
        """The calendar has the keys at first, but the page does not scroll down to it for that."""
        if self.focused:
            super().focus_on(widget)
        else:
            self.focused, widget.has_focus = widget, True

    def handle_key(self, event: Event) -> bool:
        months = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(event.key)
        if months and self.focused is self._calendar.month:
            self._calendar.turn(months)
            return True
        return super().handle_key(event)

    def _on_read(self, found: tuple[int, Marks, dict[date, Rules]]) -> None:
        self._streak, self._marks, self._crown_rules = found
        if self.parent:
            self._calendar.show(self._marks)
            self._show_day(_AFTER_OPENING)

    def _on_day(self, _day: date) -> None:
        before = text_of(self._month)
        self._show_day(_REST_SECONDS)
        if text_of(self._month) != before:
            self.announce(read_out(text_of(self._month)))

    def _start(self, task: str) -> None:
        self.close()
        self._play(self._calendar.chosen, task)

    def _show_day(self, seconds_to_goals: float) -> None:
        day = self._calendar.chosen
        self._date.show(long_date(day))
        self.tiles[DAILY].show(
            task_name(DAILY),
            emblem_picture("big-crown", 120),
            _("Win this deal to earn the day's crown."),
            rules_name(self._crown_rules.get(day) or self._rules_of(day)),
            _("Play for the crown"),
            self._marks.get((day, DAILY), TaskState.OPEN),
        )
        for level in Level:
            self._show_challenge(level, None)
        self._search.start(self._find_challenges(seconds_to_goals))
        self._show_next_step(day)
        self._show_month(day)

    def _find_challenges(self, wait: float) -> Iterator[float]:
        """One step in each turn of the loop, so that no frame waits for a whole search."""
        yield wait
        for level in Level:
            for challenge in search_for(self._calendar.chosen, level):
                if challenge:
                    self._show_challenge(level, challenge)
                yield 0

    def _show_challenge(self, level: Level, challenge: Challenge | None) -> None:
        picture, goal, rules = Widget(), "", ""
        if challenge:
            picture = goal_picture(challenge.goal, self._images, PICTURE_HEIGHT)
            goal, rules = goal_with_limit(challenge.goal), draw_name(challenge.draw)
        state = self._marks.get((self._calendar.chosen, level), TaskState.OPEN)
        prize = ngettext("Play for {count} point", "Play for {count} points", POINTS[level])
        self.tiles[level].show(challenge_name(level), picture, goal, rules, prize, state)

    def _show_next_step(self, day: date) -> None:
        following = next_open(self._marks, TASKS, day, date.today())
        if following and following[0] == day:
            name = _("Play: {task}", task=task_name(following[1]))
            self.default = Button(name, partial(self._start, following[1]), "primary")
            self._next_step.replace([self.default])
        else:
            self.default = self.tiles[DAILY]
            self._next_step.replace([Label(_("Nothing is left for this day."), BODY + 1, "gold")])

    def _show_month(self, day: date) -> None:
        days = days_of_month(day)
        crowns = sum(self._marks.get((each, DAILY)) is TaskState.EARNED for each in days)
        tally = ngettext("{count} crown this month", "{count} crowns this month", crowns)
        if crowns == len(days):
            tally = _("You won every day of this month")
        rows = [_with_emblem("thirty-crowns", tally, is_earned=crowns > 0)]
        if not self._is_relaxed and (self._streak or day == date.today()):
            streak = ngettext("Streak: {count} day", "Streak: {count} days", self._streak)
            streak = streak if self._streak else _("Win today's deal to start a streak.")
            rows.insert(0, _with_emblem("streak", streak, is_earned=self._streak > 0))
        badge = badge_progress(Month.of(day, self._marks), 76)
        self._month.replace([tile_title(month_title(day)), badge, Column(*rows, gap=8)])


def _with_emblem(emblem: str, text: str, *, is_earned: bool) -> Row:
    words = Label(text, BODY + 2, "text" if is_earned else "muted", bold=is_earned, grows=True)
    picture = emblem_picture(emblem, 60, is_earned=is_earned)
    picture.units = 76, picture.units[1]
    return Row(picture, words, gap=14, wraps=False)


def _read(db: Connection) -> tuple[int, Marks, dict[date, Rules]]:
    return daily_streak(db, date.today()), marks(db), crown_rules(db)
