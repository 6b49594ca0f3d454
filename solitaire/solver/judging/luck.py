"""The unseen card that decided a game. Nothing else in judging looks at the real layout."""

from collections.abc import Iterator, Sequence

from solitaire.cards import Card
from solitaire.klondike.moves import COLUMN_PLACES, STOCK, Move
from solitaire.klondike.position import Cards, Position
from solitaire.solver.hints import follow_hints
from solitaire.solver.judging.effort import Effort
from solitaire.solver.judging.values import UnluckyCard
from solitaire.solver.verdict import Verdict

_STATES = 800  # for an exchange
_PARTNERS = 3  # tried for each suspect in a round
_ENOUGH_STATES = 20_000  # after these, one exchange that wins will do
_MOST_STATES = 100_000


def unlucky_card(
    before: Position, move: Move, unseen: list[Card], win: Sequence[Move], effort: Effort
) -> UnluckyCard | None:
    """A card that, lying elsewhere, would have left the game winnable after a move that lost it.

    `win` is a win from before the move. An exchange moves two cards, and either could be to
    blame. So a suspect whose exchange wins with two different partners is preferred.
    """
    found: list[UnluckyCard] = []
    for suspect, partner in _exchanges(before, move, win, unseen):
        if effort.spent >= (_ENOUGH_STATES if found else _MOST_STATES):
            break
        exchanged = _exchanged(before, suspect, partner)
        if effort.solve(exchanged.play(move), _STATES).verdict is Verdict.WINNABLE:
            if any(earlier.card == suspect for earlier in found):
                return _named(before, suspect, partner)
            found.append(_named(before, suspect, partner))
    return found[0] if found else None


def _exchanges(
    before: Position, move: Move, win: Sequence[Move], unseen: list[Card]
) -> Iterator[tuple[Card, Card]]:
    """Pairs of a suspect and a partner to exchange, the likeliest first.

    A likely suspect is needed soon and never reached. A likely partner is easily reached.
    """
    hinted, _ = follow_hints(before.play(move), checked=False)
    end = before.play(move).after(hinted)
    stuck = _face_down(end) | set(end.waste + end.stock if _has_order(before) else ())
    needed = [move.card for move in win]
    face_down = _face_down(before)
    suspects = sorted(
        (card for card in unseen if card in face_down or _has_order(before)),
        key=lambda card: (card not in stuck, card not in face_down, needed.index(card)),
    )
    partners = sorted(
        unseen, key=lambda card: (card in stuck, card in face_down, -needed.index(card))
    )
    for start in range(0, len(partners), _PARTNERS):
        for suspect in suspects:
            for partner in partners[start : start + _PARTNERS]:
                if partner != suspect:
                    yield suspect, partner


def _has_order(position: Position) -> bool:
    """Whether it matters where in the stock a card lies."""
    return position.rules.draw > 1 or position.redeals_left is not None


def _face_down(position: Position) -> set[Card]:
    columns = zip(position.columns, position.hidden, strict=True)
    return {card for column, hidden in columns for card in column[:hidden]}


def _exchanged(position: Position, one: Card, other: Card) -> Position:
    def changed(cards: Cards) -> Cards:
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    return position._replace(
        columns=tuple(map(changed, position.columns)), stock=changed(position.stock)
    )


def _named(position: Position, card: Card, instead: Card) -> UnluckyCard:
    for place, column, hidden in zip(COLUMN_PLACES, position.columns, position.hidden, strict=True):
        if card in column:
            return UnluckyCard(card, place, column[hidden], instead)
    return UnluckyCard(card, STOCK, None, instead)
