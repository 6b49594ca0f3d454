"""Trophies, worked out from the stored games. A Reset keeps them, and help earns none."""

from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.features.progress.days import TaskState, marks
from solitaire.features.progress.statistics import streaks_after
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.grades import Level

QUICK_SECONDS, LIGHTNING_SECONDS, FEW_MOVES, HIGH_SCORE = 240, 150, 115, 5000


class Trophy(NamedTuple):
    key: str  # which `stats --json` prints, and which names its emblem in `assets/trophies`
    metal: str
    counter: str  # the name of the count that earns it
    needed: int = 1
    is_competitive: bool = False  # It is about a score, a time or a streak.


TROPHIES = (
    Trophy("first-win", "bronze", "wins"),
    Trophy("ten-wins", "bronze", "wins", 10),
    Trophy("hundred-wins", "silver", "wins", 100),
    Trophy("draw-one", "bronze", "draw_one"),
    Trophy("draw-three", "bronze", "draw_three"),
    Trophy("clean-win", "bronze", "clean"),
    Trophy("steady-hand", "gold", "clean", 25),
    Trophy("comeback", "bronze", "later_wins"),
    Trophy("streak", "bronze", "streak", 3, is_competitive=True),
    Trophy("long-streak", "gold", "streak", 7, is_competitive=True),
    Trophy("quick", "silver", "quick", is_competitive=True),
    Trophy("lightning", "gold", "lightning", is_competitive=True),
    Trophy("few-moves", "silver", "short"),
    Trophy("high-score", "silver", "high_score", is_competitive=True),
    Trophy("hard-deal", "silver", "hard"),
    Trophy("expert-deal", "gold", "expert"),
    Trophy("random-deals", "silver", "random", 5),
    Trophy("every-difficulty", "gold", "difficulties", 4),
    Trophy("vegas", "silver", "vegas"),
    Trophy("one-pass", "gold", "one_pass"),
    Trophy("first-crown", "bronze", "crowns"),
    Trophy("week-of-crowns", "silver", "days_in_a_row", 7, is_competitive=True),
    Trophy("thirty-crowns", "gold", "crowns", 30),
    Trophy("year-of-crowns", "gold", "months", 12),
    Trophy("first-challenge", "bronze", "challenges"),
    Trophy("hard-challenges", "gold", "hard_challenges", 5),
    Trophy("whole-day", "silver", "whole_days"),
    Trophy("first-puzzle", "bronze", "puzzles"),
    Trophy("many-puzzles", "silver", "puzzles", 25),
    Trophy("scholar", "gold", "puzzles", 80),
)

_WINS_WHERE = {
    "wins": "1",
    "draw_one": "draw = 1",
    "draw_three": "draw = 3",
    "clean": "is_clean",
    "quick": f"timed AND seconds <= {QUICK_SECONDS}",
    "lightning": f"timed AND seconds <= {LIGHTNING_SECONDS}",
    "short": f"moves <= {FEW_MOVES}",
    "high_score": f"scoring = 'standard' AND score >= {HIGH_SCORE}",
    "easy": "difficulty = 'easy'",
    "medium": "difficulty = 'medium'",
    "hard": "difficulty = 'hard'",
    "expert": "difficulty = 'expert'",
    "random": "difficulty IS NULL",
    "vegas": "scoring = 'vegas'",
    "one_pass": "scoring = 'vegas' AND draw = 1",
}
Counts = dict[str, int]


def trophy_counts(db: Connection, apart_from: int = 0) -> Counts:
    """All that the player has ever done, but for the game `apart_from`."""
    counts = _win_counts(db, apart_from) | _day_counts(db, apart_from)
    solved = "SELECT count(DISTINCT puzzle) FROM puzzle_tries WHERE is_solved"
    return counts | {"puzzles": db.execute(solved).fetchone()[0]}


def is_earned(trophy: Trophy, counts: Counts) -> bool:
    return counts[trophy.counter] >= trophy.needed


def share_done(trophy: Trophy, counts: Counts) -> float:
    return min(counts[trophy.counter] / trophy.needed, 1)


def _win_counts(db: Connection, apart_from: int) -> Counts:
    games = f"games WHERE house_rules = '' AND id != {apart_from:d}"
    sums = ", ".join(f"count(*) FILTER (WHERE {where})" for where in _WINS_WHERE.values())
    row = db.execute(f"SELECT {sums} FROM {games} AND counts_as = 'won'").fetchone()
    counts = dict(zip(_WINS_WHERE, row, strict=True))
    # A Reset only changes the sign of an order.
    ends = db.execute(
        f"SELECT abs(lost_order), 'lost' FROM {games} AND counts_as NOT NULL AND lost_order"
        f" UNION ALL SELECT abs(won_order), counts_as FROM {games} AND counts_as NOT NULL"
        " AND won_order ORDER BY 1"
    )
    return counts | {
        "streak": max(streaks_after([end for _order, end in ends])),
        "difficulties": sum(counts[each] > 0 for each in ("easy", "medium", "hard", "expert")),
        "later_wins": db.execute(f"SELECT count(*) FROM {games} AND is_later_win").fetchone()[0],
    }


def _day_counts(db: Connection, apart_from: int) -> Counts:
    earned = {task for task, state in marks(db, apart_from).items() if state is TaskState.EARNED}
    crowns = {day for day, task in earned if task == DAILY}
    begun = db.execute("SELECT day FROM games WHERE day NOT NULL AND is_begun_on_its_day")
    on_the_day = crowns & {date.fromisoformat(day) for (day,) in begun}
    longest = run = 0
    for day in sorted(on_the_day):
        run = run + 1 if day - timedelta(1) in on_the_day else 1
        longest = max(longest, run)
    return {
        "crowns": len(crowns),
        "days_in_a_row": longest,
        "months": len({(day.year, day.month) for day in crowns}),
        "challenges": len(earned) - len(crowns),
        "hard_challenges": sum(task == Level.HARD for _day, task in earned),
        "whole_days": sum(all((day, level) in earned for level in Level) for day in crowns),
    }
