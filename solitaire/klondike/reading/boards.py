"""Deals written out pile by pile: our record and PySol's board, Klondike-Solver's, and JSON."""

import re
from collections import deque
from itertools import islice
from typing import Any

from solitaire.cards import Card
from solitaire.klondike.deals import Deal
from solitaire.klondike.errors import MalformedTextError, Refusal, refusing_at
from solitaire.klondike.notation import WIDEST_FAN, foundation_up_to, parse_card, require_possible
from solitaire.klondike.position import Cards
from solitaire.klondike.reading.lines import LONGEST_LINE, TextLine
from solitaire.klondike.rules import COLUMNS, FOUNDATIONS

MarkedCards = list[tuple[Card, bool]]  # with whether each is face down

HEADING = re.compile(r"(talon|stock|waste|foundation|redeals made)s? ?: ?(.*)", re.IGNORECASE)
_CARD_WORD = re.compile(r"""(< ?|-)?([^-<>\[\]=:;,"' ]+)""")
# A line of a pile has no long word or move. It is an empty column, or has a card, perhaps mistyped.
_LIKE_CARDS = re.compile(r"(?!.*\w{4}|\w+ ?>)(:$|\d[A-Z]$|.*\b(10|[2-9ATJQK])[SHDC]\b|.*<)", re.I)
_NUMBERED_PILES = 13  # the waste, the columns, the stock and the foundations
_DECK_SIZE = 52


def read_pysol_board(lines: deque[TextLine]) -> Deal:
    """Read piles with headings, and then the columns. Our records extend this format of PySol's."""
    piles: dict[str, TextLine] = {}
    rows: list[TextLine] = []
    while lines and not rows and (heading := HEADING.match(lines[0].text)):
        if (name := heading[1].lower().replace("stock", "talon")) in piles:
            raise lines[0].refusal(Refusal.NOT_UNDERSTOOD)
        number = lines.popleft().number
        while lines and len(rows) < _DECK_SIZE and _LIKE_CARDS.match(lines[0].text[:LONGEST_LINE]):
            rows.append(lines.popleft())
        # The columns are the last seven lines, so the Talon may be wrapped.
        text = " ".join([heading[2], *(row.text for row in rows[:-COLUMNS])])
        piles[name] = TextLine(number, text[:LONGEST_LINE])
    talon, waste, tops, redeals = (
        piles.get(name, TextLine(0, ""))
        for name in ("talon", "waste", "foundation", "redeals made")
    )
    # Klondike-Solver puts the waste, top card first, before an arrow.
    drawn, _, stock = (talon._replace(text=text) for text in talon.text.rpartition("==>"))
    drawn_cards = _pile(drawn)[::-1] + _pile(waste)
    columns = {row.number: _pile(row) for row in rows[-COLUMNS:]}
    with refusing_at(line=tops.number):
        foundations = [*map(_foundation, tops.text.replace("-", "").replace(",", " ").split())]
    try:
        deal = whole_deal([*columns.values()], _pile(stock), drawn_cards, foundations)
    except MalformedTextError as refusal:
        card, column = refusal.details.get("card"), refusal.details.get("column")
        at_fault = (n for k, n in enumerate(columns, 1) if k == column or card in dict(columns[n]))
        raise refusal.at(line=max(at_fault, default=None)) from None
    return deal._replace(redeals=_count(redeals.text or 0))


def is_pile_list(lines: deque[TextLine]) -> bool:
    in_order = (re.match(f"0?{n}:", line.text) for n, line in enumerate(lines))
    return len(lines) >= _NUMBERED_PILES and all(islice(in_order, _NUMBERED_PILES))


def read_pile_list(lines: deque[TextLine]) -> Deal:
    """Klondike-Solver's numbered piles, each with its top card first."""
    taken = [lines.popleft() for _ in range(_NUMBERED_PILES)]
    if lines and lines[0].text.lower().startswith("minimum moves"):
        lines.popleft()
    waste, *piles = (_pile(TextLine(n, text.partition(":")[2]))[::-1] for n, text, _ in taken)
    stock, *foundations = piles[COLUMNS:]
    return whole_deal(piles[:COLUMNS], stock[::-1], waste, [*map(unmarked, foundations)])


def read_json_board(board: dict[str, Any]) -> Deal:
    """Read the JSON of `show`, or of Solvitaire and lonelybot, which draw from the stock's end."""
    columns = [*map(_json_pile, _list(board.get("tableau", board.get("tableau piles"))))]
    stock = _json_pile(board.get("stock"))
    waste = [(card, False) for card, _ in _json_pile(board.get("waste", []))]
    built = board.get("foundations", board.get("foundation", []))
    if isinstance(built, dict):
        suits = sorted(_list([*built]), key=str(board.get("foundation_order")).find)
        foundations = [_foundation(f"{suit}{_count(built[suit])}") for suit in suits]
    else:
        foundations = [unmarked(_json_pile(pile)) for pile in _list(built)]
    if "tableau" not in board:
        return whole_deal(columns, stock[::-1], waste, foundations)
    hidden = map(_count, _list(board.get("hidden", [*range(COLUMNS)])))
    for column, count in zip(columns, hidden, strict=False):
        column[:] = [(card, depth < count) for depth, (card, _) in enumerate(column)]
    deal = whole_deal(columns, stock, waste, foundations)
    fan = min(_count(board.get("fan", deal.fan)), deal.fan)
    return deal._replace(fan=fan, redeals=_count(board.get("redeals", 0)))


def whole_deal(
    columns: list[MarkedCards], stock: MarkedCards, waste: MarkedCards, foundations: list[Cards]
) -> Deal:
    """Make a deal of a board's piles. It is refused if no game could come to that position."""
    deal = Deal(
        tuple(map(unmarked, columns)),
        unmarked(stock),
        waste=unmarked(waste),
        foundations=(*foundations, *[()] * (FOUNDATIONS - len(foundations))),
        fan=min(sum(not is_covered for _, is_covered in waste), WIDEST_FAN),
    )
    marks = [[is_face_down for _, is_face_down in column] for column in columns]
    # A fresh deal need not say which cards are face down.
    if not deal.is_fresh or len(set().union(*marks)) > 1:
        deal = deal._replace(hidden=tuple(map(sum, marks)))
        for number, column in enumerate(marks, 1):
            if any(column[sum(column) :]):
                raise MalformedTextError(Refusal.FACE_DOWN_ON_TOP, column=number)
    require_possible(deal)
    return deal


def unmarked(pile: MarkedCards) -> Cards:
    return tuple(card for card, _ in pile)


def _pile(line: TextLine) -> MarkedCards:
    """Read a line of cards. A card after "<" or "-" is face down."""
    words = _CARD_WORD.findall(line.text[:LONGEST_LINE])
    if words and len(words[0][1]) > len("10SS"):  # too long for a mistyped card
        raise line.refusal(Refusal.NO_DEAL)
    with refusing_at(line=line.number):
        return [(parse_card(word), bool(mark)) for mark, word in words]


def _foundation(top: str) -> Cards:
    """Build a foundation from its top card, or from its suit and height."""
    if built := re.fullmatch("([SHDC])([0-9]|1[0-3])", top.upper()):
        return tuple(Card(built[1], face + 1) for face in range(int(built[2])))
    return foundation_up_to(parse_card(top))


def _json_pile(words: object) -> MarkedCards:
    """A card with its suit in lower case is face down."""
    return [(parse_card(word), word[-1].islower()) for word in map(str, _list(words))]


def _list(value: object) -> list[Any]:
    if not isinstance(value, list) or len(value) > _DECK_SIZE:
        raise MalformedTextError(Refusal.UNKNOWN_JSON)
    return value


def _count(value: object) -> int:
    if not (count := re.fullmatch(r"([0-9]{1,6})(\.0)?", str(value))):
        raise MalformedTextError(Refusal.NOT_A_COUNT, text=str(value))
    return int(count[1])
