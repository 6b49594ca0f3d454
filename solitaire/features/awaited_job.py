"""Jobs that the player waits for. A notice shows each, but does not own it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from solitaire.text.catalogue import _
from solitaire.widgets.notice import Note, Notice
from solitaire.worker.jobs import Handle, Job, Worker

T = TypeVar("T")
SEARCH_SECONDS = 10.0


class AwaitedJob:
    """One at a time: starting another cancels the one before."""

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
        self.cancel()
        note = Note(caption, "", actions=[(_("Cancel"), self.cancel)], on_escape=self.cancel)
        on_progress = partial(self._notice.show_progress, note) if shows_progress else None
        self._handle = handle = self._worker.submit(
            job, on_done, on_error or self._on_error, on_progress=on_progress
        )
        self._notice.post(note)
        handle.ended.connect(lambda: self._on_end(note))

    @property
    def is_on(self) -> bool:
        return self._handle is not None

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()

    def _on_end(self, note: Note) -> None:
        self._handle = None
        self._notice.withdraw(note)

    def _on_error(self) -> None:
        self._notice.warn(_("Sorry, that did not work. Please try again."))
