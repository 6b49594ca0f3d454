"""Hints, and the way back to the last point that had another useful move."""

from functools import partial

from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.hints.words import hint_text
from solitaire.features.parts import Parts
from solitaire.features.play.area import PlayArea
from solitaire.klondike.play_log import EventKind
from solitaire.solver.hints import Hint, hints
from solitaire.solver.last_choice import last_choice
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.moves import spaced
from solitaire.worker.jobs import Job


class HintsArea:
    """The worker finds a position's hints when they are first asked for."""

    def __init__(self, parts: Parts, play: PlayArea) -> None:
        self._current, self._dead_end, self._sounds = parts.current, play.dead_end, play.sounds
        self._table, self._notice = parts.screen.table, parts.screen.notice
        self._search = AwaitedJob(parts.worker, self._notice)
        self._hints: list[Hint] | None = None
        self._shown = 0
        parts.current.on_new_position(self._forget)
        parts.screen.dialogs_changed.connect(self._search.cancel)

    def hint(self, job: Job[list[Hint]] | None = None) -> None:
        """Show the best hint, and on each further call the next best. `job` finds other hints."""
        if self._hints is not None:
            self._show_next(self._hints)
        elif not self._search.is_on:
            job = job or partial(hints, self._current.position)
            self._search.start_brief(_("Looking for a hint…"), job, self._on_found)

    def go_back(self) -> None:
        game = self._current.game
        made, other = last_choice(game.snapshots[: game.cursor + 1])
        self._current.rewind(made)
        if other:
            self._table.suggest(other.move)
            back = _("Back before move {number}, where you had another choice.", number=made + 1)
            self._notice.say(spaced(back, hint_text(game.position, *other)), "undo")
        else:
            self._notice.say(_("Back at the start. No other useful move was found."), "undo")

    def _on_found(self, found: list[Hint]) -> None:
        self._hints, self._shown = found, 0
        self._show_next(found)

    def _show_next(self, found: list[Hint]) -> None:
        if found:
            place = self._shown % len(found)
            self._shown += 1
            move, reason = found[place]
            text = hint_text(self._current.position, move, reason)
            if len(found) > 1:
                text = spaced(text, _("({place} of {total})", place=place + 1, total=len(found)))
            self._table.suggest(move)
            self._notice.say(text, "hint", "gold")
            self._sounds.play("hint")
            self._current.note(self._current.game, EventKind.HINT)
        elif not self._dead_end.tell_if_reached():
            self._notice.say(_("No move looks useful here."), "hint", "gold")

    def _forget(self) -> None:
        self._search.cancel()
        self._hints = None
