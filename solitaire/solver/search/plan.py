"""A plan is a list of steps that wins. Here it is completed, checked and made into moves.

Where a `goal` is given, to win is only to bring that many cards home.
"""

from collections.abc import Iterator
from typing import TypeAlias

from solitaire.klondike.moves import COLUMN_PLACES, DRAW, Move
from solitaire.klondike.position import Position
from solitaire.solver.cardsets import (
    BIT,
    CARD,
    DECK,
    DECK_BITS,
    HIGHER,
    each,
    fitting,
    next_up,
    uncovered,
)
from solitaire.solver.search.exact import ExactGame
from solitaire.solver.search.problem import Problem
from solitaire.solver.steps import (
    TO_COLUMN,
    TO_HOME,
    Step,
    columns_for,
    is_at_hand,
    next_move,
    step_of,
)
from solitaire.solver.stock import Talons, trips

Plan: TypeAlias = list[Step]


def completed(problem: Problem, steps: list[Step]) -> Plan:
    """The steps leave every card face up and in reach. This adds the rest, lowest card first."""
    return steps + [TO_HOME[card] for card in each(DECK & ~_home_after(problem, steps))]


def topped_up(problem: Problem, steps: list[Step]) -> Plan:
    """The steps, and then every card of the reserve that can go home."""
    home, plan = _home_after(problem, steps), list(steps)
    reserve = problem.reserve & ~sum({step.card for step in steps})
    while rising := next_up(home) & reserve:
        home |= rising
        plan += [TO_HOME[card] for card in each(rising)]
    return plan


def _home_after(problem: Problem, steps: list[Step]) -> int:
    home = problem.home
    for card, goes_home in steps:
        home = home | card if goes_home else home & ~card
    return home


def without_step(plan: Plan, step: Step) -> Plan:
    """The plan without the card's next step, if that is the one given."""
    for index, planned in enumerate(plan):
        if planned.card == step.card:
            return plan[:index] + plan[index + 1 :] if planned == step else plan
    return plan


def without_card(plan: Plan, card: int) -> Plan:
    return [step for step in plan if step.card != card]


def carried_on(plan: Plan, move: Move, after: Position) -> Plan | None:
    """A plan that still wins after the move, if a small change to this one gives it."""
    variants = [plan]
    if (step := step_of(move)) is not None:
        taking_back = Step(step.card, not step.goes_home)
        variants += [without_step(plan, step), without_card(plan, step.card), [taking_back, *plan]]
    checker = PlanChecker(Problem.of(after))
    return next((other for other in variants if checker.length(other) is not None), None)


class PlanChecker:
    """Tries plans out from one position, far faster than the model could."""

    def __init__(self, problem: Problem, goal: int = DECK_BITS) -> None:
        self._problem, self._goal = problem, goal
        game = ExactGame(problem, Talons())
        self._anchors, self._under = game.anchors, game.under

    def length(self, plan: Plan) -> int | None:
        """The steps and the clicks on the stock that the plan takes, or None if it does not win."""
        _, laid, home, _, order, waste, redeals, draw = self._problem
        anchors, talon, in_talon = self._anchors, list(order), sum(order)
        moves = len(plan)
        for card, goes_home in plan:
            face_up = anchors | laid
            if card & in_talon:
                in_reach = trips(len(talon), waste, draw, redeals != 0)
                waste = talon.index(card)
                if (trip := in_reach.get(waste)) is None:
                    return None
                if redeals:
                    redeals -= trip.redeals
                moves += trip.clicks
                in_talon ^= talon.pop(waste)
            elif goes_home:
                if not card & face_up & uncovered(face_up, laid):
                    return None
            elif not (card & anchors or (card & home and not home & HIGHER[card])):
                return None

            if goes_home:
                if not card & next_up(home):
                    return None
                laid, home = laid & ~card, home | card
            else:
                if not card & fitting(uncovered(face_up, laid), face_up, anchors):
                    return None
                laid, home = laid | card, home & ~card
            if card & anchors:
                anchors ^= card | self._under[card.bit_length()]
        return moves if home.bit_count() >= self._goal else None

    def trimmed(self, plan: Plan) -> Plan:
        """The plan without the detours that it can do without."""
        shortest = self.length(plan)
        assert shortest is not None, "the search found a win that is none"
        index = len(plan)
        # Last to first, as dropping a step can leave the earlier ones that prepared it idle.
        while (index := index - 1) >= 0:
            for shorter in _shortcuts(plan, index):
                if (length := self.length(shorter)) is not None and length < shortest:
                    plan, shortest, index = shorter, length, min(index + 1, len(shorter))
                    break
        return plan


def _shortcuts(plan: Plan, index: int) -> Iterator[Plan]:
    """If a step's card moves again: the plan without that step, and without the next one too."""
    card = plan[index].card
    for later in range(index + 1, len(plan)):
        if plan[later].card == card:
            yield plan[:index] + plan[index + 1 : later] + plan[later + 1 :]
            yield plan[:index] + plan[index + 1 :]
            return


def line_of(position: Position, plan: Plan, goal: int = DECK_BITS) -> tuple[Move, ...]:
    """The plan as a person would play it. Every move is played on the model, and so is legal.

    The search gives no thought to the clicks between its steps. Here each card that is at hand
    moves at once, provided that the rest of the plan still wins and takes no longer.
    """
    plan = PlanChecker(Problem.of(position), goal).trimmed(plan)
    moves: list[Move] = []
    layouts = [_layout(position)]
    while position.cards_up < goal:
        plan = _reordered(position, plan, goal, after_draw=moves[-1:] == [DRAW])
        move = next_move(position, plan[0], plan)
        if move.card == CARD[plan[0].card]:
            plan = plan[1:]
        position = position.play(move)
        moves.append(move)
        layouts.append(_layout(position))
        # Moving a card early can undo the steps just played. Then they need not be shown.
        first_met = layouts.index(layouts[-1])
        del moves[first_met:], layouts[first_met + 1 :]
    return tuple(moves)


def _layout(position: Position) -> tuple[object, ...]:
    return position.waste, position.columns, position.hidden, position.stock, position.redeals_left


def _reordered(position: Position, plan: Plan, goal: int, after_draw: bool) -> Plan:
    """The plan, with the best start that makes it no longer."""
    checker = None
    for other in _starts(position, plan, after_draw):
        if other[0] == plan[0]:
            break
        checker = checker or PlanChecker(Problem.of(position), goal)
        length = checker.length(other)
        if length is not None and length <= (checker.length(plan) or 0):
            return other
    return plan


def _starts(position: Position, plan: Plan, after_draw: bool) -> Iterator[Plan]:
    """The plan, rearranged to start with each move that needs no draw and no shift, best first."""
    # A draw changes nothing for the column cards, which were tried before it.
    columns = [] if after_draw else [position.movable_at(place) for place in COLUMN_PLACES]
    runs = [run for run in (*columns, position.waste[-1:]) if run]
    for card in sorted((run[-1] for run in runs), key=BIT.__getitem__):
        if position.foundation_for(card):
            yield [TO_HOME[BIT[card]], *without_card(plan, BIT[card])]
    if not plan[0].goes_home and is_at_hand(position, CARD[plan[0].card]):
        return
    for card, *_ in runs:
        if columns_for(position, card):
            lay = TO_COLUMN[BIT[card]]
            yield [lay, *without_step(plan, lay)]
