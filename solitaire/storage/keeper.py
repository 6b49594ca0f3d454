"""Keeps the seat's game in the store, move by move, and brings stored games back."""

from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection

from solitaire.klondike.game import Change, Game, Step
from solitaire.storage import games
from solitaire.storage.claims import Claim, ClaimedError
from solitaire.storage.database import Database


class _KeptGame:
    def __init__(self, database: Database, game: Game, claim: Claim, is_stored: bool) -> None:
        self.game = game
        self.claim = claim
        self._database = database
        self._stored: Sequence[Step] = tuple(game.steps) if is_stored else ()

    def save(self, *, left: bool = False) -> None:
        row, steps = games.game_row(self.game, left=left), tuple(self.game.steps)

        def write(db: Connection) -> None:
            games.write_game(db, row, steps, self._stored)
            db.commit()
            self._stored = steps

        self._database.write(self.game.facts.id, write)


class Keeper:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._kept: _KeptGame | None = None

    def resume_latest(self) -> Game | None:
        """The last game in progress that no other window has. May raise UnreadableGameError."""
        for game_id in self._database.read(games.games_on_table):
            try:
                return self.resume(game_id)
            except ClaimedError:
                continue
            except games.UnreadableGameError:
                take_off = partial(games.take_off_table, game_id=game_id)
                self._database.write(("unreadable", game_id), take_off)
                raise
        return None

    def resume(self, game_id: int) -> Game:
        """Leave the present game for a stored one. Raises ClaimedError or UnreadableGameError."""
        claim = Claim(self._database.path.parent, game_id)
        try:
            game = self.read(game_id)
        except games.UnreadableGameError:
            claim.release()
            raise
        self._switch_to(_KeptGame(self._database, game, claim, is_stored=True))
        return game

    def keep(self, game: Game) -> None:
        """Leave the present game for a new one."""
        claim = Claim(self._database.path.parent, game.facts.id)
        self._switch_to(_KeptGame(self._database, game, claim, is_stored=False))

    def read(self, game_id: int) -> Game:
        return self._database.read(lambda db: games.read_game(db, game_id, self._now))

    def mark_reviewed(self, game_id: int) -> None:
        self._database.write(("reviewed", game_id), partial(games.mark_reviewed, game_id=game_id))

    def save(self, _change: Change = Change.NOTED) -> None:
        if self._kept:
            self._kept.save()

    def close(self) -> None:
        """Closing is no loss: the game stays on the table."""
        self.save()
        self._database.close()
        if self._kept:
            self._kept.claim.release()

    def _switch_to(self, kept: _KeptGame) -> None:
        if self._kept:
            self._kept.save(left=True)
            self._kept.claim.release()
        self._kept = kept
