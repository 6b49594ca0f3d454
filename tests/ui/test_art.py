import itertools
from functools import partial
from xml.etree import ElementTree

import pygame
import pytest

from solitaire.cards import ACE, JACK, KING, SUITS, Card, CardDeck
from solitaire.common.paths import ASSETS
from solitaire.ui.art.backs import own_backs, render_back
from solitaire.ui.art.faces import OWN_CARD_SETS, render_face
from solitaire.ui.art.shape import CARD_ASPECT
from solitaire.ui.art.table import FELTS, Slot, render_felt, render_icon, render_slot
from solitaire.ui.widgets.paint import symbol_image

DECK = list(CardDeck())
COURTS = [card for card in DECK if card.face >= JACK]
WIDTHS = [75, 90, 131]
DRAWINGS = sorted(ASSETS.rglob("*.svg"))
SYMBOLS = [path.stem for path in DRAWINGS if path.parent.name == "symbols"]


render_classic_face = partial(render_face, OWN_CARD_SETS["classic"])
render_illustrated_face = partial(render_face, OWN_CARD_SETS["illustrated"])
both_card_sets = pytest.mark.parametrize("render", [render_illustrated_face, render_classic_face])


def card_size(width):
    return width, round(width * CARD_ASPECT)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def region(card, left, top, right, bottom):
    """A part of a card, measured in card widths."""
    x0, y0, x1, y1 = (round(n * card.get_width()) for n in (left, top, right, bottom))
    return card.subsurface((x0, y0, x1 - x0, y1 - y0))


def ink(surface, colour):
    """The visible pixels that are close to the colour."""
    close = pygame.mask.from_threshold(surface, colour, (40, 40, 40, 255))
    return close.overlap_mask(pygame.mask.from_surface(surface), (0, 0))


def printed(surface):
    """The pixels that are not bare paper."""
    marks = pygame.mask.from_threshold(surface, (255, 255, 255), (70, 70, 70, 255))
    marks.invert()
    return marks


def extent(mask):
    first, *others = mask.get_bounding_rects()
    return first.unionall(others)


def suit_colour(render, suit, **style):
    face = render(Card(suit, 3), card_size(60), **style)
    return face.get_at(face.get_rect().center)


def brightness(surface):
    return sum(pygame.transform.average_color(surface)[:3]) / 3


@both_card_sets
@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("four_colour", [False, True])
def test_every_face_is_different(render, large_index, four_colour):
    style = {"large_index": large_index, "four_colour": four_colour}
    assert len({pixels(render(card, card_size(60), **style)) for card in DECK}) == 52


@pytest.mark.parametrize("size", [(60, 84), (61, 85), (133, 187), (380, 532)])
def test_cards_fill_their_size_and_have_smooth_round_corners(size):
    cards = [render_back(key, size) for key in own_backs()]
    for card, large in itertools.product([Card("S", 1), Card("H", 12)], [False, True]):
        cards.append(render_illustrated_face(card, size, large_index=large))
        cards.append(render_classic_face(card, size, large_index=large))
    width, height = size
    for card in cards:
        assert card.get_size() == size
        for corner in itertools.product([0, width - 1], [0, height - 1]):
            assert card.get_at(corner).a < 40
        assert all(card.get_at((x, height // 2)).a > 240 for x in range(width))
        assert all(card.get_at((width // 2, y)).a > 240 for y in range(height))
        assert any(40 < card.get_at((x, 0)).a < 215 for x in range(width // 10))


@both_card_sets
@pytest.mark.parametrize("width", [60, 132, 380])
def test_an_edge_line_parts_stacked_cards(render, width):
    face = render(Card("D", 2), card_size(width))
    assert face.get_at((width // 2, 0)).g < 180
    assert face.get_at((width // 2, 3)).g > 245


@both_card_sets
@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize(
    ("large_index", "tightest", "usual", "fan"),
    [(False, 0.19, 0.28, 0.24), (True, 0.27, 0.37, 0.34)],
)
def test_a_covered_number_card_shows_its_whole_index_and_nothing_else(
    render, width, large_index, tightest, usual, fan
):
    margin = round(0.025 * width)
    corner = pygame.Rect(0, 0, round(fan * width), round(tightest * width))
    for card in (card for card in DECK if card.face < JACK):
        face = render(card, card_size(width), large_index=large_index)
        strip = face.subsurface((margin, 1, width - 2 * margin, round(usual * width) - 1))
        # The card's edge, where it rounds the corners, is paler than the ink.
        dark = pygame.mask.from_threshold(strip, suit_colour(render, card.suit), (90, 90, 90, 255))
        assert corner.contains(extent(dark).move(margin, 1)), card
        assert not printed(region(face, fan + 0.01, 0.04, 0.96, usual)).count(), card
        assert extent(dark).height > 0.65 * corner.height, card


@both_card_sets
@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize(("large_index", "top", "side"), [(False, 0.19, 0.24), (True, 0.27, 0.34)])
def test_the_corner_of_every_card_holds_its_rank_and_its_suit(
    render, width, large_index, top, side
):
    ranks, signs = set(), set()
    for card in DECK:
        face = render(card, card_size(width), large_index=large_index)
        rank = printed(region(face, 0.035, 0.035, 0.55 * side, top))
        sign = printed(region(face, 0.64 * side, 0.035, side - 0.01, top))
        assert min(rank.count(), sign.count()) > 0.07 * top * side * width**2, card
        ranks.add((card.face, card.is_red, rank.count()))
        signs.add((card.suit, sign.count()))
    # Nothing else on the card runs into these marks, so each is the same wherever it appears.
    assert (len(ranks), len(signs)) == (26, 4)


@both_card_sets
@pytest.mark.parametrize("large_index", [False, True])
def test_the_index_keeps_clear_of_the_edge(render, large_index):
    for number in range(ACE, KING + 1):
        face = render(Card("C", number), card_size(200), large_index=large_index)
        assert not printed(region(face, 0.01, 0.04, 0.035, 0.28)).count(), number
        assert not printed(region(face, 0.04, 0.01, 0.24, 0.03)).count(), number


@both_card_sets
@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_has_that_many_pips_with_room_between_them(render, suit, number):
    middle = region(render(Card(suit, number), card_size(200)), 0.02, 0.28, 0.98, 1.12)
    pips = printed(middle)
    swollen = pips.convolve(pygame.Mask((7, 7), fill=True))
    assert len(pips.connected_components()) == len(swollen.connected_components()) == number


@both_card_sets
def test_the_courts_are_twelve_people_with_a_head_at_each_end(render):
    heads = set()
    for card in COURTS:
        face = render(card, card_size(100))
        turned = pygame.transform.rotate(face, 180)
        upper, lower = (pixels(region(way, 0.35, 0.1, 0.65, 0.45)) for way in (face, turned))
        assert upper == lower
        heads.add(upper)
    assert len(heads) == 12


def test_each_classic_court_has_a_robe_of_its_own_in_all_four_inks():
    reds = []
    for card in COURTS:
        robe = region(render_classic_face(card, card_size(200)), 0.15, 0.55, 0.85, 0.85)
        inks = [ink(robe, colour) for colour in ("#d61c26", "#1f45b0", "#ffd22e", "#16151b")]
        assert all(mask.count() > 60 for mask in inks), card
        reds.append(inks[0])
    for one, other in itertools.combinations(reds, 2):
        assert one.overlap_area(other, (0, 0)) < 0.6 * max(one.count(), other.count())


@pytest.mark.parametrize("size", [(200, 280), (201, 281)])
def test_the_halves_of_a_classic_court_meet_without_a_seam(size):
    middle = (size[1] - 1) // 2
    for card in COURTS:
        face = render_classic_face(card, size)
        steps = [
            sum(abs(face.get_at((x, y)).g - face.get_at((x, y + 1)).g) for x in range(size[0]))
            for y in range(middle - 8, middle + 1)
        ]
        assert steps[-1] < 1.3 * max(steps[:-1]), card


def test_a_classic_court_shows_no_stub_of_its_pip_in_a_column():
    for card in COURTS:
        face = render_classic_face(card, card_size(200))
        assert not printed(region(face, 0.11, 0.235, 0.26, 0.28)).count(), card
        assert face.get_at((40, 73)) == suit_colour(render_classic_face, card.suit), card


def test_the_classic_courts_stay_small_enough_to_draw_quickly():
    sizes = [(ASSETS / "classic" / "courts" / f"{card}.svg").stat().st_size for card in COURTS]
    assert max(sizes) < 45_000


@both_card_sets
def test_four_colours_keep_a_warm_pair_and_a_cool_pair(render):
    colours = {suit: suit_colour(render, suit, four_colour=True) for suit in SUITS}
    assert len({tuple(colour) for colour in colours.values()}) == 4
    assert {suit for suit, colour in colours.items() if colour.r > colour.b} == {"H", "D"}
    for card, large in itertools.product(DECK[:4] + DECK[-4:], [False, True]):
        face = render(card, card_size(90), large_index=large, four_colour=True)
        assert ink(region(face, 0, 0, 0.24, 0.19), colours[card.suit]).count() > 30, card


def test_backs_are_dark_and_differ_even_in_the_strip_that_a_column_shows():
    backs = [render_back(key, card_size(131)) for key in own_backs()]
    assert len({pixels(back.subsurface((0, 0, 131, 5))) for back in backs}) == len(own_backs()) >= 8
    assert all(brightness(back) < 150 for back in backs)


@pytest.mark.parametrize("key", own_backs())
@pytest.mark.parametrize(("width", "shown", "coloured"), [(75, 4, 2), (131, 5, 3)])
def test_backs_can_be_counted_in_a_tight_column(key, width, shown, coloured):
    back = render_back(key, card_size(width))
    line, *rows = (brightness(back.subsurface((8, y, width - 16, 1))) for y in range(shown))
    assert line > 230
    assert sum(row < 125 for row in rows) >= coloured


@pytest.mark.parametrize("key", [key for key in FELTS if key != "flat-green"])
def test_felt_is_opaque_grainy_and_darker_in_the_corners(key):
    felt = render_felt(key, (641, 479))
    middle, corner = felt.subsurface((310, 190, 20, 20)), felt.subsurface((621, 459, 20, 20))
    assert felt.get_size() == (641, 479)
    assert not felt.get_flags() & pygame.SRCALPHA
    assert brightness(corner) < brightness(middle) - 15
    assert len({middle.get_at((x, 0)).g for x in range(20)}) > 3


def test_slots_differ_and_let_the_felt_through():
    slots = [render_slot(slot, card_size(60)) for slot in Slot]
    assert len({pixels(slot) for slot in slots}) == len(Slot)
    assert all(20 < max(pixels(slot)[3::4]) < 160 for slot in slots)


@pytest.mark.parametrize("name", SYMBOLS)
def test_a_symbol_is_drawn_in_the_colour_asked_for(name):
    symbol = symbol_image(name, 48, (10, 200, 90))
    solid = pygame.mask.from_surface(symbol, 250)
    assert symbol.get_size() == (48, 48)
    assert solid.overlap_area(ink(symbol, (10, 200, 90)), (0, 0)) == solid.count() > 50


@pytest.mark.parametrize("side", [16, 256])
def test_the_icon_is_a_rounded_square(side):
    icon = render_icon(side)
    assert icon.get_size() == (side, side)
    assert (icon.get_at((0, 0)).a, icon.get_at((side // 2, side // 2)).a) == (0, 255)


def test_drawings_use_only_what_pygame_can_draw():
    shapes = {"svg", "g", "path", "rect", "circle", "ellipse"}
    gradients = {"defs", "linearGradient", "radialGradient", "stop"}
    for path in DRAWINGS:
        elements = list(ElementTree.parse(path).iter())
        paints = {f"url(#{element.get('id')})" for element in elements}
        for element in elements:
            assert element.tag.rpartition("}")[2] in shapes | gradients, path
            assert not {"clip-path", "mask", "filter"} & element.attrib.keys(), path
            assert all(v in paints for v in element.attrib.values() if "url(" in v), path
