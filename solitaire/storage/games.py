"""Games as rows: the opening deal and the timed moves."""

import time
from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import Any

from solitaire.klondike.facts import GameFacts, Win
from solitaire.klondike.game import Game, Step, TimedMove
from solitaire.klondike.notation import format_digits, parse_digits, parse_move
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring

Row = dict[str, Any]
_FLAGS = ("timed", "cumulative", "preplayed", "counted", "reviewed", "assisted")
_FACTS = ("id", "difficulty", "daily", "played_at")


class UnreadableGameError(Exception):
    """The store is sound, but this game's rows make no game."""


def game_row(game: Game, *, left: bool = False) -> Row:
    """The game as it stands. A game that is `left` for another, unwon, is lost."""
    facts = game.facts
    outcome = "won" if facts.win else "lost" if left else None
    score, seconds, moves, ended_at = facts.win or (
        (game.score, game.seconds, game.cursor, time.time() if left else None)
    )
    return {name: getattr(facts, name) for name in _FACTS + _FLAGS} | {
        "deal": format_digits(game.deal),
        "number": game.deal.number and str(game.deal.number),
        "draw": game.rules.draw,
        "scoring": game.rules.scoring.value,
        "cursor": game.cursor,
        "clock_ms": game.clock.elapsed_ms,
        "on_table": not (left or game.is_won),
        "outcome": outcome,
        "ended_at": ended_at,
        "score": score,
        "seconds": seconds,
        "moves": moves,
    }


def write_game(db: Connection, row: Row, steps: Sequence[Step], stored: Sequence[Step]) -> None:
    """Write the row, and the steps that differ from those already `stored`."""
    changing = ", ".join(f"{name} = :{name}" for name in row if name != "id")
    if not db.execute(f"UPDATE games SET {changing} WHERE id = :id", row).rowcount:
        values = ", ".join(f":{name}" for name in row)
        db.execute(f"INSERT INTO games ({', '.join(row)}) VALUES ({values})", row)
        stored = ()
    # History only ever changes at its end, so the last shared step marks all that is shared.
    first_new = max(min(len(steps), len(stored)), 1)
    while first_new > 1 and steps[first_new - 1] is not stored[first_new - 1]:
        first_new -= 1
    db.execute("DELETE FROM moves WHERE game = ? AND ply >= ?", (row["id"], first_new))
    db.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
        (
            (row["id"], ply, str(step.move), step.at_ms, step.chained)
            for ply, step in enumerate(steps[first_new:], first_new)
        ),
    )


def read_game(db: Connection, game_id: int, now: Callable[[], float] = time.monotonic) -> Game:
    with db:
        db.execute("BEGIN")  # the row and its moves from one moment, while a window plays on
        found = db.execute("SELECT * FROM games WHERE id = ?", (game_id,))
        row = dict(zip((c[0] for c in found.description), found.fetchone() or (), strict=False))
        moves = db.execute(
            "SELECT move, at_ms, chained FROM moves WHERE game = ? ORDER BY ply", (game_id,)
        ).fetchall()
    try:
        return _game(row, moves, now)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise UnreadableGameError(f"the stored game is damaged ({error})") from error


def _game(row: Row, moves: list[tuple[str, int, int]], now: Callable[[], float]) -> Game:
    facts = GameFacts(id=row["id"], played_at=float(row["played_at"]))
    facts.difficulty, facts.daily = (
        row[name] and str(row[name]) for name in ("difficulty", "daily")
    )
    for name in _FLAGS:
        setattr(facts, name, bool(row[name]))
    if row["outcome"] == "won":
        facts.win = Win(row["score"], row["seconds"], row["moves"], row["ended_at"])
    rules = Rules(row["draw"], Scoring(row["scoring"]))
    if rules not in RULE_SETS or row["cursor"] not in range(len(moves) + 1):
        raise ValueError("its rules or its moves are missing")
    return Game(
        parse_digits(row["deal"])._replace(number=row["number"] and int(row["number"])),
        rules,
        facts,
        (TimedMove(parse_move(move), int(at_ms), bool(chained)) for move, at_ms, chained in moves),
        cursor=row["cursor"],
        elapsed_ms=int(row["clock_ms"]),
        now=now,
    )


def games_on_table(db: Connection) -> list[int]:
    """The games in progress, last played first. Each window that was open leaves one.

    An untouched deal comes last, so a second window opened by accident displaces nothing.
    """
    rows = db.execute(
        "SELECT id FROM games WHERE on_table ORDER BY counted OR preplayed DESC, played_at DESC"
    )
    return [game_id for (game_id,) in rows]


def last_played(db: Connection) -> int | None:
    row = db.execute("SELECT id FROM games ORDER BY played_at DESC LIMIT 1").fetchone()
    return int(row[0]) if row else None


def take_off_table(db: Connection, game_id: int) -> None:
    db.execute("UPDATE games SET on_table = 0 WHERE id = ?", (game_id,))


def mark_reviewed(db: Connection, game_id: int) -> None:
    db.execute("UPDATE games SET reviewed = 1 WHERE id = ?", (game_id,))
