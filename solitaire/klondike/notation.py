"""Cards, moves and the 156-digit form of a deal, as text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from solitaire.cards import RANKS, Card, CardDeck
from solitaire.klondike.deals import Deal
from solitaire.klondike.errors import MalformedTextError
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


def quoted(text: str, longest: int = 24) -> str:
    """Someone's text, short and printable enough for a one-line message."""
    return repr(text if len(text) <= longest else text[: longest - 3] + "...")


def parse_card(text: str) -> Card:
    if not (match := re.fullmatch(r"(10|[2-9ATJQK])([SHDC])", text.upper())):
        raise MalformedTextError(f"{quoted(text)} is not a card (such as AS, 7H or TD)")
    rank, suit = match.groups()
    return Card(suit, 10 if rank == "10" else RANKS.index(rank) + 1)


@cache
def parse_move(text: str) -> Move:
    if text.upper() == "D":
        return DRAW
    card, _, target = text.upper().partition(">")
    if target not in _TARGETS:
        raise MalformedTextError(f"{quoted(text)} is not a move (such as D, 7H>3 or AS>F)")
    return Move(parse_card(card), _TARGETS[target])


def parse_moves(text: str) -> list[Move]:
    return [parse_move(word) for word in text.split()]


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def require_full_deck(cards: Sequence[Card], places: Sequence[str]) -> None:
    """Refuse a doubled or missing card. `places` says where each card was read."""
    counts = Counter(cards)
    faults = [
        f"{card} is doubled ("
        + " and ".join([at for other, at in zip(cards, places, strict=True) if other == card][:2])
        + ")"
        for card, count in counts.items()
        if count > 1
    ][:1]
    if missing := [str(card) for card in CardDeck() if card not in counts]:
        faults.append(f"{' '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise MalformedTextError(", and ".join(faults))


def parse_digits(digits: str) -> Deal:
    """The deal of exactly 156 digits."""
    cards, places = [], []
    for start in range(0, DIGIT_COUNT, 3):
        code = digits[start : start + 3]
        face, suit = divmod(int(code), 10)
        places.append(f"digits {start + 1}-{start + 3}")
        if not (1 <= face <= len(RANKS) and 1 <= suit <= len(_DIGIT_SUITS)):
            raise MalformedTextError(f"{places[-1]}: {code} is not a rank 01-13 and a suit 1-4")
        cards.append(Card(_DIGIT_SUITS[suit - 1], face))
    require_full_deck(cards, places)
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for (column, _), card in zip(_DIGIT_SPOTS, cards, strict=False):
        columns[column].append(card)
    return Deal(tuple(map(tuple, columns)), tuple(cards[len(_DIGIT_SPOTS) :]))


def format_digits(deal: Deal) -> str:
    cards = (*(deal.columns[column][row] for column, row in _DIGIT_SPOTS), *deal.stock)
    return "".join(f"{card.face:02}{_DIGIT_SUITS.index(card.suit) + 1}" for card in cards)
