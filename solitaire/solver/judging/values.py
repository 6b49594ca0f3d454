"""What judging answers. The interface puts it into words."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.moves import Move, Place
from solitaire.solver.verdict import Review


class Cause(StrEnum):
    DEAL = "deal"
    LUCK = "luck"
    MISTAKE = "mistake"
    UNSURE = "unsure"


class Fault(StrEnum):
    """What was wrong with a move, in terms of a Diagnosis's `card` and `needy`."""

    TOOK_PLACE = "took_place"  # `card` was the only place for `needy`, and the move covered it
    TOOK_SPACE = "took_space"  # the king `card` took the last empty column from the king `needy`
    WENT_UP = "went_up"  # `card` went to its foundation, and `needy` had nothing else to lie on
    COVERED = "covered"  # `card` covered `needy`, which had to go up, or to come back down
    SHIFTED_STOCK = "shifted_stock"  # once `card` is played, `needy` does not come up in time
    DREW_PAST = "drew_past"  # a click on the stock passed over `needy`, the top of the waste
    UNEXPLAINED = "unexplained"  # names no card


class Whereabouts(StrEnum):
    """Where a card was, as far as the player knew."""

    STOCK = "stock"  # seen there, or in the waste
    COLUMN = "column"  # face up
    FOUNDATION = "foundation"
    UNSEEN = "unseen"


class Diagnosis(NamedTuple):
    fault: Fault
    card: Card | None = None
    needy: Card | None = None
    where: Whereabouts | None = None  # where the needy card was

    def __str__(self) -> str:
        """A fixed notation, never shown to the player."""
        return " ".join(str(field) for field in self if field)


class Judgement(NamedTuple):
    """A move against the best other line found, on what the player had seen.

    A chance is the share of the layouts of the unseen cards that perfect play can still win.
    """

    move: int  # its number, from 1
    played: float  # the chance after the move
    advised: float  # the chance after the other line
    mistake: bool
    better: tuple[Move, ...]  # the other line if the move is a mistake, and otherwise empty
    why: Diagnosis | None  # None unless the move is a mistake
    sound: bool  # about as good as any; with neither this nor `mistake`, nothing is claimed
    hinted: bool  # whether the move was Hint's first choice
    layouts: int  # how many the chances rest on
    exact: bool  # whether every possible layout was tried


class UnluckyCard(NamedTuple):
    """An unseen card that decided a game."""

    card: Card
    place: Place  # a column, or the stock
    under: Card | None  # in a column, the deepest face-up card before the move
    instead: Card  # had these two changed places, the move would have left the game winnable


class Stage(StrEnum):
    FINDING = "finding"  # the losing move is being sought
    JUDGING = "judging"  # the losing move is being judged
    LOOKING_FURTHER = "looking_further"  # the cause is final
    DONE = "done"
    CANCELLED = "cancelled"


class Analysis(NamedTuple):
    review: Review
    cause: Cause | None = None  # None if the game is not shown lost, or the cause is still sought
    judgement: Judgement | None = None  # of the losing move
    other_mistakes: tuple[Judgement, ...] = ()  # in the order of play
    unlucky: UnluckyCard | None = None  # if the cause is luck
    stage: Stage = Stage.FINDING
