"""The Learn page, and the choice of each next puzzle."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection

from solitaire.features.coach.stakes import Gate
from solitaire.features.parts import Parts
from solitaire.features.practice.losses import LossAnalysis
from solitaire.features.practice.page import LearnPage
from solitaire.features.practice.puzzle_table import PuzzleTable
from solitaire.features.practice.puzzles.course import Chapter, chapters
from solitaire.features.practice.puzzles.overview import overview_of
from solitaire.features.practice.puzzles.schedule import due, next_of
from solitaire.features.practice.puzzles.task import COURSE, EXAMPLE, MIXED, OWN, Task
from solitaire.features.practice.puzzles.values import Puzzle, shipped_puzzles
from solitaire.features.practice.queries import PracticeRows, read_practice
from solitaire.klondike.notation import format_deal
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.habits import Habit
from solitaire.store import games
from solitaire.ui.sound import Sounds


class PracticeArea:
    def __init__(self, parts: Parts, gate: Gate, sounds: Sounds) -> None:
        self._parts, self._gate, self._sounds = parts, gate, sounds
        self._database, self._screen, self._current = parts.database, parts.screen, parts.current
        self.table = PuzzleTable(parts, sounds, self._go_on)
        self._losses = LossAnalysis(parts.worker, parts.database, self._read)
        self._losses.progressed.connect(self._refresh)
        self._page: LearnPage | None = None

    def open(self, ended: Chapter | None = None) -> None:
        """The page opens on the stars of a chapter that has just `ended`."""

        def show(rows: PracticeRows) -> None:
            if not self._screen.dialog:
                last = self.table.last_task
                series = last.series if last else MIXED
                self._page = LearnPage(
                    self._parts, rows.tries, series, self.table.start, self.start
                )
                self._losses.start(rows)
                self._refresh(rows)
                self._screen.open(self._page)
                if ended:
                    self._page.open_chapter(ended)
                    if ended.is_finished(rows.tries):
                        self._sounds.play("trophy")

        self._read(show)

    def open_chapter(self, habit: Habit) -> None:
        self.table.start(Task(EXAMPLE, chapters()[habit].example))

    def start(self, series: str) -> None:
        """With nothing left in the series, it opens the page, which says what comes next."""

        def choose(rows: PracticeRows) -> None:
            if self._current.game is not on_table:
                return  # The player has gone on while the store was slow.
            if not (puzzle := self._next_in(series, rows)):
                last = self.table.last_task
                self.table.stage.close()
                self.open(last.chapter if last and series == COURSE else None)
                return
            if series == OWN:
                deal = format_deal(puzzle.record.deal)
                self._database.write(("help", deal), partial(games.note_help, deal=deal))
            self.table.start(Task(series, puzzle))

        on_table = self._current.game
        self._read(choose)

    def _go_on(self) -> None:
        last = self.table.last_task
        self.start(MIXED if not last else COURSE if last.chapter else last.series)

    def _next_in(self, series: str, rows: PracticeRows) -> Puzzle | None:
        last, tries, today = self.table.last_task, rows.tries, date.today()
        if series == OWN:
            return next(iter(due(overview_of(rows).own, tries, today)), None)
        if series == COURSE and last and (chapter := last.chapter):
            is_example = last.series == EXAMPLE
            return chapter.first_to_do(tries) if is_example else chapter.after(last.puzzle, tries)
        offered = [puzzle for puzzle in shipped_puzzles() if series in (MIXED, puzzle.habit)]
        level = Level(self._parts.options.values.puzzle_level)
        return next_of(offered, level, tries, today, last.puzzle if last else None)

    def _read(self, then: Callable[[PracticeRows], object]) -> None:
        def query(db: Connection) -> PracticeRows:
            # The first time, parsing the puzzles would hold up a frame.
            shipped_puzzles()
            chapters()
            return read_practice(db)

        def leave_out_stakes(rows: PracticeRows) -> None:
            """To say anything of a loss is help with its deal."""
            game_ids = {*(loss.game for loss in rows.losses), *rows.own_puzzles}
            self._gate.find_at_stake(game_ids, lambda at_stake: then(rows.without(at_stake)))

        self._database.read(query, leave_out_stakes)

    def _refresh(self, rows: PracticeRows) -> None:
        if self._page:
            self._page.own.show(overview_of(rows), self._losses.still_to_do(rows))
