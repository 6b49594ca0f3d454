"""A game: its origin and its play log, and the positions and the clock that follow from them."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike import autoplay, scoring
from solitaire.klondike.moves import ANY_FOUNDATION, DRAW, Move, Zone
from solitaire.klondike.notation import parse_move
from solitaire.klondike.play_log import Event, EventKind, Origin, PlayLog
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record


class Snapshot(NamedTuple):
    """A position, with the move that led to it. The opening's move means nothing."""

    position: Position
    score: int
    move: Move = DRAW
    at_ms: int = 0
    chained: bool = False  # undone and redone together with the move before it
    seen_before: frozenset[Card] = frozenset()  # cards shown before the move, even if since undone


class Clock:
    def __init__(self, now: Callable[[], float], elapsed_ms: int = 0) -> None:
        self._now, self._banked_ms = now, elapsed_ms
        self._running_since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._running_since is not None

    @property
    def elapsed_ms(self) -> int:
        if self._running_since is None:
            return self._banked_ms
        return self._banked_ms + round(1000 * (self._now() - self._running_since))

    def set_back(self, seconds: float) -> None:
        if self._running_since is not None:
            self._running_since += seconds

    def catch_up(self, elapsed_ms: int) -> None:
        self._banked_ms += max(0, elapsed_ms - self.elapsed_ms)

    def set_running(self, running: bool) -> None:
        if running != self.is_running:
            self._banked_ms = self.elapsed_ms
            self._running_since = self._now() if running else None


class Game:
    """Every change is an event appended to `log`, so a stored log gives the same game again."""

    def __init__(
        self,
        origin: Origin,
        log: Iterable[Event] = (),
        *,
        game_id: int | None = None,
        elapsed_ms: int = 0,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        # Ordered by time, and unique between windows and computers without asking a store.
        self.id = game_id or time.time_ns() // 1_000_000 << 20 | random.getrandbits(20)
        self.origin, self.deal, self.rules = origin, origin.deal, origin.rules
        self.clock = Clock(now, elapsed_ms)
        opening = self.deal.opening(self.rules)
        self.snapshots = [Snapshot(opening, scoring.starting_score(opening))]
        self.cursor = 0  # the moves in force; the snapshots beyond can be redone
        self.log = PlayLog()
        self.is_put_away = False  # It waits in the store, while another day's game has its slot.
        self._seen = frozenset(_on_show(opening))
        self._rewound_from: int | None = None
        self._held = True
        for event in log:
            self.append(event)

    @property
    def origin(self) -> Origin:
        return self._origin

    @origin.setter
    def origin(self, origin: Origin) -> None:
        """A challenge is the same for everyone, whatever the options say."""
        self._origin = origin._replace(timed=False) if origin.terms.has_goal else origin

    @property
    def position(self) -> Position:
        return self.snapshots[self.cursor].position

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(snapshot.move for snapshot in self.snapshots[1 : self.cursor + 1])

    @property
    def record(self) -> Record:
        return Record(self.deal, self.rules, self.moves)

    @property
    def is_won(self) -> bool:
        """Whether its goal is met."""
        now = self.snapshots[self.cursor]
        return self.origin.goal.is_met(now.position, now.score, self.cursor)

    @property
    def is_untouched(self) -> bool:
        return not (self.has(EventKind.BEGIN) or self.origin.terms.starts_midway)

    @property
    def elapsed_ms(self) -> int:
        return self.snapshots[self.cursor].at_ms if self.is_won else self.clock.elapsed_ms

    @property
    def seconds(self) -> int:
        return self.elapsed_ms // 1000

    @property
    def bonus(self) -> int:
        earned = self.is_won and self.origin.timed
        return scoring.win_bonus(self.rules, self.seconds) if earned else 0

    @property
    def score(self) -> int:
        return self.score_after(self.cursor)

    def score_after(self, moves_made: int) -> int:
        """The score after so many moves, at the present time. The last move brings the bonus."""
        bonus = self.bonus if moves_made == self.cursor else 0
        return self._score_at(self.snapshots[moves_made], self.elapsed_ms) + bonus

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.snapshots) - 1

    @property
    def last_turn(self) -> list[Snapshot]:
        """The snapshots that the next undo takes back, oldest first."""
        first = self.cursor
        while self.snapshots[first].chained:
            first -= 1
        return self.snapshots[max(first, 1) : self.cursor + 1]

    def has(self, kind: EventKind) -> bool:
        return kind in self.log.first_places

    def note(self, kind: EventKind, *values: object) -> None:
        self.append(Event(kind, self.clock.elapsed_ms, " ".join(map(str, values))))

    def append(self, event: Event) -> None:
        kind, at_ms, value = event
        if kind is EventKind.MOVE or kind is EventKind.CHAINED_MOVE:
            self._make(parse_move(value), at_ms, kind is EventKind.CHAINED_MOVE)
        elif kind is EventKind.UNDO or kind is EventKind.REDO:
            cursor = int(value)
            if cursor not in range(len(self.snapshots)):
                raise ValueError(f"the game has no position after {cursor} moves")
            self.cursor, self._rewound_from = cursor, None
        self.log.append(event)

    def set_up(
        self, moves: Sequence[Move], *, send_safe_cards: bool = False, finishes_itself: bool = True
    ) -> "Game":
        """Make a record's moves, and those that follow by themselves. None is the player's."""
        for move in moves:
            self.note(EventKind.MOVE, move)
        self._play_on(0, send_safe_cards and not moves, finishes_itself)
        return self

    def play(
        self, *moves: Move, send_safe_cards: bool = False, finishes_itself: bool = True
    ) -> None:
        """Make the moves, and those that follow by themselves, as one turn.

        An illegal move raises IllegalMoveError and changes nothing.
        """
        position, turn, at_ms = self.position, [], self.clock.elapsed_ms
        for move in moves:
            turn.append(_plain(move, position))
            position = position.play(move)
        if not self.has(EventKind.BEGIN):
            self.note(EventKind.BEGIN, date.today())
        self.append(Event(EventKind.MOVE, at_ms, str(turn[0])))
        self._chain(turn[1:], at_ms)
        self._play_on(at_ms, send_safe_cards, finishes_itself)

    def undo(self) -> None:
        if self.can_undo:
            self._go_to(self.cursor - len(self.last_turn))

    def redo(self) -> None:
        if self.can_redo:
            cursor = self._rewound_from or self.cursor + 1
            while cursor + 1 < len(self.snapshots) and self.snapshots[cursor + 1].chained:
                cursor += 1
            self._go_to(cursor)

    def rewind(self, cursor: int) -> None:
        """Go back many moves in one step. One redo returns."""
        if (start := self.cursor) > cursor:
            self._go_to(cursor)
            self._rewound_from = start

    def hold_clock(self, held: bool) -> None:
        """Stop the clock while nobody is playing. A game starts out held."""
        self._held = held
        self.clock.set_running(self.has(EventKind.BEGIN) and not (held or self.is_won))

    def _go_to(self, cursor: int) -> None:
        self.note(EventKind.UNDO if cursor < self.cursor else EventKind.REDO, cursor)
        self.hold_clock(self._held)

    def _play_on(self, at_ms: int, send_safe_cards: bool, finishes_itself: bool) -> None:
        # In a challenge, moves that the player did not make would count against par and limit.
        if send_safe_cards and not self.origin.terms.has_goal:
            self._chain(autoplay.safe_cards_up(self.position, self._was_taken_down), at_ms)
        # Challenges, puzzles and the lesson are the same for everyone.
        if finishes_itself or not self.origin.terms.is_listed:
            finish, now = autoplay.free_finish(self.position), self.snapshots[self.cursor]
            if self.origin.goal.is_met_by(finish, now.position, now.score, self.cursor):
                self._chain(finish, at_ms)
        if self.is_won and not self.has(EventKind.WIN):
            self.append(
                Event(EventKind.WIN, at_ms, f"{self.score} {self.cursor} {time.time():.0f}")
            )
        self.hold_clock(self._held)

    def _chain(self, moves: Iterable[Move], at_ms: int) -> None:
        for move in takewhile(lambda _move: not self.is_won, moves):
            self.append(Event(EventKind.CHAINED_MOVE, at_ms, str(move)))

    def _make(self, move: Move, at_ms: int, chained: bool) -> None:
        last = self.snapshots[self.cursor]
        position = last.position.play(move)
        score = scoring.score_after_move(self._score_at(last, at_ms), last.position, move, position)
        self.cursor, self._rewound_from = self.cursor + 1, None
        self.snapshots[self.cursor :] = [
            Snapshot(position, score, move, at_ms, chained, self._seen)
        ]
        if position.hidden != last.position.hidden or not (move.card or position.redeals):
            self._seen = self._seen.union(_on_show(position))

    def _score_at(self, snapshot: Snapshot, at_ms: int) -> int:
        if not self.origin.timed:
            return snapshot.score
        return scoring.score_after_wait(snapshot.score, self.rules, snapshot.at_ms, at_ms)

    def _was_taken_down(self, card: Card) -> bool:
        """Whether a card that now lies on the table has been on its foundation."""
        return any(
            snapshot.move.card == card and snapshot.move.target.zone is Zone.FOUNDATION
            for snapshot in self.snapshots
        )


def _on_show(position: Position) -> Iterable[Card]:
    yield from position.waste
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        yield from column[hidden:]


def _plain(move: Move, position: Position) -> Move:
    """The move as a record has it: a foundation is named only where it makes a difference."""
    if move.card and move.target == position.foundation_for(move.card):
        return Move(move.card, ANY_FOUNDATION)
    return move
