"""Games as rows: the origin, the standing and the play log."""

import time
from collections.abc import Callable
from datetime import date
from itertools import count
from sqlite3 import Connection
from typing import Any

from solitaire.klondike.game import Game
from solitaire.klondike.notation import format_deal, parse_deal
from solitaire.klondike.play_log import Event, EventKind, Origin, parse_log
from solitaire.klondike.rules import Rules
from solitaire.klondike.standing import Result, standing
from solitaire.klondike.terms import TERMS

SINCE_RESET = "coalesce(lost_order, won_order, 1) > 0"  # a Reset makes these negative

_LISTED_KINDS = tuple(kind for kind, terms in TERMS.items() if terms.is_listed)
LISTED = f"result IS NOT NULL AND kind IN {_LISTED_KINDS}"

GameRow = dict[str, Any]
# Without the +, SQLite puts :deal into the first term too, and then misses the index.
SAME_DEAL = "substr(deal, 1, 18) = substr(:deal, 1, 18) AND +deal = :deal"


def game_row(game: Game) -> GameRow:
    """The game as it stands, for `write_game` on another thread."""
    origin, now = game.origin, standing(game)
    return {
        "id": game.id,
        **origin._asdict(),
        **dict(zip(("draw", "scoring", "house_rules"), origin.rules.stored, strict=True)),
        **now._asdict(),
        "deal": format_deal(origin.deal),
        "number": origin.deal.number and str(origin.deal.number),
        "day": origin.day and origin.day.isoformat(),
        "dealt_on": origin.dealt_on and origin.dealt_on.isoformat(),
        "on_table": not (game.is_won or now.is_left or game.is_put_away),
        "played_at": int(time.time()),
        "clock_ms": game.clock.elapsed_ms,
        "log": game.log.text,
        "plays": game.log.plays,
    }


def write_game(db: Connection, row: GameRow) -> list[Event]:
    """Store the game. Return the events that its log lacks, if its deal was tried or helped."""
    row = row.copy()
    row["id"], stored = place_for(db, row)
    if not (stored and continues(stored["log"], row["log"])):
        row |= _orders(db, row, stored)
        if not (stored and stored.items() <= row.items()):
            put_row(db, row)
    if row["is_helped"]:
        note_help(db, row["deal"])
    return _news_of_deal(db, row, stored)


def place_for(db: Connection, row: GameRow) -> tuple[int, GameRow]:
    """The id for the row, and what is stored there: another state of the game, or nothing.

    Where two windows or two computers have played on from one state, each way is a game. Their
    ids differ only in the last 20 bits, which are random.
    """
    query = f"SELECT id FROM games WHERE id = :id OR ({SAME_DEAL} AND id >> 20 = :id >> 20)"
    for (game_id,) in db.execute(f"{query} ORDER BY id != :id", row).fetchall():
        stored = stored_row(db, game_id)
        if _is_one_way(stored, row) or not game_of(stored):
            return game_id, stored
    return next(free for free in count(row["id"]) if not stored_row(db, free)), {}


def continues(later: str, earlier: str) -> bool:
    return later != earlier and later.startswith(earlier)


def _is_one_way(one: GameRow, other: GameRow) -> bool:
    """Nothing that follows a win changes the game, so the logs are compared only up to it."""
    shorter, longer = sorted(str(row["log"]).partition(" win ")[0] for row in (one, other))
    return bool(one["deal"] == other["deal"] and longer.startswith(shorter))


def stored_row(db: Connection, game_id: int, table: str = "games") -> GameRow:
    found = db.execute(f"SELECT * FROM {table} WHERE id = ?", (game_id,))
    return dict(zip((c[0] for c in found.description), found.fetchone() or (), strict=False))


def put_row(db: Connection, row: GameRow) -> None:
    columns = [column[0] for column in db.execute("SELECT * FROM games LIMIT 0").description]
    db.execute(f"REPLACE INTO games VALUES ({', '.join(f':{name}' for name in columns)})", row)


def read_game(
    db: Connection, game_id: int, now: Callable[[], float] = time.monotonic
) -> Game | None:
    return game_of(stored_row(db, game_id), now)


def game_of(row: GameRow, now: Callable[[], float] = time.monotonic) -> Game | None:
    """Replay the row into a game, or return None if the row is damaged."""
    try:
        origin = Origin(
            kind=row["kind"],
            deal=parse_deal(row["deal"])._replace(number=row["number"] and int(row["number"])),
            rules=Rules.from_stored(row["draw"], row["scoring"], row["house_rules"]),
            timed=bool(row["timed"]),
            cumulative=bool(row["cumulative"]),
            difficulty=row["difficulty"],
            day=row["day"] and date.fromisoformat(row["day"]),
            dealt_on=row["dealt_on"] and date.fromisoformat(row["dealt_on"]),
            task=row["task"],
        )
        log, elapsed_ms = parse_log(row["log"]), int(row["clock_ms"])
        game = Game(origin, log, game_id=row["id"], elapsed_ms=elapsed_ms, now=now)
        standing(game)  # raises if the log's values are damaged
    except (ValueError, TypeError, LookupError):
        return None
    return game


def games_on_table(db: Connection) -> list[int]:
    """The games in progress, last played first. One of an unknown kind is left unplayed."""
    rows = db.execute("SELECT id, kind FROM games WHERE on_table ORDER BY played_order DESC")
    return [game_id for game_id, kind in rows if kind in TERMS]


def is_final(db: Connection, game_id: int, deal: str) -> bool:
    """Whether a loss stands: another try of its deal has begun, or the coach has shown the deal."""
    later = f"SELECT 1 FROM games WHERE {SAME_DEAL} AND id >> 20 > :id >> 20 AND result NOT NULL"
    return is_helped(db, deal) or bool(db.execute(later, {"id": game_id, "deal": deal}).fetchone())


def last_played(db: Connection) -> int | None:
    row = db.execute("SELECT id FROM games ORDER BY played_order DESC LIMIT 1").fetchone()
    return row[0] if row else None


def note_resumed(db: Connection, game_id: int) -> None:
    """The next launch opens on this game. The log leaves that out, as it is no play."""
    latest = "(SELECT max(played_order) FROM games)"
    update = f"UPDATE games SET played_order = {latest} + 1 WHERE played_order < {latest}"
    db.execute(f"{update} AND id = ?", (game_id,))


def take_off_table(db: Connection, game_id: int) -> None:
    db.execute("UPDATE games SET on_table = 0 WHERE id = ?", (game_id,))


def note_help(db: Connection, deal: str) -> None:
    """Help belongs to the deal, and so to every game of it."""
    db.execute("INSERT OR IGNORE INTO helped_deals VALUES (?)", (deal,))


def is_helped(db: Connection, deal: str) -> bool:
    return bool(db.execute("SELECT 1 FROM helped_deals WHERE deal = ?", (deal,)).fetchone())


def _orders(db: Connection, row: GameRow, stored: GameRow) -> GameRow:
    """The columns that order the games. They follow the wall clock, but never go back with it."""
    (latest,) = db.execute("SELECT coalesce(max(played_order), 0) FROM games").fetchone()
    order = max(latest + 1, time.time_ns() // 1_000_000)
    has_won = row["result"] in (Result.WON, Result.ASSISTED_WIN) and row["counts_as"] != Result.LOST
    is_same = stored.get("log") == row["log"]
    return {
        "played_at": stored["played_at"] if is_same else row["played_at"],
        "played_order": stored["played_order"] if is_same else order,
        "lost_order": (stored.get("lost_order") or order) if row["times_left"] else None,
        "won_order": (stored.get("won_order") or order) if has_won else None,
    }


def _news_of_deal(db: Connection, row: GameRow, stored: GameRow) -> list[Event]:
    news = []
    tried = f"SELECT 1 FROM games WHERE {SAME_DEAL} AND id != :id AND result IS NOT NULL"
    if not stored.get("result") and db.execute(tried, row).fetchone():
        news.append(Event(EventKind.RETRY))
    if not row["is_helped"] and is_helped(db, row["deal"]):
        # The help came before whatever this write has added.
        since = stored.get("log", "").count("\n")
        news.append(Event(EventKind.REVIEW, 0, f"{(stored or row)['score']} {since}"))
    return news


def count_games(db: Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {LISTED}").fetchone()[0])
