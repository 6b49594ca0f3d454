"""The queue of searches for the worker, which runs only while there are some."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from solitaire.timers import Timers

if TYPE_CHECKING:
    from solitaire.solver.worker_process import WorkerProcess

IDLE_SECONDS = 2.5


@dataclass(eq=False)
class Job:
    search: str  # the name of a function that the worker offers
    arguments: dict[str, Any]
    on_done: Callable[[Any], None]  # gets None if the worker dies
    on_progress: Callable[[Any], None] | None = None
    priority: int = 0  # a higher one interrupts this job, which starts again afterwards


class Jobs:
    """Callbacks run in `deliver`, on the caller's thread, and never for a cancelled job."""

    def __init__(self, timers: Timers, wake: Callable[[], None]) -> None:
        self.worker: WorkerProcess | None = None
        self._timers = timers
        self._wake = wake
        self._waiting: list[Job] = []
        self._running: Job | None = None
        self._serial = 0
        self._replies: deque[tuple[WorkerProcess | None, Any]] = deque()

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def submit(self, job: Job) -> Job:
        self._waiting.append(job)
        self._dispatch()
        return job

    def cancel(self, job: Job | None) -> None:
        if job in self._waiting:
            self._waiting.remove(job)
            self._dispatch()

    def deliver(self) -> None:
        while self._replies:
            worker, reply = self._replies.popleft()
            if worker is not self.worker:
                continue
            if reply is None:
                self.stop_worker()
            serial, is_final, value = reply or (self._serial, True, None)
            if not (job := self._running) or serial != self._serial:
                continue
            if is_final:
                self._running = None
                self.cancel(job)
                job.on_done(value)
            elif job.on_progress:
                job.on_progress(value)

    def stop_worker(self) -> None:
        if self.worker:
            self.worker.stop()
            self.worker = None

    def _dispatch(self) -> None:
        job = max(self._waiting, key=lambda job: job.priority, default=None)
        if job and job is self._running:
            return
        self._running = job
        self._serial += 1
        if job:
            self._timers.cancel(self.stop_worker)
            self._send((self._serial, job.search, job.arguments, job.on_progress is not None))
        elif self.worker:
            self.worker.send(None)
            self._timers.after(IDLE_SECONDS, self.stop_worker)

    def _send(self, request: object) -> None:
        # Most launches never need a worker, so they do not pay for importing subprocess.
        from solitaire.solver.worker_process import WorkerProcess

        try:
            self.worker = self.worker or WorkerProcess(self._receive)
        except OSError:
            self._receive(None, None)
        else:
            self.worker.send(request)

    def _receive(self, worker: "WorkerProcess | None", reply: object) -> None:
        self._replies.append((worker, reply))
        self._wake()
