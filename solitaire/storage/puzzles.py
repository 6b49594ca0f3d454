"""Progress in puzzles, and the puzzles made from lost games. Rows are only ever added."""

from collections.abc import Collection, Iterable
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.storage.history import recent_losses

PUZZLE = "puzzle"  # the kind of game, and so its slot
_RECENT = 20  # losses
# To say anything of such a deal would be help with a game in play, or with a crown.
_AT_STAKE = """
    SELECT id FROM games WHERE id IN ({ids}) AND deal IN (
        SELECT deal FROM games WHERE on_table AND kind != :puzzle
        UNION SELECT deal FROM games WHERE id IN ({can_come_back})
        UNION SELECT deal FROM games WHERE day IS NOT NULL
            AND day NOT IN (SELECT day FROM games WHERE day IS NOT NULL AND has_crown)
    )
"""


class LostGame(NamedTuple):
    game: int
    cause: str | None
    themes: list[str] | None  # None until its puzzles are stored


class PracticeRows(NamedTuple):
    """None of it is about a deal that is at stake."""

    losses: list[LostGame]  # latest first
    left_out: int  # recent losses
    own_puzzles: list[str]  # latest first
    tries: dict[str, dict[date, bool]]


def read_practice(db: Connection, can_come_back: Collection[int] = ()) -> PracticeRows:
    """`can_come_back` are games that were left, and that Undo would bring back."""
    losses = recent_losses(db, _RECENT)
    made = db.execute(
        "SELECT game, made.plays IS games.plays, CAST(themes AS TEXT), CAST(puzzles AS TEXT)"
        " FROM game_puzzles AS made JOIN games ON id = game ORDER BY game DESC"
    ).fetchall()
    ids = _listed(row[0] for row in (*losses, *made))
    query = _AT_STAKE.format(ids=ids, can_come_back=_listed(can_come_back))
    at_stake = {game for (game,) in db.execute(query, {"puzzle": PUZZLE})}
    themes = {game: words.split() for game, is_current, words, _lines in made if is_current}
    shown = [
        LostGame(game, cause, themes.get(game)) for game, cause in losses if game not in at_stake
    ]
    own = [line for game, *_, lines in made if game not in at_stake for line in lines.splitlines()]
    tries: dict[str, dict[date, bool]] = {}
    for puzzle, day, is_solved in db.execute("SELECT * FROM puzzle_tries"):
        tries.setdefault(puzzle, {})[date.fromisoformat(day)] = bool(is_solved)
    return PracticeRows(shown, len(losses) - len(shown), own, tries)


def note_game_puzzles(
    db: Connection, game_id: int, plays: int, themes: Iterable[str], puzzles: Iterable[str]
) -> None:
    values = game_id, plays, " ".join(themes), "\n".join(puzzles)
    db.execute("INSERT OR IGNORE INTO game_puzzles VALUES (?, ?, ?, ?)", values)


def note_try(db: Connection, puzzle: str, day: date, is_solved: bool) -> None:
    values = puzzle, day.isoformat(), is_solved
    db.execute("INSERT OR IGNORE INTO puzzle_tries VALUES (?, ?, ?)", values)


def _listed(ids: Iterable[int]) -> str:
    return ", ".join(f"{each:d}" for each in ids)
