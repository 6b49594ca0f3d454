"""Which step Hint advises, and which it offers after that.

First choices never lead in a circle. Turning up a card, seeing a stock card, playing one, sending
up a safe card and taking any card but a king off the bare table are never undone. Clicks through a
known stock keep their aim, as planner.py shows, and so end in a stock card played. A run shifts
only to free the card that goes up next. Any circle would therefore have to take a card down.

A plan starts by taking a card down only for a blocker or a stock card in reach that fitted nowhere.
While that card fits there is a plan, and no plan starts by sending up its last base (`_strands` in
beam.py). Only its twin could take its place, by coming down itself. So the lowest card that a plan
took down in a circle would never be needed a second time.

That leaves `way_forward` in dead_end.py, asked only when there is no plan. Along its route the
count of cards to take down falls, and no plan raises that count, as each plan gets on without
taking a card down.
"""

from collections.abc import Iterator

from solitaire.solver.advice.board import Board, Knowledge
from solitaire.solver.advice.planner import ranked_plans
from solitaire.solver.cardsets import ACES, each
from solitaire.solver.dead_end import way_forward
from solitaire.solver.steps import TO_HOME, Step, Steps

LOOK: Steps = ()  # a click that shows stock cards not seen yet


def choices(knowledge: Knowledge) -> Iterator[Steps]:
    """Plans, best first. Each is worked out only when asked for."""
    board, outlook = knowledge
    _, rising = board.openings()
    for card in each(rising & board.home.safe):
        yield (TO_HOME[card],)
    obvious = obvious_stock_cards(knowledge)
    if board.talon.waste and (card := board.talon.order[board.talon.waste - 1] & obvious):
        yield (TO_HOME[card],)
    if outlook.stock_unseen:
        yield from _while_unseen(knowledge)
    elif plans := ranked_plans(knowledge):
        if card := first_on_the_way(board, obvious, plans[0].steps[0]):
            yield (TO_HOME[card],)
        yield from [plan.steps for plan in plans]
    elif route := way_forward(board):
        yield route


def _while_unseen(knowledge: Knowledge) -> Iterator[Steps]:
    board, outlook = knowledge
    if outlook.looks_first:
        yield LOOK
    plans = ranked_plans(knowledge)
    yield from [steps for value, steps, _ in plans if value > outlook.weights.patience]
    # Whatever the weights say, a card that can be turned up comes before a click.
    yield from [steps for _, steps, _ in plans if steps[0].card & board.blockers]
    yield LOOK
    yield from [
        steps for _, steps, _ in plans if steps[0].goes_home or board.advances(steps[0].card)
    ]


def obvious_stock_cards(knowledge: Knowledge) -> int:
    """The cards that anyone would send up from the waste at once."""
    board, outlook = knowledge
    if board.talon.draw == 1:
        return board.home.next_up & board.home.safe
    # In draw three even a safe card may be worth keeping, to bring others into reach.
    return 0 if outlook.free_passes or outlook.looks_first else ACES


def first_on_the_way(board: Board, cards: int, step: Step) -> int:
    """The first of the cards that clicks show on the way to the step's own card, or else 0.

    That card would be played when it showed, so it has to be the aim from the first click.
    """
    if step.card in board.talon.order and cards:
        for place in board.talon.trips:
            if (card := board.talon.order[place]) & cards:
                return card
            if card == step.card:
                break
    return 0
