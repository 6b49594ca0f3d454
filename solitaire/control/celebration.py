"""From the winning move to the offer of a new deal."""

from collections.abc import Callable

from solitaire.control.desk import Desk
from solitaire.klondike.game import Change
from solitaire.view.cascade import Cascade

_WAIT_FOR_CARDS = 0.1


class Celebration:
    def __init__(
        self, desk: Desk, play_sound: Callable[[str], None], offer_new_deal: Callable[[], None]
    ) -> None:
        self.is_on = False
        self._desk, self._play_sound, self._offer_new_deal = desk, play_sound, offer_new_deal
        desk.seat.observers.append(self._on_change)

    def interrupt(self) -> None:
        """A click or key hurries the finish along, and ends the cascade."""
        if cascade := self._desk.screen.cascade:
            cascade.freeze()
            self._end()
        else:
            self._desk.presenter.catch_up()
            self._desk.table.show(self._desk.game.position, animate=False)
            self._desk.table.advance()
            self._cascade_when_ready()

    def _on_change(self, change: Change) -> None:
        if change is not Change.NOTED:
            self._desk.screen.set_cascade(None)
            self.is_on = self._desk.game.is_won
            if self.is_on:
                self._desk.timers.after(_WAIT_FOR_CARDS, self._cascade_when_ready)

    def _cascade_when_ready(self) -> None:
        desk = self._desk
        if not self.is_on or desk.screen.cascade:
            return
        if desk.presenter.is_behind or desk.table.is_moving:
            desk.timers.after(_WAIT_FOR_CARDS, self._cascade_when_ready)
            return
        self._play_sound("win")
        if desk.options.pace:
            desk.screen.set_cascade(Cascade(desk.table, desk.timers.now, self._end))
        else:
            self._end()

    def _end(self) -> None:
        self.is_on = False
        self._offer_new_deal()
