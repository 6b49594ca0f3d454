"""Finds deals that can be won, graded by how often the casual player wins them.

The casual player cannot see the face-down cards. One of its wins, replayed under the rules, proves
that the deal can be won. An Expert deal is one that it never wins, and there the solver gives the
proof. The casual player's chances are seeded by the deal number and the solver's limit is in
states, so a deal always gets the same grade.
"""

from collections.abc import Callable, Iterator

from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS, Deal, numbered_deal, random_deal_number
from solitaire.klondike.notation import format_deal
from solitaire.klondike.rules import Rules
from solitaire.solver.chance import seeded
from solitaire.solver.grading.casual_player import play_casually
from solitaire.solver.grading.grades import Difficulty
from solitaire.solver.solve import solve
from solitaire.solver.steps import Step, replay
from solitaire.solver.verdict import Verdict

GAMES = 40
# Wins out of GAMES. Deals in the gaps get no grade, which keeps the grades apart.
WINS = {
    Difficulty.EASY: range(32, GAMES + 1),
    Difficulty.MEDIUM: range(12, 27),
    Difficulty.HARD: range(1, 4),
    Difficulty.EXPERT: range(1),
}
# Most deals are hopeless for the casual player. Giving up on one early loses only a candidate.
_GAMES_TO_FIRST_WIN = {Difficulty.EASY: 2, Difficulty.MEDIUM: 4, Difficulty.HARD: 20}
# About a tenth of a second, which is also the longest that a candidate delays a cancellation.
EXPERT_STATES = 3000


def casual_games(deal: Deal, rules: Rules) -> Iterator[list[Step] | None]:
    """The games that grade a deal: the steps of each win, and None for each loss."""
    # The deal number itself seeds the shuffle, so the casual player needs another seed.
    seed = deal.number + RANDOM_DEAL_NUMBERS.stop if deal.number else format_deal(deal)
    opening, chance = deal.opening(rules), seeded(seed)
    return (play_casually(opening, chance) for _ in range(GAMES))


def has_grade(number: int, rules: Rules, difficulty: Difficulty) -> bool:
    """Whether the deal is proved winnable and is of that grade."""
    deal = numbered_deal(number)
    opening, wanted = deal.opening(rules), WINS[difficulty]
    wins, proof = 0, None
    for played, steps in enumerate(casual_games(deal, rules), 1):
        if steps:
            wins, proof = wins + 1, steps
        if wins >= wanted.stop or wins + GAMES - played < wanted.start:
            return False
        if not wins and played == _GAMES_TO_FIRST_WIN.get(difficulty):
            return False
    if difficulty is Difficulty.EXPERT:
        return solve(opening, states=EXPERT_STATES).verdict is Verdict.WINNABLE
    return proof is not None and replay(opening, proof).is_won


def find_deal(
    rules: Rules, difficulty: Difficulty, *, cancelled: Callable[[], bool] | None = None
) -> int | None:
    """The number of a fresh random deal of that grade. None only if cancelled."""
    return first_of_grade(random_deal_number, rules, difficulty, cancelled)


def first_of_grade(
    next_number: Callable[[], int],
    rules: Rules,
    difficulty: Difficulty,
    cancelled: Callable[[], bool] | None,
) -> int | None:
    """The first number drawn whose deal is of that grade. None only if cancelled."""
    while not (cancelled and cancelled()):
        if has_grade(number := next_number(), rules, difficulty):
            return number
    return None
