"""Games with relaxed rules, for proving losses. Their losses are real; their wins prove nothing.

In all of them a card that has reached its foundation counts as home for good, and from then on may
be *lent* to the columns even from under others. Sending a laid card home then costs nothing, so it
is done at once; and no spare card (at home or in the reserve) is laid until a move needs it.

A relaxed game can follow any real line while keeping these true, and so wins if that line does:
- the same cards are face down or anchors, and the talon has at least the same cards in reach;
- every card that is really home is home, and every card that is really laid is laid or spare;
- every card that is laid is really laid, or is lent and cannot go back because it is covered.
By the last, no class carries more cards than it really does. So whatever really fits on a column
fits here, after laying the spare cards that really lie under it.

None of this asks that the line wins, or how many redeals it has. So a relaxed game also brings home
at least as many cards as any real line does.
"""

from typing import TypeAlias

from solitaire.solver.cardsets import (
    HIGHER,
    LOWER,
    SUIT,
    Foundations,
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
from solitaire.solver.search.restricted import with_help
from solitaire.solver.steps import TO_HOME
from solitaire.solver.stock import Talons

# The uncovered classes; then the cards that fit, that fit with help, that can help, and that the
# foundations want. A plain tuple, as there is one for each state.
Survey: TypeAlias = tuple[int, int, int, int, int]


def _beneath(cards: int) -> int:
    """The cards that lie under any of these on the foundations."""
    found = 0
    while cards:
        top = 1 << cards.bit_length() - 1
        found |= LOWER[top]
        cards &= ~(found | top)
    return found


class RelaxedGame(ExactGame):
    """The relaxed game, in which the piles of some columns may be *waived* as well.

    A waived card is a *peg*: it is always there to be built on, takes no room, and goes home as
    soon as it is wanted. That is all that it could ever do in the real game. A deal is mostly lost
    through a knot in a few columns, and waiving the others spares the search their every order.
    """

    def __init__(
        self, problem: Problem, talons: Talons, waived: frozenset[int] = frozenset()
    ) -> None:
        pegs = sum([sum(problem.piles[column]) for column in waived])
        kept = tuple([pile for column, pile in enumerate(problem.piles) if column not in waived])
        super().__init__(problem._replace(piles=kept, reserve=problem.reserve | pegs), talons)
        self.pegs = pegs
        self._sent_early = self.problem.reserve  # may be home here, yet really not even laid

    def start(self) -> State:
        return self._tidy(super().start())

    def successors(self, state: State) -> list[State]:
        _, _, _, _, talon, _ = state
        return self._moves(state, self._survey(state), talon.reach)

    def cards_home(self, state: State) -> int:
        """No fewer than are really home in any line that the state can be following.

        A lent card is covered, so either it or a spare twin really lies in a column. If that is
        one that is home here, it is not really home, and nor is any higher card of its suit.
        """
        face_up, _, home, reserve, _, _ = state
        lent = face_up & home.cards
        if not lent:
            return home.count
        spare = (home.cards | reserve) & ~(face_up | self.pegs)
        down = 0
        for card in each(lent & ~twins(spare)):
            down |= card | HIGHER[card]
        # Of a card and its twin, either may be the one.
        either = lent & twins(spare & home.cards & ~down) & ~down
        return (home.cards & ~down).bit_count() - either.bit_count()

    def _moves(self, state: State, survey: Survey, reach: int) -> list[State]:
        face_up, anchors, _, _, _, _ = state
        free, fits, could_fit, helpers, wanted = survey
        found = []
        cards = rising = wanted & (face_up & free | reach)
        while cards:
            cards ^= (card := cards & -cards)
            found.append(self._tidy(self._send_home(state, card)))
        # A covered card is freed by laying its twin, to which the run on it shifts.
        if helpers and (covered := wanted & face_up & ~free & twins(helpers)):
            for card in each(covered):
                for ready in self._lay_with_help(state, twins(card), fits, helpers):
                    found.append(self._tidy(self._send_home(ready, card)))
        # A card that can go home is not laid, as it is spare once it is there.
        cards = (anchors & self.movable | reach) & could_fit & ~rising
        while cards:
            cards ^= (card := cards & -cards)
            if card & fits:
                found.append(self._tidy(self._lay(state, card)))
            else:
                for laid in self._lay_with_help(state, card, fits, helpers):
                    found.append(self._tidy(laid))
        return found

    def _survey(self, state: State) -> Survey:
        """What can move: nothing, if the state can be following no real line."""
        face_up, anchors, home, reserve, _, _ = state
        free = uncovered(face_up | self.pegs, face_up ^ anchors)
        fits = fitting(free, face_up, anchors)
        # Whatever could lie on a safe card that is home can go home instead.
        lendable = home.cards & ~home.safe
        spare = (lendable | reserve) & ~(face_up | self.pegs)
        could_fit = with_help(fits, spare)
        lent = face_up & home.cards

        # A card that is really laid is laid here, or could be, or has a lent twin in its place.
        # So any other card that is home here is really home, and with it all the cards beneath.
        # Those are not to be lent, and one that is lent already must be standing in for its twin.
        if settled := lendable & ~(could_fit | face_up | self._sent_early):
            pinned = _beneath(settled & ~twins(lent) if lent else settled)
            spare &= ~pinned
            if lent & pinned and lent & pinned & ~twins(spare):
                return 0, 0, 0, 0, 0
            if pinned & could_fit & lendable:
                could_fit = with_help(fits, spare)
        wanted = self._wanted(face_up, home, reserve) if lent else home.next_up
        return free, fits, could_fit, spare & could_fit, wanted

    def _wanted(self, face_up: int, home: Foundations, reserve: int) -> int:
        wanted = home.next_up
        # A lent card is covered. Unless it might be standing in for a spare twin, it is in a
        # column in the real game too, and so its suit cannot be built any higher.
        spare = (home.cards | reserve) & ~(face_up | self.pegs)
        for card in each(face_up & home.cards & ~twins(spare)):
            wanted &= ~SUIT[card]
        return wanted

    def _lay_with_help(self, state: State, card: int, fits: int, helpers: int) -> list[State]:
        """The ways to lay a card, on a chain of helpers if it does not fit."""
        face_up, anchors, home, reserve, talon, trail = state
        if card & home.cards:
            state = face_up | card, anchors, home, reserve, talon, trail
        else:
            state = self._lay(state, card)
        if card & fits:
            return [state]
        choice = parents(card) & helpers
        # Lending a card is never worse than laying its twin from the reserve, where that twin is
        # just as spare and free to go home.
        found = []
        for parent in each(lowest(choice & home.cards) or choice):
            found += self._lay_with_help(state, parent, fits, helpers)
        return found

    def _tidy(self, state: State) -> State:
        while True:
            face_up, anchors, home, reserve, talon, trail = state
            lent = face_up & home.cards
            wanted = self._wanted(face_up, home, reserve) if lent else home.next_up
            if rising := wanted & reserve:
                home = foundations(home.cards | rising)
                state = face_up, anchors, home, reserve ^ rising, talon, trail
                continue
            # An anchor needs no parent and a lent card does, so only a safe anchor is forced home.
            rising = face_up & wanted | lent
            if rising and rising & anchors:
                rising &= ~anchors | home.safe
            if rising:
                rising &= uncovered(face_up | self.pegs, face_up ^ anchors)
            if not rising:
                return state
            state = self._send_home(state, rising & -rising)


class DrawOneGame(RelaxedGame):
    """The relaxed game for draw one with limited redeals.

    A talon card that can go home is *forced*: taking it commits to nothing, and only brings other
    cards into reach. So on top of the waste it is taken at once, and it is never drawn past. A line
    that draws past it, in this pass or the next, needs no more redeals for taking it on the way.
    """

    def __init__(
        self, problem: Problem, talons: Talons, waived: frozenset[int] = frozenset()
    ) -> None:
        super().__init__(problem, talons, waived)
        self._sent_early |= sum(problem.talon)

    def successors(self, state: State) -> list[State]:
        face_up, anchors, home, reserve, talon, trail = state
        survey, reach = self._survey(state), talon.reach
        forced = reach & self._forced(survey)
        if not forced:
            return self._moves(state, survey, reach)
        card = sooner = 0
        for place in talon.trips:
            if (card := talon.order[place]) & forced:
                break
            sooner |= card
        rest = self._talons.without(talon, card)
        taken = self._tidy((face_up, anchors, home, reserve | card, rest, (TO_HOME[card], trail)))
        if talon.waste and not sooner:  # it was on top
            return [taken]
        return [taken, *self._moves(state, survey, sooner)]

    def _forced(self, survey: Survey) -> int:
        _, _, _, _, wanted = survey
        return wanted


class EagerGame(DrawOneGame):
    """More relaxed still: a card that could be laid is forced too, and waits in the reserve."""

    def _forced(self, survey: Survey) -> int:
        _, _, could_fit, _, wanted = survey
        return wanted | could_fit
