"""Cards, moves and the 156-digit form of a deal, as text."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from solitaire.cards import RANKS, Card, CardDeck
from solitaire.klondike.deals import Deal
from solitaire.klondike.errors import MalformedTextError, Refusal
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, FOUNDATION_PLACES, Move
from solitaire.klondike.rules import COLUMNS

DIGIT_COUNT = 156
_DIGIT_SUITS = "CDHS"
# The digits fill the columns row by row, each row starting one column later.
_DIGIT_SPOTS = [(column, row) for row in range(COLUMNS) for column in range(row, COLUMNS)]
_TARGETS = {
    "F": ANY_FOUNDATION,
    **{f"F{place.slot + 1}": place for place in FOUNDATION_PLACES},
    **{f"{place.slot + 1}": place for place in COLUMN_PLACES},
}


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


def require_full_deck(cards: Sequence[Card], lines: Sequence[int] = ()) -> None:
    """Refuse a doubled or missing card. `lines` says where each card was read."""
    missing = [card for card in CardDeck() if card not in cards]
    for place, card in enumerate(cards):
        if card in cards[:place]:
            refusal = MalformedTextError(Refusal.DOUBLED_CARD, card=card, missing=missing)
            raise refusal.at(line=lines[place] if lines else None)
    if missing:
        raise MalformedTextError(Refusal.MISSING_CARDS, missing=missing)


def parse_digits(digits: str) -> Deal:
    """The deal of exactly 156 digits."""
    cards: list[Card] = []
    for start in range(0, DIGIT_COUNT, 3):
        code = digits[start : start + 3]
        face, suit = divmod(int(code), 10)
        if not (1 <= face <= len(RANKS) and 1 <= suit <= len(_DIGIT_SUITS)):
            raise MalformedTextError(Refusal.NOT_A_CARD_CODE, place=len(cards) + 1, code=code)
        cards.append(Card(_DIGIT_SUITS[suit - 1], face))
    if len(set(cards)) < len(cards):
        require_full_deck(cards)
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for (column, _), card in zip(_DIGIT_SPOTS, cards, strict=False):
        columns[column].append(card)
    return Deal(tuple(map(tuple, columns)), tuple(cards[len(_DIGIT_SPOTS) :]))


def format_digits(deal: Deal) -> str:
    cards = (*(deal.columns[column][row] for column, row in _DIGIT_SPOTS), *deal.stock)
    return "".join(f"{card.face:02}{_DIGIT_SUITS.index(card.suit) + 1}" for card in cards)
