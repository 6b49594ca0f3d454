"""When to give up."""

import time
from collections.abc import Callable


def stop_after(seconds: float | None, cancelled: Callable[[], bool] | None) -> Callable[[], bool]:
    """A test that holds, and holds for good, once the time is up or the caller has cancelled."""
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
