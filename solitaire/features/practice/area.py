"""The Practice dialog, and the choice of each next puzzle."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection

from solitaire.features.coach.stakes import Gate
from solitaire.features.parts import Parts
from solitaire.features.practice.dialog import PracticeDialog
from solitaire.features.practice.losses import LossAnalysis
from solitaire.features.practice.puzzle_table import PuzzleTable
from solitaire.features.practice.puzzles.overview import overview_of
from solitaire.features.practice.puzzles.schedule import due, next_of
from solitaire.features.practice.puzzles.values import OWN, shipped_puzzles
from solitaire.features.practice.queries import PracticeRows, read_practice
from solitaire.klondike.notation import format_deal
from solitaire.solver.grading.grades import Level
from solitaire.store import games


class PracticeArea:
    def __init__(self, parts: Parts, gate: Gate) -> None:
        self._database, self._screen = parts.database, parts.screen
        self._current, self._timers = parts.current, parts.timers
        self._gate = gate
        self.table = PuzzleTable(parts, self.start)
        self._losses = LossAnalysis(parts.worker, parts.database, self._read)
        self._losses.progressed.connect(self._refresh)
        self._dialog: PracticeDialog | None = None

    def open(self) -> None:
        def show(rows: PracticeRows) -> None:
            if not self._screen.dialog:
                self._dialog = PracticeDialog(
                    *self.table.last_choice, self.start, self.table.ways_out, self._timers
                )
                self._losses.start(rows)
                self._refresh(rows)
                self._screen.open(self._dialog)

        self._read(show)

    def start(self, series: str, level: Level) -> None:
        """With none of the player's own left for today, the dialog says when they return."""

        def choose(rows: PracticeRows) -> None:
            if self._current.game is not on_table:
                return  # the player has gone on while the store was slow
            today, just_seen = date.today(), self.table.key
            if series == OWN:
                puzzle = next(iter(due(overview_of(rows).own, rows.tries, today)), None)
            else:
                offered = (p for p in shipped_puzzles() if p.is_in(series) and p.key != just_seen)
                puzzle = next_of(offered, level, rows.tries, today)
            if puzzle is None:
                self.table.close()
                self.open()
                return
            if series == OWN:
                deal = format_deal(puzzle.record.deal)
                self._database.write(("help", deal), partial(games.note_help, deal=deal))
            self.table.start(series, puzzle)

        on_table = self._current.game
        self._read(choose)

    def _read(self, then: Callable[[PracticeRows], object]) -> None:
        def query(db: Connection) -> PracticeRows:
            shipped_puzzles()  # the first time, parsing them would hold up a frame
            return read_practice(db)

        def leave_out_stakes(rows: PracticeRows) -> None:
            """To say anything of a loss is help with its deal."""
            game_ids = {*(loss.game for loss in rows.losses), *rows.own_puzzles}
            self._gate.find_at_stake(game_ids, lambda at_stake: then(rows.without(at_stake)))

        self._database.read(query, leave_out_stakes)

    def _refresh(self, rows: PracticeRows) -> None:
        if self._dialog:
            self._dialog.show(overview_of(rows), self._losses.still_to_do(rows))
