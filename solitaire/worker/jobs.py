"""The queue of jobs for the worker process, which runs only while there are some."""

from collections import deque
from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from solitaire import lazy
from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.worker.messages import Reply, ReplyKind, Request

IDLE_SECONDS = 2.5
SEARCH_SECONDS = 10.0  # for a search that the player waits for

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Job(Protocol[T_co]):
    """A call that can be pickled, such as `partial(solve, position)`."""

    def __call__(self, *, cancelled: Callable[[], bool]) -> T_co: ...


class Priority(IntEnum):
    """A job of higher priority interrupts the running one, which starts again afterwards."""

    SPARE_TIME = 0
    UNASKED = 1
    AWAITED = 2
    BRIEF = 3  # awaited, and over too soon to queue


class Handle:
    """`ended` is emitted once the job is done, has failed or is cancelled."""

    def __init__(self, cancel: Callable[["Handle"], None]) -> None:
        self.ended = Signal[[]]()
        self._cancel = cancel

    def cancel(self) -> None:
        """Cancel the job. No callback follows, even if the answer is already on its way."""
        self._cancel(self)


class _Submitted(NamedTuple):
    job: Job[Any]
    priority: Priority
    listeners: dict[ReplyKind, Callable[[Any], object]]


class Worker:
    """Callbacks run in `deliver`, on the caller's thread. A job fails after `patience` seconds."""

    def __init__(
        self,
        timers: Timers,
        wake: Callable[[], None],
        log: Callable[[str], object],
        patience: float | None = None,
    ) -> None:
        self.process: lazy.worker_process.WorkerProcess | None = None
        self._timers, self._wake, self._log = timers, wake, log
        self._waiting: dict[Handle, _Submitted] = {}
        self._running: Handle | None = None
        self._serial, self._patience = 0, patience
        self._replies: deque[tuple[object, Reply | None]] = deque()

    def another(self, patience: float) -> "Worker":
        return Worker(self._timers, self._wake, self._log, patience)

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def submit(
        self,
        job: Job[T],
        on_done: Callable[[T], object],
        on_error: Callable[[], object] = lambda: None,
        *,
        on_progress: Callable[[Any], object] | None = None,
        priority: Priority = Priority.AWAITED,
    ) -> Handle:
        """With `on_progress`, the job is also given `progress`, to call as it goes."""
        listeners = {ReplyKind.DONE: on_done, ReplyKind.FAILED: lambda _details: on_error()}
        if on_progress:
            listeners[ReplyKind.PROGRESS] = on_progress
        handle = Handle(self._end)
        self._waiting[handle] = _Submitted(job, priority, listeners)
        self._dispatch()
        return handle

    def deliver(self) -> None:
        while self._replies:
            process, reply = self._replies.popleft()
            if process is not self.process:
                continue
            if reply is None:
                self.stop()
                reply = Reply(self._serial, ReplyKind.FAILED, "The worker process ended unasked.")
            if self._running and reply.serial == self._serial:
                listener = self._waiting[self._running].listeners[reply.outcome]
                if reply.outcome is ReplyKind.FAILED:
                    self._log(reply.value)
                if reply.outcome is not ReplyKind.PROGRESS:
                    self._end(self._running)
                listener(reply.value)

    def stop(self) -> None:
        if self.process:
            self.process.stop()
            self.process = None

    def _end(self, handle: Handle) -> None:
        if self._waiting.pop(handle, None):
            self._dispatch()
            handle.ended.emit()

    def _dispatch(self) -> None:
        handle = max(self._waiting, key=lambda each: self._waiting[each].priority, default=None)
        if handle and handle is self._running:
            return
        self._running = handle
        self._serial += 1
        self._timers.cancel(self._give_up)
        if handle:
            self._timers.cancel(self.stop)
            if self._patience:
                self._timers.after(self._patience, self._give_up)
            next_up = self._waiting[handle]
            self._send(Request(self._serial, next_up.job, ReplyKind.PROGRESS in next_up.listeners))
        elif self.process:
            self.process.send(None)
            self._timers.after(IDLE_SECONDS, self.stop)

    def _give_up(self) -> None:
        self.stop()
        self._receive(None, Reply(self._serial, ReplyKind.FAILED, "A job took too long."))

    def _send(self, request: Request) -> None:
        try:
            self.process = self.process or lazy.worker_process.WorkerProcess(self._receive)
        except OSError as error:
            self._receive(None, Reply(request.serial, ReplyKind.FAILED, f"No worker: {error}"))
        else:
            self.process.send(request)

    def _receive(self, process: object, reply: Reply | None) -> None:
        self._replies.append((process, reply))
        self._wake()
