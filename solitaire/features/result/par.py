"""Par: the shortest win of the simulated players, none of whom sees a face-down card."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from solitaire.features.progress.rating.strength import casual_wins
from solitaire.klondike.deals import Deal
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.play_log import Origin
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import CHOSEN
from solitaire.solver.grading.grades import graded_as
from solitaire.solver.hints import follow_hints
from solitaire.solver.short_win import short_win
from solitaire.solver.steps import play_steps
from solitaire.worker.jobs import SEARCH_SECONDS

_STATES = 30_000  # for shortening a win


class Par(NamedTuple):
    moves: int | None  # None if no simulated player wins


def par_of(deal: Deal, rules: Rules, *, cancelled: Callable[[], bool] = bool) -> Par:
    # Without a score, Hint would spend redeals, and so moves, freely.
    origin = Origin(CHOSEN, deal, graded_as(rules))
    opening, wins = deal.opening(origin.rules), casual_wins(deal, origin.rules)
    lines = [play_steps(opening, steps)[0] for steps in wins]
    hinted, hints_win = follow_hints(opening, checked=False)
    if hints_win:
        lines.append(hinted)
    lengths = (_moves_to_win(Game(origin), line) for line in lines if not cancelled())
    return Par(min(lengths, default=None))


def shortest_known(record: Record, *, cancelled: Callable[[], bool] = bool) -> int:
    """The moves of the shortest win that is found soon, or of the record's own win."""
    found = short_win(
        record.opening, seconds=SEARCH_SECONDS, shortening=_STATES, cancelled=cancelled
    )
    lines = [found.moves, record.moves] if found.moves else [record.moves]
    origin = Origin(CHOSEN, record.deal, record.rules)
    return min(_moves_to_win(Game(origin), line) for line in lines)


def _moves_to_win(game: Game, line: Iterable[Move]) -> int:
    """Count the moves as a player's are, including those by which the game finishes itself."""
    for move in line:
        if game.is_won:
            break
        game.play(move)
    return game.cursor
