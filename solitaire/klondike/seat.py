"""The player's place at the table. Observers watch the seat, and so follow from game to game."""

import time
from collections.abc import Callable

from solitaire.klondike.game import Change, Game


class Seat:
    game: Game  # set by the first `take`

    def __init__(self) -> None:
        self.observers: list[Callable[[Change], None]] = []
        self.balance = 0  # what other deals bring to this game's Vegas score
        self._clock_holds: set[str] = set()

    def take(self, game: Game, change: Change, balance: int) -> None:
        self.game, self.balance = game, balance
        game.facts.played_at = time.time()
        game.hold_clock(bool(self._clock_holds))
        game.observers.append(self._relay)
        self._relay(change)

    def clear_balance(self) -> None:
        self.balance = 0
        self._relay(Change.NOTED)

    def hold_clock(self, reason: str, held: bool) -> None:
        """The clock runs only while no reason holds it."""
        if held == (reason in self._clock_holds):
            return
        self._clock_holds ^= {reason}
        self.game.hold_clock(bool(self._clock_holds))

    def _relay(self, change: Change) -> None:
        for observer in self.observers:
            observer(change)
