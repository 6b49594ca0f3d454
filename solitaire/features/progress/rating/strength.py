"""How hard a deal is, by simulated play. A deal always gets the same answer."""

from solitaire.features.progress.rating.queries import Strength
from solitaire.klondike.deals import Deal
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grading import EXPERT_STATES, casual_games
from solitaire.solver.solve import solve
from solitaire.solver.steps import Step
from solitaire.solver.verdict import Verdict


def casual_wins(deal: Deal, rules: Rules) -> list[list[Step]]:
    """The wins among the very games that grade a deal, so that they agree with its grade."""
    return [*filter(None, casual_games(deal, rules))]


def strength_of(deal: Deal, draw: int) -> Strength:
    rules = Rules(draw)
    if wins := casual_wins(deal, rules):
        return Strength(len(wins), True)
    return Strength(0, solve(deal.opening(rules), states=EXPERT_STATES).verdict is Verdict.WINNABLE)
