"""Signals, by which one part of the program tells its listeners that something has happened."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Generic, ParamSpec

P = ParamSpec("P")


class SignalQueue:
    """Orders the signals that share it: each reaches all its listeners before the next begins."""

    def __init__(self) -> None:
        self._calls: deque[Callable[[], object]] = deque()
        self._is_running = False

    def run(self, calls: list[Callable[[], object]]) -> None:
        self._calls.extend(calls)
        if self._is_running:
            return
        self._is_running = True
        try:
            while self._calls:
                self._calls.popleft()()
        finally:
            self._is_running = False
            if self._calls:  # one listener's error must not keep the news from the others
                self.run([])


class Signal(Generic[P]):
    def __init__(self, queue: SignalQueue | None = None) -> None:
        self._queue = queue or SignalQueue()
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    def emit(self, *arguments: P.args, **keywords: P.kwargs) -> None:
        self._queue.run([partial(each, *arguments, **keywords) for each in self._listeners])


class Alarm(Signal[[]]):
    """A signal that late listeners hear too, as the first frame may emit it before any connect."""

    _has_gone_off = False

    def connect(self, listener: Callable[[], object]) -> None:
        super().connect(listener)
        if self._has_gone_off:
            listener()

    def emit(self) -> None:
        self._has_gone_off = True
        super().emit()
