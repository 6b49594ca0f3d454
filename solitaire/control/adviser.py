"""Hints and "no more moves": advice that uses only what the player could know."""

from collections.abc import Callable

from solitaire.control.desk import Desk
from solitaire.klondike.game import Change
from solitaire.klondike.speech import describe_move, sentence
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.hints import Hint, hints

_PAUSE_BEFORE_BAD_NEWS = 0.6


class Adviser:
    def __init__(self, desk: Desk, on_dead_end: Callable[[], None]) -> None:
        self._desk, self._on_dead_end = desk, on_dead_end
        self._hints: list[Hint] | None = None
        self._shown = 0
        self._has_told = False
        desk.seat.observers.append(self._on_change)

    def hint(self) -> None:
        """Show the best hint, and on each further call the next best."""
        desk, position = self._desk, self._desk.game.position
        if self._hints is None:
            self._hints, self._shown = hints(position), 0
        if self._hints:
            place = self._shown % len(self._hints)
            self._shown += 1
            move, reason = self._hints[place]
            count = f"  ({place + 1} of {len(self._hints)})" * (len(self._hints) > 1)
            desk.table.suggest(move)
            desk.screen.notice.say(
                f"{sentence(describe_move(position, move))}: {reason}.{count}", "hint", "gold"
            )
        elif is_dead_end(position):
            self._on_dead_end()
        else:
            desk.screen.notice.say("No move looks useful here.", "hint", "gold")

    def _on_change(self, change: Change) -> None:
        if change is Change.NOTED:
            return
        self._hints = None
        self._has_told &= change not in (Change.DEALT, Change.RESUMED)
        # Waiting for a pause keeps the dialog from swallowing a run of quick clicks.
        self._desk.timers.after(_PAUSE_BEFORE_BAD_NEWS, self._check_for_dead_end)

    def _check_for_dead_end(self) -> None:
        desk, position = self._desk, self._desk.game.position
        if not is_dead_end(position):
            self._has_told = False
        elif desk.table.carry or desk.screen.menu_bar.is_active:
            desk.timers.after(_PAUSE_BEFORE_BAD_NEWS, self._check_for_dead_end)
        elif not (self._has_told or desk.screen.dialog):
            self._has_told = True
            self._on_dead_end()
