"""How hard a deal is, by simulated play. A deal always gets the same answer."""

import random

from solitaire.dealing.casual_player import play_casually
from solitaire.dealing.grading import EXPERT_STATES, GAMES
from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS, Deal
from solitaire.klondike.notation import format_deal
from solitaire.klondike.rules import Rules
from solitaire.solver.solve import solve
from solitaire.solver.steps import Step
from solitaire.solver.verdict import Verdict
from solitaire.storage.ratings import Strength


def casual_wins(deal: Deal, rules: Rules) -> list[list[Step]]:
    """The wins among the very games that grade a deal, so that they agree with its grade."""
    seed = deal.number + RANDOM_DEAL_NUMBERS.stop if deal.number else format_deal(deal)
    opening, chance = deal.opening(rules), random.Random(seed).random
    return [steps for _ in range(GAMES) if (steps := play_casually(opening, chance))]


def strength_of(deal: Deal, draw: int) -> Strength:
    rules = Rules(draw)
    if wins := casual_wins(deal, rules):
        return Strength(len(wins), True)
    return Strength(0, solve(deal.opening(rules), states=EXPERT_STATES).verdict is Verdict.WINNABLE)
