"""Has the worker find a game's haul, as soon as the cause of the loss is known."""

from functools import partial

from solitaire.features.review.analysis import GameAnalysis
from solitaire.features.review.panel import ReviewPanel
from solitaire.solver.judging.haul import is_worth_reviewing, review_haul
from solitaire.solver.judging.values import Analysis, Stage
from solitaire.worker.jobs import SEARCH_SECONDS, Handle, Worker


class HaulSearch:
    def __init__(self, analysis: GameAnalysis, panel: ReviewPanel, worker: Worker) -> None:
        self._record, self._seen = analysis.game.record, analysis.seen
        self._panel, self._worker = panel, worker
        self._search: Handle | None = None
        analysis.progressed.connect(self._start)
        panel.stopped.connect(self._stop)
        panel.closed.connect(self._cancel)

    def _start(self, analysis: Analysis) -> None:
        record, panel = self._record, self._panel
        has_cause = analysis.stage in (Stage.LOOKING_FURTHER, Stage.DONE)
        if has_cause and not self._search and is_worth_reviewing(record, analysis.review):
            job = partial(
                review_haul, record.opening, record.moves, seen=self._seen, seconds=SEARCH_SECONDS
            )
            self._search = self._worker.submit(job, panel.show_haul, self._stop)
            panel.await_haul(True)

    def _cancel(self) -> None:
        if self._search:
            self._search.cancel()
            self._search = None

    def _stop(self) -> None:
        self._cancel()
        self._panel.await_haul(False)
