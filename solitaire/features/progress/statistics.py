"""Statistics: the sums of the stored standings. No total is stored, so none can drift."""

from collections import Counter
from datetime import date, timedelta
from itertools import accumulate
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.standing import Result
from solitaire.options import DEAL_KINDS, RANDOM_DEALS
from solitaire.store.games import SINCE_RESET

BEST_SCORES = 5
_TREND_POINTS = 40


class Scope(NamedTuple):
    """The rule sets to count, where None is any."""

    draw: int | None = None
    scoring: Scoring | None = None
    has_house_rules: bool = False

    @classmethod
    def of(cls, rules: Rules) -> "Scope":
        """Where a game under these rules is counted."""
        return HOUSE_RULES if rules.has_house_rules else cls(rules.draw, rules.scoring)


HOUSE_RULES = Scope(has_house_rules=True)  # all such games together; no other scope has them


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
    later_wins: int  # deals that were won on a later try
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


AnyRules = Scope | Rules


def _conditions(scope: AnyRules) -> tuple[str, str, dict[str, object]]:
    """SQL for the scope's rules and for its counted games, and the values that they name."""
    given = (Scope.of(scope) if isinstance(scope, Rules) else scope)._asdict()
    rules = "".join(f"{name} = :{name} AND " for name in ("draw", "scoring") if given[name])
    rules += "(house_rules != '') = :has_house_rules AND "
    return rules, f"games WHERE {rules}counts_as IS NOT NULL AND {SINCE_RESET}", given


def records(db: Connection, scope: AnyRules, apart_from: int = 0) -> Records:
    _rules, games, given = _conditions(scope)
    games += f" AND sets_records AND id != {apart_from:d}"
    best_seconds, fewest_moves = db.execute(
        f"SELECT min(seconds) FILTER (WHERE timed), min(moves) FROM {games} AND counts_as = 'won'",
        given,
    ).fetchone()
    best = db.execute(
        f"SELECT score, ended_at FROM {games}"
        " AND :scoring != 'none'"  # also false for "any scoring", whose scores do not compare
        f" ORDER BY score DESC, coalesce(won_order, lost_order) LIMIT {BEST_SCORES}",
        given,
    )
    scores = [BestScore(score, date.fromtimestamp(when)) for score, when in best]
    return Records(scores, best_seconds, fewest_moves)


def statistics(db: Connection, scope: AnyRules, apart_from: int = 0) -> Statistics:
    """Add up the games in the scope. Only the records leave out the game `apart_from`."""
    rules, games, given = _conditions(scope)
    results, played, won = Counter[str](), Counter[str](), Counter[str]()
    assisted = 0
    for result, difficulty, count, with_help in db.execute(
        f"SELECT counts_as, difficulty, count(*), sum(is_assisted) FROM {games} GROUP BY 1, 2",
        given,
    ):
        kind = difficulty if difficulty in DEAL_KINDS else RANDOM_DEALS
        results[result] += count
        played[kind] += count
        if result == Result.WON:
            won[kind] += count
        assisted += with_help
    clean, average_seconds, average_moves = db.execute(
        "SELECT count(*) FILTER (WHERE is_clean),"
        " CAST(round(avg(seconds)) AS INTEGER), CAST(round(avg(moves)) AS INTEGER)"
        f" FROM {games} AND counts_as = 'won'",
        given,
    ).fetchone()
    (later_wins,) = db.execute(
        f"SELECT count(DISTINCT deal) FROM games later WHERE {rules}is_later_win AND won_order > 0"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE +counts_as = 'won' AND deal = later.deal"
        " AND substr(deal, 1, 18) = substr(later.deal, 1, 18))",
        given,
    ).fetchone()
    # A loss keeps its place in the streaks, whatever has become of the game since.
    ends = db.execute(
        f"SELECT lost_order, 'lost', counts_as FROM {games} AND lost_order > 0 UNION ALL"
        f" SELECT won_order, counts_as, counts_as FROM {games} AND won_order > 0 ORDER BY 1",
        given,
    ).fetchall()
    streaks = streaks_after([end for _order, end, _now in ends])
    return Statistics(
        played=results.total(),
        won=results[Result.WON],
        lost=results[Result.LOST],
        current_streak=streaks[-1],
        longest_winning_streak=max(streaks),
        longest_losing_streak=-min(streaks),
        trend=_trend([end == Result.WON for _order, end, now in ends if end == now]),
        assisted_played=assisted,
        assisted_won=results[Result.ASSISTED_WIN],
        clean_wins=clean,
        later_wins=later_wins,
        average_seconds=average_seconds,
        average_moves=average_moves,
        by_difficulty={kind: PlayedAndWon(played[kind], won[kind]) for kind in DEAL_KINDS},
        records=records(db, scope, apart_from),
    )


def crowned_days(db: Connection) -> set[date]:
    rows = db.execute("SELECT day FROM games WHERE day IS NOT NULL AND has_crown")
    return {date.fromisoformat(day) for (day,) in rows}


def daily_streak(db: Connection, today: date) -> int:
    """The days in a row that were begun on the day and won, up to today or yesterday."""
    rows = db.execute(
        "SELECT day FROM games WHERE day IS NOT NULL GROUP BY day"
        " HAVING max(is_begun_on_its_day) AND max(has_crown AND won_order > 0)"
    )
    days = {date.fromisoformat(day) for (day,) in rows}
    last, streak = today if today in days else today - timedelta(1), 0
    while last - timedelta(streak) in days:
        streak += 1
    return streak


def reset(db: Connection) -> None:
    """Reset the statistics. Nothing is deleted: each game that has ended is only marked."""
    db.execute(
        "UPDATE games SET lost_order = -abs(lost_order), won_order = -abs(won_order)"
        " WHERE lost_order > 0 OR won_order > 0"
    )


def streaks_after(ends: list[str]) -> list[int]:
    """The streak after each game. An assisted win ends a winning streak, and no other."""

    def after(streak: int, end: str) -> int:
        if end == Result.WON:
            return max(streak, 0) + 1
        if end == Result.LOST:
            return min(streak, 0) - 1
        return min(streak, 0)

    return [*accumulate(ends, after, initial=0)]


def _trend(wins: list[bool]) -> list[float]:
    so_far, points = [*accumulate(wins)], min(len(wins), _TREND_POINTS)
    ends = [len(wins) * point // points for point in range(1, points + 1)]
    return [so_far[end - 1] / end for end in ends]
