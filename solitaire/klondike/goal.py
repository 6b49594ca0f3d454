"""What ends a game well: a win, unless a challenge asks for something else."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from solitaire.cards import KING, SUITS, Card
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import parse_card
from solitaire.klondike.position import Position
from solitaire.klondike.rules import COLUMNS
from solitaire.klondike.scoring import score_after_move

_FACE_DOWN = sum(range(COLUMNS))


class GoalKind(StrEnum):
    SCORE = "score"
    CARD = "card"  # that card on its foundation
    RANK = "rank"  # `count` cards of that rank on their foundations
    UNCOVER = "uncover"  # no card face down
    WIN = "win"


class Goal(NamedTuple):
    """The names of the fields are stored, and printed by `solitaire pick`."""

    kind: GoalKind = GoalKind.WIN
    score: int = 0
    card: Card | None = None
    rank: int = 0
    count: int = 0  # type: ignore[assignment]  # hides tuple.count
    max_moves: int | None = None
    max_redeals: int | None = None

    def __str__(self) -> str:
        return " ".join(f"{name}={value}" for name, value in self.as_json().items())

    def as_json(self) -> dict[str, str | int]:
        """The kind, and each other field that differs from its default."""
        return {
            name: value if isinstance(value, int) else str(value)
            for name, value in self._asdict().items()
            if name == "kind" or value != self._field_defaults[name]
        }

    @property
    def has_limit(self) -> bool:
        return (self.max_moves, self.max_redeals) != (None, None)

    def progress(self, position: Position, score: int) -> tuple[int, int]:
        """How much is done, and how much it takes."""
        if self.card:
            return min(position.heights[self.card.suit], self.card.face), self.card.face
        match self.kind:
            case GoalKind.SCORE:
                return score, self.score
            case GoalKind.RANK:
                return sum(len(pile) >= self.rank for pile in position.foundations), self.count
            case GoalKind.UNCOVER:
                return _FACE_DOWN - sum(position.hidden), _FACE_DOWN
        return sum(map(len, position.foundations)), KING * len(SUITS)

    def moves_left(self, moves_made: int) -> int | None:
        """The moves still allowed: negative once the limit is broken, and None with no limit."""
        return None if self.max_moves is None else self.max_moves - moves_made

    def redeals_left(self, position: Position) -> int | None:
        return None if self.max_redeals is None else self.max_redeals - position.redeals

    def is_met(self, position: Position, score: int, moves_made: int) -> bool:
        done, needed = self.progress(position, score)
        limits = self.moves_left(moves_made), self.redeals_left(position)
        return done >= needed and all(left is None or left >= 0 for left in limits)

    def is_met_by(
        self, moves: Sequence[Move], position: Position, score: int, moves_made: int
    ) -> bool:
        """Whether the goal is met at any point while those further moves are made."""
        for made, move in enumerate(moves, moves_made + 1):
            before, position = position, position.play(move)
            score = score_after_move(score, before, move, position)
            if self.is_met(position, score, made):
                return True
        return False


@cache
def parse_goal(text: str) -> Goal:
    """The reverse of `str(goal)`. An empty text is the plain goal of winning."""
    fields = dict(field.split("=") for field in text.split())
    kind, card = GoalKind(fields.pop("kind", GoalKind.WIN)), fields.pop("card", None)
    numbers = {name: int(value) for name, value in fields.items()}
    return Goal(kind, card=parse_card(card) if card else None, **numbers)
