"""Why a card set or a picture cannot be used, and the limits on them."""

from enum import Enum, auto

MOST_CARD_SET_FILE_MB = 40  # once unpacked
MOST_CARD_SET_MB = 200  # a whole archive once unpacked, or all that is read from a folder
MOST_CARD_SET_FILES = 5000
MOST_PICTURE_MB = 100
MOST_MEGAPIXELS = 110


class Rejection(Enum):
    CARD_SET_GONE = auto()
    CARD_SET_TOO_LARGE = auto()
    CARD_SET_BROKEN = auto()
    CARD_SET_INCOMPLETE = auto()
    CARD_SET_LOCKED = auto()
    TOO_MANY_FILES = auto()
    TOO_MANY_PIXELS_IN_CARD_SET = auto()
    PICTURE_GONE = auto()
    PICTURE_TOO_LARGE = auto()
    PICTURE_BROKEN = auto()
    NO_PERMISSION = auto()
    NO_ROOM = auto()

    @property
    def in_a_card_set(self) -> "Rejection":
        """What the fault of a picture means for the card set that holds it."""
        return {
            Rejection.PICTURE_TOO_LARGE: Rejection.TOO_MANY_PIXELS_IN_CARD_SET,
            Rejection.PICTURE_BROKEN: Rejection.CARD_SET_BROKEN,
        }.get(self, self)


class RejectedError(Exception):
    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection)
        self.rejection = rejection
