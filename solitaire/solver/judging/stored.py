"""An analysis as JSON, to be stored."""

import json
from typing import Any
from zlib import crc32

from solitaire.cards import Card
from solitaire.klondike.moves import Move, Place, Zone
from solitaire.klondike.notation import format_moves, parse_card, parse_moves
from solitaire.klondike.record import Record
from solitaire.solver.judging.values import (
    Analysis,
    Cause,
    Diagnosis,
    Fault,
    Judgement,
    Stage,
    UnluckyCard,
    Whereabouts,
)
from solitaire.solver.verdict import Review

_VERSION = 1  # raise it to have every stored analysis made again


def format_analysis(analysis: Analysis, record: Record) -> str:
    fields = _plain(analysis)
    return json.dumps({"check": _check(fields, record), "analysis": fields}, separators=(",", ":"))


def parse_analysis(text: str, record: Record) -> Analysis | None:
    """None if the text is damaged, or is of another version or another game."""
    try:
        stored = json.loads(text)
        fields = stored["analysis"]
        return _analysis(**fields) if stored["check"] == _check(fields, record) else None
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def parse_diagnosis(
    fault: str, card: str | None, needy: str | None, where: str | None
) -> Diagnosis:
    """A diagnosis from its stored fields. Puzzles store the same fields."""
    return Diagnosis(
        Fault(fault),
        parse_card(card) if card else None,
        parse_card(needy) if needy else None,
        Whereabouts(where) if where else None,
    )


def _check(fields: object, record: Record) -> int:
    return crc32(json.dumps([_VERSION, str(record), fields]).encode())


def _plain(value: Any) -> Any:
    """The value in the types of JSON, with cards and moves in their notation."""
    if isinstance(value, Card):
        return str(value)
    if hasattr(value, "_asdict"):
        return {name: _plain(field) for name, field in value._asdict().items()}
    if isinstance(value, tuple):
        is_moves = value and isinstance(value[0], Move)
        return format_moves(value) if is_moves else [*map(_plain, value)]
    return value


def _analysis(
    review: Any, cause: Any, judgement: Any, other_mistakes: Any, unlucky: Any, stage: str
) -> Analysis:
    return Analysis(
        Review(**review | {"moves": _moves(review["moves"])}),
        cause and Cause(cause),
        judgement and _judgement(**judgement),
        tuple(_judgement(**each) for each in other_mistakes),
        unlucky and _unlucky(**unlucky),
        Stage(stage),
    )


def _judgement(better: Any, why: Any, **plain: Any) -> Judgement:
    return Judgement(better=_moves(better), why=why and parse_diagnosis(**why), **plain)


def _unlucky(card: str, place: Any, under: Any, instead: str) -> UnluckyCard:
    pile = Place(Zone(place["zone"]), place["slot"])
    return UnluckyCard(parse_card(card), pile, under and parse_card(under), parse_card(instead))


def _moves(text: str) -> tuple[Move, ...]:
    """`_plain` stores a line with no moves as an empty list, not as an empty text."""
    return tuple(parse_moves(text)) if text else ()
