"""The option to have "can I still win?" always answered in the status bar."""

from collections.abc import Callable

from solitaire.current_game import CurrentGame
from solitaire.features.coach.assistance import Assistance
from solitaire.features.coach.known_verdicts import KnownVerdicts, solving
from solitaire.options import CurrentOptions, Options
from solitaire.solver.verdict import Verdict
from solitaire.worker.jobs import Handle, Priority, Worker


def _is_wanted(options: Options) -> bool:
    return options.show_verdict and options.status_bar


class StandingVerdict:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        known: KnownVerdicts,
        worker: Worker,
        assistance: Assistance,
        show: Callable[[Verdict | None, bool], None],
    ) -> None:
        self._current, self._options, self._known, self._worker = current, options, known, worker
        self._assistance, self._show_in_bar = assistance, show
        self._search: Handle | None = None
        current.on_new_position(self._refresh)
        options.changed.connect(self._on_options)
        known.learned.connect(self._show)

    def _on_options(self, before: Options, after: Options) -> None:
        if _is_wanted(before) != _is_wanted(after):
            self._refresh()

    def _refresh(self) -> None:
        if self._search:
            self._search.cancel()
        is_known = self._known.verdict is not Verdict.UNKNOWN
        self._show(self._known.verdict if is_known else None)
        if not _is_wanted(self._options.values):
            return
        self._assistance.give()
        if not is_known:
            self._search = self._worker.submit(
                solving(self._current.position),
                self._known.learn,
                lambda: self._show(Verdict.UNKNOWN),
                priority=Priority.UNASKED,
            )

    def _show(self, verdict: Verdict | None) -> None:
        self._show_in_bar(verdict, _is_wanted(self._options.values))
