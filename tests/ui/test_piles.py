import os
from itertools import pairwise
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.common.paths import Folders
from solitaire.common.timers import Timers
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, STOCK, WASTE, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules
from solitaire.options import Options
from solitaire.piles import CardPile
from solitaire.ui.screen import Screen
from tests.examples import cards, deal, random_moves

LONGEST = Position(
    Rules(),
    (*[()] * 6, cards("2C 3C 4C 5C 6C 7C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")),
    (0, 0, 0, 0, 0, 0, 6),
    (),
)


def table_of(position, size=(1280, 800), **options):
    pygame.font.init()
    screen = Screen(Options(**options), Timers(lambda: 0), Folders.under(Path(os.devnull)))
    screen.resize(size, 1)
    screen.table.show(position, animate=False)
    return screen.table


def test_card_pile_is_abstract():
    with pytest.raises(TypeError, match="abstract"):
        CardPile(STOCK, None, LONGEST)


@given(st.integers(1, 10**6), st.sampled_from(RULE_SETS), st.integers(), st.integers(0, 200))
def test_can_add_agrees_with_the_legal_moves(number, rules, seed, length):
    record = deal(number, "", rules)
    position = record._replace(moves=random_moves(record.opening, seed, length)).position
    piles = table_of(position).piles.values()
    offered = {
        Move(
            source.cards[index],
            ANY_FOUNDATION if pile.place.zone is Zone.FOUNDATION else pile.place,
        )
        for source in piles
        if not source.tap_move
        for index in range(source.first_takeable, len(source.cards))
        for pile in piles
        if pile.can_add(source.take(index))
    }
    assert offered == {move for move in position.legal_moves() if move.card}


@pytest.mark.parametrize(
    "size", [(640, 480), (1280, 800), (640, 1400), (2500, 480), (480, 480), (3840, 2160)]
)
@pytest.mark.parametrize("large_index", [False, True])
def test_the_longest_column_fits_and_hit_testing_follows_it(size, large_index):
    table = table_of(LONGEST, size, large_index=large_index)
    pile = table.piles[COLUMN_PLACES[6]]
    last, width = pile.spots[-1], pile.base.width
    assert all(table.rect.contains(each.rect) for each in table.piles.values())
    assert last.y - pile.spots[-2].y >= (0.265 if large_index else 0.188) * width
    assert [pile.select(spot.midtop) for spot in pile.spots] == [None] * 6 + list(range(6, 19))
    assert pile.includes((last.x, last.bottom - 1))
    assert not pile.includes((last.x, last.bottom))


@pytest.mark.parametrize(("size", "pixels"), [((1280, 800), 3), ((640, 480), 2), ((1920, 1080), 3)])
@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("backs", [1, 6])
def test_face_down_cards_can_be_counted_under_a_long_run(size, pixels, large_index, backs):
    column = LONGEST.columns[6][6 - backs : -1]
    position = LONGEST._replace(columns=(*[()] * 6, column), hidden=(*[0] * 6, backs))
    table, canvas = table_of(position, size, large_index=large_index), pygame.Surface(size)
    table.parent.paint(canvas)
    spots = table.piles[COLUMN_PLACES[6]].spots
    for spot, cover in pairwise(spots[: backs + 1]):
        colours = [canvas.get_at((spot.centerx, y)) for y in range(spot.top, cover.top)]
        assert sum(colour.b > colour.r + 25 for colour in colours) >= pixels
        assert min(colours[0][:3]) > 150


def test_a_tall_window_spreads_the_columns():
    run = LONGEST._replace(columns=(*[()] * 6, LONGEST.columns[6][:12]))
    table = table_of(run, (600, 1000))
    assert table.piles[COLUMN_PLACES[6]].rect.bottom > 0.65 * 1000


def test_cards_are_at_least_125_pixels_wide_at_1280_by_800():
    assert table_of(LONGEST).images.size[0] >= 125


def test_only_the_top_of_the_fan_can_be_taken():
    waste = table_of(deal(1, "D D").position).piles[WASTE]
    assert [waste.select(spot.midleft) for spot in waste.spots[3:]] == [None, None, 5]


@pytest.mark.parametrize("left_handed", [False, True])
def test_no_two_piles_overlap(left_handed):
    piles = table_of(
        deal(1, "D").position, (640, 480), left_handed=left_handed, large_index=True
    ).piles
    rects = [pile.rect for pile in piles.values()]
    assert all(rect.collidelistall(rects) == [number] for number, rect in enumerate(rects))
    assert (piles[STOCK].base.x > piles[WASTE].base.x) == left_handed


def test_nothing_is_painted_outside_a_window_that_has_shrunk():
    screen = table_of(LONGEST, (1920, 1080)).parent
    screen.resize((640, 480), 1)
    assert screen.paint(pygame.Surface((640, 480))) == [pygame.Rect(0, 0, 640, 480)]


@pytest.mark.parametrize(
    ("size", "density", "is_large"),
    [
        ((480, 1000), 1, True),
        ((640, 480), 1, True),
        ((1280, 800), 1, False),
        ((1280, 960), 2, True),
    ],
)
def test_small_cards_get_the_large_index(size, density, is_large):
    table = table_of(LONGEST, (2000, 2000))
    table.parent.resize(size, density)
    assert table.images.card_set.large_index == is_large
