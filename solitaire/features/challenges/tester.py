"""The tester: a simulated player that tries out challenges. It takes what shows and has no plan.

Its choices decide every day's challenges, and so must not change. It keeps its own cards and
score, as a day needs some hundred games in the time that a dialog takes to open.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.klondike.deals import Deal
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, Move
from solitaire.solver.chance import Chance

# A card is a number here: four times its rank from 0, plus its suit. Red cards are odd.
CARDS = tuple(Card(suit, face) for face in range(1, 14) for suit in "SHCD")
NUMBER = {card: number for number, card in enumerate(CARDS)}
EVERY_CARD = range(len(CARDS))
NEVER = 1000  # as a count of moves

_KINGS = EVERY_CARD[-4:]
_EMPTY = len(CARDS)  # stands for the top card of an empty column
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
# The same for a card that the goal does not need, after a round in which no card has moved.
_UNWANTED_GOES_UP = 0.25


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
    chance: Chance,
    wanted: Container[int] = EVERY_CARD,
    most_moves: int = 170,
) -> Try:
    """Play until no card moves in a whole round of the deck. The `wanted` cards go up first."""
    game = _Game(deal, draw, chance, wanted)
    while len(game.moves) < most_moves and not game.is_stuck:
        game.take_turn()
    return Try(game.moves, game.up_at, game.uncovered_at, game.redeals_at, game.scores)


class _Game:
    """The tester's choices use only the runs, the waste's top card and the other piles' sizes."""

    def __init__(self, deal: Deal, draw: int, chance: Chance, wanted: Container[int]) -> None:
        self._draw, self._chance, self._wanted = draw, chance, wanted
        self._runs = [[NUMBER[column[-1]]] for column in deal.columns]
        self._face_down = [[NUMBER[card] for card in column[:-1]] for column in deal.columns]
        self._deck = [NUMBER[card] for card in deal.stock]
        self._turned = 0  # this many cards at the start of the deck are the waste
        self._next_up = [0, 1, 2, 3]  # the card that each suit's foundation takes next
        self._score = 0
        self._idle_rounds = 0  # the rounds of the deck since a card last moved
        self.is_stuck = False
        # The rest are the fields of a Try.
        self.moves: list[Move] = []
        self.up_at = [NEVER] * len(CARDS)
        self.uncovered_at = NEVER
        self.redeals_at: list[int] = []
        self.scores: list[tuple[int, int]] = []

    def take_turn(self) -> None:
        """Move a card from a column, or else from the waste, or else draw."""
        column_for = {
            card: column
            for column, run in enumerate(self._runs)
            for card in _TAKES[run[-1] if run else _EMPTY]
        }
        source, goes_up, is_waiting = self._choose_column(column_for)
        top = self._deck[self._turned - 1] if self._turned else None
        if source is not None:
            if goes_up:
                self._send_up(self._take_from_column(source, 1)[0])
            else:
                self._lay(self._take_from_column(source, len(self._runs[source])), column_for)
        elif top in self._next_up:
            self._send_up(self._take_from_waste())
        elif top in column_for and self._chance() > _OVERLOOK:
            self._score += 5
            self._lay([self._take_from_waste()], column_for)
        elif self._deck:
            self._draw_to_a_playable_card(column_for, is_waiting)
        elif is_waiting:
            self._idle_rounds = 1
        else:
            self.is_stuck = True

    def _choose_column(self, fitting: Container[int]) -> tuple[int | None, bool, bool]:
        """The column to move from, whether its top card goes up, and whether a card is waiting.

        A card is waiting if it could have gone to its foundation, but chance left it in its column.
        """
        source, best, is_waiting = None, 0.0, False
        for column, run in enumerate(self._runs):
            if not run:
                continue
            depth = len(self._face_down[column])
            if run[-1] in self._next_up:
                turns_up = depth > 0 and len(run) == 1
                if turns_up or self._chance() < self._chance_of_going_up(run[-1]):
                    return column, True, is_waiting
                is_waiting = True
            # A run leaves the bare table only to make the first empty column.
            if run[0] in fitting and (depth or (run[0] not in _KINGS and _KINGS[0] not in fitting)):
                worth = depth + _DEPTH_JITTER * self._chance() + 1
                if worth > best:
                    source, best = column, worth
        return source, False, is_waiting

    def _chance_of_going_up(self, card: int) -> float:
        if card in self._wanted:
            return _GOES_UP[card]
        return _UNWANTED_GOES_UP if self._idle_rounds else 0.0

    def _draw_to_a_playable_card(self, fitting: Container[int], is_waiting: bool) -> None:
        """A waiting card gets another chance after each draw. Two idle rounds end the game."""
        # Nothing in the columns changes while the deck is turned, so they need no new look.
        while self._idle_rounds < 2:
            self.moves.append(DRAW)
            if self._turned < len(self._deck):
                self._turned = min(self._turned + self._draw, len(self._deck))
                top = self._deck[self._turned - 1]
                if is_waiting or top in fitting or top in self._next_up:
                    return
            else:
                self._redeal()
        self.is_stuck = True

    def _redeal(self) -> None:
        self._turned = 0
        self._idle_rounds += 1
        self.redeals_at.append(len(self.moves))
        if self._draw == 1:
            self._score = max(self._score - 100, 0)
        elif len(self.redeals_at) > 2:
            self._score = max(self._score - 20, 0)

    def _take_from_column(self, column: int, count: int) -> list[int]:
        run, face_down = self._runs[column], self._face_down[column]
        cards = run[-count:]
        del run[-count:]
        if not run and face_down:
            run.append(face_down.pop())
            self._score += 5
            if not any(self._face_down):
                self.uncovered_at = len(self.moves) + 1  # the move is yet to be noted
        return cards

    def _take_from_waste(self) -> int:
        self._turned -= 1
        return self._deck.pop(self._turned)

    def _send_up(self, card: int) -> None:
        self._next_up[card % 4] += 4
        self._score += 10
        self._note(_UP[card])
        self.up_at[card] = len(self.moves)

    def _lay(self, cards: list[int], column_for: dict[int, int]) -> None:
        column = column_for[cards[0]]
        self._runs[column] += cards
        self._note(_ACROSS[cards[0]][column])

    def _note(self, move: Move) -> None:
        self.moves.append(move)
        self.scores.append((len(self.moves), self._score))
        self._idle_rounds = 0
