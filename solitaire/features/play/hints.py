"""Hints, which use only what the player could know."""

from functools import partial
from typing import TYPE_CHECKING

from solitaire.current_game import CurrentGame
from solitaire.features.play.endings import DeadEnd
from solitaire.klondike.play_log import EventKind
from solitaire.text.catalogue import _
from solitaire.text.hints import hint_text
from solitaire.text.moves import spaced
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from solitaire.widgets.notice import Note
from solitaire.worker.jobs import Handle, Priority, Worker

if TYPE_CHECKING:
    from solitaire.solver.hints import Hint

_PROMPT_SECONDS = 0.4  # most hints come sooner, and then nothing flickers before them


class HintControl:
    """The worker finds a position's hints when they are first asked for."""

    def __init__(
        self,
        current: CurrentGame,
        dead_end: DeadEnd,
        screen: Screen,
        worker: Worker,
        timers: Timers,
    ) -> None:
        self._current, self._dead_end, self._screen = current, dead_end, screen
        self._worker, self._timers = worker, timers
        self._hints: list[Hint] | None = None
        self._shown = 0
        self._job: Handle | None = None
        self._busy_note: Note | None = None
        current.on_new_position(self._forget)
        screen.dialogs_changed.connect(self._cancel)

    def hint(self) -> None:
        """Show the best hint, and on each further call the next best."""
        if self._hints is not None:
            self._show_next(self._hints)
        elif self._job is None:
            from solitaire.solver.hints import hints

            job = partial(hints, self._current.position)
            self._job = self._worker.submit(
                job, self._on_found, self._on_error, priority=Priority.BRIEF
            )
            self._job.ended.connect(self._on_end)
            self._timers.after(_PROMPT_SECONDS, self._show_busy)

    def _on_found(self, hints: "list[Hint]") -> None:
        self._hints, self._shown = hints, 0
        self._show_next(hints)

    def _show_next(self, hints: "list[Hint]") -> None:
        position, notice = self._current.position, self._screen.notice
        if hints:
            place = self._shown % len(hints)
            self._shown += 1
            move, reason = hints[place]
            count = _("({place} of {total})", place=place + 1, total=len(hints))
            self._screen.table.suggest(move)
            text = spaced(hint_text(position, move, reason), count * (len(hints) > 1))
            notice.say(text, "hint", "gold")
            self._current.note(self._current.game, EventKind.HINT)
        elif not self._dead_end.tell_if_reached():
            notice.say(_("No move looks useful here."), "hint", "gold")

    def _show_busy(self) -> None:
        note = Note(_("Looking for a hint…"), "", on_escape=self._cancel)
        self._busy_note = self._screen.notice.post(note)

    def _on_error(self) -> None:
        self._screen.notice.warn(_("Sorry, that did not work. Please try again."))

    def _on_end(self) -> None:
        self._job = None
        self._timers.cancel(self._show_busy)
        self._screen.notice.withdraw(self._busy_note)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _forget(self) -> None:
        self._cancel()
        self._hints = None
