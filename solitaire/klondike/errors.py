"""Refusals, as values. `solitaire.ui.words.refusals` puts them into words."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, NamedTuple


class Refusal(Enum):
    # A move that cannot be made.
    NOT_FREE = auto()
    DOES_NOT_FIT = auto()
    NO_PASSES_LEFT = auto()
    STOCK_USED_UP = auto()
    HAS_NO_MOVE = auto()
    NOTHING_TO_LIFT = auto()
    NOTHING_GOES_UP = auto()

    # Text that is no deal.
    TOO_LONG = auto()
    TOO_MANY_LINES = auto()
    TOO_MANY_MOVES = auto()
    NO_SUCH_FILE = auto()
    UNREADABLE_FILE = auto()
    EMPTY = auto()
    NO_DEAL = auto()
    SECOND_DEAL = auto()
    NOT_UNDERSTOOD = auto()
    OTHER_GAME = auto()
    OTHER_NUMBERING = auto()
    NOT_A_CARD = auto()
    NOT_A_MOVE = auto()
    NOT_A_CARD_CODE = auto()
    NOT_A_COUNT = auto()
    WRONG_DIGIT_COUNT = auto()
    NOT_ONE_NUMBER = auto()
    DEAL_ZERO = auto()
    HIGH_MS_NUMBER = auto()
    BROKEN_JSON = auto()
    UNKNOWN_JSON = auto()
    BROKEN_SAVE = auto()

    # Rules that cannot be played.
    UNKNOWN_DRAW = auto()
    UNKNOWN_SCORING = auto()
    OTHER_PASSES = auto()
    UNCLEAR_RULE = auto()
    CONTRARY_RULE = auto()
    RULE_AFTER_DEALS = auto()

    # A position that no game comes to.
    DOUBLED_CARD = auto()
    MISSING_CARDS = auto()
    MISSING_COLUMNS = auto()
    TOO_MANY_FACE_DOWN = auto()
    FACE_DOWN_ON_TOP = auto()
    BROKEN_RUN = auto()
    BROKEN_FOUNDATIONS = auto()
    STOCK_TOO_BIG = auto()
    FAN_TOO_WIDE = auto()
    TOO_MANY_REDEALS = auto()


class TextLocation(NamedTuple):
    """Where in someone's text the cause lies."""

    source: str | None = None  # the file's name
    line: int | None = None
    move: int | None = None  # from 1


class RefusalError(ValueError):
    """`details` are what the cause's sentence names: cards, places, numbers or quoted text."""

    def __init__(self, cause: Refusal, **details: Any) -> None:
        super().__init__(cause)
        self.cause, self.details, self.spot = cause, details, TextLocation()

    def __str__(self) -> str:
        return " ".join([self.cause.name, *(f"{k}={v}" for k, v in self.details.items())])

    def at(self, **spot: Any) -> "RefusalError":
        """Fill in the parts of the location that are not known yet, and return the refusal."""
        known = {name: value for name, value in self.spot._asdict().items() if value}
        self.spot = TextLocation(**spot | known)
        return self


class MalformedTextError(RefusalError):
    """The text is no card, move or deal."""


class IllegalMoveError(RefusalError):
    """The move is well formed, but the rules forbid it here."""


@contextmanager
def refusing_at(**spot: Any) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        raise refusal.at(**spot) from None
