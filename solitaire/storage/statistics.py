"""Statistics, all derived from the stored games."""

from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any, NamedTuple

from solitaire.klondike.rules import Scoring
from solitaire.options import RANDOM_DEALS
from solitaire.storage.games import HAS_RULES
from solitaire.storage.options import write_option

BEST_SCORES = 5
_TREND_POINTS = 40
_LATEST_DATE = 32e9  # seconds from 1970: some systems convert no later time
_START = "statistics_start_after"
# A reset deletes nothing: it only leaves out the games that had ended by then.
_ENDED_SINCE_RESET = (
    f"ended_order > (SELECT coalesce(max(value + 0), 0) FROM options WHERE name = '{_START}')"
)
_SINCE_RESET = f"(outcome IS NULL OR {_ENDED_SINCE_RESET})"
_HAS_FIGURES = " AND ".join(f"typeof({name}) = 'integer'" for name in ("score", "seconds", "moves"))
_CROWNED = "daily IS NOT NULL AND outcome = 'won' AND NOT assisted AND NOT preplayed"

# Each game is read as one letter, so that 100,000 of them are one string to count in.
_RESULTS = ("won", "lost", "in progress", "assisted won", "assisted lost", "assisted in progress")
_KINDS = ("easy", "medium", "hard", "expert", RANDOM_DEALS)
# Once it has had help, taking a lost game up again does not put its loss off.
_LETTER = f"""char(48 + 3 * (assisted != 0) + CASE
    WHEN outcome = 'lost' THEN 1 WHEN outcome = 'won' THEN 0
    WHEN (assisted OR reviewed) AND {_ENDED_SINCE_RESET} THEN 1 ELSE 2
END + {len(_RESULTS)} * CASE difficulty
    WHEN 'easy' THEN 0 WHEN 'medium' THEN 1 WHEN 'hard' THEN 2 WHEN 'expert' THEN 3 ELSE 4
END)"""
_AS_RESULTS = {48 + code: "wl-WL_"[code % len(_RESULTS)] for code in range(6 * len(_KINDS))}


class Scope(NamedTuple):
    """The rule sets to count, where None is any. A `Rules` is one too."""

    draw: int | None = None
    scoring: Scoring | None = None


class BestScore(NamedTuple):
    score: int
    day: date


class Records(NamedTuple):
    best_scores: list[BestScore]
    best_seconds: int | None
    fewest_moves: int | None


class PlayedAndWon(NamedTuple):
    played: int
    won: int


class Statistics(NamedTuple):
    """An assisted loss is a loss. An assisted win is played, but neither won nor lost."""

    played: int
    won: int
    lost: int
    current_streak: int  # negative for a run of losses
    longest_winning_streak: int
    longest_losing_streak: int
    trend: list[float]  # the win rate so far, at evenly spaced points of the history
    assisted_played: int
    assisted_won: int
    clean_wins: int  # without undo or hints
    average_seconds: int | None  # of a win
    average_moves: int | None
    by_difficulty: dict[str, PlayedAndWon]
    records: Records

    @property
    def in_progress(self) -> int:
        return self.played - self.won - self.lost - self.assisted_won

    @property
    def win_rate(self) -> float | None:
        return self.trend[-1] if self.trend else None


AnyRules = tuple[int | None, Scoring | None]


def statistics(db: Connection, scope: AnyRules, apart_from: int = 0) -> Statistics:
    """The records leave out the game `apart_from`."""
    games, where = _games_in(scope)
    (letters,) = db.execute(
        f"SELECT coalesce(group_concat(letter, ''), '')"
        f" FROM (SELECT {_LETTER} letter FROM {games} ORDER BY ended_order)",
        where,
    ).fetchone()
    results = letters.translate(_AS_RESULTS)
    ended = results.replace("L", "l").replace("-", "").replace("_", "")
    winning, losing = ended.replace("W", "l").split("l"), ended.replace("W", "").split("w")
    points = min(len(ended), _TREND_POINTS)
    ends = [len(ended) * point // points for point in range(1, points + 1)]
    sets_record = "NOT replayed AND id != :apart_from"
    clean, *averages, best_seconds, fewest_moves = db.execute(
        "SELECT total(clean != 0), round(avg(seconds)), round(avg(moves)),"
        f" min(iif(timed AND {sets_record}, seconds, NULL)), min(iif({sets_record}, moves, NULL))"
        f" FROM {games} AND outcome = 'won' AND NOT assisted AND {_HAS_FIGURES}",
        where | {"apart_from": apart_from},
    ).fetchone()
    average_seconds, average_moves = (None if value is None else int(value) for value in averages)
    return Statistics(
        played=len(results),
        won=ended.count("w"),
        lost=ended.count("l"),
        current_streak=len(winning[-1]) or -len(losing[-1]),
        longest_winning_streak=max(map(len, winning)),
        longest_losing_streak=max(map(len, losing)),
        trend=[ended.count("w", 0, end) / end for end in ends],
        assisted_played=sum(map(results.count, "WL_")),
        assisted_won=results.count("W"),
        clean_wins=int(clean),
        average_seconds=average_seconds,
        average_moves=average_moves,
        by_difficulty={kind: _tally(letters, place) for place, kind in enumerate(_KINDS)},
        records=Records(_best_scores(db, scope, apart_from), best_seconds, fewest_moves),
    )


def vegas_balance(db: Connection, apart_from: int = 0) -> int:
    """What all cumulative Vegas deals have won or cost."""
    query = (
        "SELECT total(iif(assisted, coalesce(banked, score), score)) FROM games"
        f" WHERE cumulative = 1 AND id != ? AND {_SINCE_RESET}"
    )
    return int(db.execute(query, (apart_from,)).fetchone()[0])


def crowned_days(db: Connection, first: date, last: date) -> set[str]:
    """The days whose deal has been won without help, on whichever day."""
    query = f"SELECT daily FROM games WHERE {_CROWNED} AND daily BETWEEN ? AND ?"
    return {day for (day,) in db.execute(query, (first.isoformat(), last.isoformat()))}


def daily_streak(db: Connection, today: date) -> int:
    """How many days in a row the deal was won on its own day, up to today or yesterday."""
    won = db.execute(
        "SELECT daily FROM games INDEXED BY games_by_day"
        f" WHERE {_CROWNED} AND won_on = daily AND {_ENDED_SINCE_RESET}"
    )
    days = {day for (day,) in won}
    last = today if today.isoformat() in days else today - timedelta(1)
    streak = 0
    while (last - timedelta(streak)).isoformat() in days:
        streak += 1
    return streak


def reset(db: Connection) -> None:
    write_option(db, _START, db.execute("SELECT ended - 1 FROM next_order").fetchone()[0])


def _games_in(scope: AnyRules) -> tuple[str, dict[str, Any]]:
    """What follows FROM, for the games that count, and its parameters."""
    where = {name: value for name, value in zip(Scope._fields, scope, strict=True) if value}
    is_one_rule_set = len(where) == len(Scope._fields)
    index, rules = ("games_by_rules", []) if is_one_rule_set else ("games_by_end", [HAS_RULES])
    rules += (f"{name} = :{name}" for name in where)
    counts = f"counted = 1 AND preplayed = 0 AND {_SINCE_RESET}"
    return f"games INDEXED BY {index} WHERE {' AND '.join(rules)} AND {counts}", where


def _tally(letters: str, kind: int) -> PlayedAndWon:
    counts = [letters.count(chr(48 + len(_RESULTS) * kind + n)) for n in range(len(_RESULTS))]
    return PlayedAndWon(sum(counts), counts[0])


def _best_scores(db: Connection, scope: AnyRules, apart_from: int) -> list[BestScore]:
    """Scores of different kinds do not compare."""
    if scope[1] in (None, Scoring.NONE):
        return []
    games, where = _games_in(scope)
    best = (
        f"SELECT id FROM {games} AND outcome IS NOT NULL AND NOT (assisted OR replayed)"
        f" AND id != :apart_from AND typeof(score) = 'integer'"
        f" ORDER BY score DESC, ended_order LIMIT {BEST_SCORES}"
    )
    rows = db.execute(
        f"SELECT score, ended_at FROM games WHERE id IN ({best})"
        f" AND ended_at BETWEEN 0 AND {_LATEST_DATE} ORDER BY score DESC, ended_order",
        where | {"apart_from": apart_from},
    )
    return [BestScore(int(score), date.fromtimestamp(when)) for score, when in rows]
