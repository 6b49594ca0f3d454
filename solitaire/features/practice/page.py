"""The Learn page: the map of the course, then the other puzzles and the player's own."""

from collections.abc import Callable
from functools import partial

from solitaire.features.parts import Parts
from solitaire.features.practice.chapter_views import ChapterDialog, chapter_tile, star_count
from solitaire.features.practice.more_tiles import MorePuzzlesTile, OwnPuzzlesTile
from solitaire.features.practice.puzzles.course import Chapter, chapter_to_do, chapters
from solitaire.features.practice.puzzles.task import EXAMPLE, OWN, Task, task_for
from solitaire.features.practice.queries import CHAPTER_LENGTH, MOST_STARS, Tries
from solitaire.features.practice.words import way_in_text
from solitaire.solver.judging.habits import Habit
from solitaire.ui.commands import Command
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.page import Page
from solitaire.ui.widgets.style import TITLE
from solitaire.ui.widgets.tiles import TileGrid
from solitaire.ui.words.catalogue import _


class LearnPage(Page):
    """`series` is the one that was played last."""

    def __init__(
        self,
        parts: Parts,
        tries: Tries,
        series: str,
        start_task: Callable[[Task], None],
        start_series: Callable[[str], None],
    ) -> None:
        super().__init__(Command.PRACTICE, parts.commands.run)
        self._tries, self._start_task, self._start_series = tries, start_task, start_series
        self._images, every = parts.screen.table.images, chapters().values()
        more = MorePuzzlesTile(parts.options, tries, series, self._go_to_series)
        self.own = OwnPuzzlesTile(parts.timers, partial(self._go_to_series, OWN), self._practice)

        if following := chapter_to_do(tries):
            title = _("Learn to win more games")
            task = task_for(following, tries)
            name = way_in_text(following, tries)
            self.default = Button(name, partial(self._go_to_task, task), "primary")
        else:
            title = _("You have finished the course!")
            self.default = Button(_("More puzzles"), more.start, "primary")
        stars = sum(chapter.stars(tries) for chapter in every)
        tally = star_count(stars, len(every) * CHAPTER_LENGTH * MOST_STARS)
        self.tabs.add(Row(Label(title, TITLE, bold=True, grows=True), tally, self.default, gap=14))

        tiles = [
            chapter_tile(
                chapter,
                tries,
                self._images,
                partial(self.open_chapter, chapter),
                is_next=chapter is following,
            )
            for chapter in every
        ]
        self.body.add(TileGrid(tiles, 280, 10))
        self.body.add(TileGrid([more, self.own], 290, 10))
        self.focus_on(self.default)

    def open_chapter(self, chapter: Chapter) -> None:
        self.show_modal(ChapterDialog(chapter, self._tries, self._images, self._go_to_task))

    def _practice(self, habit: Habit) -> None:
        self._go_to_task(Task(EXAMPLE, chapters()[habit].example))

    def _go_to_task(self, task: Task) -> None:
        self.close()
        self._start_task(task)

    def _go_to_series(self, series: str) -> None:
        self.close()
        self._start_series(series)
