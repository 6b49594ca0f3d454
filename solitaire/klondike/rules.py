"""The rule sets, and what may be laid on what."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Final, Literal, NamedTuple, Self, TypeAlias

from solitaire.cards import ACE, KING, Card

COLUMNS = 7
FOUNDATIONS = 4

RedealLimit: TypeAlias = int | Literal["unlimited"]
UNLIMITED: Final = "unlimited"
# By the word for each in the options and on the command line.
REDEAL_LIMITS: dict[str, RedealLimit] = {**{str(n): n for n in range(6)}, UNLIMITED: UNLIMITED}


class Scoring(StrEnum):
    STANDARD = "standard"
    VEGAS = "vegas"
    NONE = "none"


class _RuleFields(NamedTuple):
    draw: int
    scoring: Scoring
    # The house rules.
    redeals: RedealLimit | None  # None for the limit that the scoring gives
    face_up: bool  # every card can be read, though the moves are the same


class Rules(_RuleFields):
    """A limit on redeals that the scoring gives anyway is no house rule, and is left out."""

    __slots__ = ()

    def __new__(
        cls,
        draw: int = 3,
        scoring: Scoring = Scoring.STANDARD,
        redeals: RedealLimit | None = None,
        face_up: bool = False,
    ) -> Self:
        if redeals is not None and redeals not in REDEAL_LIMITS.values():
            raise ValueError(f"a limit on redeals is 0 to 5 or {UNLIMITED!r}, not {redeals!r}")
        is_usual = redeals == _usual_limit(draw, scoring)
        return super().__new__(cls, draw, scoring, None if is_usual else redeals, face_up)

    def _replace(self, **changes: Any) -> Self:
        """A named tuple's own would go round `__new__`."""
        return type(self)(**self._asdict() | changes)

    def __repr__(self) -> str:
        """It names only the house rules that are in force, as seeds are made from it."""
        house = f", redeals={self.redeals!r}" if self.redeals is not None else ""
        house += ", face_up=True" if self.face_up else ""
        return f"Rules(draw={self.draw}, scoring={self.scoring!r}{house})"

    @classmethod
    def from_stored(cls, draw: int, scoring: str, house_rules: str = "") -> Self:
        """The rules that `stored` gave. Raises ValueError for a word that is unknown."""
        words = set(str(house_rules).split())
        limit = next((n for n in REDEAL_LIMITS.values() if f"{n}-redeals" in words), None)
        if unknown := words - {f"{limit}-redeals", "face-up"}:
            raise ValueError(f"unknown house rules: {unknown}")
        return cls(draw, Scoring(scoring), limit, "face-up" in words)

    @property
    def stored(self) -> tuple[int, Scoring, str]:
        """The draw, the scoring, and a word for each house rule."""
        words = [] if self.redeals is None else [f"{self.redeals}-redeals"]
        return self.draw, self.scoring, " ".join([*words, "face-up"] if self.face_up else words)

    @property
    def max_redeals(self) -> int | None:
        """How often the waste may be turned over, or None for no limit."""
        limit = _usual_limit(self.draw, self.scoring) if self.redeals is None else self.redeals
        return None if limit == UNLIMITED else limit

    @property
    def has_house_rules(self) -> bool:
        return self.redeals is not None or self.face_up

    @property
    def without_house_rules(self) -> "Rules":
        return Rules(self.draw, self.scoring)


def _usual_limit(draw: int, scoring: Scoring) -> RedealLimit:
    if scoring is not Scoring.VEGAS:
        return UNLIMITED
    return 0 if draw == 1 else 2


RULE_SETS = tuple(Rules(draw, scoring) for draw in (3, 1) for scoring in Scoring)


def fits_on_column(card: Card, column: Sequence[Card]) -> bool:
    """Columns build down in alternating colours, and only a king starts one."""
    if not column:
        return card.face == KING
    return card.face == column[-1].face - 1 and card.is_red != column[-1].is_red


def fits_on_foundation(card: Card, foundation: Sequence[Card]) -> bool:
    """Foundations build up by suit, and any ace starts one."""
    if not foundation:
        return card.face == ACE
    return card.face == foundation[-1].face + 1 and card.suit == foundation[-1].suit
