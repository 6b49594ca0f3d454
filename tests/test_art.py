import array
import itertools
import runpy
import wave
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from solitaire.art.backs import BACKS, render_back
from solitaire.art.faces import render_face
from solitaire.art.shape import CARD_ASPECT
from solitaire.art.symbols import render_symbol
from solitaire.art.table import FELTS, Slot, render_felt, render_icon, render_slot
from solitaire.cards import JACK, SUITS, Card, CardDeck
from solitaire.paths import ASSETS

DECK = list(CardDeck())
DRAWINGS = sorted(ASSETS.rglob("*.svg"))
SYMBOLS = [path.stem for path in DRAWINGS if path.parent.name == "symbols"]
SOUND_SECONDS = {"deal": (0.7, 1), "flip": (0.05, 0.15), "place": (0.05, 0.15), "win": (1.2, 2)}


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


def suit_colour(suit, **style):
    face = render_face(Card(suit, 3), card_size(60), **style)
    return face.get_at(face.get_rect().center)


def brightness(surface):
    return sum(pygame.transform.average_color(surface)[:3]) / 3


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("four_colour", [False, True])
def test_every_face_is_different(large_index, four_colour):
    style = {"large_index": large_index, "four_colour": four_colour}
    assert len({pixels(render_face(card, card_size(60), **style)) for card in DECK}) == 52


@pytest.mark.parametrize("size", [(60, 84), (61, 85), (133, 187), (380, 532)])
def test_cards_fill_their_size_and_have_smooth_round_corners(size):
    cards = [render_back(key, size) for key in BACKS]
    for card, large in itertools.product([Card("S", 1), Card("H", 12)], [False, True]):
        cards.append(render_face(card, size, large_index=large))
    width, height = size
    for card in cards:
        assert card.get_size() == size
        for corner in itertools.product([0, width - 1], [0, height - 1]):
            assert card.get_at(corner).a < 40
        assert all(card.get_at((x, height // 2)).a > 240 for x in range(width))
        assert all(card.get_at((width // 2, y)).a > 240 for y in range(height))
        assert any(40 < card.get_at((x, 0)).a < 215 for x in range(width // 10))


@pytest.mark.parametrize("width", [60, 132, 380])
def test_an_edge_line_parts_stacked_cards(width):
    face = render_face(Card("D", 2), card_size(width))
    assert face.get_at((width // 2, 0)).g < 180
    assert face.get_at((width // 2, 3)).g > 245


@pytest.mark.parametrize(("large_index", "top", "side"), [(False, 0.22, 0.24), (True, 0.33, 0.34)])
def test_a_covered_card_shows_its_rank_and_suit(large_index, top, side):
    ranks, in_column, in_fan = set(), set(), set()
    for card in DECK:
        face = render_face(card, card_size(132), large_index=large_index)
        rank = region(face, 0, 0, side, top)
        sign_beside = region(face, 1 - side + 0.02, 0, 1, top)
        sign_below = region(face, 0, top + 0.025, side - 0.03, top * 1.7)
        colour = suit_colour(card.suit)
        for mark in (rank, sign_beside, sign_below):
            assert ink(mark, colour).count() > 60, card
        ranks.add((card.face, card.is_red, ink(rank, colour).count()))
        in_column.add((card.suit, ink(sign_beside, colour).count()))
        in_fan.add((card.suit, ink(sign_below, colour).count()))
    # Nothing else on the card runs into these marks, so each is the same wherever it appears.
    assert (len(ranks), len(in_column), len(in_fan)) == (26, 4, 4)


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_has_that_many_separate_pips(suit, number):
    middle = region(render_face(Card(suit, number), card_size(200)), 0.21, 0.2, 0.79, 1.2)
    assert len(ink(middle, suit_colour(suit)).connected_components(minimum=300)) == number


def test_the_courts_are_twelve_people_with_a_head_at_each_end():
    heads = set()
    for card in (card for card in DECK if card.face >= JACK):
        face = render_face(card, card_size(100))
        turned = pygame.transform.rotate(face, 180)
        upper, lower = (pixels(region(way, 0.35, 0.1, 0.65, 0.45)) for way in (face, turned))
        assert upper == lower
        heads.add(upper)
    assert len(heads) == 12


def test_four_colours_keep_a_warm_pair_and_a_cool_pair():
    colours = {suit: suit_colour(suit, four_colour=True) for suit in SUITS}
    assert len({tuple(colour) for colour in colours.values()}) == 4
    assert {suit for suit, colour in colours.items() if colour.r > colour.b} == {"H", "D"}


def test_backs_are_dark_and_differ_even_in_the_strip_that_a_column_shows():
    backs = [render_back(key, card_size(132)) for key in BACKS]
    assert len({pixels(region(back, 0, 0, 1, 0.06)) for back in backs}) == len(BACKS) >= 6
    for back in backs:
        assert brightness(back) < 150
        assert brightness(back.subsurface((20, 1, 90, 2))) > 240


@pytest.mark.parametrize("key", FELTS)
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
    symbol = render_symbol(name, 48, (10, 200, 90))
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


def samples(path):
    with wave.open(str(path)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, 22050)
        return array.array("h", sound.readframes(sound.getnframes()))


@pytest.mark.parametrize("name", SOUND_SECONDS)
def test_a_sound_is_short_and_quiet_and_does_not_click(name):
    levels = [abs(sample) / 32768 for sample in samples(ASSETS / "sounds" / f"{name}.wav")]
    shortest, longest = SOUND_SECONDS[name]
    assert shortest < len(levels) / 22050 < longest
    assert 0.1 < max(levels) < 0.3
    assert max(levels[:3] + levels[-20:]) < 0.005


def test_the_sounds_are_those_that_the_script_makes(tmp_path):
    script = runpy.run_path(str(Path(__file__).parent.parent / "tools" / "make_sounds.py"))
    script["make_sounds"](tmp_path)
    for name in SOUND_SECONDS:
        made, kept = (samples(folder / f"{name}.wav") for folder in (tmp_path, ASSETS / "sounds"))
        # Platforms may round a sine differently.
        assert all(abs(a - b) <= 1 for a, b in zip(made, kept, strict=True))
