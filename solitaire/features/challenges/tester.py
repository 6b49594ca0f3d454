"""The casual player of the challenges, who takes what shows and has no plan.

Its choices decide every day's challenges, and so must not change. It keeps its own table and
score, as a day needs some hundred games in the time that a dialog takes to open.
"""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.deals import Deal
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, Move

# A card is a number here: four times its rank from 0, plus its suit. Red cards are odd.
CARDS = tuple(Card(suit, face) for face in range(1, 14) for suit in "SHCD")
NUMBER = {card: number for number, card in enumerate(CARDS)}
EVERY_CARD = range(len(CARDS))
NEVER = 1000  # as a count of moves

_KINGS, _EMPTY = EVERY_CARD[-4:], len(CARDS)
_UP = [Move(card, ANY_FOUNDATION) for card in CARDS]
_ACROSS = [[Move(card, place) for place in COLUMN_PLACES] for card in CARDS]
# What may be laid on each card, and last on an empty column.
_TAKES: list[Sequence[int]] = [
    [card for card in EVERY_CARD if card // 4 == top // 4 - 1 and card % 2 != top % 2]
    for top in EVERY_CARD
]
_TAKES.append(_KINGS)
_DEPTH_JITTER = 4  # how many face-down cards' difference chance can outweigh
_OVERLOOK = 0.12  # the chance of drawing past a waste card that a column would take
# The chance, at each look, that a column's card goes to its foundation: at once up to the threes.
_GOES_UP = [1.0 if card.face <= 3 else 0.5 for card in CARDS]
_UNWANTED_GOES_UP = 0.25  # the same where the goal does not need it, once nothing else has moved


class Try(NamedTuple):
    """One game. Each time is the count of moves by then."""

    moves: list[Move]
    up_at: list[int]  # when each card reached its foundation, or NEVER
    uncovered_at: int
    redeals_at: list[int]
    scores: list[tuple[int, int]]  # the time and the score after each move of a card


def play(
    deal: Deal,
    draw: int,
    chance: Callable[[], float],
    wanted: Container[int] = EVERY_CARD,
    most_moves: int = 170,
) -> Try:
    """Play until no card moves in a whole round of the deck. The `wanted` cards go up first."""
    # Choices use only `runs`, the waste's top card and the sizes of the other piles.
    runs = [[NUMBER[column[-1]]] for column in deal.columns]
    face_down = [[NUMBER[card] for card in column[:-1]] for column in deal.columns]
    deck, turned = [NUMBER[card] for card in deal.stock], 0  # the first `turned` are the waste
    next_up = [0, 1, 2, 3]
    moves: list[Move] = []
    up_at, uncovered_at, redeals_at, scores = [NEVER] * len(CARDS), NEVER, [], []
    score = idle_rounds = 0

    while len(moves) < most_moves:
        fits = {c: n for n, run in enumerate(runs) for c in _TAKES[run[-1] if run else _EMPTY]}
        source, is_up, is_waiting, best = None, False, False, 0.0
        for column, run in enumerate(runs):
            if not run:
                continue
            depth = len(face_down[column])
            if run[-1] in next_up:
                if (depth and len(run) == 1) or chance() < (
                    _GOES_UP[run[-1]] if run[-1] in wanted else _UNWANTED_GOES_UP * idle_rounds
                ):
                    source, is_up = column, True
                    break
                is_waiting = True
            if run[0] in fits and (depth or (run[0] not in _KINGS and _KINGS[0] not in fits)):
                worth = depth + _DEPTH_JITTER * chance() + 1
                if worth > best:
                    source, best = column, worth

        if source is not None:
            run = runs[source]
            cards = run[-1:] if is_up else run[:]
            del run[-len(cards) :]
            if not run and face_down[source]:
                run.append(face_down[source].pop())
                score += 5
                if not any(face_down):
                    uncovered_at = len(moves) + 1
        elif turned and (
            (is_up := deck[turned - 1] in next_up)
            or (deck[turned - 1] in fits and chance() > _OVERLOOK)
        ):
            turned -= 1
            cards = [deck.pop(turned)]
            score += 0 if is_up else 5
        elif not deck:
            if not is_waiting:
                break
            idle_rounds = 1
            continue
        else:
            # Nothing in the columns changes while the deck is turned, so they need no new look.
            while idle_rounds < 2:
                moves.append(DRAW)
                if turned < len(deck):
                    turned = min(turned + draw, len(deck))
                    if is_waiting or deck[turned - 1] in fits or deck[turned - 1] in next_up:
                        break
                else:
                    turned, idle_rounds = 0, idle_rounds + 1
                    redeals_at.append(len(moves))
                    score = max(score - (100 if draw == 1 else 20 * (len(redeals_at) > 2)), 0)
            else:
                break
            continue

        card, idle_rounds = cards[0], 0
        if is_up:
            moves.append(_UP[card])
            next_up[card % 4] += 4
            up_at[card], score = len(moves), score + 10
        else:
            moves.append(_ACROSS[card][fits[card]])
            runs[fits[card]] += cards
        scores.append((len(moves), score))
    return Try(moves, up_at, uncovered_at, redeals_at, scores)
