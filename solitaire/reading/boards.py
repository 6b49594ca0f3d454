"""Deals written out card by card: PySol's board, Klondike-Solver's two, and solvers' JSON."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from solitaire.cards import ACE, Card, CardDeck
from solitaire.klondike.deals import Deal
from solitaire.klondike.errors import MalformedTextError, Refusal, refusing_at
from solitaire.klondike.notation import parse_card, require_full_deck
from solitaire.klondike.rules import COLUMNS, fits_on_column
from solitaire.reading.lines import TextLine

CARD_WORD = re.compile(r"""[^-<>\[\]=:;,"' ]+""")
PILE_LINE = re.compile(r"(\d\d?):((?:[- ]*[0-9ATJQK]{1,2}[SHDC])*)", re.IGNORECASE)
PILE_LINES = 13  # the waste, the columns, the stock and the foundations
_FACE_DOWN = re.compile("<[^<>]*>")


class _Row(NamedTuple):
    line: int
    cards: tuple[Card, ...]


def pysol_board(lines: Sequence[TextLine]) -> Deal:
    """From the Talon line, without its heading, to the last column."""
    waste, arrow, _ = lines[0].text.partition("==>")
    if (arrow and waste.strip()) or any(map(_has_a_run, lines[1:])):
        raise MalformedTextError(Refusal.MID_GAME).at(line=lines[0].number)
    rows = [_row(line.number, CARD_WORD.findall(line.text)) for line in lines]
    # The columns are the last seven lines, so the Talon may be wrapped.
    first_column = max(len(rows) - COLUMNS, 1)
    return _opening(rows[:first_column], rows[first_column:])


def pile_list(lines: Sequence[TextLine]) -> Deal:
    """Klondike-Solver's numbered piles, each with its top card first."""
    waste, *rows = (_row(n, CARD_WORD.findall(text.partition(":")[2])) for n, text, _ in lines)
    if waste.cards:
        raise MalformedTextError(Refusal.MID_GAME).at(line=waste.line)
    columns = [_Row(line, cards[::-1]) for line, cards in rows[:COLUMNS]]
    return _opening(rows[COLUMNS : COLUMNS + 1], columns)


def json_board(board: dict[str, Any], line: int) -> Deal:
    """Solvitaire's and lonelybot's, whose stock is drawn from its end, or that of `show`."""
    is_ours = "tableau" in board
    columns, stock = board.get("tableau" if is_ours else "tableau piles"), board.get("stock")
    if not (isinstance(columns, list) and all(isinstance(p, list) for p in (stock, *columns))):
        raise MalformedTextError(Refusal.UNKNOWN_JSON).at(line=line)
    if board.get("waste") or board.get("hidden", [*range(COLUMNS)]) != [*range(COLUMNS)]:
        raise MalformedTextError(Refusal.MID_GAME).at(line=line)
    talon = _row(line, board["stock"][:: 1 if is_ours else -1])
    return _opening([talon], [_row(line, column) for column in columns])


def _row(line: int, words: Sequence[object]) -> _Row:
    with refusing_at(line=line):
        return _Row(line, tuple(parse_card(str(word)) for word in words))


def _has_a_run(line: TextLine) -> bool:
    """Whether a column shows one face-up card built on another."""
    if not _FACE_DOWN.search(line.text):
        return False
    face_up = _row(line.number, CARD_WORD.findall(_FACE_DOWN.sub("", line.text))).cards
    return len(face_up) > 1 and fits_on_column(face_up[-1], face_up[:-1])


def _opening(talon: list[_Row], columns: list[_Row]) -> Deal:
    rows = talon + columns
    cards = [card for row in rows for card in row.cards]
    if _has_sent_cards_up(cards) and len(columns) > 1:
        raise MalformedTextError(Refusal.MID_GAME).at(line=rows[0].line)
    if len(columns) != COLUMNS:
        raise MalformedTextError(Refusal.MISSING_COLUMNS, count=len(columns)).at(line=rows[-1].line)
    require_full_deck(cards, [row.line for row in rows for _ in row.cards])
    for size, (line, column) in enumerate(columns, 1):
        if len(column) != size:
            refusal = MalformedTextError(Refusal.WRONG_COLUMN_SIZE, column=size, count=len(column))
            raise refusal.at(line=line)
    return Deal(tuple(row.cards for row in columns), tuple(c for row in talon for c in row.cards))


def _has_sent_cards_up(cards: list[Card]) -> bool:
    """Whether cards are missing, and just such as could lie on the foundations."""
    missing = set(CardDeck()).difference(cards)
    is_built_up = all(c.face == ACE or Card(c.suit, c.face - 1) in missing for c in missing)
    return bool(missing) and is_built_up and len(cards) == len(set(cards))
