"""An added card set can be read on the table, however its maker laid it out."""

import json
from functools import partial
from itertools import pairwise

import pygame
import pytest
from PIL import Image, ImageDraw

from solitaire.cards import CardDeck
from solitaire.common.paths import Folders
from solitaire.common.timers import Timers
from solitaire.features.looks.own_files import jobs
from solitaire.features.looks.own_files.set_search import find_card_set
from solitaire.klondike.moves import COLUMN_PLACES, WASTE
from solitaire.klondike.notation import parse_card
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.options import Options
from solitaire.ui.art.card_set_files import FACTS, card_set_named, rendered_folder
from solitaire.ui.screen import Screen
from tests.examples import cards, deal
from tests.features.looks.test_card_sets import NAMES, add, middle_of, never, preview, svg_card
from tests.features.looks.test_own_files import QUICK, drop, settle, shows_the_test_card_set
from tests.looks import (
    BLUE,
    RED,
    as_folder,
    card_files,
    is_near,
    on_a_page,
    picture,
    printed,
    printed_files,
)

KING = parse_card("KH")
RUN = cards("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")


@pytest.fixture
def table_with(tmp_path, home):
    def table_with(files, position, size=(1280, 800), **options):
        key = add(as_folder(tmp_path / "mine", files), home)
        # The sharp cards are rendered from the game's copy, which must have kept all that matters.
        folders = Folders.under(home)
        copy, folder = card_set_named(key, folders).path, rendered_folder(key, folders)
        jobs.render_card_set(copy, folder, cancelled=never)
        pygame.font.init()
        screen = Screen(Options(deck=key, **options), Timers(lambda: 0), folders)
        screen.resize(size, 1)
        screen.table.show(position, animate=False)
        return screen.table

    return table_with


def previewed(tmp_path, files):
    preview(as_folder(tmp_path / "mine", files), tmp_path)
    with Image.open(tmp_path / "KH.png") as card:
        return card.copy()


def has_index(card):
    """Whether the king's index is where `printed` puts it on a card that fills the picture."""
    return is_near(card.getpixel((card.width // 6, card.width // 8))[:3], (100, 240, 70), 25)


def drawn_on_a_page(ground):
    king = (
        '<rect x="40" y="50" width="20" height="28" rx="1" fill="#fff" stroke="#000"'
        ' stroke-width=".2"/><rect x="41" y="51" width="4" height="3" fill="rgb(100,240,70)"/>'
    )
    page = svg_card(f'<rect width="100" height="140" fill="{ground}"/>{king}')
    return card_files(lambda card: f"{card}.svg", lambda _colour: page)


def pictured_on_a_page(colour, suffix="png"):
    page = on_a_page(printed(KING), colour)
    return printed_files(lambda _card: page, suffix)


PAGES = {
    "a drawing": partial(drawn_on_a_page, "none"),
    "a drawing on white": partial(drawn_on_a_page, "white"),
    "a picture": partial(pictured_on_a_page, (0, 0, 0, 0)),
    "a scan": partial(pictured_on_a_page, "white", "jpeg"),
    "a scan on gray": partial(pictured_on_a_page, "gray", "jpeg"),
}


@pytest.mark.parametrize("kind", PAGES)
def test_a_card_is_cut_from_its_page(tmp_path, kind):
    card = previewed(tmp_path, PAGES[kind]() | {"back.png": picture(BLUE)})
    assert has_index(card)
    assert card.height / card.width == pytest.approx(1.4, abs=0.04)
    assert middle_of(tmp_path / "back.png") == BLUE


def test_a_drawing_is_as_sharp_as_if_it_had_no_page(tmp_path):
    card = previewed(tmp_path, drawn_on_a_page("none"))
    blues = [card.getpixel((x, card.width // 8))[2] for x in range(20, 80)]
    assert has_index(card)
    assert sum(90 < level < 235 for level in blues) <= 2


def test_a_card_without_an_edge_is_not_taken_for_a_page(tmp_path):
    face, back = (Image.new("RGBA", (100, 140), "white") for _ in range(2))
    ImageDraw.Draw(face).text((25, 50), "KH", "red", font_size=40)
    back.paste(printed(KING, size=(40, 56)), (30, 42))
    back.save(as_folder(tmp_path / "mine", printed_files(lambda _card: face)) / "back.png")
    assert previewed(tmp_path, {}).size == (160, 224)
    with Image.open(tmp_path / "back.png") as rendered:
        assert rendered.crop((10, 10, 150, 50)).getcolors() == [(5600, (255,) * 4)]


@pytest.mark.parametrize(
    "other_name",
    [lambda card: f"{card}.gif", lambda card: f"{NAMES['10_of_clubs'](card)}.png"],
    ids=["format", "spelling"],
)
def test_all_cards_come_from_one_of_the_sets_in_a_folder(tmp_path, other_name):
    """In each set, some files are larger than the other's."""
    files = {f"{card}.png": b"one" + b" " * card.face for card in CardDeck()}
    files |= {other_name(card): b"two" + b" " * 7 for card in CardDeck()}
    found = find_card_set(as_folder(tmp_path, files)).files
    assert (len(found), len({content.strip() for content in found.values()})) == (52, 1)


def test_a_set_gets_the_back_in_its_own_format(tmp_path):
    backs = {"back.gif": picture(RED, "GIF"), "back.png": picture(BLUE)}
    assert "back.png" in find_card_set(as_folder(tmp_path, card_files() | backs)).files


def test_one_set_may_have_its_courts_in_another_format(tmp_path):
    files = card_files(lambda card: f"{card}.{'jpg' if card.face > 10 else 'png'}")
    assert find_card_set(as_folder(tmp_path, files)).files == files


def column_of(faces, hidden=0):
    column = cards("2C 3C 4C 5C 6C 7C")[:hidden] + RUN[:faces]
    return Position(Rules(), (column, *[()] * 6), (hidden, *[0] * 6), ())


def face_step(table):
    pile = table.piles[COLUMN_PLACES[0]]
    return (pile.spots[-1].y - pile.spots[-2].y) / pile.base.width


def declaring(size, overlap):
    lines = ["PySolFC solitaire cardset;4;.png;1;52;0", "x;Deep", size, overlap, "back.png"]
    return printed_files() | {"config.txt": "\n".join(lines).encode()}


DEEP = {
    "declared": partial(declaring, "100 140 8", "20 55 4 4"),
    "measured": partial(printed_files, partial(printed, index_at=(6, 39))),
}


@pytest.mark.parametrize("kind", DEEP)
def test_a_deep_index_shows_while_there_is_room_and_makes_no_card_smaller(table_with, kind):
    table = table_with(DEEP[kind](), column_of(3))
    assert 0.545 < face_step(table) < 0.6
    table.show(column_of(5, hidden=6), animate=False)
    assert face_step(table) > 0.545
    table.show(column_of(13, hidden=6), animate=False)
    assert table.rect.contains(table.piles[COLUMN_PLACES[0]].rect)
    size = table.images.size
    table.configure(Options())
    assert size[0] > 0.9 * table.images.size[0]


@pytest.mark.parametrize(
    ("size", "overlap"),
    [("0 0 0", "0 0"), ("100", "9 -9"), ("100", "9 9999"), ("wide", ""), ("", "")],
)
def test_a_senseless_overlap_is_ignored(table_with, size, overlap):
    table = table_with(declaring(size, overlap), column_of(3))
    assert face_step(table) == pytest.approx(0.3, abs=0.01)


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize(
    ("index_x", "size"), [(6, (640, 480)), (74, (640, 480)), (40, (1280, 800))]
)
def test_the_waste_shows_each_index_wherever_it_is(table_with, index_x, size, left_handed):
    files = printed_files(partial(printed, index_at=(index_x, 4)))
    table = table_with(files, deal(1, "D").position, size, left_handed=left_handed)
    waste, scale = table.piles[WASTE], table.images.size[0] / 100
    for number, (spot, cover) in enumerate(pairwise(waste.spots)):
        index = pygame.Rect([scale * n for n in (index_x, 4, 20, 16)]).move(spot.topleft)
        assert not index.colliderect(cover)
        assert waste.showing_of(number).contains(index)
    assert len(waste.spots) == 3


def test_the_waste_shows_all_of_a_wide_ten(table_with):
    def with_wide_ten(card):
        image = printed(card)
        if card.face == 10:
            image.paste("black", (26, 4, 42, 20))
        return image

    waste = table_with(printed_files(with_wide_ten), deal(1, "D").position).piles[WASTE]
    assert 0.42 < waste.showing_of(0).width / waste.base.width < 0.5


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("index_x", [6, 74])
def test_the_widest_fan_covers_no_other_pile(table_with, index_x, left_handed):
    files = declaring("100 140 8", "95 20") | printed_files(partial(printed, index_at=(index_x, 4)))
    table = table_with(files, deal(1, "D").position, (600, 900), left_handed=left_handed)
    waste = table.piles[WASTE]
    assert [pile for pile in table.piles.values() if pile.base.colliderect(waste.rect)] == [waste]


def test_a_round_card_has_a_round_shadow_on_the_table_and_in_the_hand(table_with):
    files = printed_files(partial(printed, index_at=(40, 9), size=(100, 100), radius=50))
    images = table_with(files, deal(1).position).images
    card = pygame.Rect((images.reach, images.reach), images.size)
    lying = pygame.Surface(card.inflate(2 * images.reach, 2 * images.reach).size)
    lying.fill("white")
    lifted = lying.copy()
    images.draw_card(lying, KING, card)
    lifted.blit(images.run((KING,), 1))
    for image in (lying, lifted):
        assert all(image.get_at((card.left + n, card.bottom - n)).r > 250 for n in range(9))
        assert 100 < image.get_at(card.midbottom).r < 245


def test_what_version_3_0_0_rendered_is_rendered_again(launch, home, tmp_path, monkeypatch):
    monkeypatch.setattr("solitaire.features.looks.card_set_loader.FULL_WIDTH", 160)
    player = launch(deal(1), **QUICK)
    drop(player, as_folder(tmp_path / "mine", card_files() | {"back.png": picture(BLUE)}))
    folder = rendered_folder(player.options.deck, Folders.under(home))
    player.close()
    (folder / FACTS).unlink()
    (folder / "facts.json").write_text(json.dumps([1.4, 0.01, None, "", True, 420, 1]))
    as_folder(folder, card_files(content=lambda _colour: picture(RED)))
    player = launch()
    settle(player)
    assert shows_the_test_card_set(player)
