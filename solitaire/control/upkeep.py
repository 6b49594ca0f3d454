"""Keeps the bars up to date with the game, the clock and the state of the store."""

from collections.abc import Callable
from pathlib import Path

from solitaire.control.desk import Desk
from solitaire.klondike.game import Change

# A kill between moves sets the clock back by at most this much.
_CLOCK_SAVE_SECONDS = 5


class Upkeep:
    def __init__(self, desk: Desk, tell: Callable[[str, str], None]) -> None:
        self._desk, self._tell = desk, tell
        self._trouble: str | None = None
        self._set_aside: Path | None = None
        desk.seat.observers.append(self._on_change)
        desk.settings.observers.append(lambda _before: self._show())

    def follow_store(self) -> None:
        desk = self._desk
        if desk.database.trouble != self._trouble:
            self._trouble = desk.database.trouble
            if self._trouble:
                desk.screen.notice.say(
                    f"The game goes on, but cannot be saved: {self._trouble}.", "warning", "gold"
                )
            self._show()
        if desk.database.set_aside != self._set_aside:
            self._set_aside = desk.database.set_aside
            desk.keeper.save()
            self._tell(
                "The saved games were damaged",
                f"A new file is in use. The damaged one is kept as\n{self._set_aside}",
            )

    def _on_change(self, change: Change) -> None:
        screen = self._desk.screen
        if change is not Change.NOTED:
            screen.notice.hide_news()
        screen.menu_bar.refresh()
        self._show()

    def _tick(self) -> None:
        if self._desk.game.seconds % _CLOCK_SAVE_SECONDS == 0:
            self._desk.keeper.save()
        self._show()

    def _show(self) -> None:
        desk, game = self._desk, self._desk.game
        desk.screen.status.show(game, desk.seat.balance, self._trouble)
        if game.clock.is_running and game.facts.timed:
            desk.timers.after(1.001 - game.elapsed_ms % 1000 / 1000, self._tick)
        else:
            desk.timers.cancel(self._tick)
