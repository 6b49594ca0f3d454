"""Progress in puzzles, and the puzzles made from lost games."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from solitaire.features.progress.history import recent_losses

MOST_STARS = 3
CHAPTER_LENGTH = 10  # puzzles, without the example
_RECENT = 20  # losses

# By a puzzle's key, the stars earned on each day on which it was tried. Unsolved, it earns none.
Tries: TypeAlias = Mapping[str, Mapping[date, int]]


class CourseProgress(NamedTuple):
    solved: int  # of len(Habit) * CHAPTER_LENGTH puzzles
    stars: int
    chapters: int  # with every puzzle solved, of len(Habit)


class LostGame(NamedTuple):
    game: int
    cause: str | None
    themes: list[str] | None  # None until its puzzles are stored


class PracticeRows(NamedTuple):
    losses: list[LostGame]  # latest first
    own_puzzles: dict[int, list[str]]  # by their game, latest first
    tries: Tries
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
    tries: dict[str, dict[date, int]] = {}
    for puzzle, day, stars in db.execute("SELECT puzzle, day, is_solved * stars FROM puzzle_tries"):
        tries.setdefault(puzzle, {})[date.fromisoformat(day)] = stars
    return PracticeRows(losses, own, tries)


def course_progress(db: Connection) -> CourseProgress:
    """It reads no puzzle, as a key in the course starts with its chapter's habit and a colon."""
    chapters = db.execute(
        "SELECT count(*), sum(best) FROM ("
        " SELECT puzzle, max(stars) best FROM puzzle_tries"
        " WHERE is_solved AND instr(puzzle, ':') GROUP BY puzzle"
        ") GROUP BY substr(puzzle, 1, instr(puzzle, ':'))"
    ).fetchall()
    return CourseProgress(
        sum(solved for solved, _stars in chapters),
        sum(stars for _solved, stars in chapters),
        sum(solved >= CHAPTER_LENGTH for solved, _stars in chapters),
    )


def stars_left(db: Connection, puzzle: str, day: date) -> int:
    query = "SELECT stars FROM puzzle_tries WHERE puzzle = ? AND day = ?"
    return int((db.execute(query, (puzzle, day.isoformat())).fetchone() or [MOST_STARS])[0])


def note_game_puzzles(
    db: Connection, game_id: int, plays: int, themes: Iterable[str], puzzles: Iterable[str]
) -> None:
    values = game_id, plays, " ".join(themes), "\n".join(puzzles)
    db.execute("INSERT OR IGNORE INTO game_puzzles VALUES (?, ?, ?, ?)", values)


def note_try(db: Connection, puzzle: str, day: date, is_solved: bool, stars: int) -> None:
    """Within a day the stars only fall, and nothing changes once the puzzle is solved."""
    db.execute(
        "INSERT INTO puzzle_tries VALUES (?, ?, ?, ?) ON CONFLICT (puzzle, day) DO UPDATE"
        " SET is_solved = excluded.is_solved, stars = min(stars, excluded.stars)"
        " WHERE NOT is_solved",
        (puzzle, day.isoformat(), is_solved, stars),
    )
