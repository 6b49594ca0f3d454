"""Keeps this window's games in the store, move by move, and brings games back."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solitaire.common.signals import Signal
from solitaire.klondike.game import Game
from solitaire.klondike.notation import format_deal
from solitaire.klondike.play_log import Event, count_plays
from solitaire.klondike.terms import ORDINARY
from solitaire.options import Options
from solitaire.store import games
from solitaire.store.database import Database
from solitaire.store.faults import Trouble
from solitaire.store.options import read_options

# The running clock is noted beside the store, as a commit for it would sync the disk all day.
# One file is enough, as a clock runs only in the window that has the focus.
_CLOCK_FILE = "clock"


class Unavailable(Enum):
    CLAIMED = auto()  # by another window
    UNREADABLE = auto()


class InPlay(NamedTuple):
    """What a launch needs."""

    options: Options
    games: list[Game]  # one for each slot
    first: Game | None  # of those, the one that comes to the table
    has_unreadable: bool = False


class GameStore:
    """A game is this window's until it has been left and its last move is stored."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.unsaved: dict[int, Game] = {}
        self.learned = Signal[[]]()  # a game has got news from another game of its deal
        self._database, self._claims, self._now = database, database.file.claims, now
        self._folder = database.file.path.parent
        self._events_stored = WeakKeyDictionary[Game, int]()

    def save(self, game: Game) -> None:
        row, events = games.game_row(game), len(game.log)
        is_in_window = not (row["is_left"] or game.is_put_away)

        def write(db: Connection) -> list[Event]:
            if is_in_window:
                self._claims.take(row["id"])
            return games.write_game(db, row)

        def on_saved(news: list[Event]) -> None:
            self._events_stored[game] = events
            if news := [event for event in news if not game.has(event.kind)]:
                for event in news:
                    game.append(event)
                self.save(game)
                self.learned.emit()
            elif len(game.log) == events and self.unsaved.get(game.id) is game:
                del self.unsaved[game.id]
                if not is_in_window:
                    self.release(game)

        self.unsaved.pop(game.id, None)  # The game that was saved last comes last.
        self.unsaved[game.id] = game
        self._database.write(game.id, write, on_saved)

    def note_resumed(self, game: Game) -> None:
        resumed = partial(games.note_resumed, game_id=game.id)
        self._database.write("resumed", resumed, is_repeatable=False)

    def save_clock(self, game: Game) -> None:
        self._database.on_thread(partial(write_clock_note, self._folder, clock_note(game)))

    def release(self, game: Game) -> None:
        self._database.on_thread(partial(self._claims.release, game.id))

    def with_unsaved_moves(self) -> list[Game]:
        return [
            game
            for game in self.unsaved.values()
            if count_plays(game.log[self._events_stored.get(game, 0) :]) and not game.is_untouched
        ]

    def find(
        self, game_id: int, then: Callable[[Game | Unavailable | Trouble], object], *, claim: bool
    ) -> None:
        """The latest state of a game. Only one that is claimed may be played on."""
        if game_id in self.unsaved:
            then(self.unsaved[game_id])
        else:
            # This window may take up and change the game before the store answers.
            read = partial(self._read, game_id=game_id, claim=claim)
            self._database.attempt(read, lambda found: then(self.unsaved.get(game_id, found)))

    def is_final(self, game: Game, then: Callable[[bool], object]) -> None:
        query = partial(games.is_final, game_id=game.id, deal=format_deal(game.deal))
        self._database.read(query, then)

    def claim_games_in_play(self, db: Connection, stand_in: int = 0) -> InPlay:
        """Claim one game in progress for each slot, of those that no other window has.

        A game with moves is preferred to an untouched deal, so a window opened by accident
        displaces nothing. Least wanted is the `stand_in`, dealt before the store had answered.
        """
        found = {each: self._read(db, each, claim=True) for each in games.games_on_table(db)}
        readable = [game for game in found.values() if isinstance(game, Game)]
        best_first = sorted(readable, key=lambda game: (game.is_untouched, game.id == stand_in))
        chosen = {game.origin.slot: game for game in reversed(best_first)}.values()
        for game_id, game in found.items():
            if game not in chosen:
                self._claims.release(game_id)
            if game is Unavailable.UNREADABLE:
                self._database.write(game_id, partial(games.take_off_table, game_id=game_id))
        in_order = [game for game in readable if game in chosen]
        # A game of another kind waits, unless it is where the player left off.
        last = games.last_played(db)
        first = next((g for g in in_order if g.id == last or g.origin.slot == ORDINARY), None)
        return InPlay(read_options(db), in_order, first, Unavailable.UNREADABLE in found.values())

    def _read(self, db: Connection, game_id: int, claim: bool) -> Game | Unavailable:
        if claim and not self._claims.take(game_id):
            return Unavailable.CLAIMED
        if game := games.read_game(db, game_id, self._now):
            self._events_stored[game] = len(game.log)
            catch_up_clock(self._folder, game)
        return game or Unavailable.UNREADABLE


def clock_note(game: Game) -> str:
    return f"{game.id} {len(game.log)} {game.clock.elapsed_ms}"


def write_clock_note(folder: Path, note: str) -> None:
    with suppress(OSError):  # the next move will tell of the trouble
        (folder / _CLOCK_FILE).write_text(note, "ascii")


def catch_up_clock(folder: Path, game: Game) -> None:
    """Bring a stored game's clock up to the noted time, in case its window was killed."""
    with suppress(OSError, ValueError):
        game_id, events, noted_ms = map(int, (folder / _CLOCK_FILE).read_text("ascii").split())
        if (game_id, events) == (game.id, len(game.log)):
            game.clock.catch_up(noted_ms)
