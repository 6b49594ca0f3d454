"""All that is recorded of a game: where it came from, and what has happened in it since."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from solitaire.klondike.deals import Deal
from solitaire.klondike.goal import Goal, parse_goal
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import TERMS, Terms


class Origin(NamedTuple):
    kind: str
    deal: Deal
    rules: Rules
    timed: bool = False
    cumulative: bool = False  # its Vegas score goes into the balance
    difficulty: str | None = None
    day: date | None = None  # the date of a daily deal or a challenge
    dealt_on: date | None = None
    task: str = ""  # whatever else its kind needs to know, such as which puzzle it is

    @property
    def terms(self) -> Terms:
        return TERMS[self.kind]

    @property
    def slot(self) -> str:
        return self.terms.slot

    @property
    def goal(self) -> Goal:
        return parse_goal(self.task if self.terms.has_goal else "")


class EventKind(StrEnum):
    """The names are stored. Each comment says what the event's `value` holds, or what it means."""

    MOVE = "move"  # the move
    CHAINED_MOVE = "then"  # a move that is undone and redone with the one before it
    UNDO = "undo"  # how many moves are then in force
    REDO = "redo"  # likewise
    BEGIN = "begin"  # the date, from format 5 on; the player's first move comes next
    WIN = "win"  # the score, the moves and the time of day; only the first win is logged
    HINT = "hint"
    COACH = "coach"  # the score, and how many events came before the help
    REVIEW = "review"  # likewise; it is help only if play goes on
    LEAVE = "leave"  # the time of day
    BRING_BACK = "back"  # takes the leaving back
    RESUME = "resume"
    RETRY = "retry"  # the deal has been tried in another game
    COUNTED_RETRY = "repeat"  # a retry from format 3, which counted but set no record


PLAYS = frozenset((EventKind.MOVE, EventKind.CHAINED_MOVE, EventKind.UNDO, EventKind.REDO))


class Event(NamedTuple):
    kind: EventKind
    at_ms: int = 0  # on the game's clock
    value: str = ""

    @property
    def numbers(self) -> list[int]:
        return [*map(int, self.value.split())]


class PlayLog(list[Event]):
    """Events are only ever appended. It keeps what each move needs, so no move reads them all."""

    def __init__(self) -> None:
        self.plays = 0
        self.notes: dict[int, Event] = {}  # the events that are not plays, by their places
        self.first_places: dict[EventKind, int] = {}
        self._text, self._lines = "", 0

    def append(self, event: Event) -> None:
        if event.kind in PLAYS:
            self.plays += 1
        else:
            self.notes[len(self)] = event
        self.first_places.setdefault(event.kind, len(self))
        super().append(event)

    @property
    def text(self) -> str:
        """A line for each event, so a later state of a game starts with every earlier one."""
        self._text += format_log(self[self._lines :])
        self._lines = len(self)
        return self._text


def count_plays(log: Iterable[Event]) -> int:
    return sum(event.kind in PLAYS for event in log)


def format_log(log: Iterable[Event]) -> str:
    return "".join(f"{at_ms} {kind} {value}\n" for kind, at_ms, value in log)


def parse_log(text: str) -> list[Event]:
    lines = (line.split(" ", 2) for line in text.splitlines())
    return [Event(EventKind(kind), int(at_ms), value) for at_ms, kind, value in lines]
