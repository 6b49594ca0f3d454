"""A plain search over the model's legal moves, and small positions to compare the solver on."""

import heapq

from solitaire.cards import KING, SUITS, Card
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.position import Position
from solitaire.klondike.rules import COLUMNS, UNLIMITED, Rules, Scoring

# Each way of going through the stock that only a house rule gives.
LIMITED = [
    *(Rules(3, redeals=limit) for limit in (0, 1, 3, 4, 5)),
    *(Rules(1, redeals=limit) for limit in (1, 2, 3, 4, 5)),
]
# Between them they change all that Hint and the test of a dead end go by.
HOUSE_RULE_SETS = [Rules(1, redeals=2), Rules(3, Scoring.VEGAS, UNLIMITED, face_up=True)]


def wins(position, moves):
    return position.after(moves).is_won


def is_winnable(position, limit):
    most = most_cards_up(position, limit)
    return None if most is None else most == 52


def most_cards_up(position, limit):
    """Tries every legal move. None if that takes more than `limit` positions."""

    def key(position):
        # Only the order of the columns and of the foundations is left out.
        columns = frozenset(zip(position.columns, position.hidden, strict=True))
        redeals = position.redeals_left
        return columns, position.stock, position.waste, redeals

    seen, waiting = {key(position)}, [(0, 0, position)]
    most = 0
    while waiting:
        *_, position = heapq.heappop(waiting)
        if (most := max(most, position.cards_up)) == 52:
            break
        if len(seen) > limit:
            return None
        for after in map(position.play, position.legal_moves()):
            if key(after) not in seen:
                seen.add(key(after))
                to_do = 3 * sum(after.hidden) - after.cards_up
                heapq.heappush(waiting, (to_do, -len(seen), after))
    return most


def played_at_random(position, chance, moves):
    for _ in range(moves):
        if legal := position.legal_moves():
            position = position.play(chance.choice(legal))
    return position


def small_position(rules, chance):
    """Uneven foundations in any slots, the other cards shuffled out, and a few moves made."""
    level = chance.randint(5, 10)
    heights = {suit: min(KING, level + chance.randint(-3, 3)) for suit in chance.sample(SUITS, 4)}
    foundations = tuple(
        tuple(Card(suit, face) for face in range(1, height + 1)) for suit, height in heights.items()
    )
    cards = [Card(suit, face) for suit in SUITS for face in range(heights[suit] + 1, KING + 1)]
    chance.shuffle(cards)
    in_stock = chance.randint(0, min(9, len(cards)))
    columns = [[] for _ in range(COLUMNS)]
    crowded = chance.randint(1, 3)
    for index, card in enumerate(cards[in_stock:]):
        # Every column starts with a card, or kings could come down and multiply the positions.
        columns[index if index < COLUMNS else chance.randrange(crowded)].append(card)
    hidden = tuple(max(len(column) - 1, 0) for column in columns)
    position = Position(
        rules,
        tuple(map(tuple, columns)),
        hidden,
        stock=tuple(cards[:in_stock]),
        foundations=foundations,
        redeals=chance.randint(0, rules.max_redeals or 0),
    )
    return played_at_random(position, chance, chance.randint(0, 12))


def late_position(rules, chance):
    """A real deal after a long run of careless play."""
    opening = numbered_deal(chance.randrange(1, 10**9)).opening(rules)
    return played_at_random(opening, chance, chance.randint(40, 250))
