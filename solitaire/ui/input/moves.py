"""The player's moves, whichever device they come from."""

from collections.abc import Callable, Iterable

from solitaire.cards import Card, CardHand
from solitaire.klondike import autoplay
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.errors import IllegalMoveError, Refusal, RefusalError
from solitaire.klondike.moves import ANY_FOUNDATION, FOUNDATION_PLACES, Move, Place
from solitaire.klondike.position import Position
from solitaire.options import CurrentOptions
from solitaire.ui.table.table import Table
from solitaire.ui.words.moves import goes_on_text, spaced, why_not_text
from solitaire.ui.words.refusals import refusal_text


class MoveInput:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        table: Table,
        is_guided_to: Callable[[Position], bool],
    ) -> None:
        self._current, self._options, self._table = current, options, table
        self._is_guided_to = is_guided_to

    def play(self, move: Move) -> bool:
        """Make the move, or refuse it and return False."""
        position = self._current.position
        try:
            after = position.play(move)
        except IllegalMoveError as refusal:
            if card := move.card:
                self.refuse(why_not_text(position, card, move.target), position.lift(card)[1])
            else:
                self.refuse(refusal_text(refusal))
            return False
        # Cards that went up by themselves would take the game off the coach's line.
        sends_up = self._options.values.send_safe_cards and not self._is_guided_to(after)
        self._current.play(move, send_safe_cards=sends_up)
        return True

    def takes(self, place: Place, hand: CardHand) -> bool:
        """Whether the cards may go there. A card dropped on the wrong foundation finds its own."""
        places = FOUNDATION_PLACES if place in FOUNDATION_PLACES else (place,)
        return any(self._table.piles[each].can_add(hand) for each in places)

    def drop(self, hand: CardHand, place: Place) -> bool:
        is_astray = place in FOUNDATION_PLACES and not self._table.piles[place].can_add(hand)
        return self.play(Move(hand[0], ANY_FOUNDATION if is_astray else place))

    def send_up(self, hand: CardHand) -> bool:
        return self.play(Move(hand[0], ANY_FOUNDATION))

    def send_to_best_place(self, hand: CardHand) -> bool:
        card = hand[0]
        if move := autoplay.best_move(self._current.position, card):
            return self.play(move)
        why = refusal_text(RefusalError(Refusal.HAS_NO_MOVE, card=card))
        is_settled = autoplay.is_settled_king(self._current.position, card)
        self.refuse(why if is_settled else spaced(why, goes_on_text(card)), hand)
        return False

    def send_everything_up(self) -> None:
        if moves := autoplay.everything_up(self._current.position):
            self._current.play(*moves)
        else:
            self.refuse(refusal_text(RefusalError(Refusal.NOTHING_GOES_UP)))

    def refuse(self, why: str, cards: Iterable[Card] = ()) -> None:
        self._table.shake(cards)
        self._table.refused.emit(why)
