"""Jobs that the player waits for. A notice shows each, but does not own it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from solitaire.ui.widgets.notice import Note, Notice
from solitaire.ui.words.catalogue import _
from solitaire.worker.jobs import Handle, Job, Priority, Worker

T = TypeVar("T")
_BRIEF_SECONDS = 0.4


class AwaitedJob:
    """Runs one job at a time: starting another cancels the one before."""

    def __init__(self, worker: Worker, notice: Notice) -> None:
        self._worker, self._notice = worker, notice
        self._handle: Handle | None = None

    def start(
        self,
        caption: str,
        job: Job[T],
        on_done: Callable[[T], object],
        on_error: Callable[[], object] | None = None,
        *,
        shows_progress: bool = False,
    ) -> None:
        note = Note(caption, "", actions=[(_("Cancel"), self.cancel)], on_escape=self.cancel)
        on_progress = partial(self._notice.show_progress, note) if shows_progress else None
        self.cancel()
        on_error = on_error or self._on_error
        self._show(self._worker.submit(job, on_done, on_error, on_progress=on_progress), note, 0)

    def start_brief(self, caption: str, job: Job[T], on_done: Callable[[T], object]) -> None:
        """Start a job that is usually quick. Its notice shows only if it turns out to be slow."""
        self.cancel()
        handle = self._worker.submit(job, on_done, self._on_error, priority=Priority.BRIEF)
        self._show(handle, Note(caption, "", on_escape=self.cancel), _BRIEF_SECONDS)

    @property
    def is_on(self) -> bool:
        return self._handle is not None

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()

    def _show(self, handle: Handle, note: Note, after: float) -> None:
        self._handle = handle
        self._notice.post(note, after)
        handle.ended.connect(partial(self._on_end, note))

    def _on_end(self, note: Note) -> None:
        self._handle = None
        self._notice.withdraw(note)

    def _on_error(self) -> None:
        self._notice.warn(_("Sorry, that did not work. Please try again."))
