"""The calendar's list of what one day has to play."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import chain, islice

from pygame import K_KP_ENTER, K_RETURN, Event, Surface

from solitaire.common.timers import Timers
from solitaire.features.challenges.badges import POINTS
from solitaire.features.challenges.making import search_for
from solitaire.features.challenges.queries import Marks, TaskState
from solitaire.features.challenges.words import challenge_name, goal_with_limit, points_text
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.grades import Level
from solitaire.ui.commands import Command
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.label import Label, read_out, symbol_picture
from solitaire.ui.widgets.style import BODY, SMALL, mix
from solitaire.ui.widgets.widget import Point, Role, Widget
from solitaire.ui.words.catalogue import _, listed, ngettext, pgettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.dates import long_date
from solitaire.ui.words.figures import draw_name, rules_name

# Finding a day's challenges takes a few frames, so it waits for a held arrow key to be let go.
_REST_SECONDS = 0.12
_AFTER_OPENING = 0.05


class _Task(Row):
    """A button with a title, what it earns or has earned, and what it asks."""

    role, focusable, padding = Role.BUTTON, True, (8, 4)

    def __init__(self, play: Callable[[], object], lines: int) -> None:
        super().__init__(gap=6, wraps=False)
        self._action, self._lines_kept, self._is_earned = play, lines, False

    def show(self, title: str, mark: TaskState, prize: str, text: str, earned_symbol: str) -> None:
        self._is_earned = mark is TaskState.EARNED
        state, tone, symbol = {
            TaskState.OPEN: (prize, "muted", "play"),
            TaskState.TRIED: (pgettext("a daily deal or challenge", "Tried"), "text", "pause"),
            TaskState.HELPED: (_("With help"), "muted", "play"),
            TaskState.EARNED: (
                pgettext("a daily deal or challenge", "Done"),
                "gold",
                earned_symbol,
            ),
        }[mark]
        self.name = read_out(listed([title, state]), text)
        head = Row(Label(title, BODY - 1, bold=True, grows=True), Label(state, SMALL, tone))
        words = Column(head, Label(text, SMALL, lines=self._lines_kept), gap=0, grows=True)
        sign = symbol_picture(symbol, 18, "gold" if self._is_earned else "accent")
        self.replace([sign, words])
        self.summary = ""
        for part in words.walk():
            part.is_spoken = False

    def handle_key(self, event: Event) -> bool:
        if is_enter := event.key in (K_RETURN, K_KP_ENTER):
            self.activate()
        return is_enter

    def widget_at(self, point: Point) -> Widget | None:
        return super().widget_at(point) and self

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        face = mix(palette.control, palette.gold, 0.12 if self._is_earned else 0)
        face = palette.well if self.pressed else palette.hover if self.hovered else face
        paint.rounded(canvas, self.rect, face, px(6), palette.border, px(1))
        self.draw_focus(canvas, self.rect)


class DayTasks(Column):
    def __init__(
        self,
        day: date,
        marks: Marks,
        rules_of: Callable[[date], Rules],
        play: Callable[[str], object],
        timers: Timers,
    ) -> None:
        self._day, self._marks, self._rules_of, self._timers = day, marks, rules_of, timers
        self._title = Label("", BODY, align="centre", bold=True)
        self._daily = _Task(partial(play, DAILY), 1)
        self._challenges = {level: _Task(partial(play, level), 2) for level in Level}
        super().__init__(self._title, self._daily, *self._challenges.values(), gap=5)
        self._list(_AFTER_OPENING)

    def show(self, day: date) -> None:
        if day != self._day:
            self._day = day
            self._list(_REST_SECONDS)

    def _list(self, seconds_to_goals: float) -> None:
        self._title.show(long_date(self._day))
        name, rules = command_name(Command.DAILY_DEAL), rules_name(self._rules_of(self._day))
        prize = ngettext("{count} crown", "{count} crowns", 1)
        self._daily.show(name, self._mark(DAILY), prize, rules, "crown")
        self._steps = chain.from_iterable(map(partial(search_for, self._day), Level))
        for level in Level:
            self._show_challenge(level, "")
        self._timers.after(seconds_to_goals, self._search_on)

    def _search_on(self) -> None:
        """Search one step in each turn of the loop, so that no frame waits for a whole search."""
        for challenge in islice(self._steps, 1):
            if challenge:
                text = f"{draw_name(challenge.draw)} · {goal_with_limit(challenge.goal)}"
                self._show_challenge(challenge.level, text)
            self._timers.after(0, self._search_on)

    def _show_challenge(self, level: Level, text: str) -> None:
        name, prize = challenge_name(level), points_text(POINTS[level])
        self._challenges[level].show(name, self._mark(level), prize, text, "check")

    def _mark(self, task: str) -> TaskState:
        return self._marks.get((self._day, task), TaskState.OPEN)
