"""The exhaustive search for a way forward: Hint's last resort, and the test for "No more moves"."""

from collections.abc import Iterator
from heapq import heappop, heappush

from solitaire.klondike.position import Position
from solitaire.solver.advice.board import Board
from solitaire.solver.cardsets import each, lowest
from solitaire.solver.seen import Seen
from solitaire.solver.steps import TO_COLUMN, TO_HOME, Steps


def is_dead_end(position: Position) -> bool:
    """Whether no legal moves can turn up a card, play a stock card or add to the foundations.

    A won position is no dead end. Nor is a position with stock cards still to see, as the player
    could not know.
    """
    seen = Seen.of(position)
    if position.is_won or seen.unseen_stock:
        return False
    return next(_ever_better_routes(Board.as_seen(seen)), None) is None


def way_forward(start: Board) -> Steps:
    """The cheapest steps that turn up a card or play a stock card.

    Failing that, the cheapest steps to the fullest foundations. At a dead end there are no steps.
    """
    routes = list(_ever_better_routes(start))
    return routes[-1] if routes else ()


def _ever_better_routes(start: Board) -> Iterator[Steps]:
    """Routes that each get further than the route before.

    A route gets further if it leaves more cards on the foundations. A route that turns up a card or
    plays a stock card is better than any other, and ends the search.

    Cheaper routes are tried first: those with the fewest cards taken down, then the fewest steps.
    """
    # Until a stock card is played, clicks and other moves do not affect each other.
    reachable = start.talon.reach
    most_home = start.home.count
    queue: list[tuple[int, int, Steps, Board]] = [(0, 0, (), start)]
    visited: set[object] = set()
    while queue:
        taken_down, length, route, board = heappop(queue)
        if board.key in visited:
            continue
        visited.add(board.key)
        fitting, rising = board.openings()
        if cards := rising & board.blockers | board.home.next_up & reachable:
            yield (*route, TO_HOME[lowest(cards)])
            return
        if cards := fitting & (board.blockers | reachable):
            yield (*route, TO_COLUMN[lowest(cards)])
            return
        if board.home.count > most_home:
            most_home = board.home.count
            yield route
        if cards := rising & board.home.safe:
            steps = [TO_HOME[lowest(cards)]]
        else:
            steps = board.column_steps(fitting, rising)
            steps += [TO_COLUMN[card] for card in each(board.worth_taking_down(fitting))]
        for step in steps:
            if (after := board.play(step)).key not in visited:
                cost = taken_down + 1 if step.card & board.home.cards else taken_down
                heappush(queue, (cost, length + 1, (*route, step), after))
