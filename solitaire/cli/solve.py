"""solitaire solve"""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import nullcontext

from tqdm import tqdm

from solitaire.cli.arguments import CommandError, deals_of
from solitaire.klondike.errors import RefusalError
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import format_moves
from solitaire.klondike.position import Position
from solitaire.solver.hints import follow_hints
from solitaire.solver.most_cards import most_cards
from solitaire.solver.short_win import short_win
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict
from solitaire.ui.words.refusals import refusal_text


def run(flags: Namespace) -> None:
    positions = _read_all(flags)
    is_quiet = len(positions) == 1 or not sys.stderr
    # With `disable=None` the bar shows on a terminal only.
    with tqdm(positions, unit="deal", leave=False, disable=is_quiet or None) as bar:
        for position in bar:
            started = time.perf_counter()
            answer, text = _answer(position, flags)
            answer["seconds"] = round(time.perf_counter() - started, 3)
            with bar.external_write_mode() if not bar.disable else nullcontext():
                print(json.dumps(answer) if flags.json else text.strip(), flush=True)


def _read_all(flags: Namespace) -> list[Position]:
    """Every deal is read first, so that a mistake is refused before any time is spent."""
    positions: list[Position] = []
    for count, deal in enumerate(flags.deals, 1):
        try:
            positions += (posted.record.position for posted in deals_of(deal, flags))
        except RefusalError as refusal:
            if len(flags.deals) == 1:
                raise
            place = f"deal {count} of {len(flags.deals)}"
            raise CommandError(f"{place}: {refusal_text(refusal)}") from None
    return positions


def _answer(position: Position, flags: Namespace) -> tuple[dict[str, object], str]:
    """The answer for JSON, and as text."""
    if not flags.most_cards:
        verdict, moves = _solution(position, flags)
        line = format_moves(moves)
        return {"verdict": verdict, "moves": line}, f"{verdict} {line}"
    most = most_cards(position, seconds=flags.seconds)
    line = format_moves(most.moves)
    answer = {"verdict": most.verdict, "moves": line, "cards": most.cards, "proved": most.proved}
    return answer, f"{most.cards} {'proved' if most.proved else 'unproved'} {line}"


def _solution(position: Position, flags: Namespace) -> tuple[Verdict, Sequence[Move]]:
    if flags.no_peek:
        moves, won = follow_hints(position)
        return Verdict.WINNABLE if won else Verdict.UNKNOWN, moves
    solution = (short_win if flags.short else solve)(position, seconds=flags.seconds)
    return solution.verdict, solution.moves
