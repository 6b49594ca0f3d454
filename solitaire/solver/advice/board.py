"""A position reduced to what decides the game, with no face-down card in it.

A run can always shift from a card to its uncovered twin, so which twin carries it does not
matter and the layout of the columns is dropped. Clicks on the stock are dropped too: a step
plays any card that clicks could bring to the top of the waste.
"""

from collections.abc import Mapping
from typing import NamedTuple

from solitaire.klondike.position import Cards, Position
from solitaire.klondike.rules import Scoring
from solitaire.solver.advice.weights import Weights
from solitaire.solver.cardsets import (
    BIT,
    DECK,
    KINGS,
    RANK,
    UP_TO,
    each,
    next_up,
    safe,
    set_of,
    tops,
    uncovered,
)
from solitaire.solver.seen import Seen
from solitaire.solver.steps import TO_COLUMN, TO_HOME, Step
from solitaire.solver.stock import Trip, can_rewind, trips


class Board(NamedTuple):
    face_up: int  # the face-up cards of the columns
    blockers: int  # those that lie on a face-down card
    floor: int  # those that lie on the table
    spaces: int  # how many columns are empty
    home: int  # the cards on the foundations
    stock: tuple[int, ...]  # the waste from its bottom, then the stock in drawing order
    waste: int  # how many of those are in the waste
    draw: int
    redeals_left: int | None

    @classmethod
    def of(cls, position: Position) -> "Board":
        """The board with the whole stock, seen or not."""
        return cls._with_stock(Seen.of(position), position.stock, position.redeals_left)

    @classmethod
    def as_seen(cls, seen: Seen) -> "Board":
        """The board that the player knows. While the stock is unseen, no click leads anywhere."""
        redeals_left = 0 if seen.unseen_stock else seen.redeals_left
        return cls._with_stock(seen, seen.stock, redeals_left)

    @classmethod
    def _with_stock(cls, seen: Seen, stock: Cards, redeals_left: int | None) -> "Board":
        face_up = blockers = floor = 0
        for run, hidden in zip(seen.face_up, seen.hidden, strict=True):
            if run:
                face_up |= set_of(run)
                if hidden:
                    blockers |= BIT[run[0]]
                else:
                    floor |= BIT[run[0]]
        return cls(
            face_up,
            blockers,
            floor,
            seen.face_up.count(()),
            sum([UP_TO[pile[-1]] for pile in seen.foundations if pile]),
            tuple(map(BIT.__getitem__, seen.waste + stock)),
            len(seen.waste),
            seen.rules.draw,
            redeals_left,
        )

    def trips(self) -> Mapping[int, Trip]:
        return trips(len(self.stock), self.waste, self.draw, self.redeals_left != 0)

    def reachable(self) -> int:
        """The stock cards that clicks can bring to the top of the waste."""
        return sum(map(self.stock.__getitem__, self.trips()))

    def openings(self) -> tuple[int, int]:
        """The cards that a column would take, and the column cards that can go up."""
        face_up = self.face_up
        free = uncovered(face_up, face_up ^ self.blockers ^ self.floor)
        return free >> RANK | (KINGS if self.spaces else 0), free & face_up & next_up(self.home)

    def column_steps(self, fitting: int, rising: int) -> list[Step]:
        """The steps of the cards in the columns, given the openings."""
        movable = fitting & (self.blockers | self.floor & ~KINGS)
        return [TO_HOME[card] for card in each(rising)] + [
            TO_COLUMN[card] for card in each(movable)
        ]

    def worth_taking_down(self, fitting: int) -> int:
        """The foundation cards that fit on a column, less those that could not help there.

        Whatever would be laid on a safe card can go up instead, which is no less progress.
        """
        return fitting & tops(self.home) & ~safe(self.home)

    def advances(self, step: Step) -> bool:
        """Whether the step turns up a card or plays a stock card, which nothing can undo."""
        return bool(step.card & (self.blockers | ~(self.face_up | self.home)))

    def play(self, step: Step) -> "Board":
        """The board after a legal step. A card that it turns up stays unknown."""
        card, goes_home = step
        face_up, blockers, floor, spaces, home, stock, waste, draw, redeals_left = self
        if card & blockers:
            blockers ^= card
        elif card & floor:
            floor ^= card
            spaces += 1
        elif card & home:
            home ^= card
        elif not card & face_up:
            waste = stock.index(card)
            if redeals_left:
                redeals_left -= self.trips()[waste].redeals
            stock = stock[:waste] + stock[waste + 1 :]
        if goes_home:
            face_up &= ~card
            home |= card
        else:
            face_up |= card
            if card & KINGS:
                floor |= card
                spaces -= 1
        return Board(face_up, blockers, floor, spaces, home, stock, waste, draw, redeals_left)

    def rewound(self) -> "Board":
        """The same board for every waste size from which the same cards can be reached."""
        waste = self.waste
        if waste and self.redeals_left is None and can_rewind(len(self.stock), waste, self.draw):
            return Board(*self[:6], 0, self.draw, None)
        return self


class Outlook(NamedTuple):
    """The part that stays the same until the player sees a new card."""

    unknown: int  # the cards not seen yet
    depths: tuple[tuple[int, int], ...]  # each blocker, and how many cards lie under it
    stock_unseen: bool
    free_passes: bool  # they are unlimited, and cost no points
    weights: Weights


class Knowledge(NamedTuple):
    board: Board  # while some of the stock is unseen, it holds only the waste
    outlook: Outlook

    @classmethod
    def of(cls, seen: Seen, weights: Weights) -> "Knowledge":
        board = Board.as_seen(seen)
        unknown = DECK ^ board.face_up ^ board.home ^ sum(board.stock)
        columns = zip(seen.face_up, seen.hidden, strict=True)
        depths = tuple(sorted([(BIT[run[0]], hidden) for run, hidden in columns if hidden]))
        free_passes = seen.rules.scoring is Scoring.NONE
        return cls(board, Outlook(unknown, depths, seen.unseen_stock > 0, free_passes, weights))
