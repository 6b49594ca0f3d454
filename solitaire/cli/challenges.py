"""solitaire pick --challenges"""

import json
from argparse import Namespace
from datetime import date

from solitaire.cli.arguments import CommandError
from solitaire.features.challenges.making import Challenge, challenges_of
from solitaire.features.challenges.words import goal_with_limit
from solitaire.klondike.notation import format_moves


def run(flags: Namespace) -> None:
    others = flags.difficulty, flags.count, flags.draw, flags.scoring, flags.puzzles, flags.course
    if any(others):
        raise CommandError("the date decides its challenges, so they take only --date and --json")
    for challenge in challenges_of(flags.date or date.today()):
        print(json.dumps(_as_json(challenge)) if flags.json else _in_words(challenge))


def _as_json(challenge: Challenge) -> dict[str, object]:
    return {
        "number": challenge.number,
        "draw": challenge.draw,
        "level": challenge.level,
        "moves": format_moves(challenge.moves),
        "par": challenge.par,
        "goal": challenge.goal.as_json(),
    }


def _in_words(challenge: Challenge) -> str:
    deal = f"deal {challenge.number}, draw {challenge.draw}, par {challenge.par}"
    return f"{challenge.level}: {deal}. {goal_with_limit(challenge.goal)}"
