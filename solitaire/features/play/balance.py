"""The Vegas balance."""

from collections.abc import Sequence
from functools import partial
from sqlite3 import Connection

from solitaire.common.signals import Signal
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.standing import standing
from solitaire.options import CurrentOptions
from solitaire.store.database import Database
from solitaire.store.game_store import GameStore
from solitaire.store.games import SINCE_RESET
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.figures import dollars


def vegas_balance(db: Connection, apart_from: Sequence[int] = ()) -> int:
    others = f"id NOT IN ({', '.join('?' * len(apart_from))})"
    query = f"SELECT total(money) FROM games WHERE money IS NOT NULL AND {others} AND {SINCE_RESET}"
    return int(db.execute(query, apart_from).fetchone()[0])


class VegasBalance:
    """The store's sum, plus this window's latest games, which the store may not have yet."""

    def __init__(
        self, current: CurrentGame, options: CurrentOptions, store: GameStore, database: Database
    ) -> None:
        self.changed = Signal[[]]()
        self._options = options
        self._current, self._store, self._read = current, store, database.read
        self._stored, self._in_memory = 0, [current.game]
        current.game_replaced.connect(lambda _arrival, _left: self.read())

    @property
    def total(self) -> int:
        return self._stored + sum(standing(game).money or 0 for game in self._in_memory)

    @property
    def text(self) -> str:
        """The game's money and the balance in words, or "" if the game is not in the balance."""
        game = self._current.game
        if standing(game).money is None or self._options.values.relaxed:
            return ""
        hand, balance = dollars(game.score), dollars(self.total)
        return _("This game: {hand}. Balance: {balance}.", hand=hand, balance=balance)

    def read(self) -> None:
        def on_read(stored: int) -> None:
            self._stored, self._in_memory = stored, [*games.values()]
            self.changed.emit()

        games = self._store.unsaved | {self._current.game.id: self._current.game}
        if self._current.game.origin.cumulative:
            self._read(partial(vegas_balance, apart_from=[*games]), on_read)
