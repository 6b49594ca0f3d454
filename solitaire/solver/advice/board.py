"""A position reduced to what decides the game, with no face-down card in it.

A run can always shift from a card to its uncovered twin, so which twin carries it does not
matter and the layout of the columns is dropped. Clicks on the stock are dropped too: a step
plays any card that clicks could bring to the top of the waste.
"""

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
    Foundations,
    built_up,
    each,
    foundations,
    set_of,
    uncovered,
)
from solitaire.solver.seen import Seen
from solitaire.solver.steps import TO_COLUMN, TO_HOME, Step
from solitaire.solver.stock import Talon, Talons, can_rewind


class Board:
    """Never changed once made."""

    __slots__ = ("blockers", "face_up", "floor", "home", "key", "spaces", "talon", "talons")

    def __init__(
        self,
        face_up: int,
        blockers: int,
        floor: int,
        spaces: int,
        home: Foundations,
        talon: Talon,
        talons: Talons,
    ) -> None:
        self.face_up = face_up  # the face-up cards of the columns
        self.blockers = blockers  # the face-up cards that lie on a face-down card
        self.floor = floor  # the face-up cards that lie on the table
        self.spaces = spaces  # how many columns are empty
        self.home = home
        self.talon = talon
        self.talons = talons
        # Tells apart the boards that follow from one board, far faster than comparing them.
        self.key: object = face_up, blockers, floor, home.number, talon.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._whole() == other._whole()

    def _whole(self) -> object:
        return self.key, self.spaces, self.talon.order, self.talon.draw

    @staticmethod
    def of(position: Position) -> "Board":
        """The board with the whole stock, seen or not."""
        return _with_stock(Seen.of(position), position.stock, position.redeals_left)

    @staticmethod
    def as_seen(seen: Seen) -> "Board":
        """The board that the player knows. While the stock is unseen, no click leads anywhere."""
        return _with_stock(seen, seen.stock, 0 if seen.unseen_stock else seen.redeals_left)

    def openings(self) -> tuple[int, int]:
        """The cards that a column would take, and the column cards that can go up."""
        face_up = self.face_up
        free = uncovered(face_up, face_up ^ self.blockers ^ self.floor)
        fitting = free >> RANK
        return fitting | KINGS if self.spaces else fitting, free & face_up & self.home.next_up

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
        return fitting & self.home.tops & ~self.home.safe

    def advances(self, card: int) -> bool:
        """Whether moving the card turns one up or takes it from the stock, which nothing undoes."""
        return card & (self.blockers | self.talon.cards) != 0

    def play(self, step: Step, rewinds: bool = False) -> "Board":
        """The board after a legal step. A card that it turns up stays unknown.

        If it `rewinds`, all waste sizes from which the same cards are in reach give one board.
        """
        card = step.card
        face_up, blockers, floor, spaces = self.face_up, self.blockers, self.floor, self.spaces
        home, talon = self.home, self.talon
        if card & blockers:
            blockers ^= card
        elif card & floor:
            floor ^= card
            spaces += 1
        elif card & home.cards:
            home = foundations(home.cards ^ card)
        elif not card & face_up:
            talon = self.talons.without(talon, card)
        if step.goes_home:
            face_up &= ~card
            home = built_up(home, card)
        else:
            face_up |= card
            if card & KINGS:
                floor |= card
                spaces -= 1
        if (
            rewinds
            and talon.waste
            and talon.redeals is None
            and can_rewind(len(talon.order), talon.waste, talon.draw)
        ):
            talon = self.talons.moved(talon, 0, None)
        return Board(face_up, blockers, floor, spaces, home, talon, self.talons)

    def with_waste(self, waste: int, redeals: int | None) -> "Board":
        talon = self.talons.moved(self.talon, waste, redeals)
        return Board(
            self.face_up, self.blockers, self.floor, self.spaces, self.home, talon, self.talons
        )

    def with_turned_up(self, card: int, is_last: bool) -> "Board":
        """The board with the unknown card filled in. It may be the last of its column."""
        blockers = self.blockers if is_last else self.blockers | card
        floor = self.floor | card if is_last else self.floor
        return Board(
            self.face_up | card, blockers, floor, self.spaces, self.home, self.talon, self.talons
        )


def _with_stock(seen: Seen, stock: Cards, redeals_left: int | None) -> Board:
    face_up = blockers = floor = 0
    for run, hidden in zip(seen.face_up, seen.hidden, strict=True):
        if run:
            face_up |= set_of(run)
            if hidden:
                blockers |= BIT[run[0]]
            else:
                floor |= BIT[run[0]]
    home = foundations(sum([UP_TO[pile[-1]] for pile in seen.foundations if pile]))
    order = tuple([BIT[card] for card in seen.waste + stock])
    talon = Talon(order, len(seen.waste), redeals_left, seen.rules.draw)
    return Board(face_up, blockers, floor, seen.face_up.count(()), home, talon, Talons())


class Outlook(NamedTuple):
    """What the player knows that stays the same until a new card is seen."""

    unknown: int  # the cards not seen yet
    depths: tuple[tuple[int, int], ...]  # each blocker, and how many cards lie under it
    stock_unseen: bool
    free_passes: bool  # whether passes through the stock are unlimited and cost no points
    looks_first: bool  # whether the rest of the stock is to be seen before any choice is made
    weights: Weights


class Knowledge(NamedTuple):
    board: Board  # while some of the stock is unseen, its talon holds only the waste
    outlook: Outlook


def knowledge_of(seen: Seen, weights: Weights, is_checked: bool = False) -> Knowledge:
    """`is_checked` says that check.py will try the choices out, once the stock is seen."""
    board = Board.as_seen(seen)
    unknown = DECK ^ board.face_up ^ board.home.cards ^ board.talon.cards
    columns = zip(seen.face_up, seen.hidden, strict=True)
    depths = tuple(sorted([(BIT[run[0]], hidden) for run, hidden in columns if hidden]))
    free_passes = seen.rules.scoring is not Scoring.STANDARD and seen.redeals_left is None
    # The check needs the whole stock to be seen, and in draw three that takes few draws.
    is_worth_a_pass = is_checked and seen.rules.draw == 3 and seen.redeals_left is None
    stock_unseen = seen.unseen_stock > 0
    looks_first = stock_unseen and (free_passes or is_worth_a_pass)
    outlook = Outlook(unknown, depths, stock_unseen, free_passes, looks_first, weights)
    return Knowledge(board, outlook)
