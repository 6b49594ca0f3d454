"""The thread that owns the store's connection. Nothing in the window ever waits for the disk."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from solitaire.common.signals import Signal
from solitaire.store import connection
from solitaire.store.faults import Trouble, trouble_of
from solitaire.store.store_file import Query, StoreFile

T = TypeVar("T")
_Write = tuple[Callable[[], Any], Callable[[Any], object] | None]

_RETRY_SECONDS = 1.0


class Database:
    """Queries run on the store's thread. It calls `wake` when `deliver` has answers to hand out."""

    def __init__(self, folder: Path, wake: Callable[[], None]) -> None:
        self.trouble: Trouble | None = None
        self.trouble_changed = Signal[[]]()
        self.read_failed = Signal[[]]()
        self.unanswered_reads = 0
        self.reads_changed = Signal[[]]()
        self.file = StoreFile(folder, self._post)
        self._wake = wake
        self._writes: dict[Hashable, _Write] = {}
        self._jobs: deque[Callable[[], object]] = deque()
        self._answers: deque[Callable[[], object]] = deque()
        self._changed = threading.Condition()
        self._trouble_met: Trouble | None = None  # on the thread, and so ahead of `trouble`
        self._has_work = self._is_working = self._is_closing = False
        self._thread = threading.Thread(target=self._serve, name="store", daemon=True)
        self._thread.start()

    def write(
        self,
        key: Hashable,
        query: Query[T],
        on_done: Callable[[T], object] | None = None,
        *,
        is_repeatable: bool = True,
    ) -> None:
        """Queue a write. It is tried until it works, or a later one with its key replaces it.

        If the store is lost before the next backup, a repeatable write is made again.
        """
        with self._changed:
            self._writes.pop(key, None)
            self._writes[key] = partial(self.file.write, key, query, is_repeatable), on_done
            self._call_thread()

    def attempt(
        self, query: Query[T], on_done: Callable[[T | Trouble], object], *, to_write: bool = False
    ) -> None:
        """Try the query once, after the writes before it. `on_done` gets its answer or trouble."""

        def run() -> None:
            try:
                self._post(partial(on_done, self.file.run(query, to_write=to_write)))
            except Exception as fault:
                self._post(partial(on_done, trouble_of(fault)))

        self.on_thread(run)

    def read(self, query: Query[T], on_done: Callable[[T], object]) -> None:
        """Run the query. If the store cannot be read, it is answered as if the store were empty."""

        def answer(found: T | Trouble) -> None:
            self._count_reads(-1)
            if isinstance(found, Trouble):
                self.read_failed.emit()
                with closing(connection.migrated(connection.connect(":memory:"))) as nothing:
                    found = query(nothing)
            on_done(found)

        self._count_reads(1)
        self.attempt(query, answer)

    def on_thread(self, job: Callable[[], object]) -> None:
        with self._changed:
            self._jobs.append(job)
            self._call_thread()

    def deliver(self) -> None:
        while self._answers:
            self._answers.popleft()()

    def wait(self, seconds: float | None = None) -> bool:
        """Block, as only a launch or an exit may. Return whether all queued work has been tried."""
        with self._changed:
            return self._changed.wait_for(lambda: not (self._has_work or self._is_working), seconds)

    def settle(self) -> None:
        """Wait for every answer, and for whatever follows from those."""
        while self.wait() and self._answers:
            self.deliver()

    def close(self) -> None:
        """Try the last writes, back them up, and end the thread."""
        with self._changed:
            self._is_closing = True
            self._call_thread()
        self._thread.join()

    def _count_reads(self, more: int) -> None:
        self.unanswered_reads += more
        self.reads_changed.emit()

    def _call_thread(self) -> None:
        self._has_work = True
        self._changed.notify_all()

    def _post(self, answer: Callable[[], object]) -> None:
        self._answers.append(answer)
        self._wake()

    def _serve(self) -> None:
        is_last_round = False
        while not is_last_round:
            with self._changed:
                self._is_working = False
                self._changed.notify_all()
                may_pass = self._trouble_met not in (None, Trouble.NEWER_VERSION)
                self._changed.wait_for(
                    lambda: self._has_work or self._is_closing, _RETRY_SECONDS if may_pass else None
                )
                self._is_working, is_last_round = True, self._is_closing
            self._work()
            if not self._trouble_met:
                self.file.back_up_if_due(time.monotonic(), self._aside, is_closing=is_last_round)
        self.file.close()

    def _work(self) -> None:
        with self._changed:
            self._has_work = False
            writes, jobs, self._jobs = [*self._writes.items()], self._jobs, deque()
        if (trouble := self._write(writes)) != self._trouble_met:
            self._trouble_met = trouble
            self._post(partial(self._set_trouble, trouble))
        for job in jobs:
            job()

    def _aside(self, job: Callable[[], object]) -> None:
        """Have another thread do a job that needs no connection, and serve until it is done."""
        outcome: list[Exception | None] = []

        def run() -> None:
            fault = None
            try:
                job()
            except Exception as error:
                fault = error
            self.on_thread(partial(outcome.append, fault))

        threading.Thread(target=run, name="beside the store", daemon=True).start()
        while not outcome:
            with self._changed:
                self._changed.wait_for(lambda: self._has_work)
            self._work()
        if outcome[0]:
            raise outcome[0]

    def _write(self, writes: list[tuple[Hashable, _Write]]) -> Trouble | None:
        trouble = None
        for key, task in writes:
            write, on_done = task
            try:
                answer = write()
            except Exception as fault:
                # An error in one of our own writes must not hold up the others.
                if (trouble := trouble_of(fault)) is not Trouble.UNEXPECTED:
                    break
            else:
                with self._changed:
                    if self._writes.get(key) is task:
                        del self._writes[key]
                if on_done:
                    self._post(partial(on_done, answer))
        return trouble

    def _set_trouble(self, trouble: Trouble | None) -> None:
        self.trouble = trouble
        self.trouble_changed.emit()
