"""A game's analysis, from the store or else from the worker. It needs no window."""

from collections.abc import Callable
from functools import partial

from solitaire.common.signals import Signal
from solitaire.features.review.queries import note_review, read_analysis
from solitaire.klondike.game import Game
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.findings import cause_of, cut_short
from solitaire.solver.judging.stored import format_analysis, parse_analysis
from solitaire.solver.judging.values import Analysis, Stage
from solitaire.solver.verdict import Review
from solitaire.store.database import Database
from solitaire.worker.jobs import SEARCH_SECONDS, Handle, Job, Priority, Worker

_NOTHING_YET = Analysis(Review(None, None, ()))
_LONGER = 6  # times the usual search


class GameAnalysis:
    """It starts at once, and its signals come later. Unless it is cancelled, `finished` ends them:
    with the stage `done`, or `cancelled` if it was stopped or the worker failed."""

    def __init__(
        self, game: Game, worker: Worker, database: Database, priority: Priority = Priority.AWAITED
    ) -> None:
        self.game, self.so_far = game, _NOTHING_YET
        self.progressed, self.finished = Signal[[Analysis]](), Signal[[Analysis]]()
        self._worker, self._database, self._priority = worker, database, priority
        self._record, self._key = game.record, (game.id, game.log.plays)
        self.seen = [snapshot.seen_before for snapshot in game.snapshots[1 : game.cursor + 1]]
        self._job = partial(analyse, self._record.opening, self._record.moves, seen=self.seen)
        self._search: Handle | None = None
        self._is_cancelled = False
        database.read(lambda db: read_analysis(db, *self._key), self._on_read)

    def look_longer(self) -> None:
        """Start again, where the time ran out."""
        self.cancel()
        self._tell(_NOTHING_YET)
        self._find_cause(_LONGER * SEARCH_SECONDS)

    def stop(self) -> None:
        """With what can be claimed so far."""
        self.cancel()
        self._tell(cut_short(self.so_far))

    def cancel(self) -> None:
        self._is_cancelled = True
        if self._search:
            self._search.cancel()

    def _on_read(self, text: str) -> None:
        if self._is_cancelled:
            return
        stored = parse_analysis(text, self._record)
        if not stored:
            self._find_cause(SEARCH_SECONDS)
        elif stored.stage is Stage.DONE:
            self._tell(stored)
        else:
            self._look_further(stored)

    def _find_cause(self, seconds: float) -> None:
        self._submit(partial(self._job, seconds=seconds, look_further=False), self._look_further)

    def _look_further(self, begun: Analysis) -> None:
        # The listeners hear the cause first, so that the haul's job is queued before this slow one.
        self._learn(begun._replace(stage=Stage.LOOKING_FURTHER))
        self._submit(partial(self._job, begun=begun), self._learn)

    def _submit(self, job: Job[Analysis], on_done: Callable[[Analysis], None]) -> None:
        self._search = self._worker.submit(
            job, on_done, self.stop, on_progress=self._learn, priority=self._priority
        )

    def _learn(self, analysis: Analysis) -> None:
        if analysis.stage in (Stage.LOOKING_FURTHER, Stage.DONE):
            key, record = self._key, self._record
            cause, text = cause_of(analysis, record), format_analysis(analysis, record)
            self._database.write(key, lambda db: note_review(db, *key, cause, text))
        self._tell(analysis)

    def _tell(self, analysis: Analysis) -> None:
        self.so_far = analysis
        self.progressed.emit(analysis)
        if analysis.stage in (Stage.DONE, Stage.CANCELLED):
            self.finished.emit(analysis)
