"""Cards, moves and deals, as text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from solitaire.cards import ACE, RANKS, Card, CardDeck
from solitaire.klondike.deals import STOCK_SIZE, Deal
from solitaire.klondike.errors import MalformedTextError, Refusal
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, FOUNDATION_PLACES, Move
from solitaire.klondike.position import Cards
from solitaire.klondike.rules import COLUMNS, FOUNDATIONS, fits_on_column

DIGIT_COUNT = 156
WIDEST_FAN = 3
_DECK = tuple(CardDeck())
_CODE_OF_CARD = {card: f"{card.face:02}{'CDHS'.index(card.suit) + 1}" for card in _DECK}
_CARD_OF_CODE = {code: card for card, code in _CODE_OF_CARD.items()}
# The digits fill the columns row by row, each row starting one column later.
_DIGIT_SPOTS = [(column, row) for row in range(COLUMNS) for column in range(row, COLUMNS)]
_CARD = "[2-9ATJQK][SHDC]"
_PILE = f"(?:{_CARD}){{0,{STOCK_SIZE}}}"
_PARTED = f"{_PILE}(?::{_PILE})?"
_POSITION_LINE = (
    f"(?:{_PARTED}/){{{COLUMNS}}}{_PILE}/{_PARTED}/(?:(?:{_CARD})?/){{{FOUNDATIONS}}}[0-9]{{1,6}}"
)
_TARGETS = {
    "F": ANY_FOUNDATION,
    **{f"F{place.slot + 1}": place for place in FOUNDATION_PLACES},
    **{f"{place.slot + 1}": place for place in COLUMN_PLACES},
}


@cache
def parse_card(text: str) -> Card:
    suit_last = re.sub("^([SHDC])(.+)", r"\2\1", text.upper())
    if not (match := re.fullmatch(r"(10|[2-9ATJQK])([SHDC])", suit_last)):
        raise MalformedTextError(Refusal.NOT_A_CARD, text=text)
    rank, suit = match.groups()
    return Card(suit, 10 if rank == "10" else RANKS.index(rank) + 1)


@cache
def parse_move(text: str) -> Move:
    if text.upper() == "D":
        return DRAW
    card, _, target = text.upper().partition(">")
    if target not in _TARGETS:
        raise MalformedTextError(Refusal.NOT_A_MOVE, text=text)
    return Move(parse_card(card), _TARGETS[target])


def parse_moves(text: str) -> list[Move]:
    return [parse_move(word) for word in text.split()]


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _require_full_deck(cards: Sequence[Card]) -> None:
    counts = Counter(cards)
    missing = [card for card in _DECK if card not in counts]
    for card, count in counts.items():
        if count > 1:
            raise MalformedTextError(Refusal.DOUBLED_CARD, card=card, missing=missing)
    if missing:
        raise MalformedTextError(Refusal.MISSING_CARDS, missing=missing)


def require_possible(deal: Deal) -> None:
    """Refuse what no game of Klondike can come to."""
    if len(deal.columns) != COLUMNS:
        raise MalformedTextError(Refusal.MISSING_COLUMNS, count=len(deal.columns))
    piles = (deal.stock, deal.waste, *deal.foundations, *deal.columns)
    _require_full_deck([card for pile in piles for card in pile])
    built = [pile and foundation_up_to(pile[-1]) for pile in deal.foundations]
    if len(built) != FOUNDATIONS or built != [*deal.foundations]:
        raise MalformedTextError(Refusal.BROKEN_FOUNDATIONS)
    for slot, (column, hidden) in enumerate(zip(deal.columns, deal.hidden, strict=True)):
        if hidden > slot:
            raise MalformedTextError(Refusal.TOO_MANY_FACE_DOWN, column=slot + 1)
        if hidden and hidden >= len(column):
            raise MalformedTextError(Refusal.FACE_DOWN_ON_TOP, column=slot + 1)
        for under, card in pairwise(column[hidden:]):
            if not fits_on_column(card, [under]):
                raise MalformedTextError(Refusal.BROKEN_RUN, card=card, under=under)
    if len(deal.stock) + len(deal.waste) > STOCK_SIZE:
        raise MalformedTextError(Refusal.STOCK_TOO_BIG)
    if deal.fan > min(len(deal.waste), WIDEST_FAN):
        raise MalformedTextError(Refusal.FAN_TOO_WIDE)


def foundation_up_to(top: Card) -> Cards:
    return tuple(Card(top.suit, face) for face in range(ACE, top.face + 1))


def format_deal(deal: Deal) -> str:
    """The one line that stands for these cards, whatever their number. Stores keep it for ever.

    A fresh deal is 156 digits. Any other is 14 fields with "/" between them: the seven columns,
    the stock, the waste, the top card of each foundation, and the redeals made. A ":" ends the
    face-down cards of a column, or the waste's cards below the fan, where there are any.
    """
    if deal.is_fresh:
        return format_digits(deal)
    fields = [
        *map(_format_pile, deal.columns, deal.hidden),
        _format_pile(deal.stock),
        _format_pile(deal.waste, len(deal.waste) - deal.fan),
        *(_format_pile(foundation[-1:]) for foundation in deal.foundations),
        str(deal.redeals),
    ]
    return "/".join(fields)


def parse_deal(text: str) -> Deal:
    """The reverse of `format_deal`. Raises MalformedTextError, which is a ValueError."""
    if re.fullmatch(f"[0-9]{{{DIGIT_COUNT}}}", text):
        return parse_digits(text)
    if not re.fullmatch(_POSITION_LINE, text):
        raise MalformedTextError(Refusal.NO_DEAL)
    *fields, redeals = text.split("/")
    piles = [tuple(map(parse_card, re.findall(_CARD, field))) for field in fields]
    covered = [max(field.find(":"), 0) // 2 for field in fields]
    stock, waste, *tops = piles[COLUMNS:]
    deal = Deal(
        tuple(piles[:COLUMNS]),
        stock,
        hidden=tuple(covered[:COLUMNS]),
        waste=waste,
        foundations=tuple(top and foundation_up_to(*top) for top in tops),
        fan=len(waste) - covered[COLUMNS + 1],
        redeals=int(redeals),
    )
    require_possible(deal)
    return deal


def _format_pile(cards: Cards, covered: int = 0) -> str:
    codes = "".join(map(str, cards))
    return f"{codes[: 2 * covered]}:{codes[2 * covered :]}" if covered else codes


def parse_digits(digits: str) -> Deal:
    """The deal of exactly 156 digits."""
    cards: list[Card] = []
    for start in range(0, DIGIT_COUNT, 3):
        code = digits[start : start + 3]
        if code not in _CARD_OF_CODE:
            raise MalformedTextError(Refusal.NOT_A_CARD_CODE, place=len(cards) + 1, code=code)
        cards.append(_CARD_OF_CODE[code])
    _require_full_deck(cards)
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for (column, _), card in zip(_DIGIT_SPOTS, cards, strict=False):
        columns[column].append(card)
    return Deal(tuple(map(tuple, columns)), tuple(cards[len(_DIGIT_SPOTS) :]))


def format_digits(deal: Deal) -> str:
    cards = (*(deal.columns[column][row] for column, row in _DIGIT_SPOTS), *deal.stock)
    return "".join(_CODE_OF_CARD[card] for card in cards)
