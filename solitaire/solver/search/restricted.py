"""A game with far fewer states, for finding wins. Its wins are real; its losses prove nothing.

Laid cards go home as soon as they can, and a card comes down from the reserve or a foundation only
when a move needs it. So each move here is one that cannot be taken back, with the steps that
prepare it and the steps that tidy up after it.
"""

from solitaire.solver.cardsets import (
    HIGHER,
    LOWER,
    children,
    each,
    fitting,
    foundations,
    lowest,
    parents,
    twins,
    uncovered,
)
from solitaire.solver.search.exact import ExactGame, State
from solitaire.solver.search.problem import Problem
from solitaire.solver.steps import Step
from solitaire.solver.stock import Talons


def with_help(fits: int, spare: int) -> int:
    """The cards that would fit on a column after laying a chain of `spare` cards for them."""
    added = fits
    while helpers := spare & added:
        added = children(helpers) & ~fits
        fits |= added
    return fits


class RestrictedGame(ExactGame):
    def start(self) -> State:
        return self._tidy(super().start())

    def successors(self, state: State) -> list[State]:
        face_up, anchors, home, reserve, talon, _ = state
        free = uncovered(face_up, face_up ^ anchors)
        fits = fitting(free, face_up, anchors)
        spare = reserve | home.cards & ~home.safe
        could_fit = with_help(fits, spare)
        helpers = spare & could_fit

        # Reserve cards, too, go home only when a column card needs them there.
        while home.next_up & reserve:
            home = foundations(home.cards | home.next_up & reserve)
        wanted = home.next_up

        found = []
        cards = rising = wanted & (face_up & free | talon.reach)
        while cards:
            cards ^= (card := cards & -cards)
            found.append(self._build_up_to(state, card))
        # A covered card is freed by laying its twin, to which the run on it shifts.
        if helpers and (covered := wanted & face_up & ~free & twins(helpers)):
            for card in each(covered):
                for ready in self._bring_down(state, twins(card), helpers):
                    found.append(self._build_up_to(ready, card))
        # Laying a talon card that can go home would only send it there.
        cards = (anchors & self.movable | talon.reach & ~(rising & fits)) & could_fit
        while cards:
            cards ^= (card := cards & -cards)
            if card & fits:
                found.append(self._tidy(self._lay(state, card)))
            else:
                for ready in self._make_room(state, card, helpers):
                    found.append(self._tidy(self._lay(ready, card)))
        return found

    def _build_up_to(self, state: State, card: int) -> State:
        _, _, _, reserve, _, _ = state
        if reserve:
            for lower in each(reserve & LOWER[card]):
                state = self._send_home(state, lower)
        return self._tidy(self._send_home(state, card))

    def _make_room(self, state: State, card: int, helpers: int) -> list[State]:
        """The ways to have a column that takes the card."""
        face_up, anchors, _, _, _, _ = state
        if card & fitting(uncovered(face_up, face_up ^ anchors), face_up, anchors):
            return [state]
        found = []
        for parent in each(parents(card) & helpers & ~face_up):
            found += self._bring_down(state, parent, helpers)
        return found

    def _bring_down(self, state: State, card: int, helpers: int) -> list[State]:
        """The ways to lay a card from the reserve, or from however deep in a foundation."""
        _, _, home, _, _, _ = state
        if not (in_the_way := home.cards & HIGHER[card]):
            return [self._lay(ready, card) for ready in self._make_room(state, card, helpers)]
        found = []
        if not in_the_way & ~helpers:
            for dug in self._bring_down(state, lowest(in_the_way), helpers):
                found += self._bring_down(dug, card, helpers)
        return found

    def _tidy(self, state: State) -> State:
        while True:
            face_up, anchors, home, reserve, _, _ = state
            rising = home.next_up & (face_up ^ anchors | (anchors | reserve) & home.safe)
            if rising and rising & face_up:
                rising &= uncovered(face_up, face_up ^ anchors) | reserve
            if not rising:
                return state
            state = self._send_home(state, rising & -rising)


class GuidedGame(RestrictedGame):
    """The restricted game, with the talon cards played in the order that some steps play them."""

    def __init__(self, problem: Problem, talons: Talons, steps: list[Step]) -> None:
        super().__init__(problem, talons)
        left = sum(problem.talon)
        self._talons_on_the_way = {left}
        for step in steps:
            left &= ~step.card
            self._talons_on_the_way.add(left)

    def successors(self, state: State) -> list[State]:
        found = super().successors(state)
        return [after for after in found if after[4].cards in self._talons_on_the_way]
