import random
from collections import Counter

import pytest

from solitaire.cards import KING, SUITS, Card, CardDeck
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import parse_card
from solitaire.klondike.position import Position
from solitaire.klondike.rules import COLUMNS, RULE_SETS, Rules, Scoring, fits_on_column
from solitaire.solver.dead_end import is_dead_end
from tests.amounts import amount
from tests.known_deals import WITH_WINNING_LINE
from tests.solver.exhaustive import HOUSE_RULE_SETS


def cards(text):
    return tuple(map(parse_card, text.split()))


def table(*columns, rules=RULE_SETS[0], home="", stock="", waste="", redeals=1):
    """A position from columns such as "4D 9H | 7S 6H", with the face-down cards first.

    `home` names the top cards of the foundations. Cards not named go face down in column 1.
    """
    parts = [column.rpartition("|") for column in columns]
    parts += [("", "", "")] * (COLUMNS - len(parts))
    piles = [cards(down) + cards(up) for down, _, up in parts]
    hidden = [len(cards(down)) for down, _, _ in parts]
    foundations = [
        tuple(Card(top.suit, face) for face in range(1, top.face + 1)) for top in cards(home)
    ]
    foundations += [()] * (4 - len(foundations))
    named = {card for pile in (*piles, *foundations, cards(stock), cards(waste)) for card in pile}
    rest = tuple(card for card in CardDeck() if card not in named)
    piles[0], hidden[0] = rest + piles[0], len(rest) + hidden[0]
    return Position(
        rules,
        tuple(piles),
        tuple(hidden),
        cards(stock),
        cards(waste),
        tuple(foundations),
        0,
        redeals,
    )


def random_position(rules, generator):
    """Any stage of a game, with long runs and often little to do."""
    level = generator.randrange(11)
    heights = [min(KING, max(0, level + generator.randint(-3, 3))) for _ in SUITS]
    foundations = tuple(
        tuple(Card(suit, face) for face in range(1, height + 1))
        for suit, height in zip(SUITS, heights, strict=True)
    )
    loose = [card for card in CardDeck() if card.face > heights[SUITS.index(card.suit)]]
    generator.shuffle(loose)
    runs = [[loose.pop()] if loose and generator.random() < 0.9 else [] for _ in range(COLUMNS)]
    for _ in range(generator.randrange(20)):
        run = generator.choice(runs)
        if card := next((card for card in loose if run and fits_on_column(card, run)), None):
            run.append(card)
            loose.remove(card)
    size = generator.randrange(13)
    stock, loose = loose[:size], loose[size:]
    hidden = [0] * COLUMNS
    covered = [slot for slot, run in enumerate(runs) if run][: generator.randint(1, COLUMNS)]
    for card in loose:
        slot = generator.choice(covered)
        runs[slot].insert(0, card)
        hidden[slot] += 1
    split = generator.randint(0, len(stock))
    redeals = generator.randint(0, 2 if rules.max_redeals is None else rules.max_redeals)
    return Position(
        rules,
        tuple(map(tuple, runs)),
        tuple(hidden),
        tuple(stock[split:]),
        tuple(stock[:split]),
        foundations,
        redeals=redeals,
    )


def stock_is_unseen(position):
    return bool(position.stock) and position.redeals == 0 and not position.rules.face_up


def progress(position):
    return (
        -sum(position.hidden),
        -len(position.stock + position.waste),
        sum(map(len, position.foundations)),
    )


def wearing_down(position, generator):
    """The positions of random play that takes any progress on offer, until none is."""
    while True:
        yield position
        better = [
            after
            for move in position.legal_moves()
            if progress(after := position.play(move)) > progress(position)
        ]
        if not better:
            return
        position = generator.choice(better)


def stalled_positions(rules, count):
    """Positions with no progress in one move, each followed by a few aimless moves."""
    generator = random.Random(str(rules))
    for number in range(1, count + 1):
        opening = numbered_deal(number).opening(rules)
        start = random_position(rules, generator) if number % 8 else opening
        *_, position = wearing_down(start, generator)
        yield position
        for _ in range(generator.randint(1, 4)):
            if moves := position.legal_moves():
                position = position.play(generator.choice(moves))
        yield position


def moves_to_progress(start, limit=400):
    """By plain search: the fewest moves that make progress, 0 if none do, None if too many."""

    def key(position):
        columns = sorted(zip(position.columns, position.hidden, strict=True))
        return tuple(columns), len(position.waste), position.redeals_left

    queue, seen = [(start, 1)], {key(start)}
    for position, length in queue:
        for move in position.legal_moves():
            after = position.play(move)
            if progress(after) > progress(start):
                return length
            if key(after) not in seen:
                seen.add(key(after))
                queue.append((after, length + 1))
        if len(seen) > limit:
            return None
    return 0


@pytest.mark.parametrize("rules", [*RULE_SETS, *HOUSE_RULE_SETS], ids=str)
def test_agrees_with_exhaustive_search(rules):
    lengths = Counter()
    # With one pass a seen stock is a spent one, so long ways to progress are rarer.
    count = amount(60, 200) * (4 if rules.max_redeals == 0 else 1)
    for position in stalled_positions(rules, count):
        while stock_is_unseen(position):
            assert not is_dead_end(position), position
            position = position.play(DRAW)
        length = moves_to_progress(position)
        if length is not None and not position.is_won:
            assert is_dead_end(position) == (length == 0), position
            lengths[min(length, 3)] += 1
    assert min(lengths[length] for length in range(4)) >= amount(2, 10)


def test_no_position_on_a_winning_line_is_a_dead_end():
    for deal in WITH_WINNING_LINE[:40]:
        position = deal.opening
        for move in deal.line:
            position = position.play(move)
            assert not is_dead_end(position)
        assert position.is_won


def test_waits_until_the_whole_stock_has_been_seen():
    position = numbered_deal(103).opening(Rules())
    while position.stock:
        assert not is_dead_end(position)
        position = position.play(DRAW)
    assert is_dead_end(position)


def test_shifting_a_run_to_and_fro_is_no_progress():
    assert is_dead_end(table("| 9H", "7S 6H", "7C"))


def test_a_split_run_can_free_a_card():
    assert not is_dead_end(table("| QH", "4S 3H", "4C", home="3S"))
    assert is_dead_end(table("| QH", "4S 3H", home="3S"))


def test_a_card_taken_down_can_take_another():
    assert not is_dead_end(table("| 3H", "5D", home="4S"))
    assert is_dead_end(table("| 3H", "6D", home="4S"))


def test_a_card_taken_down_and_put_back_is_no_progress():
    assert is_dead_end(table("| QH", "5D", home="4S"))


@pytest.mark.parametrize(
    ("rules", "stock", "waste", "redeals", "dead"),
    [
        (Rules(3), "5C AS 7C", "", 1, True),
        (Rules(1), "5C AS 7C", "", 1, False),
        (Rules(3), "5C 7C AS 9C", "3C", 1, False),
        (Rules(3), "5C 7C AS 9C", "", 1, False),
        (Rules(3), "5C AS 7C 9C", "", 1, True),
        (Rules(3, Scoring.VEGAS), "", "5C 7C AS 9C", 1, False),
        (Rules(3, Scoring.VEGAS), "", "5C 7C AS 9C", 2, True),
        (Rules(1, Scoring.VEGAS), "", "AS 7C 5C", 0, True),
    ],
)
def test_only_reachable_stock_cards_count(rules, stock, waste, redeals, dead):
    position = table("| QH", rules=rules, stock=stock, waste=waste, redeals=redeals)
    assert is_dead_end(position) == dead
