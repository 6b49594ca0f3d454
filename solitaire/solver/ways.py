"""The moves that matter in a position.

A *way* is such a move, after the draws or the shift of a run between twins that it waits for.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from solitaire.cards import KING, Card, CardDeck
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, Move
from solitaire.klondike.position import Cards, Position
from solitaire.klondike.rules import fits_on_column
from solitaire.solver.seen import unseen_stock
from solitaire.solver.stock import trips

Moves: TypeAlias = tuple[Move, ...]

_MOST_POSITIONS = 150  # in the search for a way on


def is_same_step(one: Move, other: Move) -> bool:
    """Whether two moves differ at most in the choice of column or of empty foundation."""
    return one.card == other.card and one.target.zone is other.target.zone


def is_deck_known(position: Position) -> bool:
    return unseen_stock(position) == 0


def seen_deck(position: Position) -> Position:
    """The position without the deck's cards that are yet to be drawn for the first time."""
    return position if is_deck_known(position) else position._replace(stock=())


def is_taken_down(position: Position, move: Move) -> bool:
    return any(move.card in pile[-1:] for pile in position.foundations)


def is_plain(position: Position, way: Moves) -> bool:
    """Whether the way neither splits a run nor takes a card down."""
    return not ((len(way) > 1 and way[0].card) or is_taken_down(position, way[-1]))


def cards_moved(moves: Moves) -> list[Card]:
    return [move.card for move in moves if move.card]


def turns_up(position: Position, moves: Moves) -> bool:
    return position.after(moves).hidden != position.hidden


def all_ways(position: Position) -> list[Moves]:
    """Every way to play on. A draw counts as a way if it shows new cards or redeals are limited."""
    rising, fitting = openings(position)
    ways = [*_column_ways(position, rising, fitting)]
    deck, waste = position.waste + position.stock, len(position.waste)
    if is_deck_known(position) and position.redeals_left is None:
        reach = trips(len(deck), waste, position.rules.draw, True)
        clicks = {deck[place]: trip.clicks for place, trip in reach.items()}
    else:
        clicks = dict.fromkeys(position.waste[-1:], 0)
        if position.can_draw:
            ways.append((DRAW,))
    for card, count in clicks.items():
        ways += [(DRAW,) * count + (moves[card],) for moves in (rising, fitting) if card in moves]
    tops = (pile[-1] for pile in position.foundations if pile)
    return ways + [(fitting[top],) for top in tops if top in fitting]


def way_to(move: Move, ways: list[Moves]) -> Moves:
    """The way that ends in the same step as the move, or no moves."""
    return next((way for way in ways if is_same_step(way[-1], move)), ())


def useful_ways(position: Position) -> list[Moves]:
    """The ways to play on, except those that take a card down from a foundation to no purpose."""
    ways = all_ways(position)

    def opens_a_way(start: Position, taking_down: Move) -> bool:
        then, before = start.play(taking_down), [way[-1] for way in all_ways(start)]
        return any(
            opens_a_way(then, move) if is_taken_down(then, move) else not is_taken_down(start, move)
            for *_lead_up, move in all_ways(then)
            if not any(is_same_step(move, old) for old in before)
        )

    return [w for w in ways if not is_taken_down(position, w[-1]) or opens_a_way(position, w[-1])]


def ways_on(position: Position) -> Iterator[Moves]:
    """Lines of moves that turn up a card, those with the fewest steps first.

    Unlike `way_forward` in dead_end.py, this goes on past deck cards, and gives many lines.
    """
    waiting: list[tuple[Position, Moves]] = [(position, ())]
    met = {_essence(position)}
    for start, moves in waiting:
        for way in all_ways(start):
            then = start.after(way)
            if then.hidden != position.hidden:
                yield moves + way
            elif _essence(then) not in met and len(met) < _MOST_POSITIONS:
                met.add(_essence(then))
                waiting.append((then, moves + way))


def _essence(position: Position) -> tuple[object, ...]:
    """What tells positions apart, leaving out which column or which twin a run lies on."""
    bottoms = frozenset(column[0] for column in position.columns if column)
    return position.waste, position.stock, position.foundations, bottoms


def openings(position: Position) -> tuple[dict[Card, Move], dict[Card, Move]]:
    """The cards that a foundation would take, and those that a column would."""
    rising = {card: Move(card, ANY_FOUNDATION) for card in map(_next_up, position.heights.items())}
    fitting = {
        card: Move(card, place)
        for place, column in zip(COLUMN_PLACES[::-1], position.columns[::-1], strict=True)
        for card in _fitting_on(column[-1:])
    }
    return rising, fitting


@cache
def _next_up(built: tuple[str, int]) -> Card:
    suit, height = built
    return Card(suit, min(height + 1, KING))  # a full suit gives its king, which cannot move up


@cache
def _fitting_on(top: Cards) -> list[Card]:
    return [card for card in CardDeck() if fits_on_column(card, top)]


def _column_ways(
    position: Position, rising: dict[Card, Move], fitting: dict[Card, Move]
) -> Iterator[Moves]:
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        run = column[hidden:]
        if run and run[0] in fitting and (hidden or run[0].face != KING):
            yield (fitting[run[0]],)
        if run and run[-1] in rising:
            yield (rising[run[-1]],)
        for card, above in pairwise(run):
            if card in rising and above in fitting:
                yield fitting[above], rising[card]
