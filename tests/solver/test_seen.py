import random
from itertools import islice

import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW
from solitaire.klondike.rules import RULE_SETS, Rules
from solitaire.solver.seen import Seen, layouts
from tests.solver.exhaustive import played_at_random


def test_a_deal_shows_only_the_top_of_each_column():
    opening = numbered_deal(1).opening(Rules())
    seen = Seen.of(opening)
    assert seen.cards == {column[-1] for column in opening.columns}
    assert (seen.hidden, seen.unseen_stock) == ((0, 1, 2, 3, 4, 5, 6), 24)


def test_the_stock_is_seen_as_it_is_drawn_and_stays_seen():
    position = numbered_deal(1).opening(Rules(3))
    for unseen in 21, 18, 15, 12, 9, 6, 3, 0, 0, 0:
        position = position.play(DRAW)
        seen = Seen.of(position)
        assert (seen.unseen_stock, len(seen.unseen_cards)) == (unseen, 21 + unseen)
    assert seen.stock == position.stock != ()


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_any_filling_looks_the_same_and_the_true_one_is_the_position(rules):
    chance = random.Random(1)
    for moves in range(0, 100, 5):
        position = played_at_random(numbered_deal(moves + 1).opening(rules), chance, moves)
        seen = Seen.of(position)
        cards = seen.unseen_cards
        assert len(cards) == sum(seen.hidden) + seen.unseen_stock
        chance.shuffle(cards)
        assert Seen.of(seen.filled(cards)) == seen
        in_place = [card for pile in (*position.columns, position.stock) for card in pile]
        assert seen.filled(sorted(cards, key=in_place.index)) == position


def test_a_card_seen_before_an_undo_keeps_its_place_in_every_layout():
    position = numbered_deal(1).opening(Rules()).play(DRAW)
    under, fourth = position.columns[6][5], position.stock[3]
    seen = Seen.of(position, {under, fourth, *position.waste})
    assert len(seen.unseen_cards) == 40
    sample = list(islice(layouts(seen), 10))
    assert {(layout.columns[6][5], layout.stock[3]) for layout in sample} == {(under, fourth)}
    assert len({layout.stock for layout in sample}) == 10
