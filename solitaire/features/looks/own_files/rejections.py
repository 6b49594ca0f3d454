"""Why a deck or a picture cannot be used, and the limits on them."""

from enum import Enum, auto

MOST_DECK_FILE_MB = 40  # once unpacked
MOST_DECK_MB = 200  # a whole archive once unpacked, or all that is read from a folder
MOST_DECK_FILES = 5000
MOST_PICTURE_MB = 100
MOST_MEGAPIXELS = 110


class Rejection(Enum):
    DECK_GONE = auto()
    DECK_TOO_LARGE = auto()
    DECK_BROKEN = auto()
    DECK_INCOMPLETE = auto()
    DECK_LOCKED = auto()
    TOO_MANY_FILES = auto()
    TOO_MANY_PIXELS_IN_DECK = auto()
    PICTURE_GONE = auto()
    PICTURE_TOO_LARGE = auto()
    PICTURE_BROKEN = auto()
    NO_PERMISSION = auto()
    NO_ROOM = auto()

    @property
    def in_a_deck(self) -> "Rejection":
        """What the fault of a picture means for the deck that holds it."""
        return {
            Rejection.PICTURE_TOO_LARGE: Rejection.TOO_MANY_PIXELS_IN_DECK,
            Rejection.PICTURE_BROKEN: Rejection.DECK_BROKEN,
        }.get(self, self)


class RejectedError(Exception):
    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection)
        self.rejection = rejection
