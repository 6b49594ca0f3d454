"""A beam search for a win in few moves.

Each round of the beam makes one more step, and keeps the lines whose moves so far, and a guess at
those to come, are fewest. Unlike the other searches, it counts the clicks on the stock and the
shifts of runs between twins. It proves nothing.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

from solitaire.solver.cardsets import (
    DECK_BITS,
    LOWER,
    children,
    face,
    fitting,
    parents,
    twins,
    uncovered,
)
from solitaire.solver.search.best_case import BestCase, obstacles
from solitaire.solver.search.exact import ExactGame, State, steps_to
from solitaire.solver.search.plan import Plan, completed
from solitaire.solver.search.problem import Problem
from solitaire.solver.stock import Talons

_MOVE: Final = 100  # the cost of a move
# An option is one whole number: its cost, its line's place in the beam, its card and where it goes.
_PLACE_BITS: Final = 20
_STEP_BITS: Final = 7
_OFFSET: Final = 1_000_000  # keeps a cost above 0, as compiled code shifts others slowly
_LINES_PER_LOOK: Final = 255  # at `stop`, as a mask


class Guess(NamedTuple):
    """What each thing adds to the moves still to come, in hundredths of a move."""

    card: int  # a card that is not home
    card_per_rank: int  # and for each rank that it is below a king
    talon: int  # a card in the talon
    talon_per_rank: int
    unturned: int  # a card in the stock
    redeal: int  # a redeal that has been made
    anchor: int  # a card of a pile that has not moved
    burial: int  # and for each card under it
    over_suit: int  # and if one of those is a lower card of its suit
    over_parent: int  # and for each of those that it could lie on
    buried_low: int  # and for each rank by which the lowest of those is below it
    bottom: int  # a card that is still at the bottom of its pile, in place of those five


# By the draw. Tuned together on the numbered deals from 300001, so each means little alone.
GUESSES = {
    1: Guess(175, 3, 280, -3, -10, 140, 95, 28, 48, 15, 7, 125),
    3: Guess(145, 6, 260, -2, -28, 145, 168, 25, 30, 25, 6, 145),
}


class _Line:
    __slots__ = ("cost", "moves", "pinned", "state")

    def __init__(self, state: State, pinned: int, moves: int, cost: int) -> None:
        self.state = state
        # The cards that a run had to be laid on. If both twins were there, it can be on either.
        self.pinned = pinned
        self.moves = moves
        self.cost = cost  # of the moves and the guess, less the guess at the start


class Shortener:
    def __init__(self, problem: Problem, pinned: int) -> None:
        self.visited = 0
        self.was_narrow = True  # whether the last search had to drop a line
        self._game = ExactGame(problem, Talons())
        self._best_case = BestCase(self._game)
        self._start = _Line(self._game.start(), pinned, 0, 0)
        self._guess = guess = GUESSES[problem.draw]
        # What moving each card from where it starts saves, and sending it home, by its bit_length.
        self._leaving = [0] * (DECK_BITS + 1)
        self._going_home = [0] * (DECK_BITS + 1)
        for index in range(1, DECK_BITS + 1):
            self._going_home[index] = guess.card + guess.card_per_rank * (13 - face(1 << index - 1))
        for card in problem.talon:
            self._leaving[card.bit_length()] = guess.talon + guess.talon_per_rank * (
                13 - face(card)
            )
        for pile in problem.piles:
            beneath = 0
            for depth, card in enumerate(pile):
                saved = guess.anchor + guess.burial * depth if depth else guess.bottom
                saved += guess.over_suit if beneath & LOWER[card] else 0
                saved += guess.over_parent * (beneath & parents(card)).bit_count()
                if beneath:
                    saved += guess.buried_low * max(0, face(card) - face(beneath & -beneath))
                self._leaving[card.bit_length()] = saved
                beneath |= card

    def shorter(self, plan: Plan, width: int, stop: Callable[[], bool]) -> Plan:
        """The shortest win found by a beam of this width. It is the plan if none is shorter.

        The plan keeps a place in the beam throughout, so the beam cannot die out.
        """
        known = [self._start]
        for card, goes_home in plan:
            cost = self._cost(known[-1], card, goes_home)
            known.append(self._extended(known[-1], card, goes_home, cost))
        fewest, beam = known[-1].moves, [self._start]
        self.was_narrow = False
        for made in range(1, fewest):
            options: list[int] = []
            for place, line in enumerate(beam):
                if place & _LINES_PER_LOOK == 0 and stop():
                    return plan
                self.visited += 1
                _, anchors, home, _, talon, _ = line.state
                if line.moves + DECK_BITS - home.count >= fewest:
                    continue
                if talon.order or anchors & ~self._game.bottom_cards:
                    self._add_options(line, place, options)
                else:
                    fewest = line.moves + DECK_BITS - home.count
                    plan = completed(self._game.problem, steps_to(line.state))
            beam = self._best(beam, options, width) + known[made : made + 1]
        return plan

    def _add_options(self, line: _Line, place: int, options: list[int]) -> None:
        face_up, anchors, home, _, talon, _ = line.state
        free = uncovered(face_up, face_up ^ anchors)
        rising = home.next_up & (face_up & free | talon.reach)
        landing = anchors & self._game.movable | talon.reach | home.tops & ~home.safe
        landing &= fitting(free, face_up, anchors)
        if safe := rising & face_up & home.safe & ~line.pinned:
            rising, landing = safe & -safe, 0
        while cards := rising or landing:
            card, goes_home = cards & -cards, rising != 0
            if goes_home:
                rising ^= card
            else:
                landing ^= card
            option = self._cost(line, card, goes_home) + _OFFSET << _PLACE_BITS | place
            options.append(option << _STEP_BITS | card.bit_length() << 1 | int(goes_home))

    def _best(self, beam: list[_Line], options: list[int], width: int) -> list[_Line]:
        """The lines of the cheapest options. Only these are worth making."""
        kept: dict[object, _Line] = {}
        options.sort()
        for option in options:
            if len(kept) == width:
                self.was_narrow = True
                break
            card = 1 << ((option & (1 << _STEP_BITS) - 1) >> 1) - 1
            before = beam[option >> _STEP_BITS & (1 << _PLACE_BITS) - 1]
            cost = (option >> _STEP_BITS + _PLACE_BITS) - _OFFSET
            line = self._extended(before, card, option & 1 == 1, cost)
            face_up, anchors, _, _, talon, _ = line.state
            key = face_up, anchors, talon.key
            if not (
                key in kept or self._best_case.is_hopeless(line.state, obstacles(before.state))
            ):
                kept[key] = line
        return list(kept.values())

    def _cost(self, line: _Line, card: int, goes_home: bool) -> int:
        _, anchors, home, _, talon, _ = line.state
        index, cost = card.bit_length(), line.cost + _MOVE
        if goes_home:
            cost -= self._going_home[index]
            if card & line.pinned:
                cost += _MOVE
        elif card & home.cards:
            cost += self._going_home[index]
        if card & talon.cards:
            place = talon.first_place(card)
            trip = talon.trips[place]
            cost += _MOVE * trip.clicks + self._guess.redeal * trip.redeals
            cost += self._guess.unturned * talon.waste - self._guess.unturned * (place + 1)
        if card & (anchors | talon.cards):
            cost -= self._leaving[index]
        return cost

    def _extended(self, line: _Line, card: int, goes_home: bool, cost: int) -> _Line:
        face_up, anchors, _, _, talon, _ = line.state
        pinned, moves, bases = line.pinned, line.moves + 1, parents(card) & face_up
        if card & talon.cards:
            moves += talon.trips[talon.first_place(card)].clicks
        if not goes_home:
            if bases & bases - 1 == 0:
                pinned |= bases
        elif card & face_up:
            if card & pinned:
                moves += 1
            pinned &= ~card if card & anchors else ~(card | bases)
            if children(card) & (face_up ^ anchors):
                pinned |= twins(card)
        return _Line(self._game.after(line.state, card, goes_home), pinned, moves, cost)
