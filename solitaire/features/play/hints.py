"""Hints, which use only what the player could know."""

from typing import TYPE_CHECKING

from solitaire.current_game import CurrentGame
from solitaire.features.play.endings import DeadEnd
from solitaire.klondike.play_log import EventKind
from solitaire.text.catalogue import _
from solitaire.text.hints import hint_text
from solitaire.text.moves import spaced
from solitaire.view.screen import Screen

if TYPE_CHECKING:
    from solitaire.solver.hints import Hint


class HintControl:
    def __init__(self, current: CurrentGame, dead_end: DeadEnd, screen: Screen) -> None:
        self._current, self._dead_end, self._screen = current, dead_end, screen
        self._hints: list[Hint] | None = None
        self._shown = 0
        current.on_new_position(self._forget)

    def hint(self) -> None:
        """Show the best hint, and on each further call the next best."""
        from solitaire.solver.hints import hints

        position, notice = self._current.position, self._screen.notice
        if self._hints is None:
            self._hints, self._shown = hints(position), 0
        if self._hints:
            place = self._shown % len(self._hints)
            self._shown += 1
            move, reason = self._hints[place]
            count = _("({place} of {total})", place=place + 1, total=len(self._hints))
            self._screen.table.suggest(move)
            text = spaced(hint_text(position, move, reason), count * (len(self._hints) > 1))
            notice.say(text, "hint", "gold")
            self._current.note(self._current.game, EventKind.HINT)
        elif not self._dead_end.tell_if_reached():
            notice.say(_("No move looks useful here."), "hint", "gold")

    def _forget(self) -> None:
        self._hints = None
