"""Pictures that take too long for one frame. pygame decodes and scales without holding the GIL."""

import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from pygame import Surface

if TYPE_CHECKING:
    from concurrent.futures import Executor

_WAIT_SECONDS = 0.006


@cache
def _thread() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor  # most runs never need it

    return ThreadPoolExecutor(1, "pictures")


def frame_deadline() -> float:
    """Until when this frame may wait for its pictures."""
    return time.perf_counter() + _WAIT_SECONDS


class SlowPicture:
    """It is rendered on another thread. Whoever draws without it invalidates, and asks again."""

    def __init__(self, render: Callable[[], Surface]) -> None:
        self._future = _thread().submit(render)

    def by(self, deadline: float) -> Surface | None:
        """Raises what the rendering did."""
        try:
            return self._future.result(deadline - time.perf_counter())
        except TimeoutError:
            return None
