"""The tiles that follow the course: more puzzles, and puzzles from the player's own games."""

from collections.abc import Callable, Sized
from datetime import date

from solitaire.common.timers import Timers
from solitaire.features.practice import words
from solitaire.features.practice.puzzles.overview import Overview
from solitaire.features.practice.puzzles.schedule import days_until_due, is_mastered, stars_of
from solitaire.features.practice.puzzles.task import MIXED
from solitaire.features.practice.puzzles.values import shipped_puzzles
from solitaire.features.practice.queries import Tries
from solitaire.features.progress.causes import cause_name
from solitaire.options import CurrentOptions
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.habits import Habit
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.drop_list import DropList
from solitaire.ui.widgets.label import Figure, Label, heading, text_of
from solitaire.ui.widgets.notice import BusyBar, Note
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.widgets.tiles import Tile, tile_title
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.figures import deal_kind_name
from solitaire.ui.words.habits import habit_name

_CAUSES = ("deal", "luck", "missed", "mistake", "left", "unsure")


class MorePuzzlesTile(Tile):
    def __init__(
        self, options: CurrentOptions, tries: Tries, series: str, start: Callable[[str], None]
    ) -> None:
        super().__init__(gap=8)
        self._options, self._tries, self._start = options, tries, start
        levels = {each: deal_kind_name(each) for each in Level}
        ideas = {MIXED: pgettext("puzzles of every kind", "All ideas")}
        ideas |= {habit: habit_name(habit) for habit in Habit}
        level = Level(options.values.puzzle_level)
        self._level = Choice(_("Difficulty"), levels, level, self._choose_level)
        self._idea = DropList(pgettext("of a puzzle", "Idea"), ideas, series, self._show_tally)
        self._solved = Label(tone="muted", grows=True)
        self._solved.is_spoken = False
        go = Row(self._solved, Button(_("Start a puzzle"), self.start))
        self.replace([tile_title(_("More puzzles")), self._level, self._idea, go])
        self._show_tally(self._idea.chosen)

    def start(self) -> None:
        self._start(self._idea.chosen)

    def _choose_level(self, level: Level) -> None:
        self._options.change(puzzle_level=level.value)
        self._show_tally(self._idea.chosen)

    def _show_tally(self, series: str) -> None:
        offered = [puzzle for puzzle in shipped_puzzles() if series in (MIXED, puzzle.habit)]

        def tally(level: Level) -> str:
            solved = [stars_of(each, self._tries) > 0 for each in offered if each.level is level]
            return words.solved_text(sum(solved), len(solved))

        self._level.describe(tally)
        self._solved.show(tally(self._level.chosen))


class OwnPuzzlesTile(Tile):
    def __init__(
        self, timers: Timers, start: Callable[[], None], practice: Callable[[Habit], None]
    ) -> None:
        super().__init__(gap=8)
        self._practice = practice
        self._overview: Overview | None = None
        self._causes, self._progress = Column(gap=1), Note("")
        self._status = Label("", SMALL + 1, "muted", grows=True)
        self._busy = BusyBar(timers, self._progress)
        self._work = Row(self._busy, self._status, wraps=False)
        self._commonest, self._waiting = Label(grows=True), Label(grows=True)
        self._drill = Row(
            self._commonest, Button(_("Practice with puzzles"), self._practice_commonest)
        )
        self._start = Button(_("Try my puzzles"), start)
        title, waiting = tile_title(_("From your games")), Row(self._waiting, self._start)
        self.replace([title, waiting, self._drill, self._causes, self._work])

    def show(self, overview: Overview, to_do: Sized) -> None:
        was_busy, self._overview = self._busy.visible and bool(self._overview), overview
        causes, tries = overview.causes, overview.tries
        figures = [
            Figure(cause_name(each), number(causes[each])) for each in _CAUSES if causes[each]
        ]
        self._causes.replace([heading(_("Your recent losses")), *figures] if figures else [])
        self._progress.fraction = 1 - len(to_do) / overview.losses if to_do else None
        self._busy.set_visible(bool(to_do))
        self._busy.invalidate()
        self._status.show(words.losses_text(overview.losses, len(to_do), overview.left_out))
        self._work.set_visible(bool(self._status.name))
        self._commonest.show(words.commonest_text(overview.commonest))
        self._drill.set_visible(overview.commonest is not None)
        to_master = [puzzle for puzzle in overview.own if not is_mastered(puzzle, tries)]
        waits = [days_until_due(puzzle, tries, date.today()) for puzzle in to_master]
        self._waiting.show(words.own_text(waits, len(overview.own)))
        self._start.set_visible(0 in waits)
        if was_busy and not to_do:
            self.announce(text_of(self))

    def _practice_commonest(self) -> None:
        if self._overview and self._overview.commonest:
            self._practice(self._overview.commonest)
