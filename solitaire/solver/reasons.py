"""Why a hint is given, as a value that the interface puts into words.

The values of the enums are a fixed notation, never shown to the player.
"""

from enum import Enum
from typing import NamedTuple

from solitaire.cards import Card


class Aim(Enum):
    """What a move is for."""

    SHOW_CARD = "shows a new card"  # a click on an unseen stock, in draw one
    SHOW_CARDS = "shows new cards"  # the same click in draw three
    TURN_UP = "turns up a card"
    EMPTY_COLUMN = "empties a column"
    GIVE_BASE = "gives a card to build on"  # by taking it down from its foundation
    BRING_INTO_PLAY = "brings a card into play"

    # These concern a card.
    LEAD_TO = "leads to"  # the stock card that the clicks will reach
    FREE = "frees"  # the card that a run shifts off, so that it can go up
    BUILD_UP = "builds up to"  # the card that goes to its foundation
    MAKE_PLACE = "makes a place for"  # the card that can then lie on the one moved


class Spot(Enum):
    """Where a card can go, other than onto a card in a column."""

    FOUNDATION = "the foundation"
    EMPTY_COLUMN = "an empty column"


class Why(Enum):
    """Why a click on the stock comes before a card that could be played."""

    LOOK_FIRST = "until the stock is seen"  # the card will still be there afterwards
    NO_HURRY = "as drawing looks better"  # no other reason holds

    # These concern another card.
    KEEP_IN_REACH = "to keep in reach"  # a stock card that the clicks would then miss
    KEEP_PLACE = "to keep a place for"  # a card that would then fit on no column
    KEEP_BASE = "to keep a base for"  # a card that needs the passed card to lie on


class PassedOver(NamedTuple):
    card: Card
    why: Why
    other: Card | None = None

    def __str__(self) -> str:
        text = f"leaves {self.card} {self.why.value}"
        return text if self.other is None else f"{text} {self.other}"


class Reason(NamedTuple):
    """Only a click on the stock has more than an aim and a card."""

    aim: Aim
    card: Card | None = None
    onto: Card | Spot | None = None  # where the card of LEAD_TO will go
    cost: int = 0  # the points that the clicks up to that card will cost
    passed_over: PassedOver | None = None

    def __str__(self) -> str:
        text = self.aim.value if self.card is None else f"{self.aim.value} {self.card}"
        if self.onto is not None:
            text += f" for {self.onto.value if isinstance(self.onto, Spot) else self.onto}"
        if self.cost:
            text += f", costs {self.cost}"
        return text if self.passed_over is None else f"{text}, {self.passed_over}"
