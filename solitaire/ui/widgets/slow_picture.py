"""Pictures that take too long for one frame. pygame decodes and scales without holding the GIL."""

import threading
import time
from collections.abc import Callable

from pygame import Surface

_WAIT_SECONDS = 0.006
_one_at_a_time = threading.Lock()


def frame_deadline() -> float:
    """Until when this frame may wait for its pictures."""
    return time.perf_counter() + _WAIT_SECONDS


class SlowPicture:
    """A picture rendered on another thread. A widget that draws without it must ask again."""

    def __init__(self, render: Callable[[], Surface]) -> None:
        self._outcome: Surface | Exception | None = None
        self._thread = threading.Thread(target=self._render, args=(render,), name="picture")
        self._thread.start()

    def by(self, deadline: float) -> Surface | None:
        """Return the picture if it is ready by the deadline. Rendering errors are raised here."""
        self._thread.join(max(deadline - time.perf_counter(), 0))
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def _render(self, render: Callable[[], Surface]) -> None:
        with _one_at_a_time:
            try:
                self._outcome = render()
            except Exception as error:
                self._outcome = error
