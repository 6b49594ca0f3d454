"""Has the worker rate the stored games, and keeps what it learns of their deals."""

from collections.abc import Callable
from functools import partial

from solitaire.features.parts import Parts
from solitaire.features.progress.rating.matches import RatingProgress, RatingResult, rate_games
from solitaire.features.progress.rating.queries import EndedGame, ended_games, write_strengths
from solitaire.worker.jobs import Handle


class RatingJob:
    def __init__(
        self,
        parts: Parts,
        draw: int,
        on_done: Callable[[RatingResult], object],
        on_error: Callable[[], object] = lambda: None,
        on_progress: Callable[[RatingProgress], object] = lambda _progress: None,
    ) -> None:
        self._database, self._worker, self._draw = parts.database, parts.worker, draw
        self._on_done, self._on_error, self._on_progress = on_done, on_error, on_progress
        self._handle: Handle | None = None
        self._is_cancelled = False
        parts.database.read(partial(ended_games, draw=draw), self._on_read)

    def cancel(self) -> None:
        self._is_cancelled = True
        if self._handle:
            self._handle.cancel()

    def _on_read(self, games: list[EndedGame]) -> None:
        if self._is_cancelled:
            return
        if games:
            job = partial(rate_games, games, self._draw)
            self._handle = self._worker.submit(
                job, self._on_done, self._on_error, on_progress=self._keep
            )
        else:
            self._on_done(RatingResult())

    def _keep(self, progress: RatingProgress) -> None:
        self._on_progress(progress)
        if not self._database.trouble:
            write = partial(write_strengths, draw=self._draw, strengths=progress.strengths)
            self._database.write(("strengths", self._draw, *progress.strengths), write)
