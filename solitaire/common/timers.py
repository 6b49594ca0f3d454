"""Things to do later. The loop sleeps until the first of them, so an idle game costs nothing."""

from collections.abc import Callable

Action = Callable[[], object]


class Timers:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self._due: dict[Action, float] = {}

    def after(self, seconds: float, action: Action) -> None:
        """Call the action once. If it is already waiting, this replaces its time."""
        self._due[action] = self.now() + seconds

    def cancel(self, action: Action) -> None:
        self._due.pop(action, None)

    def is_waiting(self, action: Action) -> bool:
        return action in self._due

    def due_at(self, action: Action) -> float | None:
        return self._due.get(action)

    @property
    def next_due(self) -> float | None:
        return min(self._due.values(), default=None)

    def run_due(self) -> None:
        now = self.now()
        for action in [action for action, due in self._due.items() if due <= now]:
            # An earlier action may have cancelled this one, or put it off.
            if self._due.get(action, now + 1) <= now:
                del self._due[action]
                action()
