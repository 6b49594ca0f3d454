"""The cumulative Vegas balance."""

from solitaire.current_game import CurrentGame
from solitaire.signals import Signal
from solitaire.storage.database import Database
from solitaire.storage.statistics import vegas_balance
from solitaire.text.catalogue import _
from solitaire.text.figures import dollars


class VegasBalance:
    def __init__(self, current: CurrentGame, database: Database) -> None:
        self.changed = Signal[[]]()
        self._current, self._database = current, database
        self._other_deals = 0
        current.game_replaced.connect(lambda _arrival, _left: self.read())

    @property
    def total(self) -> int:
        return self._other_deals + self._current.game.banked_score

    @property
    def text(self) -> str:
        """Nothing, for a game that is not part of it."""
        game = self._current.game
        if not game.facts.cumulative:
            return ""
        hand, balance = dollars(game.score), dollars(self.total)
        return _("This hand: {hand}. Balance: {balance}.", hand=hand, balance=balance)

    def read(self) -> None:
        facts = self._current.game.facts
        if facts.cumulative:
            self._other_deals = self._database.read(lambda db: vegas_balance(db, facts.id))
            self.changed.emit()
