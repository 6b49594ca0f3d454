"""Cuts a text into what it is made of: deals, rules, moves and other words."""

import json
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from solitaire.cards import CardDeck
from solitaire.klondike.deals import Deal
from solitaire.klondike.errors import MalformedTextError, Refusal, refusing_at
from solitaire.klondike.notation import DIGIT_COUNT
from solitaire.reading import boards
from solitaire.reading.lines import TextLine
from solitaire.reading.numbers import (
    FIGURE,
    NUMBER_DIGITS,
    deal_of_figure,
    digits_of,
    is_one_number,
)
from solitaire.reading.rule_words import Statement, has_only_rules, statements_in


class Found(NamedTuple):
    line: int
    deal: Deal
    is_labelled: bool = False
    may_be_title: bool = False  # such as "Game 2", if a deal with no label follows
    statements: tuple[Statement, ...] = ()  # from its own line


class Moves(NamedTuple):
    lines: list[TextLine]


class Words(NamedTuple):
    line: TextLine


Part = Found | Statement | Moves | Words

_DECK_SIZE = len(CardDeck())
_LAST_ORDINAL = 999
_MOST_ON_A_LINE = 3
_HEADING = re.compile(r"(talon|stock|foundations?|waste|moves) ?: ?(.*)", re.IGNORECASE)
_BARE = re.compile(rf"""[\["'`(*]*({FIGURE})[\]"'`)*]*[.,;]?""", re.IGNORECASE)
_LONG = re.compile(rf"[0-9](?:[, ]{{0,2}}[0-9]){{{NUMBER_DIGITS},}}")
_LABELLED = re.compile(
    rf"""\b(?:deal|game|seed)(?: (?:number|no\.?|id))?[:="'`* ]+-? ?({FIGURE})(?!\w|[:/][0-9])""",
    re.IGNORECASE,
)
_DATE = re.compile(r"[0-9]{4}([-./][0-9]{1,2}){2}|([0-9]{1,2}[-./]){2}[0-9]{2,4}")
_YEAR = re.compile("(19|20)[0-9][0-9]")
_MOVE = re.compile(r"[0-9ATJQK][SHDC] ?> ?[0-9F]|^D(?:[ ,]+D)*,?$", re.IGNORECASE)
_SLIP = re.compile(r"\W?\w?[0-9]+\w?[0-9]*\W?")  # a number with a wrong key in it


def parts_of(all_lines: list[TextLine]) -> Iterator[Part]:
    lines = deque(line for line in all_lines if line.text)
    follows_words = False
    while lines:
        with refusing_at(line=lines[0].number):
            parts = list(_next_parts(lines, follows_words))
        follows_words = any(isinstance(part, Words) for part in parts)
        yield from parts


def numbers_in_comments(lines: list[TextLine]) -> Iterator[Found]:
    for number, text, comment in lines:
        if not text and (match := _BARE.fullmatch(comment.partition("#")[0].strip())):
            with refusing_at(line=number):
                yield Found(number, deal_of_figure(match[1]), is_labelled=True)


def _next_parts(lines: deque[TextLine], follows_words: bool) -> Iterator[Part]:
    line = lines[0]
    if heading := _HEADING.fullmatch(line.text):
        lines[0] = line._replace(text=heading[2])
        yield from _section(heading[1].lower(), lines)
    elif re.match(r'{ ?("|$)', line.text):
        yield from _json_parts(lines)
    elif _is_pile_list(lines):
        yield Found(line.number, boards.pile_list(_take(lines, boards.PILE_LINES)))
        if lines and lines[0].text.lower().startswith("minimum moves"):
            lines.popleft()
    elif _DATE.fullmatch(line.text):
        yield Words(lines.popleft())
    elif bare := _BARE.fullmatch(line.text):
        is_year = follows_words and bool(_YEAR.fullmatch(line.text))
        deal = deal_of_figure(_unwrapped(bare[1], lines))
        yield Found(line.number, deal, may_be_title=is_year)
    else:
        yield from _prose_parts(lines)


def _section(heading: str, lines: deque[TextLine]) -> Iterator[Part]:
    taken = [lines.popleft()]
    if heading == "moves":
        while lines and _MOVE.search(lines[0].text) and not _HEADING.fullmatch(lines[0].text):
            taken.append(lines.popleft())
        yield Moves(taken)
    elif heading in ("talon", "stock"):
        count = len(boards.CARD_WORD.findall(taken[0].text))
        while lines and _is_part_of_board(lines[0], count):
            taken.append(lines.popleft())
            count += len(boards.CARD_WORD.findall(taken[-1].text))
        if lines and (after := _HEADING.fullmatch(lines[0].text)) and count < _DECK_SIZE:
            _refuse_cards_in_play(after[1].lower(), after[2])
        yield Found(taken[0].number, boards.pysol_board(taken))
    else:
        _refuse_cards_in_play(heading, taken[0].text)


def _refuse_cards_in_play(heading: str, text: str) -> None:
    if heading.startswith(("foundation", "waste")) and re.search("[1-9ATJQK]", text.upper()):
        raise MalformedTextError(Refusal.MID_GAME)


def _is_part_of_board(line: TextLine, cards_so_far: int) -> bool:
    if cards_so_far >= _DECK_SIZE:
        return re.fullmatch(r"([<>: ,]*[0-9ATJQK]{1,2}[SHDC])*>?", line.text.upper()) is not None
    return not (_HEADING.fullmatch(line.text) or statements_in(line, line.text))


def _is_pile_list(lines: deque[TextLine]) -> bool:
    piles = (boards.PILE_LINE.fullmatch(line.text) for line in islice(lines, boards.PILE_LINES))
    in_order = (pile and int(pile[1]) == place for place, pile in enumerate(piles))
    return len(lines) >= boards.PILE_LINES and all(in_order)


def _take(lines: deque[TextLine], count: int) -> list[TextLine]:
    return [lines.popleft() for _ in range(count)]


def _unwrapped(figure: str, lines: deque[TextLine]) -> str:
    """The first line's figure, with the lines after it if they are the rest of 156 digits."""
    lines.popleft()
    figures, count = [figure], len(digits_of(figure))
    is_long = count > NUMBER_DIGITS
    # Short lines are deal numbers, unless they are the very codes of a deck.
    codes = re.compile("(?:(?:0[1-9]|1[0-3])[1-4])+")
    for line in lines if is_long or codes.fullmatch(digits_of(figure)) else ():
        if count >= DIGIT_COUNT or not (bare := _BARE.fullmatch(line.text)):
            break
        figures.append(bare[1])
        count += len(digits_of(bare[1]))
    digits = digits_of("".join(figures))
    is_deck = codes.fullmatch(digits) and len(set(re.findall("...", digits))) == _DECK_SIZE
    if not (is_long or is_deck):
        return figure
    _take(lines, len(figures) - 1)
    return digits


def _prose_parts(lines: deque[TextLine]) -> Iterator[Part]:
    line = lines[0]
    if long := _LONG.search(line.text):
        rest = line.text.replace(long[0], " ")
        deal = deal_of_figure(_unwrapped(long[0], lines))
        yield Found(line.number, deal, statements=tuple(statements_in(line, rest)))
        return
    lines.popleft()
    if labelled := [*islice(_labelled_numbers(line), _MOST_ON_A_LINE + 1)]:
        if len(labelled) > _MOST_ON_A_LINE:
            raise MalformedTextError(Refusal.NOT_ONE_NUMBER, text=line.text)
        yield from labelled
        return
    if (lead := re.match(FIGURE, line.text, re.IGNORECASE)) and not has_only_rules(line.text):
        figure = _first_number(lead[0])
        rest = line.text[len(figure) :]
        if has_only_rules(rest) and (stated := statements_in(line, rest)):
            yield Found(line.number, deal_of_figure(figure), statements=tuple(stated))
            return
    if _SLIP.fullmatch(line.text) or _MOVE.search(line.text):
        raise MalformedTextError(Refusal.STRAY_LINE, text=line.text)
    statements = statements_in(line, line.text)
    yield from statements
    if not any(statement.is_plain for statement in statements):
        yield Words(line)


def _labelled_numbers(line: TextLine) -> Iterator[Found]:
    for label in _LABELLED.finditer(line.text):
        figure = _first_number(label[1])
        if is_one_number(figure) and digits_of(figure).strip("0") and not _DATE.match(figure):
            rest = line.text[: label.start()] + "," + line.text[label.start(1) + len(figure) :]
            stated = tuple(statements_in(line, rest))
            if figure != label[1] and not (stated or _DATE.search(label[1])):
                raise MalformedTextError(Refusal.NOT_ONE_NUMBER, text=label[1])
            deal = deal_of_figure(figure)
            is_casual = (deal.number or 0) <= _LAST_ORDINAL or not has_only_rules(rest)
            yield Found(line.number, deal, True, is_casual, stated)


def _first_number(figure: str) -> str:
    """In "7, 3 cards" and "7 - 3 cards", the 3 belongs to what follows."""
    return re.split(", | - ", figure)[0]


def _json_parts(lines: deque[TextLine]) -> Iterator[Part]:
    taken: list[TextLine] = []
    depth = 0
    while lines and (depth > 0 or not taken):
        taken.append(lines.popleft())
        depth += taken[-1].text.count("{") - taken[-1].text.count("}")
    first = taken[0]
    try:
        fields: dict[str, Any] = json.loads("\n".join(line.text for line in taken).rstrip(","))
    except (ValueError, RecursionError) as error:
        line = taken[getattr(error, "lineno", 1) - 1].number
        raise MalformedTextError(Refusal.BROKEN_JSON).at(line=line) from None
    if figure := re.fullmatch(FIGURE, str(fields.get("deal"))):
        deal = deal_of_figure(figure[0])
    else:
        deal = boards.json_board(fields, first.number)
    rules = ", ".join(f"{name}: {fields[name]}" for name in ("draw", "scoring") if name in fields)
    yield Found(first.number, deal, statements=tuple(statements_in(first, rules)))
    if fields.get("moves"):
        yield Moves([first._replace(text=str(fields["moves"]))])
