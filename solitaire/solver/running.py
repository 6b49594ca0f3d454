"""When a search stops, and what is paused while it runs."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def stop_after(seconds: float | None, cancelled: Callable[[], bool] | None) -> Callable[[], bool]:
    """A test that turns true, and stays true, once the time is up or the caller has cancelled."""
    deadline = None if seconds is None else time.monotonic() + seconds
    stopped = False

    def stop() -> bool:
        nonlocal stopped
        stopped = (
            stopped
            or (deadline is not None and time.monotonic() >= deadline)
            or (cancelled is not None and cancelled())
        )
        return stopped

    return stop


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses the cycle collector. A search makes no cycles, and each collection would stall it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
