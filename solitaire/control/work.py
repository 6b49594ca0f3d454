"""A search that the player waits for, with a notice and a Cancel button."""

from collections.abc import Callable
from typing import Any

from solitaire.control.desk import Desk
from solitaire.solver.jobs import Job

SEARCH_FAILED = "The search stopped unexpectedly. Please try again."


class Work:
    def __init__(self, desk: Desk) -> None:
        self._jobs, self._notice = desk.jobs, desk.screen.notice
        self._job: Job | None = None

    def start(
        self, caption: str, search: str, arguments: dict[str, Any], on_answer: Callable[[Any], None]
    ) -> None:
        def on_done(answer: object) -> None:
            self.stop()
            if answer is None:
                self._notice.say(SEARCH_FAILED, "warning", "gold")
            else:
                on_answer(answer)

        self._notice.show_work(caption, self.stop)
        self._job = self._jobs.submit(Job(search, arguments, on_done))

    def stop(self) -> None:
        self._jobs.cancel(self._job)
        self._notice.end_work(self.stop)
