"""Reads the text of a DEAL: a number, 156 digits or a record."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.deals import MAX_DEAL_NUMBER, Deal, numbered_deal
from solitaire.klondike.errors import KlondikeError, MalformedTextError
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import (
    DIGIT_COUNT,
    parse_card,
    parse_digits,
    parse_move,
    quoted,
    require_full_deck,
)
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import COLUMNS, Rules, Scoring

_NUMBER_DIGITS = len(str(MAX_DEAL_NUMBER))
_HEADING = re.compile(r"(draw|scoring|talon|moves) ?: ?(.*)", re.IGNORECASE)
# Without this, a rule typed with no colon would pass for a title and be ignored.
_BARE_RULE = re.compile(r"(draw|scoring)[ =]+(1|3|standard|vegas|none)", re.IGNORECASE)
_DRAWS = {"1": 1, "one": 1, "3": 3, "three": 3}


class _Line(NamedTuple):
    number: int
    text: str


def is_numeric(text: str) -> bool:
    return re.fullmatch(r"[0-9][0-9\s,]*", text.strip()) is not None


def parse_deal_text(text: str, rules: Rules) -> Record:
    """The record in the text. `rules` apply where the text names none."""
    lines = [
        _Line(number, words)
        for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1)
        if (words := " ".join(line.partition("#")[0].split()))
    ]
    if not lines:
        raise MalformedTextError("there is no deal in this text")
    sections = _sections(lines)
    if "talon" in sections:
        deal, rules = _board(sections["talon"]), _rules(sections, rules)
        return Record(deal, rules, _moves(sections.get("moves", []), deal.opening(rules)))
    if not is_numeric(lines[-1].text) or "moves" in sections:
        raise MalformedTextError(
            f"line {lines[-1].number}: the text ends with no deal number, 156 digits or Talon line"
        )
    first = len(lines) - 1
    while first and is_numeric(lines[first - 1].text):
        first -= 1
    deal = _numeric_deal(" ".join(line.text for line in lines[first:]))
    return Record(deal, _rules(_sections(lines[:first]), rules))


def _numeric_deal(text: str) -> Deal:
    digits = re.sub("[ ,]", "", text)
    if len(digits) == DIGIT_COUNT:
        return parse_digits(digits)
    if len(digits) > _NUMBER_DIGITS:
        raise MalformedTextError(
            f"found {len(digits)} digits: a deal has {DIGIT_COUNT}, "
            f"and a deal number at most {_NUMBER_DIGITS}"
        )
    if not re.fullmatch(r"\d+|\d{1,3}([ ,]\d{3})+", text):
        raise MalformedTextError(f"{quoted(text)} is more than one number")
    if int(digits) == 0:
        raise MalformedTextError("there is no deal 0: deal numbers start at 1")
    return numbered_deal(int(digits))


def _sections(lines: list[_Line]) -> dict[str, list[_Line]]:
    """The lines under each heading. Whatever stands above the first heading is a title."""
    sections: dict[str, list[_Line]] = {}
    bare_rules: dict[str, list[_Line]] = {}
    current: list[_Line] = []
    for line in lines:
        if match := _HEADING.fullmatch(line.text):
            if (heading := match[1].lower()) in sections:
                raise MalformedTextError(f"line {line.number}: a second {heading.title()} line")
            current = sections[heading] = [_Line(line.number, match[2])]
        elif match := _BARE_RULE.fullmatch(line.text):
            bare_rules[match[1].lower()] = [_Line(line.number, match[2])]
        else:
            current.append(line)
    return bare_rules | sections


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except KlondikeError as error:
        raise type(error)(f"{place}: {error}") from None


def _rules(sections: dict[str, list[_Line]], rules: Rules) -> Rules:
    def value(heading: str, allowed: list[str], expected: str) -> str:
        line, *strays = sections[heading]
        if line.text.lower() not in allowed:
            raise MalformedTextError(
                f"line {line.number}: {heading.title()} is {expected}, not {quoted(line.text)}"
            )
        if strays:
            raise MalformedTextError(
                f"line {strays[0].number}: {quoted(strays[0].text)} is no part of a record"
            )
        return line.text.lower()

    if "draw" in sections:
        rules = rules._replace(draw=_DRAWS[value("draw", list(_DRAWS), "1 or 3")])
    if "scoring" in sections:
        name = value("scoring", list(Scoring), "standard, vegas or none")
        rules = rules._replace(scoring=Scoring(name))
    return rules


def _board(lines: list[_Line]) -> Deal:
    if len(lines) <= COLUMNS:
        raise MalformedTextError(
            f"line {lines[-1].number}: the board ends after {len(lines) - 1} of its 7 columns"
        )
    rows: list[tuple[Card, ...]] = []
    for line in lines:
        with _at(f"line {line.number}"):
            rows.append(tuple(map(parse_card, re.findall("[^<>, ]+", line.text))))
    require_full_deck(
        [card for row in rows for card in row],
        [f"line {line.number}" for line, row in zip(lines, rows, strict=True) for _ in row],
    )
    # The columns are the last seven lines, so the Talon may be wrapped.
    columns = tuple(rows[-COLUMNS:])
    for size, (line, column) in enumerate(zip(lines[-COLUMNS:], columns, strict=True), 1):
        if len(column) != size:
            raise MalformedTextError(
                f"line {line.number}: column {size} is dealt {size}, but has {len(column)} cards"
            )
    return Deal(columns, tuple(card for row in rows[:-COLUMNS] for card in row))


def _moves(lines: list[_Line], position: Position) -> tuple[Move, ...]:
    moves: list[Move] = []
    for line in lines:
        for word in re.findall("[^, ]+", re.sub(" ?> ?", ">", line.text)):
            with _at(f"line {line.number}, move {len(moves) + 1}"):
                moves.append(parse_move(word))
            with _at(f"line {line.number}, move {len(moves)} ({moves[-1]})"):
                position = position.play(moves[-1])
    return tuple(moves)
