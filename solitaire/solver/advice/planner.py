"""The best plans for what the player knows, made so that clicks do not change the best.

Where the stock is known, the best line through each stock card is searched for on its own, and
never from where the waste now stands. Only then is the way to that card charged for. A click
towards the best plan's card takes as much off its charge as off any other, and brings no new
card into reach, so that plan stays the best until its card is played.
"""

from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from operator import or_
from typing import NamedTuple

from solitaire.solver.advice.appraiser import Appraiser
from solitaire.solver.advice.beam import Branch, extended, grow, may_follow, root
from solitaire.solver.advice.board import Board, Knowledge, Outlook
from solitaire.solver.advice.weights import Weights
from solitaire.solver.running import collector_paused
from solitaire.solver.steps import Step, Steps
from solitaire.solver.stock import Trip, stops

_DEPTH = 13
_LEAD_IN_WIDTH = 4  # for the steps before the first stock card
_LEAD_IN_DEPTH = 6
# The bonus for a plan that turns up a card. With the stock known, a game without one is lost.
WAY_ON = 1000.0
UNITS = 1000  # in a point of value; with whole numbers, rounding decides no tie


class RatedPlan(NamedTuple):
    value: float
    steps: Steps
    charge: int = 0  # in UNITS: what the way to its first stock card has taken off the value


@lru_cache(maxsize=64)  # the same view comes up in every layout of the unseen cards
def ranked_plans(knowledge: Knowledge) -> list[RatedPlan]:
    """The plans found, best first. Several may share a first step."""
    search = _plans_for_now if knowledge.outlook.stock_unseen else _plans_for_known_stock
    with collector_paused():
        plans = search(knowledge)
        _appraiser(knowledge.outlook).forget()
    return plans


def _plans_for_known_stock(knowledge: Knowledge) -> list[RatedPlan]:
    board, outlook = knowledge
    talon, planner = board.talon, _planner(board.with_waste(0, None), outlook)
    ranked = [(-round(UNITS * plan.value), 0, plan.steps, 0) for plan in planner.without_stock]
    most_redeals = 1 if talon.redeals is None else talon.redeals
    for place, trip in stops(len(talon.order), talon.waste, talon.draw, most_redeals):
        if (card := talon.order[place]) & planner.playable:
            left = talon.redeals - trip.redeals if talon.redeals else talon.redeals
            for plan, certainty in planner.through(card, left):
                charge = int(certainty * charge_for(trip, outlook.weights))
                ranked.append((charge - round(UNITS * plan.value), trip.clicks, plan.steps, charge))
    best: dict[Steps, RatedPlan] = {}
    for loss, _, steps, charge in sorted(ranked):
        best.setdefault(steps, RatedPlan(-loss / UNITS, steps, charge))
    return list(best.values())


def charge_for(trip: Trip, weights: Weights) -> int:
    return (
        round(-UNITS * weights.click) * trip.clicks + round(-UNITS * weights.redeal) * trip.redeals
    )


def _plans_for_now(knowledge: Knowledge) -> list[RatedPlan]:
    """With new stock cards to look forward to, a plan may end anywhere."""
    board, outlook = knowledge
    appraiser = _appraiser(outlook)
    lines = grow(appraiser, [root(appraiser, board)], int(outlook.weights.width) // 2, _DEPTH)
    return sorted(
        (_plan(board, outlook, line) for line in _best_by_first_step(outlook, lines[1:])),
        reverse=True,
    )


class _Planner:
    """Plans for a known stock, wherever its waste stands."""

    def __init__(self, board: Board, outlook: Outlook) -> None:
        self._board, self._outlook = board, outlook
        appraiser, in_stock = _appraiser(outlook), board.talon.cards
        lead_ins = grow(
            appraiser,
            [root(appraiser, board)],
            _LEAD_IN_WIDTH,
            _LEAD_IN_DEPTH,
            in_stock,
        )
        advancing = _best_by_first_step(outlook, [line for line in lead_ins if line.advanced])
        self.without_stock = [_plan(board, outlook, line) for line in advancing]
        self._lead_ins = [
            (line, fitting := line.board.openings()[0], fitting | line.board.home.next_up)
            for line in lead_ins
        ]
        self.playable = in_stock & reduce(or_, [usable for _, _, usable in self._lead_ins])
        # With no card face down, the game is all but won.
        width = int(outlook.weights.width) // (1 if outlook.depths else 3)
        self._width = max(2, width // max(2, _most_in_reach(board, self.playable)))
        self._found: dict[tuple[int, int | None], list[tuple[RatedPlan, float]]] = {}

    def through(self, card: int, redeals_left: int | None) -> list[tuple[RatedPlan, float]]:
        """The best plans that play this stock card first, each with how much that step counts."""
        if (card, redeals_left) not in self._found:
            starts = list(self._starts(card, redeals_left))
            # The card played at once always stays, so that a playable card always has a plan.
            starts.sort(key=lambda line: (len(line.steps) > 1, -line.rank))
            lines = grow(_appraiser(self._outlook), starts[: self._width], self._width, _DEPTH)
            self._found[card, redeals_left] = [
                (_plan(self._board, self._outlook, line), self._certainty_at(card, line.steps))
                for line in _best_by_first_step(self._outlook, lines)
            ]
        return self._found[card, redeals_left]

    def _starts(self, card: int, redeals_left: int | None) -> Iterator[Branch]:
        """Each lead-in that the card can follow, with the card played."""
        appraiser = _appraiser(self._outlook)
        for line, fitting, usable in self._lead_ins:
            if not card & usable:
                continue
            for option in appraiser.stock_options(line.board, card, fitting, with_trips=False):
                if line.took_down and not may_follow(line.steps[-1], line.board, option.step):
                    continue
                board = line.board.play(option.step, self._outlook.free_passes)
                if redeals_left is not None:
                    board = board.with_waste(board.talon.waste, redeals_left)
                yield extended(appraiser, line, option, board)

    def _certainty_at(self, card: int, steps: Steps) -> float:
        certainty = 1.0
        for step in steps:
            if step.card == card:
                break
            if step.card & self._board.blockers:
                certainty *= self._outlook.weights.later
        return certainty


_appraiser = lru_cache(maxsize=1)(Appraiser)
# Every click on the way to a stock card asks for the same plans.
_planner = lru_cache(maxsize=2)(_Planner)


def _plan(board: Board, outlook: Outlook, line: Branch) -> RatedPlan:
    haste = outlook.weights.haste if _is_hasty(board, line.steps) else 0.0
    return RatedPlan(_worth(outlook, line) + haste, line.steps)


def _worth(outlook: Outlook, line: Branch) -> float:
    turns_up = line.certainty < 1
    return line.value + WAY_ON if turns_up and not outlook.stock_unseen else line.value


def _is_hasty(board: Board, steps: Steps) -> bool:
    """Whether the first step could as well wait until a card has been turned up."""
    first, *others = steps
    turn_up = next((n for n, step in enumerate(steps) if step.card & board.blockers), 0)
    if not turn_up:
        return False
    others.insert(turn_up, first)
    # Until another is played, the first step's stock card is in reach wherever the waste stands.
    in_hand = first.card
    for step in others:
        fitting, rising = board.openings()
        if step.card & (board.face_up | board.home.cards):
            legal = rising if step.goes_home else fitting & (board.face_up | board.home.tops)
        else:
            legal = board.home.next_up if step.goes_home else fitting
            legal &= board.talon.reach | in_hand
            in_hand = 0
        if not step.card & legal:
            return False
        board = board.play(step)
    return True


def _best_by_first_step(outlook: Outlook, lines: list[Branch]) -> list[Branch]:
    best: dict[Step, Branch] = {}
    for line in sorted(lines, key=partial(_worth, outlook), reverse=True):
        if not line.took_down:
            best.setdefault(line.steps[0], line)
    return list(best.values())


def _most_in_reach(board: Board, cards: int) -> int:
    """The most of these stock cards that are in reach from any one size of the waste."""
    wastes = range(1, board.talon.draw + 1)
    return max((board.with_waste(n, None).talon.reach & cards).bit_count() for n in wastes)
