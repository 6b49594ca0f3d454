"""The learner: a simulated beginner who can be given the course's habits, one by one.

It measures what each habit is worth, and how hard a puzzle is. It knows the order of the deck, as
anyone does who has been through it, and it never looks at a face-down card.
"""

from collections.abc import Callable, Collection, Iterator

from solitaire.cards import KING, SUITS, Card
from solitaire.klondike.moves import Zone
from solitaire.klondike.position import Position
from solitaire.solver.cardsets import BIT, CARD, children, each, twins
from solitaire.solver.chance import Chance
from solitaire.solver.judging.habits import Habit, blockers
from solitaire.solver.judging.missed import in_reach
from solitaire.solver.steps import columns_for
from solitaire.solver.ways import Moves, all_ways, is_plain, is_taken_down, openings

_CHILDREN = {card: [CARD[child] for child in each(children(bit))] for card, bit in BIT.items()}
_VETO = -30  # outweighs all that speaks for a move, which is then made only as a last resort


def habits_up_to(last: Habit) -> list[Habit]:
    habits = [*Habit]
    return habits[: habits.index(last) + 1]


def ways_played(
    position: Position, habits: Collection[Habit], chance: Chance = lambda: 0
) -> Iterator[Moves]:
    """Plays until it is stuck, or no card is face down. The deck must be known.

    With no habits and no `chance`, the first way is the *obvious* one.
    """
    while any(position.hidden) and (way := Sight(position).choice(habits, chance)):
        yield way
        position = position.after(way)


class Sight:
    """What the learner notices in a position. Each habit adds to its liking for a way."""

    def __init__(self, position: Position) -> None:
        self._position, self._heights = position, position.heights
        self._blockers, self._deck = blockers(position), in_reach(position)
        self._at_hand = self._deck | {column[-1] for column in position.columns if column}

    def choice(self, habits: Collection[Habit], chance: Chance) -> Moves:
        likings = [_LIKINGS[habit] for habit in habits if habit in _LIKINGS]

        def liking(way: Moves) -> float:
            card, target = way[-1]
            assert card
            goes_up = target.zone is Zone.FOUNDATION
            # A beginner likes the foundations, the card just drawn, and few draws.
            lure = (0.5 if goes_up else 0) + (0.01 if card in self._deck else 0) - len(way) / 20
            return lure + chance() + sum(each(self, card, goes_up, way) for each in likings)

        return max(self._ways(habits), key=liking, default=())

    def leads_on(self, card: Card) -> bool:
        """Whether a blocker could go on the card, at once or after some cards from the deck."""
        return any(map(self._needs_a_place, _CHILDREN[card]))

    def _ways(self, habits: Collection[Habit]) -> Iterator[Moves]:
        position = self._position
        for way in all_ways(position):
            if is_plain(position, way):
                yield way
            elif not is_taken_down(position, way[-1]):
                if Habit.SPLIT_RUN in habits:
                    yield way
            elif Habit.TAKE_DOWN in habits:
                yield from self._uses_of(way)

    def _uses_of(self, taking_down: Moves) -> Iterator[Moves]:
        """A card is taken down only together with the move that it is for."""
        base = taking_down[-1].card
        assert base
        for card in _CHILDREN[base]:
            if self._needs_a_place(card) and not self._bases(card):
                for way in all_ways(self._position.after(taking_down)):
                    if way[-1].card == card and way[-1].target.zone is Zone.COLUMN:
                        yield taking_down + way

    def _needs_a_place(self, card: Card) -> bool:
        return card in self._blockers or (card in self._deck and self.leads_on(card))

    def _bases(self, card: Card) -> list[tuple[Card, ...]]:
        """The top card of each column that takes the card. An empty column has none."""
        return [self._position.cards_at(place)[-1:] for place in columns_for(self._position, card)]

    def _wait(self, card: Card) -> int:
        """How many of the cards that go to the foundation before this one are not at hand."""
        faces = range(self._heights[card.suit] + 1, card.face)
        return sum(Card(card.suit, face) not in self._at_hand for face in faces)

    def _is_alone(self, card: Card) -> bool:
        """Whether moving the card empties its column."""
        return any(column[:1] == (card,) for column in self._position.columns)

    def _is_king_waiting(self) -> bool:
        kings = (Card(suit, KING) for suit in SUITS)
        return all(self._position.columns) and any(map(self._needs_a_place, kings))

    def _dig(self, card: Card, _goes_up: bool, _way: Moves) -> float:
        return 10 + 2 * self._blockers[card] if card in self._blockers else 0

    def _purpose(self, card: Card, goes_up: bool, _way: Moves) -> float:
        if goes_up or card not in self._deck:
            return 0
        return 3 if self.leads_on(card) else -3

    def _twins(self, card: Card, goes_up: bool, _way: Moves) -> float:
        twin = CARD[twins(BIT[card])]
        if goes_up or card.face == KING or len(self._bases(card)) > 1:
            return 0
        if self._is_alone(card):
            return 3 if self._is_king_waiting() else -4
        if twin in self._blockers and self._wait(twin) and not self._wait(card):
            return _VETO
        return 0

    def _covering(self, card: Card, goes_up: bool, _way: Moves) -> float:
        bases = self._bases(card)
        if goes_up or card.face == KING or len(bases) > 1:
            return 0
        base = bases[0][0] if bases else None
        is_in_the_way = base in self._blockers and not self._wait(base) and self._wait(card)
        return _VETO if is_in_the_way and card not in self._blockers else 0

    def _kings(self, card: Card, goes_up: bool, _way: Moves) -> float:
        if goes_up or card.face != KING or len(self._bases(card)) > 1:
            return 0
        if self.leads_on(card):
            return 6
        return 0 if card in self._blockers else -6

    def _too_soon(self, card: Card, goes_up: bool, _way: Moves) -> float:
        if not goes_up or (card in self._deck and not self._bases(card)):
            return 0
        needy = (each for each in _CHILDREN[card] if self._needs_a_place(each) and self._wait(each))
        return _VETO if any({*self._bases(each)} <= {(card,)} for each in needy) else 0

    def _deck_order(self, card: Card, _goes_up: bool, way: Moves) -> float:
        if self._position.rules.draw == 1 or card not in self._deck:
            return 0
        return 2 * Sight(self._position.after(way))._prospect()

    def _prospect(self) -> float:
        """How near the next face-down card is."""
        rising, fitting = openings(self._position)
        if any(card in rising or card in fitting for card in self._blockers):
            return 3
        if any(card in fitting and self.leads_on(card) for card in self._deck):
            return 2
        return min(sum(card in rising or card in fitting for card in self._deck), 2) / 2


_LIKINGS: dict[Habit, Callable[[Sight, Card, bool, Moves], float]] = {
    Habit.DIG: Sight._dig,
    Habit.PURPOSE: Sight._purpose,
    Habit.TWINS: Sight._twins,
    Habit.COVERING: Sight._covering,
    Habit.KINGS: Sight._kings,
    Habit.TOO_SOON: Sight._too_soon,
    Habit.DECK_ORDER: Sight._deck_order,
}
