"""The state of the search, and the exact game."""

from typing import Any, TypeAlias

from solitaire.solver.cardsets import (
    KINGS,
    Foundations,
    built_up,
    each,
    fitting,
    foundations,
    lowest,
    uncovered,
)
from solitaire.solver.search.problem import Problem
from solitaire.solver.steps import COLUMN_STEPS, HOME_STEPS, Step
from solitaire.solver.stock import Talon, Talons

# The steps that led to a state, latest first: None, or (step, the steps before).
# The compiler cannot take a recursive alias.
Trail: TypeAlias = Any

# (face_up, anchors, home, reserve, talon, trail), as in Problem. A plain tuple: millions are made.
State: TypeAlias = tuple[int, int, Foundations, int, Talon, Trail]


def steps_to(state: State) -> list[Step]:
    steps, trail = [], state[5]
    while trail:
        step, trail = trail
        steps.append(step)
    return steps[::-1]


class ExactGame:
    """The real rules, a step at a time. It is slow, but both its wins and its losses are real."""

    def __init__(self, problem: Problem, talons: Talons) -> None:
        self.problem = problem
        self.pegs = 0  # cards that are always there to be built on, in relaxed games
        self.under: list[int] = [0] * 53  # the card under each card, by its bit_length
        self.anchors = 0
        self.bottom_cards = 0
        for pile in problem.piles:
            below = 0
            for card in pile:
                self.under[card.bit_length()] = below
                if not below:
                    self.bottom_cards |= card
                below = card
            self.anchors |= below
        # A king at the bottom of a column gains nothing by moving to an empty one.
        self.movable = ~(KINGS & self.bottom_cards)
        self._talons = talons

    def start(self) -> State:
        problem, anchors = self.problem, self.anchors
        talon = Talon(problem.talon, problem.waste, problem.redeals, problem.draw)
        return (
            anchors | problem.laid,
            anchors,
            foundations(problem.home),
            problem.reserve,
            talon,
            None,
        )

    def successors(self, state: State) -> list[State]:
        face_up, anchors, home, reserve, talon, _ = state
        free = uncovered(face_up, face_up ^ anchors)
        rising = (face_up & free | reserve) & home.next_up
        # A safe card goes home at once and stays there, unless it is in the talon: taking it out
        # of there changes which other cards are in reach.
        if forced := rising & home.safe:
            return [self._send_home(state, lowest(forced))]
        rising |= talon.reach & home.next_up
        landing = anchors & self.movable | reserve | talon.reach | home.tops & ~home.safe
        landing &= fitting(free, face_up, anchors)
        found = [self._send_home(state, card) for card in each(rising)]
        return found + [self._lay(state, card) for card in each(landing)]

    def after(self, state: State, card: int, goes_home: bool) -> State:
        """The state after a legal step."""
        return self._send_home(state, card) if goes_home else self._lay(state, card)

    def cards_home(self, state: State) -> int:
        """How many cards count as home, if a line ends here."""
        _, _, home, reserve, _, _ = state
        while rising := home.next_up & reserve:
            home = foundations(home.cards | rising)
        return home.count

    def _send_home(self, state: State, card: int) -> State:
        face_up, anchors, home, reserve, talon, trail = state
        index = card.bit_length()
        if card & anchors:
            changed = card | self.under[index]
            face_up ^= changed
            anchors ^= changed
        elif card & face_up:
            face_up ^= card
        elif card & reserve:
            reserve ^= card
        else:
            talon = self._talons.without(talon, card)
        if not card & home.cards:  # a lent card is home already
            home = built_up(home, card)
        return face_up, anchors, home, reserve, talon, (HOME_STEPS[index], trail)

    def _lay(self, state: State, card: int) -> State:
        face_up, anchors, home, reserve, talon, trail = state
        index = card.bit_length()
        if card & anchors:
            turned = self.under[index]
            face_up |= turned
            anchors ^= card | turned
        elif card & home.cards:
            home = foundations(home.cards ^ card)
        elif card & reserve:
            reserve ^= card
        else:
            talon = self._talons.without(talon, card)
        return face_up | card, anchors, home, reserve, talon, (COLUMN_STEPS[index], trail)
