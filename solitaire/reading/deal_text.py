"""Reads the deals in a text, each with the rules and moves that go with it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from heapq import merge
from typing import NamedTuple

from solitaire.klondike.errors import MalformedTextError, Refusal, refusing_at
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import parse_move
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.reading.lines import TextLine, lines_of
from solitaire.reading.parts import Found, Moves, Part, Words, numbers_in_comments, parts_of
from solitaire.reading.rule_words import Statement, rules_stated


class PostedDeal(NamedTuple):
    record: Record
    line: int
    source: str | None = None


@dataclass
class _Entry:
    """A deal and the lines that belong to it."""

    found: Found
    statements: list[Statement]
    moves: list[TextLine] = field(default_factory=list)


def deals_in(text: str, rules: Rules) -> Iterator[PostedDeal]:
    """At least one, or a refusal. `rules` apply where the text names none."""
    lines = lines_of(text)
    parts: Iterable[Part] = parts_of(lines)
    # "#24" is a comment beside a deal, and a deal where there is no other.
    if "#" in text and not any(isinstance(part, Found) for part in parts_of(lines)):
        parts = merge(parts, numbers_in_comments(lines), key=_line_of)
    for entry in _entries(parts):
        found = entry.found
        own_rules = rules_stated([*entry.statements, *found.statements], rules)
        # Rules above a list of numbers hold for the rest of it. A record's are its own.
        if found.deal.number and not entry.moves:
            rules = rules_stated([s for s in entry.statements if s.is_plain], rules)
        moves = _moves(entry.moves, found.deal.opening(own_rules))
        yield PostedDeal(Record(found.deal, own_rules, moves), found.line)


def _line_of(part: Part) -> int:
    if isinstance(part, Found):
        return part.line
    return (part.lines[0] if isinstance(part, Moves) else part.line).number


def _entries(parts: Iterable[Part]) -> Iterator[_Entry]:
    entry: _Entry | None = None
    statements: list[Statement] = []
    moves: list[TextLine] = []
    words: list[TextLine] = []
    is_one_of_several = False
    for part in parts:
        if isinstance(part, Statement):
            statements.append(part)
        elif isinstance(part, Words):
            words.append(part.line)
        elif isinstance(part, Moves):
            if moves or (entry and entry.moves):
                raise _stray(part.lines[0])
            if entry:
                _refuse_figures(words)
                entry.moves, entry.statements = part.lines, entry.statements + statements
                statements = []
            else:
                moves = part.lines
        else:
            if entry and _is_title(entry, part):
                statements = [*entry.statements, *entry.found.statements, *statements]
                if entry.found.deal[:2] == part.deal[:2]:
                    part = part._replace(deal=entry.found.deal)
            elif entry:
                is_one_of_several = True
                yield entry
            entry, statements, moves, words = _Entry(part, statements, moves), [], [], []
    if not entry:
        raise MalformedTextError(Refusal.NO_DEAL).at(line=words[-1].number if words else None)
    _refuse_figures(words)
    if statements and is_one_of_several:
        line = statements[0].line
        raise MalformedTextError(Refusal.RULE_AFTER_DEALS, text=line.text).at(line=line.number)
    entry.statements += statements
    yield entry


def _is_title(entry: _Entry, below: Found) -> bool:
    """A number may only head the deal below it: "Game 2", or the board's own number."""
    above = entry.found
    is_its_number = above.deal.number and not below.deal.number and above.deal[:2] == below.deal[:2]
    heads_it = above.may_be_title and not below.is_labelled
    if not above.is_labelled:  # a year, in a list of numbers, is one of them
        heads_it = heads_it and not below.deal.number
    return not entry.moves and bool(is_its_number or heads_it)


def _refuse_figures(words: list[TextLine]) -> None:
    """Words below a deal may be a greeting; with a figure in them, they may be a deal mistyped."""
    for line in words:
        if re.search("[0-9]", line.text):
            raise _stray(line)


def _stray(line: TextLine) -> Exception:
    return MalformedTextError(Refusal.STRAY_LINE, text=line.text).at(line=line.number)


def _moves(lines: list[TextLine], position: Position) -> tuple[Move, ...]:
    moves: list[Move] = []
    for line in lines:
        for word in re.findall("[^, ]+", re.sub(" ?> ?", ">", line.text)):
            with refusing_at(line=line.number, move=len(moves) + 1):
                moves.append(parse_move(word))
                position = position.play(moves[-1])
    return tuple(moves)
