"""Hands each part of a text to the reader of its format, and gives each deal its rules."""

import json
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from solitaire.klondike.deals import Deal
from solitaire.klondike.errors import MalformedTextError, Refusal, RefusalError, refusing_at
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import parse_move
from solitaire.klondike.reading import boards, phrases
from solitaire.klondike.reading.lines import (
    LONGEST_LINE,
    MAX_MOVES,
    MOST_TITLES,
    TextLine,
    lines_of,
)
from solitaire.klondike.reading.numbers import is_figure, read_figure
from solitaire.klondike.reading.phrases import RuleValues, StatedRule, rules_with, values_stated
from solitaire.klondike.record import Record
from solitaire.klondike.rules import UNLIMITED, Rules

_LAST_HEADING_NUMBER = 999
_JSON_RULES = ("draw", "scoring", "face_up")
_MOVES = re.compile("moves ?:", re.IGNORECASE)
_MORE_MOVES = re.compile(r"D([ ,]|$)|\w\w\w? ?>", re.IGNORECASE)
_LABELLED_DIGITS = re.compile(r"([^0-9]+)((?:[0-9][, ]{0,2}){21}.*)")


@dataclass
class _FoundDeal:
    line: int
    deal: Deal
    own_rules: list[StatedRule] = field(default_factory=list)
    is_labelled: bool = False
    moves: list[TextLine] = field(default_factory=list)
    rules_above: list[StatedRule] = field(default_factory=list)


def records_in(text: str, rules: Rules, asked: RuleValues) -> Iterator[tuple[Record, int]]:
    """Yield each record in the text with its line number, or refuse a text that has none.

    Each rule is as the text has it, or else as it was `asked` for, or else as in `rules`.
    """
    lines, found = lines_of(text), None
    # "#24" is a comment beside a deal, and a deal where there is no other.
    signed = (TextLine(n, words or note) for n, words, note in lines if words or is_figure(note))
    for attempt in (lines, signed):
        for found in _deals_found(deque(line for line in attempt if line.text)):
            yield _record(found, rules, asked), found.line
            # Rules above a list of numbers hold for the rest of it. A record's are its own.
            if found.deal.number and not found.moves:
                asked = {**asked, **values_stated(found.rules_above)}
        if found:
            return
    raise MalformedTextError(Refusal.NO_DEAL if lines else Refusal.EMPTY)


def _deals_found(lines: deque[TextLine]) -> Iterator[_FoundDeal]:
    last: _FoundDeal | None = None
    stated: list[StatedRule] = []  # since the last deal
    numbering: TextLine | None = None
    titles, is_one_of_several = 0, False
    while lines and (last or not _MOVES.match(lines[0].text)):
        line = lines[0]
        if last and not last.moves and _MOVES.match(line.text):
            last.moves = [lines.popleft()._replace(text=line.text.partition(":")[2])]
            while lines and _MORE_MOVES.match(lines[0].text):
                last.moves.append(lines.popleft())
            last.own_rules, stated = last.own_rules + stated, []
            continue
        with refusing_at(line=line.number):
            part = _next_part(lines)
        if isinstance(part, list):
            stated, titles = stated + part, titles + 1
            numbering = line if phrases.OTHER_NUMBERING.search(line.text.lower()) else numbering
            if titles > MOST_TITLES:
                raise line.refusal(Refusal.NO_DEAL)
        elif last and _is_heading(last, part):
            if last.deal._replace(number=None) == part.deal:
                part.deal = last.deal  # the same cards, with their number
            part.rules_above = last.rules_above + last.own_rules + stated
            last, stated = part, []
        else:
            if last:
                is_one_of_several = True
                yield last
            part.rules_above = stated
            last, stated, titles = part, [], 0
        if numbering and last and last.deal.number:
            raise numbering.refusal(Refusal.OTHER_NUMBERING)
    if stated and is_one_of_several:
        raise stated[0].line.refusal(Refusal.RULE_AFTER_DEALS)
    if last:
        last.own_rules += stated
        yield last


def _next_part(lines: deque[TextLine]) -> _FoundDeal | list[StatedRule]:
    """Takes a deal or a line of rules off the front. A title is a line with no rules."""
    line = lines[0]
    if boards.HEADING.match(line.text):
        return _FoundDeal(line.number, boards.read_pysol_board(lines))
    if boards.is_pile_list(lines):
        return _FoundDeal(line.number, boards.read_pile_list(lines))
    if re.match(r'{ ?("|$)', line.text):
        return _read_json(lines)
    if len(lines.popleft().text) > LONGEST_LINE:
        raise MalformedTextError(Refusal.NO_DEAL)
    if read := phrases.read_phrases(line):
        stated, figure, is_labelled = read
        deal = figure and read_figure(figure, lines)
        return _FoundDeal(line.number, deal, stated, is_labelled) if deal else stated
    # Digits are the same cards whatever they are called, so their label is a title.
    if labelled := _LABELLED_DIGITS.fullmatch(line.text):
        lines.appendleft(line._replace(text=labelled[2]))
    phrases.require_title(line._replace(text=labelled[1]) if labelled else line)
    return []


def _read_json(lines: deque[TextLine]) -> _FoundDeal:
    taken: list[TextLine] = []
    depth = 0
    while lines and (depth > 0 or not taken):
        taken.append(lines.popleft())
        depth += taken[-1].text.count("{") - taken[-1].text.count("}")
    try:
        fields = json.loads("\n".join(line.text for line in taken).rstrip(","))
    except (ValueError, RecursionError) as error:
        raise taken[getattr(error, "lineno", 1) - 1].refusal(Refusal.BROKEN_JSON) from None
    first, figure = taken[0], str(fields.get("deal"))
    deal = read_figure(figure, deque()) if is_figure(figure) else boards.read_json_board(fields)
    said = {name: str(fields[name]) for name in _JSON_RULES if fields.get(name) is not None}
    if "max_redeals" in fields:  # The key "redeals" has those that were made.
        said["redeals"] = UNLIMITED if fields["max_redeals"] is None else str(fields["max_redeals"])
    stated = [StatedRule(first, k, v.strip().lower().removesuffix(".0")) for k, v in said.items()]
    moves = [first._replace(text=str(fields["moves"]))] if fields.get("moves") else []
    return _FoundDeal(first.number, deal, stated, moves=moves)


def _is_heading(above: _FoundDeal, below: _FoundDeal) -> bool:
    """Whether the upper number only heads the deal below, as "Game 2" or the board's own number."""
    if above.moves or not above.deal.number:
        return False
    is_ordinal = above.is_labelled and above.deal.number <= _LAST_HEADING_NUMBER
    return (is_ordinal and not below.is_labelled) or above.deal._replace(number=None) == below.deal


def _record(found: _FoundDeal, otherwise: Rules, asked: RuleValues) -> Record:
    rules = rules_with({**asked, **values_stated(found.rules_above + found.own_rules)}, otherwise)
    position = found.deal.opening(rules)
    if position.redeals < found.deal.redeals:
        raise MalformedTextError(Refusal.TOO_MANY_REDEALS).at(line=found.line)
    deal = found.deal._replace(fan=position.fan)
    moves: list[Move] = []
    for number, text, _ in found.moves:
        for word in text.replace(" >", ">").replace("> ", ">").replace(",", " ").split():
            if len(moves) == MAX_MOVES:
                raise MalformedTextError(Refusal.TOO_MANY_MOVES, count=MAX_MOVES).at(line=number)
            try:
                position = position.play(move := parse_move(word))
            except RefusalError as refusal:
                raise refusal.at(line=number, move=len(moves) + 1) from None
            moves.append(move)
    return Record(deal, rules, tuple(moves))
