"""The commands and their flags."""

import math
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from datetime import date
from typing import NoReturn

from solitaire import __version__, lazy
from solitaire.cli.arguments import CommandError
from solitaire.common.error_log import complain
from solitaire.klondike.errors import RefusalError
from solitaire.klondike.rules import REDEAL_LIMITS, Scoring
from solitaire.solver.grading.grades import Difficulty
from solitaire.ui.words.refusals import refusal_text

_DEAL = "a deal number, 156 digits, or a file with either or a record (- is standard input)"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(message)
        self.exit(2)


def run(arguments: Sequence[str]) -> int:
    flags = _parser().parse_args(arguments)
    try:
        command = getattr(lazy, f"cli_{flags.command.replace('-', '_')}")
        return command.run(flags) or 0
    except RefusalError as refusal:
        message = refusal_text(refusal)
    except CommandError as refusal:
        message = str(refusal)
    complain(message)
    return 2


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="solitaire",
        description="Klondike. With no command, opens the window on the game in progress.",
    )
    parser.add_argument("--version", action="version", version=f"solitaire {__version__}")
    _add_rules(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parser.set_defaults(
        command="play", deal=None, draw=None, scoring=None, redeals=None, face_up=None
    )

    def command(name: str, summary: str, rules: bool = True, json: bool = True) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        if rules:
            _add_rules(added)
        if json:
            added.add_argument("--json", action="store_true", help="print JSON")
        return added

    play = command("play", "open the window on a deal", json=False)
    play.add_argument("deal", metavar="DEAL", help=_DEAL)

    show = command("show", "print the record of a deal, or of the game played last")
    show.add_argument("deal", metavar="DEAL", nargs="?", help=_DEAL)

    command("stats", "print the statistics", rules=False)

    solve = command("solve", "say whether each deal can be won, and how")
    solve.add_argument("deals", metavar="DEAL", nargs="+", help=_DEAL)
    _add_seconds(solve, "for each deal")
    task = solve.add_mutually_exclusive_group()
    task.add_argument("--short", action="store_true", help="spend the time on a shorter win")
    task.add_argument("--no-peek", action="store_true", help="follow Hint instead of searching")
    task.add_argument(
        "--most-cards",
        action="store_true",
        help="find the most cards that can reach the foundations",
    )

    review = command("review", "say where a record's game was lost, and why")
    review.add_argument("deal", metavar="DEAL", help=_DEAL)
    _add_seconds(review, "for the cause, and again for the most cards and for --move")
    review.add_argument(
        "--move", type=_count, metavar="N", help="judge that move instead of the losing one"
    )

    pick = command(
        "pick", "print the numbers of deals that can be won, puzzles or challenges", json=False
    )
    pick.add_argument(
        "--difficulty", type=str.lower, choices=[*map(str, Difficulty)], help="default: medium"
    )
    pick.add_argument("--count", type=_count, metavar="N", help="how many (default: 1)")
    pick.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="that day's daily deal")
    pick.add_argument("--course", action="store_true", help="the course's puzzles, in order")
    pick.add_argument("--puzzles", action="store_true", help="the puzzles outside the course")
    pick.add_argument("--challenges", action="store_true", help="those of --date, or of today")
    pick.add_argument("--json", action="store_true", help="a line for each puzzle or challenge")

    command("add-to-menu", "add the game to the Linux applications menu", rules=False, json=False)
    return parser


def _add_rules(parser: ArgumentParser) -> None:
    # With no default here, a flag counts whether it stands before or after the command.
    parser.add_argument(
        "--draw", type=int, choices=[1, 3], default=SUPPRESS, help="cards drawn at a time"
    )
    parser.add_argument(
        "--scoring",
        type=str.lower,
        choices=[*map(str, Scoring)],
        default=SUPPRESS,
        help="Vegas also limits the redeals",
    )
    parser.add_argument(
        "--redeals",
        type=str.lower,
        choices=[*REDEAL_LIMITS],
        default=SUPPRESS,
        help="a limit in place of the one that the scoring gives",
    )
    parser.add_argument(
        "--face-up", action="store_true", default=SUPPRESS, help="every card can be seen"
    )


def _add_seconds(parser: ArgumentParser, scope: str) -> None:
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=10.0,
        metavar="S",
        help=f"time limit {scope} (default: 10)",
    )


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31") from None
