"""Progress in puzzles, and the puzzles made from lost games. Rows are only ever added."""

from collections.abc import Collection, Iterable
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.features.progress.history import recent_losses

_RECENT = 20  # losses


class LostGame(NamedTuple):
    game: int
    cause: str | None
    themes: list[str] | None  # None until its puzzles are stored


class PracticeRows(NamedTuple):
    losses: list[LostGame]  # latest first
    own_puzzles: dict[int, list[str]]  # by their game, latest first
    tries: dict[str, dict[date, bool]]
    left_out: int = 0  # recent losses

    def without(self, games: Collection[int]) -> "PracticeRows":
        losses = [loss for loss in self.losses if loss.game not in games]
        own = {game: lines for game, lines in self.own_puzzles.items() if game not in games}
        return PracticeRows(losses, own, self.tries, len(self.losses) - len(losses))


def read_practice(db: Connection) -> PracticeRows:
    made = db.execute(
        "SELECT game, made.plays IS games.plays, CAST(themes AS TEXT), CAST(puzzles AS TEXT)"
        " FROM game_puzzles AS made JOIN games ON id = game ORDER BY game DESC"
    ).fetchall()
    themes = {game: words.split() for game, is_current, words, _lines in made if is_current}
    losses = [LostGame(game, cause, themes.get(game)) for game, cause in recent_losses(db, _RECENT)]
    own: dict[int, list[str]] = {}
    for game, _is_current, _words, lines in made:
        own.setdefault(game, []).extend(lines.splitlines())
    tries: dict[str, dict[date, bool]] = {}
    for puzzle, day, is_solved in db.execute("SELECT * FROM puzzle_tries"):
        tries.setdefault(puzzle, {})[date.fromisoformat(day)] = bool(is_solved)
    return PracticeRows(losses, own, tries)


def note_game_puzzles(
    db: Connection, game_id: int, plays: int, themes: Iterable[str], puzzles: Iterable[str]
) -> None:
    values = game_id, plays, " ".join(themes), "\n".join(puzzles)
    db.execute("INSERT OR IGNORE INTO game_puzzles VALUES (?, ?, ?, ?)", values)


def note_try(db: Connection, puzzle: str, day: date, is_solved: bool) -> None:
    values = puzzle, day.isoformat(), is_solved
    db.execute("INSERT OR IGNORE INTO puzzle_tries VALUES (?, ?, ?)", values)
