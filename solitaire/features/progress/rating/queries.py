"""What a rating is worked out from. The rating itself is never stored."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.klondike.standing import Result

GAMES_READ = 400


class Strength(NamedTuple):
    """How hard a deal is, as found by simulated play."""

    casual_wins: int
    is_winnable: bool  # as far as a short search can prove


class EndedGame(NamedTuple):
    deal: str
    number: str | None
    result: Result
    log: str  # only of a win with an undo or a hint
    strength: Strength | None  # where it is stored


def ended_games(db: Connection, draw: int) -> list[EndedGame]:
    """The latest games that count in the statistics, newest first, without Vegas or house rules."""
    rows = db.execute(
        """WITH latest AS (
            SELECT id, coalesce(won_order, lost_order) place FROM games
            WHERE draw = :draw AND scoring IN ('standard', 'none') AND house_rules = ''
                AND counts_as IN ('won', 'lost', 'assisted win')
                AND coalesce(lost_order, won_order) > 0  -- since a Reset
            ORDER BY place DESC, id DESC LIMIT :count
        ) SELECT games.deal, number, counts_as, iif(counts_as = 'won' AND NOT is_clean, log, ''),
            casual_wins, is_winnable
        FROM latest CROSS JOIN games USING (id) LEFT JOIN deal_strengths known
            ON known.deal = coalesce(number, games.deal) AND known.draw = :draw
        ORDER BY place DESC, id DESC""",
        {"draw": draw, "count": GAMES_READ},
    )
    return [
        EndedGame(deal, number, Result(result), log, None if wins is None else Strength(wins, can))
        for deal, number, result, log, wins, can in rows
    ]


def write_strengths(db: Connection, draw: int, strengths: Mapping[str, Strength]) -> None:
    """Store the strengths. Each key is a deal's number, or its cards if it has none."""
    rows = ((deal, draw, *strength) for deal, strength in strengths.items())
    db.executemany("INSERT OR IGNORE INTO deal_strengths VALUES (?, ?, ?, ?)", rows)
