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
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from solitaire.solver.cardsets import (
    LOWER,
    SUIT,
    each,
    fitting,
    lowest,
    next_up,
    parents,
    safe,
    twins,
    uncovered,
)
from solitaire.solver.search.exact import ExactGame, State
from solitaire.solver.search.puzzle import Puzzle
from solitaire.solver.search.restricted import with_help

# The uncovered classes; then the cards that fit, that fit with help, that can help, and that the
# foundations want. A plain tuple, as there is one for each state.
Survey: TypeAlias = tuple[int, int, int, int, int]


@lru_cache(maxsize=1 << 12)
def _beneath(cards: int) -> int:
    """The cards that lie under any of these on the foundations."""
    found = 0
    for card in each(cards):
        found |= LOWER[card]
    return found


class RelaxedGame(ExactGame):
    """The relaxed game, in which the piles of some columns may be *waived* as well.

    A waived card is a *peg*: it is always there to be built on, takes no room, and goes home as
    soon as it is wanted. That is all that it could ever do in the real game. A deal is mostly lost
    through a knot in a few columns, and waiving the others spares the search their every order.
    """

    def __init__(self, puzzle: Puzzle, waived: frozenset[int] = frozenset()) -> None:
        self.pegs = sum(sum(puzzle.piles[column]) for column in waived)
        kept = tuple(pile for column, pile in enumerate(puzzle.piles) if column not in waived)
        super().__init__(puzzle._replace(piles=kept, reserve=puzzle.reserve | self.pegs))
        self._sent_early = self.puzzle.reserve  # may be home here, yet really not even laid

    def start(self) -> State:
        return self._tidy(super().start())

    def successors(self, state: State) -> Iterator[State]:
        _, _, _, _, talon, _ = state
        if survey := self._survey(state):
            return self._moves(state, survey, talon.reach)
        return iter(())

    def _moves(self, state: State, survey: Survey, reach: int) -> Iterator[State]:
        face_up, anchors, _, _, _, _ = state
        free, fits, could_fit, helpers, wanted = survey
        rising = wanted & (face_up & free | reach)
        for card in each(rising):
            yield self._tidy(self._send_home(state, card))
        # A covered card is freed by laying its twin, to which the run on it shifts.
        if covered := wanted & face_up & ~free:
            for card in each(covered & twins(helpers)):
                for ready in self._lay_with_help(state, twins(card), fits, helpers):
                    yield self._tidy(self._send_home(ready, card))
        # A card that can go home is not laid, as it is spare once it is there.
        for card in each((anchors & self.movable | reach) & could_fit & ~rising):
            if card & fits:
                yield self._tidy(self._lay(state, card))
            else:
                yield from map(self._tidy, self._lay_with_help(state, card, fits, helpers))

    def _survey(self, state: State) -> Survey | None:
        """What can move, or None if the state can be following no real line."""
        face_up, anchors, home, reserve, _, _ = state
        free = uncovered(face_up | self.pegs, face_up ^ anchors)
        fits = fitting(free, face_up, anchors)
        # Whatever could lie on a safe card that is home can go home instead.
        lendable = home & ~safe(home)
        spare = (lendable | reserve) & ~(face_up | self.pegs)
        could_fit = with_help(fits, spare)
        lent = face_up & home

        # A card that is really laid is laid here, or could be, or has a lent twin in its place.
        # So any other card that is home here is really home, and with it all the cards beneath.
        # Those are not to be lent, and one that is lent already must be standing in for its twin.
        if settled := lendable & ~(could_fit | face_up | self._sent_early):
            pinned = _beneath(settled & ~twins(lent) if lent else settled)
            spare &= ~pinned
            if lent & pinned and lent & pinned & ~twins(spare):
                return None
            if pinned & could_fit & lendable:
                could_fit = with_help(fits, spare)
        wanted = self._wanted(face_up, home, reserve) if lent else next_up(home)
        return free, fits, could_fit, spare & could_fit, wanted

    def _wanted(self, face_up: int, home: int, reserve: int) -> int:
        wanted = next_up(home)
        # A lent card is covered. Unless it might be standing in for a spare twin, it is in a
        # column in the real game too, and so its suit cannot be built any higher.
        for card in each(face_up & home & ~twins((home | reserve) & ~(face_up | self.pegs))):
            wanted &= ~SUIT[card]
        return wanted

    def _lay_with_help(self, state: State, card: int, fits: int, helpers: int) -> Iterator[State]:
        """The ways to lay a card, on a chain of helpers if it does not fit."""
        face_up, anchors, home, reserve, talon, trail = state
        if card & home:
            state = face_up | card, anchors, home, reserve, talon, trail
        else:
            state = self._lay(state, card)
        if card & fits:
            yield state
            return
        choice = parents(card) & helpers
        # Lending a card is never worse than laying its twin from the reserve, where that twin is
        # just as spare and free to go home.
        for parent in each(lowest(choice & home) or choice):
            yield from self._lay_with_help(state, parent, fits, helpers)

    def _tidy(self, state: State) -> State:
        while True:
            face_up, anchors, home, reserve, talon, trail = state
            wanted = self._wanted(face_up, home, reserve) if face_up & home else next_up(home)
            if rising := wanted & reserve:
                state = face_up, anchors, home | rising, reserve ^ rising, talon, trail
                continue
            # An anchor needs no parent and a lent card does, so only a safe anchor is forced home.
            rising = face_up & (wanted | home)
            if rising & anchors:
                rising &= ~anchors | safe(home)
            if rising:
                rising &= uncovered(face_up | self.pegs, face_up ^ anchors)
            if not rising:
                return state
            state = self._send_home(state, lowest(rising))


class SinglePassGame(RelaxedGame):
    """The relaxed game for draw one with no redeals.

    A talon card that can go home is *forced*: taking it commits to nothing, and only brings other
    cards into reach. So on top of the waste it is taken at once, and it is never drawn past.
    """

    def __init__(self, puzzle: Puzzle, waived: frozenset[int] = frozenset()) -> None:
        super().__init__(puzzle, waived)
        self._sent_early |= sum(puzzle.talon)

    def successors(self, state: State) -> Iterator[State]:
        face_up, anchors, home, reserve, talon, trail = state
        if not (survey := self._survey(state)):
            return
        reach = talon.reach
        if forced := reach & self._forced(survey):
            card = min(each(forced), key=talon.order.index)
            rest = self._talons.without(talon, card)
            yield self._tidy((face_up, anchors, home, reserve | card, rest, (card, True, trail)))
            if rest.waste < talon.waste:  # it was on top
                return
            reach &= rest.left_behind
        yield from self._moves(state, survey, reach)

    def _forced(self, survey: Survey) -> int:
        _, _, _, _, wanted = survey
        return wanted


class EagerGame(SinglePassGame):
    """More relaxed still: a card that could be laid is forced too, and waits in the reserve."""

    def _forced(self, survey: Survey) -> int:
        _, _, could_fit, _, wanted = survey
        return wanted | could_fit
