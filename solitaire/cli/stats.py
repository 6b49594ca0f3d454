"""solitaire stats"""

import json
from argparse import Namespace
from datetime import date

from solitaire.cli.arguments import reading_store
from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress.rating.estimate import Rating, rating_of
from solitaire.features.progress.rating.matches import matches
from solitaire.features.progress.rating.queries import ended_games
from solitaire.features.progress.rating.words import basis_text, rating_name, title_of
from solitaire.features.progress.statistics import (
    HOUSE_RULES,
    Scope,
    Statistics,
    daily_streak,
    statistics,
)
from solitaire.features.progress.trophies import TROPHIES, is_earned, trophy_counts
from solitaire.features.progress.words import difficulty_rows, result_rows, win_rows, won_of
from solitaire.klondike.rules import RULE_SETS
from solitaire.ui.words.figures import dollars, rules_name, score_text


def run(flags: Namespace) -> None:
    with reading_store() as db:
        total, by_rules = statistics(db, Scope()), {r: statistics(db, r) for r in RULE_SETS}
        house = statistics(db, HOUSE_RULES)
        balance, streak = vegas_balance(db), daily_streak(db, date.today())
        counts = trophy_counts(db)
        ended = {draw: ended_games(db, draw) for draw in (3, 1)}
    # Rating can take seconds, so it is done with the store closed, as a window may want to write.
    ratings = {draw: rating_of(matches(games, draw)) for draw, games in ended.items()}
    if flags.json:
        rule_sets = [
            {"draw": rules.draw, "scoring": rules.scoring} | _as_json(figures)
            for rules, figures in by_rules.items()
        ]
        overall = {"played": total.played, "won": total.won, "total": _as_json(total)}
        others = {"vegas_balance": balance, "daily_streak": streak, "rule_sets": rule_sets}
        others["house_rules"] = _as_json(house)
        rated = [_rating_as_json(draw, rating) for draw, rating in ratings.items()]
        done = {"puzzles_solved": counts["puzzles"], "challenges_met": counts["challenges"]}
        trophies = [{"key": each.key, "earned": is_earned(each, counts)} for each in TROPHIES]
        print(json.dumps(overall | others | done | {"ratings": rated, "trophies": trophies}))
        return
    print(f"Played {total.played}, won {total.won}")
    if house.played:
        print(f"With house rules: played {house.played}, won {house.won}")
    if balance:
        print(f"Vegas balance {dollars(balance)}")
    if streak:
        print(f"Daily streak {streak}")
    for draw, rating in ratings.items():
        if rating:
            print(
                f"{rating_name(draw)}: {rating.points}, {title_of(rating)} ({basis_text(rating)})"
            )
    for rules, figures in by_rules.items():
        if figures.played:
            print(f"\n{rules_name(rules)}")
            rows = [*result_rows(figures), *win_rows(figures)]
            rows += difficulty_rows(figures, won_of)
            for score, day in figures.records.best_scores:
                rows.append(("Best score", f"{score_text(score, rules)} on {day}"))
            for label, value in rows:
                print(f"  {label:<27}{value}")


def _rating_as_json(draw: int, rating: Rating | None) -> dict[str, object]:
    return {
        "draw": draw,
        "rating": rating and rating.points,
        "title": rating and title_of(rating),
        "provisional": not rating or rating.is_provisional,
        "games": rating.matches if rating else 0,
    }


def _as_json(figures: Statistics) -> dict[str, object]:
    plain = {k: v for k, v in figures._asdict().items() if k not in ("trend", "records")}
    best = [{"score": score, "date": str(day)} for score, day in figures.records.best_scores]
    kinds = {kind: tally._asdict() for kind, tally in figures.by_difficulty.items()}
    derived = {"win_rate": figures.win_rate, "best_scores": best, "by_difficulty": kinds}
    return plain | figures.records._asdict() | derived
