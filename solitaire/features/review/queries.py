"""What the reviews of past games have found."""

from sqlite3 import Connection


def read_analysis(db: Connection, game_id: int, plays: int) -> str:
    """Empty if there is none."""
    query = "SELECT CAST(analysis AS TEXT) FROM reviews WHERE game = ? AND plays = ?"
    row = db.execute(query, (game_id, plays)).fetchone()
    return (row and row[0]) or ""


def note_review(db: Connection, game_id: int, plays: int, cause: str | None, analysis: str) -> None:
    """A review that ran out of time does not unsay an earlier cause."""
    db.execute("DELETE FROM reviews WHERE game = ? AND plays < ?", (game_id, plays))
    db.execute(
        "INSERT INTO reviews VALUES (?, ?, ?, ?) ON CONFLICT (game, plays) DO UPDATE SET"
        " cause = coalesce(nullif(excluded.cause, 'unsure'), cause, excluded.cause),"
        " analysis = excluded.analysis",
        (game_id, plays, cause, analysis),
    )
