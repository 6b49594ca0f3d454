"""Hint's choice in face-up play, where the search may see every card because the player does.

The planner's plans come first, as they are the ones that a person would think of. The first after
which a short search still wins is advised. If there is none, the search's own win is.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice

from solitaire.klondike.position import Position
from solitaire.solver.advice.board import Board, knowledge_of
from solitaire.solver.advice.choice import choices
from solitaire.solver.advice.weights import weights_for
from solitaire.solver.search.exact import steps_to
from solitaire.solver.search.plan import Plan, PlanChecker, completed
from solitaire.solver.search.problem import Problem
from solitaire.solver.search.restricted import RestrictedGame
from solitaire.solver.search.strategy import decide
from solitaire.solver.seen import Seen
from solitaire.solver.steps import Steps, replay
from solitaire.solver.stock import Talons

_PLANS = 4
_STATES_FOR_A_PLAN = 1000
_STATES = 36_000  # With those for the plans, this is as long as the check of any other hint.


def winning_choice(position: Position, cancelled: Callable[[], bool] | None) -> Steps | None:
    """A plan that keeps the game winnable, or None to leave the choice to the planner."""
    stop = cancelled or bool
    if steps := _planned(position, stop):
        return steps
    steps = _searched(position, stop)
    return steps if steps and _leads_on(position, steps, stop) else None


def _planned(position: Position, stop: Callable[[], bool]) -> Steps:
    knowledge = knowledge_of(Seen.of(position), weights_for(position.rules))
    board = knowledge.board
    for steps in islice(choices(knowledge), _PLANS):
        if steps[0].goes_home and steps[0].card & board.face_up & board.home.safe:
            return steps
        if _win(replay(position, _cut(board, steps)), _STATES_FOR_A_PLAN, stop) is not None:
            return steps
    return ()


def _searched(position: Position, stop: Callable[[], bool]) -> Steps:
    plan = _win(position, _STATES, stop)
    return tuple(PlanChecker(Problem.of(position)).trimmed(plan)) if plan else ()


def _leads_on(position: Position, steps: Steps, stop: Callable[[], bool]) -> bool:
    """Whether the hints from this one on win, or reach a step that cannot be undone.

    A plan from the search is advised only if they do, so it can be part of no circle. The planner's
    plans make no circle either, whichever of them is chosen: see choice.py.
    """
    met = set()
    while steps and (board := Board.of(position)).key not in met:
        met.add(board.key)
        position = replay(position, steps[:1])
        if position.is_won or board.advances(steps[0].card):
            return True
        steps = _planned(position, stop) or _searched(position, stop)
    return False


def _cut(board: Board, steps: Steps) -> Steps:
    """The steps as far as the first that cannot be undone."""
    return next((steps[:n] for n, step in enumerate(steps, 1) if board.advances(step.card)), steps)


def _win(position: Position, states: int, stop: Callable[[], bool]) -> Plan | None:
    """Positions that differ only in cards that can go up and come down again share a search."""
    problem = Problem.of(position)
    tidying = steps_to(RestrictedGame(problem, Talons()).start())
    tidy = Problem.of(replay(position, tidying)).simplified()
    steps = _solved(tidy._replace(piles=tuple(sorted(tidy.piles))), states, stop)
    return None if steps is None else completed(problem, tidying + steps)


@lru_cache(maxsize=32)
def _solved(problem: Problem, states: int, stop: Callable[[], bool]) -> Plan | None:
    decision, _ = decide(problem, states, stop)
    return decision.win if decision else None
