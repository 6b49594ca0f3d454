"""Tries the planner's choice against its rivals, in layouts of the face-down cards.

A plan is followed up to its first turn-up, which is the same in every layout. It is then charged
for each layout that the search could win before the plan and cannot win after it, and the best
value after all charges wins. Plans are tried only while they might be the best, so most calls try
just one, in a few layouts.

Clicks keep their aim, for the reason given in planner.py: no charge depends on where the waste
stands. A card that only this pass brings into reach is a *stray*. Passing one is charged on its
own, to every plan that does so, like one more click. A click towards the best plan leaves no more
to try than there was, so only a check that has run out of states can change its mind.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from solitaire.solver.advice.board import Board, Knowledge
from solitaire.solver.advice.choice import choices, first_on_the_way, obvious_stock_cards
from solitaire.solver.advice.layouts import Layouts, Loss, OutOfStatesError
from solitaire.solver.advice.planner import UNITS, WAY_ON, RatedPlan, charge_for, ranked_plans
from solitaire.solver.running import collector_paused
from solitaire.solver.search.restricted import with_help
from solitaire.solver.steps import TO_HOME, Steps

_PLANNING: Final = 300  # what it costs to make or trim plans, in states that take as long
_HANDICAP: Final = 30  # points, for a plan of the search's, which the planner has not rated
_SEARCH_PLANS: Final = 2
_HARMLESS: Final = 0.06  # the share of layouts that an ace may throw away by going up at once


def checked_choice(knowledge: Knowledge, cancelled: Callable[[], bool] | None) -> Steps | None:
    """The plan to advise, or None to leave that to the planner."""
    board, outlook = knowledge
    if outlook.stock_unseen or board.talon.redeals is not None:
        return None
    layouts = Layouts(outlook, board.talon.draw, cancelled)
    with collector_paused():
        try:
            return _Check(knowledge, layouts).choice(looks_ahead=True)
        except OutOfStatesError:
            return None


class _Rival:
    def __init__(self, value: int, steps: Steps, losses: list[Loss], is_planned: bool) -> None:
        self.value = value
        self.steps = steps
        self.losses = losses
        self.is_planned = is_planned  # by the planner, not by the search


class _Check:
    def __init__(self, knowledge: Knowledge, layouts: Layouts) -> None:
        self._knowledge, self._layouts = knowledge, layouts
        self._board = knowledge.board
        self._rewound = knowledge.board.with_waste(0, None)
        self._losses: dict[object, Loss] = {}
        self._strays: list[int] = []  # the strays that might be played, in drawing order

    def choice(self, looks_ahead: bool) -> Steps | None:
        """As the first of `choices`, but with every step that could do harm tried out."""
        board, talon = self._board, self._board.talon
        if board.openings()[1] & board.home.safe:
            return None
        top = talon.order[talon.waste - 1] if talon.waste else 0
        obvious = obvious_stock_cards(self._knowledge)
        if top & obvious and self._is_harmless(top):
            return None
        if not (plans := ranked_plans(self._knowledge)):
            return None
        steps = self._best(plans, looks_ahead)
        while card := first_on_the_way(board, obvious, steps[0]):
            if self._is_harmless(card):
                return (TO_HOME[card],)
            obvious ^= card
        return steps

    def _is_harmless(self, card: int) -> bool:
        """In draw three, sending up even an ace changes which cards are in reach."""
        if self._board.talon.draw == 1:
            return True
        start = self._start_for(card)
        loss = self._loss(start, [self._end(start, (TO_HOME[card],))])
        while loss.find_another():
            if len(loss.found) > _HARMLESS * self._layouts.count:
                return False
        return True

    def _best(self, plans: list[RatedPlan], looks_ahead: bool) -> Steps:
        """A plan's worth only falls as it is tried, so the work always goes to the best so far."""
        self._find_strays(plans)
        unmet, unsearched = plans[::-1], self._leaders(plans)
        rivals: list[_Rival] = []
        while True:
            best = max(rivals, key=self._worth) if rivals else None
            if best is None or (unmet and round(UNITS * unmet[-1].value) > self._worth(best)):
                value, steps, _ = unmet.pop()
                rivals.append(self._rival(round(UNITS * value), steps, is_planned=True))
            elif unsearched and unsearched[-1][0] > self._worth(best):
                rivals += self._search_rivals(*unsearched.pop())
            elif incomplete := [loss for loss in best.losses if not loss.is_complete]:
                incomplete[-1].find_another()
            elif best.is_planned or not looks_ahead or self._leads_on(best.steps):
                return best.steps
            else:
                rivals.remove(best)

    def _worth(self, rival: _Rival) -> int:
        lost = sum([len(loss.found) for loss in rival.losses])
        return rival.value - lost * (UNITS * self._layouts.sampling.value // self._layouts.count)

    def _find_strays(self, plans: list[RatedPlan]) -> None:
        board, home = self._board, self._board.home
        cards = with_help(board.openings()[0], home.cards & ~home.safe) | home.next_up
        for plan in plans:
            cards |= self._stock_card(plan.steps)
        cards &= board.talon.reach & ~self._rewound.talon.reach
        self._strays = [card for card in board.talon.order if card & cards]

    def _leaders(self, plans: list[RatedPlan]) -> list[tuple[int, int, Steps]]:
        """The planner's best plan through each stray, and its best plan through no stray.

        Each entry holds what a rival plan from the search would be worth, the stray or 0, and the
        planner's steps. The worst entry comes first, wherever the waste stands.
        """
        best: dict[int, tuple[int, Steps]] = {}
        for plan in plans:
            card = self._stock_card(plan.steps) & sum(self._strays)
            leader = round(UNITS * plan.value) + plan.charge, plan.steps
            best[card] = max(best.get(card, leader), leader)
        leaders = []
        for card in (0, *self._strays):
            value, steps = best.get(card, (0, ()))
            if self._board.blockers and not self._turns_up(steps):
                value, steps = value + round(UNITS * WAY_ON), ()
            leaders.append((value - UNITS * _HANDICAP, card, steps))
        return sorted(leaders)

    def _search_rivals(self, value: int, stray: int, leader: Steps) -> list[_Rival]:
        """The search's own ways to a turn-up, from layouts that the planner's way throws away."""
        start = self._start_for(stray)
        loss = self._loss(start, [self._end(start, leader)] if leader else [])
        while len(loss.found) < _SEARCH_PLANS and loss.find_another():
            pass
        rivals = []
        for layout in loss.found[:_SEARCH_PLANS]:
            self._layouts.spend(_PLANNING)
            steps = self._cut(tuple(loss.before.win(layout)))
            # Clicks past the stray would forget a plan that was found for it.
            if not stray or self._stock_card(steps) in (0, stray):
                rivals.append(self._rival(value - self._charge(steps), steps, is_planned=False))
        return rivals

    def _charge(self, steps: Steps) -> int:
        """The charge for all the clicks and redeals that the steps need."""
        board, charge = self._board, 0
        for step in steps:
            if step.card & board.talon.cards:
                trip = board.talon.trips[board.talon.first_place(step.card)]
                charge += charge_for(trip, self._knowledge.outlook.weights)
            board = board.play(step)
        return charge

    def _rival(self, value: int, steps: Steps, is_planned: bool) -> _Rival:
        card = self._stock_card(self._cut(steps))
        passed = self._strays[: self._strays.index(card)] if card in self._strays else self._strays
        starts = [self._start_for(stray) for stray in (*passed, card)]
        losses = [
            # A plan that plays no stock card leaves each stray in reach.
            self._loss(start, [later] if card else [self._end(start, steps), later])
            for start, later in pairwise(starts)
        ]
        losses.append(self._loss(starts[-1], [self._end(starts[-1], steps)]))
        return _Rival(value, steps, losses, is_planned)

    def _leads_on(self, steps: Steps) -> bool:
        """Whether the hints from this one on reach a step that cannot be undone.

        A plan from the search is advised only if they do, so it can be part of no circle. The
        planner's plans make no circle either, whichever of them is chosen: see choice.py.
        """
        board, met = self._board, {self._board.key}
        while not board.advances(steps[0].card):
            board = board.play(steps[0])
            if board.key in met:
                return False
            met.add(board.key)
            self._layouts.spend(_PLANNING)
            knowledge = Knowledge(board, self._knowledge.outlook)
            checked = _Check(knowledge, self._layouts).choice(looks_ahead=False)
            if not (steps := checked or next(choices(knowledge), ())):
                return not board.face_up
        return True

    def _loss(self, before: Board, after: list[Board]) -> Loss:
        key = before.key, *[board.key for board in after]
        if key not in self._losses:
            self._losses[key] = Loss(self._layouts, before, after)
        return self._losses[key]

    def _start_for(self, card: int) -> Board:
        """The board from which a stock card is played: at a stray, or else before a new pass."""
        if not card & ~self._rewound.talon.reach:
            return self._rewound
        return self._board.with_waste(self._board.talon.first_place(card) + 1, None)

    def _end(self, board: Board, steps: Steps) -> Board:
        for step in self._cut(steps):
            board = board.play(step, rewinds=True)
        return board

    def _cut(self, steps: Steps) -> Steps:
        """The steps as far as the first turn-up."""
        for made, step in enumerate(steps, 1):
            if step.card & self._board.blockers:
                return steps[:made]
        return steps

    def _turns_up(self, steps: Steps) -> bool:
        return any(step.card & self._board.blockers for step in steps)

    def _stock_card(self, steps: Steps) -> int:
        """The first stock card that the steps play, or 0."""
        for step in steps:
            if step.card & self._board.talon.cards:
                return step.card
        return 0
