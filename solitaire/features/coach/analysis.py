"""Has the worker find why a game was lost, and stores what it finds. It needs no window."""

from functools import partial

from solitaire.features.awaited_job import SEARCH_SECONDS
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import count_plays
from solitaire.signals import Signal
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.findings import cut_short
from solitaire.solver.judging.values import Analysis, Cause, Stage
from solitaire.solver.verdict import Review
from solitaire.storage.database import Database
from solitaire.storage.history import note_cause
from solitaire.worker.jobs import Worker


class GameAnalysis:
    def __init__(self, game: Game, worker: Worker, database: Database) -> None:
        self.game, self.so_far = game, Analysis(Review(None, None, ()))
        self.progressed = Signal[[Analysis]]()
        self._database, self._plays = database, count_plays(game.log)
        seen = [snapshot.seen_before for snapshot in game.snapshots[1 : game.cursor + 1]]
        job = partial(analyse, game.record.opening, game.moves, seen=seen, seconds=SEARCH_SECONDS)
        self._search = worker.submit(job, self._learn, self.stop, on_progress=self._learn)

    def stop(self) -> None:
        """With what can be claimed so far."""
        self.cancel()
        self._learn(cut_short(self.so_far))

    def cancel(self) -> None:
        self._search.cancel()

    def _learn(self, analysis: Analysis) -> None:
        cause = analysis.cause
        if cause and cause != self.so_far.cause and analysis.stage is not Stage.CANCELLED:
            key, is_sure = (self.game.id, self._plays), cause is not Cause.UNSURE
            self._database.write(key, lambda db: note_cause(db, *key, cause, is_sure=is_sure))
        self.so_far = analysis
        self.progressed.emit(analysis)
