"""Practice: what the recent losses have in common, and the puzzles to choose from."""

from collections.abc import Callable, Sized
from datetime import date

from solitaire.common.timers import Timers
from solitaire.features.practice import words
from solitaire.features.practice.puzzles.overview import Overview
from solitaire.features.practice.puzzles.schedule import days_until_due, is_solved
from solitaire.features.practice.puzzles.values import (
    ANY_THEME,
    OWN,
    SHIPPED_THEMES,
    shipped_puzzles,
)
from solitaire.features.progress.causes import cause_name
from solitaire.solver.grading.grades import Level
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Figure, Label, heading, text_of
from solitaire.ui.widgets.notice import Actions, BusyBar, Note
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.figures import deal_kind_name

_CAUSES, _RARER_CAUSES = ("deal", "luck", "missed", "mistake"), ("left", "unsure")


class PracticeDialog(Dialog):
    """`ways_out` are those of the puzzle on the table, which the keyboard reaches here."""

    def __init__(
        self,
        series: str,
        level: Level,
        start: Callable[[str, Level], None],
        ways_out: Actions,
        timers: Timers,
    ) -> None:
        super().__init__(_("Practice"), 760)
        self._start = start
        self._overview: Overview | None = None
        levels = {each: deal_kind_name(each) for each in Level}
        themes = {ANY_THEME: pgettext("puzzles of every theme", "Mixed")}
        themes |= {theme: words.theme_name(theme) for theme in SHIPPED_THEMES}
        self._level = Choice(_("Level"), levels, level, self._describe_choice)
        self._theme = Choice(
            pgettext("of a puzzle", "Theme"), themes, series, self._describe_choice
        )
        self._theme.describe(words.advice)
        self._advice, self._solved = Label(size=SMALL + 1, lines=4), Label(tone="muted")
        self._solved.is_spoken = self._advice.is_spoken = False
        self._causes, self._progress = Column(gap=1), Note("")
        self._status = Label("", SMALL, "muted", grows=True)
        self._busy = BusyBar(timers, self._progress)
        self._commonest, self._waiting = Label(size=SMALL + 1), Label(size=SMALL + 1)
        self._drill = Button(_("Practice this"), self._start_commonest, small=True)
        self._own = Button(_("Try my puzzles"), lambda: self._go(OWN), small=True)
        self._losses = Column(
            heading(_("Your recent losses")),
            self._causes,
            Row(self._busy, self._status, wraps=False),
            self._commonest,
            self._drill,
            self._waiting,
            self._own,
            least_width=205,
        )
        choices = self._level, self._theme, self._advice, self._solved
        puzzles = Column(heading(_("Puzzles")), *choices, least_width=330)
        self.body.add(Row(puzzles, self._losses, gap=22, even=True))
        for name, action in ways_out:
            self.add_button(name, self.closing(action))
        self.add_button(_("Start a puzzle"), lambda: self._go(self._theme.chosen), default=True)
        self.add_button(_("Close"), self.close)

    def show(self, overview: Overview, to_do: Sized) -> None:
        was_busy, self._overview = self._busy.visible and bool(self._overview), overview
        causes, tries = overview.causes, overview.tries
        shown = [*_CAUSES, *filter(causes.get, _RARER_CAUSES)] if overview.losses else []
        self._causes.replace([Figure(cause_name(each), number(causes[each])) for each in shown])
        self._progress.fraction = 1 - len(to_do) / overview.losses if to_do else None
        self._busy.set_visible(bool(to_do))
        self._busy.invalidate()
        self._status.show(words.losses_text(overview.losses, len(to_do), overview.left_out))
        self._commonest.show(words.commonest_text(overview.commonest))
        for part in (self._commonest, self._drill):
            part.set_visible(overview.commonest is not None)
        unsolved = [puzzle for puzzle in overview.own if not is_solved(puzzle, tries)]
        waits = [days_until_due(puzzle, tries, date.today()) for puzzle in unsolved]
        self._waiting.show(words.own_text(waits, len(overview.own)))
        self._own.set_visible(0 in waits)
        self._describe_choice()
        if was_busy and not to_do:
            self.announce(text_of(self._losses))

    def _describe_choice(self, _chosen: object = None) -> None:
        tries = self._overview.tries if self._overview else {}
        series = [puzzle for puzzle in shipped_puzzles() if puzzle.is_in(self._theme.chosen)]

        def tally(level: Level) -> str:
            solved = [is_solved(puzzle, tries) for puzzle in series if puzzle.level is level]
            return words.solved_text(sum(solved), len(solved))

        self._level.describe(tally)
        self._solved.show(tally(self._level.chosen))
        self._advice.show(words.advice(self._theme.chosen))

    def _start_commonest(self) -> None:
        if self._overview and self._overview.commonest:
            self._go(self._overview.commonest)

    def _go(self, series: str) -> None:
        self.close()
        self._start(series, self._level.chosen)
