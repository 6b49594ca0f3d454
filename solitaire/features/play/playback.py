"""Shows moves one after another, for the coach, the review and the puzzles."""

from collections.abc import Iterator

from solitaire.common.timers import Timers


class Playback:
    """Each step of a generator shows a move, and yields the seconds until the next step."""

    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._steps: Iterator[float] | None = None

    @property
    def is_on(self) -> bool:
        return self._steps is not None

    def start(self, steps: Iterator[float]) -> None:
        self._steps = steps
        self._step()

    def stop(self) -> None:
        self._steps = None
        self._timers.cancel(self._step)

    def _step(self) -> None:
        steps = self._steps
        seconds = next(steps, None) if steps else None
        if steps is not self._steps:
            return  # The step itself has stopped this playback, or started another.
        if seconds is None:
            self.stop()
        else:
            self._timers.after(seconds, self._step)
