"""Goes through the recent losses in the background, one at a time, and stores what they teach."""

from collections.abc import Callable
from functools import partial

from solitaire.common.signals import Signal
from solitaire.features.practice.puzzles.own import puzzles_of
from solitaire.features.practice.puzzles.values import GamePuzzles, format_puzzle
from solitaire.features.practice.queries import PracticeRows, note_game_puzzles
from solitaire.features.review.analysis import GameAnalysis
from solitaire.klondike.game import Game
from solitaire.solver.judging.values import Analysis, Stage
from solitaire.store.database import Database
from solitaire.store.games import read_game
from solitaire.worker.jobs import Priority, Worker


class LossAnalysis:
    """It asks the store again before each game, as a deal can come to be at stake meanwhile."""

    def __init__(
        self,
        worker: Worker,
        database: Database,
        read: Callable[[Callable[[PracticeRows], object]], None],
    ) -> None:
        self.progressed = Signal[[PracticeRows]]()
        self._worker, self._database, self._read = worker, database, read
        self._is_on = False
        self._tried: set[int] = set()  # so that a game that fails is not tried without end
        self._analysis: GameAnalysis | None = None

    def start(self, rows: PracticeRows) -> None:
        if not self._is_on:
            self._tried.clear()
            self._go_on(rows)

    def still_to_do(self, rows: PracticeRows) -> list[int]:
        return [
            game for game, _, themes in rows.losses if themes is None and game not in self._tried
        ]

    def _go_on(self, rows: PracticeRows) -> None:
        waiting = self.still_to_do(rows)
        self._is_on = bool(waiting)
        if waiting:
            game_id = waiting[0]
            self._database.read(
                partial(read_game, game_id=game_id), partial(self._analyse, game_id)
            )
        self.progressed.emit(rows)

    def _analyse(self, game_id: int, game: Game | None) -> None:
        if game:
            self._analysis = GameAnalysis(game, self._worker, self._database, Priority.UNASKED)
            self._analysis.finished.connect(partial(self._make_puzzles, game))
        else:
            self._end(game_id)

    def _make_puzzles(self, game: Game, analysis: Analysis) -> None:
        end = partial(self._end, game.id)
        if analysis.stage is Stage.DONE:
            job = partial(puzzles_of, game.record, analysis)
            self._worker.submit(job, partial(self._store, game), end, priority=Priority.UNASKED)
        else:
            end()

    def _store(self, game: Game, made: GamePuzzles) -> None:
        values = (
            game.id,
            game.log.plays,
            made.habits,
            [*map(format_puzzle, made.puzzles)],
        )
        self._database.write(("puzzles", game.id), lambda db: note_game_puzzles(db, *values))
        self._end(game.id)

    def _end(self, game_id: int) -> None:
        self._tried.add(game_id)
        self._read(self._go_on)
