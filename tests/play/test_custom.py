"""Other people's decks, and the player's own pictures."""

import base64
import gzip
import io
import os
import shutil
import struct
import sys
import zlib
from contextlib import closing

import pygame
import pytest
from PIL import Image

from solitaire.art.deck import DrawnDeck, PictureDeck
from solitaire.cards import CardDeck
from solitaire.custom.deck_rendering import render_deck
from solitaire.custom.rejections import MOST_DECK_MB
from solitaire.klondike.moves import COLUMN_PLACES, FOUNDATION_PLACES, STOCK
from tests.driver import Driver
from tests.examples import deal
from tests.store.faults import bound_by_permissions

QUICK = {"animation": "none", "window_width": 640, "window_height": 480}
SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
COURTS = {11: "jack", 12: "queen", 13: "king"}
RED, BLUE, MAGENTA = (220, 0, 0), (0, 0, 220), (255, 0, 255)


def colour_of(card):
    return 18 * card.face, 60 * "SHDC".index(card.suit), 90


def drawing(style="KDE", height=150, extra="", without=()):
    """A deck whose cards are each of one colour, and reach their shape through `use`."""
    cards = {"back": BLUE}
    for card in CardDeck():
        rank, suit = COURTS.get(card.face, card.face), SUITS[card.suit]
        cards[f"{rank}_{suit}" if style == "KDE" else f"{suit}_{rank}"] = colour_of(card)
    body = "".join(
        f'<g id="{name}" transform="translate({110 * (n % 13)} {300 * (n // 13)})">'
        f'<use xlink:href="#blank" fill="rgb{colour}"/>{extra}</g>'
        for n, (name, colour) in enumerate(cards.items())
        if name not in without
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        ' viewBox="0 0 1500 1500"><!-- Copyright (C) 2020 The Test Suite -->'
        f'<defs><rect id="blank" width="100" height="{height}"/></defs>{body}</svg>'
    ).encode()


def drop(player, path, *choices):
    player.send(pygame.DROPFILE, file=str(path))
    player.choose(*choices)
    settle(player)


def settle(player):
    player.wait(0.6)
    player.wait_until(lambda: not player.is_searching)
    player.wait(1)


def colour_at(player, point):
    return tuple(player.app.window.canvas.get_at(point))[:3]


def is_near(colour, other, within=12):
    return all(abs(a - b) <= within for a, b in zip(colour, other, strict=True))


def shows_the_test_deck(player):
    piles = [player.table.piles[place] for place in COLUMN_PLACES]
    faces = [is_near(colour_at(player, p.spots[-1].center), colour_of(p.cards[-1])) for p in piles]
    return all(faces) and is_near(colour_at(player, player.stock), BLUE)


@pytest.mark.parametrize(("style", "height"), [("KDE", 75), ("GNOME", 170)])
def test_a_dropped_deck_is_added_and_plays_at_its_own_aspect(launch, tmp_path, style, height):
    (path := tmp_path / "my deck.svgz").write_bytes(gzip.compress(drawing(style, height)))
    player = launch(deal(1), **QUICK)
    drop(player, path)
    width, tall = player.table.images.size
    assert (shows_the_test_deck(player), abs(tall / width - height / 100) < 0.02) == (True, True)
    player.play("AS>F")
    player.close()
    path.unlink()
    player = launch()
    assert (shows_the_test_deck(player), player.moves, player.is_searching) == (True, "AS>F", False)


@pytest.mark.skipif(sys.platform != "linux", reason="KDE and GNOME install decks on Linux")
def test_installed_decks_are_offered_with_previews_and_authors(launch, tmp_path):
    kde, gnome = tmp_path / "share/carddecks/svg-plain", tmp_path / "share/aisleriot/cards"
    kde.mkdir(parents=True), gnome.mkdir(parents=True)
    (kde / "cards.svg").write_bytes(drawing())
    (kde / "index.desktop").write_text(
        "[KDE Backdeck]\nName=Plain\nSVG=cards.svg\nAuthor=Its Index"
    )
    (gnome / "blocks_of_colour.svg").write_bytes(drawing("GNOME"))
    player = launch(deal(1), **QUICK)
    player.keys("f7")
    player.choose("Deck")
    settle(player)
    assert is_near(colour_at(player, player.widget("Plain").rect.move(-35, -15).center), BLUE)
    assert player.widget("Plain").description == "Its Index"
    assert player.widget("Blocks Of Colour").description == "The Test Suite"
    player.choose("Plain", "OK")
    settle(player)
    assert shows_the_test_deck(player)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: drawing()[:900], "is broken"),
        (lambda: gzip.compress(drawing())[:200], "is broken"),
        (lambda: drawing(without=["7_club"]), "lacks cards"),
        (lambda: gzip.compress(bytes(MOST_DECK_MB * 10**6 + 1), 1), "over the limit of 40 MB"),
    ],
    ids=["cut short", "packing", "a card missing", "too large"],
)
def test_a_bad_deck_gets_one_message_and_the_game_goes_on(launch, tmp_path, content, message):
    (path := tmp_path / "bad.svgz").write_bytes(content())
    player = launch(deal(1), **QUICK)
    drop(player, path)
    assert (len(player.screen.dialogs), any(message in text for text in player.texts)) == (1, True)
    player.keys("return", "d")
    assert (player.moves, player.options.deck) == ("D", "classic")


def test_a_deck_outlasts_its_cache_but_not_its_file(launch, home, tmp_path):
    (path := tmp_path / "deck.svg").write_bytes(drawing())
    player = launch(deal(1), **QUICK)
    drop(player, path)
    shutil.rmtree(home / "cache")
    player.keys("f2")
    settle(player)
    assert (shows_the_test_deck(player), player.dialog) == (True, None)
    assert isinstance(player.table.images.deck, PictureDeck)
    player.close()
    shutil.rmtree(home / "decks")
    for messages in (["The deck is no longer there."], []):
        player = launch()
        settle(player)
        assert [text for text in player.texts if "deck" in text and "." in text] == messages
        assert isinstance(player.table.images.deck, DrawnDeck)
        player.close()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_deck_replaces_nothing_whatever_it_is_called(launch, home, tmp_path):
    (home / "decks" / "cards").mkdir(parents=True)
    (home / "decks" / "cards" / "cards.svg").write_bytes(drawing(height=120))
    before = files_in(home / "decks")
    player = launch(deal(1), **QUICK)
    for height, name in enumerate(["...svg", "cards.svg"], 150):
        (path := tmp_path / name).write_bytes(drawing(height=height))
        drop(player, path)
        assert before.items() < files_in(home / "decks").items()
        before = files_in(home / "decks")
    drop(player, path)
    assert (files_in(home / "decks"), shows_the_test_deck(player)) == (before, True)


def test_a_moved_data_folder_keeps_its_deck_and_pictures(launch, home, tmp_path):
    (path := tmp_path / "deck.svg").write_bytes(drawing())
    player = launch(deal(1), **QUICK)
    drop(player, path)
    drop(player, photograph(tmp_path / "sea.jpg"), "As the table")
    player.close()
    with closing(Driver(home.rename(tmp_path / "moved"), None, {})) as player:
        assert (shows_the_test_deck(player), player.is_searching) == (True, False)
        assert is_near(colour_at(player, player.felt), RED)


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        ("/home/old/decks/solitaire/decks/mine/mine.svg", "home/decks/mine"),
        (r"C:\Users\old\solitaire\decks\mine\mine.svg", "home/decks/mine"),
        ("/opt/share/carddecks/svg-mine/mine.svg", "share/carddecks/svg-mine"),
        ("/opt/share/aisleriot/cards/mine.svg", "share/aisleriot/cards"),
    ],
)
def test_what_version_2_stored_is_found_wherever_it_is_now(
    launch, home, tmp_path, monkeypatch, stored, place
):
    monkeypatch.setattr("platformdirs.user_data_path", lambda: tmp_path / "share")
    (tmp_path / place).mkdir(parents=True), (home / "pictures").mkdir(parents=True)
    (tmp_path / place / "mine.svg").write_bytes(drawing())
    felt = photograph(home / "pictures" / "felt-1790000000000000000.jpg").name
    player = launch(deal(1), deck=stored, felt=felt, **QUICK)
    settle(player)
    assert (shows_the_test_deck(player), "old" in player.options.deck) == (True, False)
    assert is_near(colour_at(player, player.felt), RED)
    assert player.options.deck.startswith(place.partition("/")[2])


@pytest.mark.parametrize(
    "stored", ["decks/../outside.svg", "decks/..", "decks/\0", "{home}/outside.svg"]
)
def test_a_stored_name_leads_to_no_other_file(launch, home, stored):
    (home / "decks").mkdir(parents=True), (home / "pictures").mkdir()
    (home / "outside.svg").write_bytes(drawing())
    photograph(home / "outside.jpg")
    player = launch(deal(1), deck=stored.format(home=home), felt="../outside.jpg", **QUICK)
    settle(player)
    assert (player.options.deck, player.table.backdrop.cloth.picture) == ("classic", None)


def as_data(kind, content):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def linking_to(link):
    return f'<image width="100" height="150" preserveAspectRatio="none" xlink:href="{link}"/>'


def wrapping(link):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} viewBox="0 0 100 150">{linking_to(link)}</svg>'.encode()


@pytest.mark.parametrize(
    ("markup", "is_shown"),
    [
        (lambda path: linking_to(as_data("png", path.read_bytes())), True),
        (lambda path: linking_to(path), False),
        (lambda path: linking_to(path).replace("xlink:", ""), False),
        (lambda path: linking_to(as_data("svg+xml", wrapping(path))), False),
        (lambda path: linking_to(as_data("png", wrapping(path))), False),
    ],
    ids=["embedded", "a path", "a plain href", "in a drawing", "in a drawing called a PNG"],
)
def test_a_deck_reads_no_other_file(tmp_path, markup, is_shown):
    Image.new("RGB", (8, 8), MAGENTA).save(other := tmp_path / "other.png")
    (path := tmp_path / "deck.svg").write_bytes(drawing(extra=markup(other)))
    render_deck(path, tmp_path / "out", False, lambda: False)
    with Image.open(tmp_path / "out" / "back.png") as back:
        assert back.getpixel((200, 300))[:3] == (MAGENTA if is_shown else BLUE)


def photograph(path, size=(600, 400), rotation=1):
    """As the camera stored it: red at the left, blue at the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    exif = Image.Exif()
    exif[0x0112] = rotation
    image.save(path, exif=exif)
    return path


def test_a_phone_photo_as_the_table_is_upright_and_outlasts_its_file(launch, tmp_path):
    path = photograph(tmp_path / "phone.JPG", (8200, 6150), rotation=6)
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the table")
    for _ in range(2):
        corners = (player.table.rect.topleft, player.felt)
        assert all(map(is_near, (colour_at(player, point) for point in corners), (RED, BLUE)))
        player.close()
        path.unlink(missing_ok=True)
        player = launch()


def test_a_picture_as_the_back_is_cropped_not_stretched(launch, tmp_path):
    image = Image.new("RGB", (900, 300), RED)
    image.paste(BLUE, (330, 0, 570, 300))
    image.save(path := tmp_path / "wide.png")
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the card back")
    stock = player.table.piles[STOCK].base
    edges = (stock.move(8, 0).midleft, stock.center, stock.move(-4, 0).midright)
    assert all(is_near(colour_at(player, point), BLUE) for point in edges)


@pytest.mark.parametrize("ground", ["white", "black", "#808080"])
def test_slots_show_on_any_picture(launch, tmp_path, ground):
    Image.new("RGB", (64, 48), ground).save(path := tmp_path / "plain.png")
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the table")
    x, y = player.table.piles[FOUNDATION_PLACES[1]].base.midleft
    levels = [colour_at(player, (x + step, y))[1] for step in (-3, 0, 4)]
    assert max(levels) - min(levels) > 100


def huge_png():
    """Only its header: it is refused before anything is decoded."""
    Image.new("1", (1, 1)).save(small := io.BytesIO(), "PNG")
    header = b"IHDR" + struct.pack(">II", 12_000, 10_000) + small.getvalue()[24:29]
    return (
        small.getvalue()[:12]
        + header
        + struct.pack(">I", zlib.crc32(header))
        + small.getvalue()[33:]
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [(huge_png(), "110 megapixels"), (b"no picture", "not a JPEG or PNG")],
    ids=["huge", "junk"],
)
def test_a_bad_picture_gets_one_message(launch, tmp_path, content, message):
    (path := tmp_path / "bad.png").write_bytes(content)
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the table")
    assert (any(message in text for text in player.texts), player.options.felt) == (True, "green")


def test_a_picture_is_chosen_in_appearance_and_felt_returns_if_it_is_lost(
    launch, home, tmp_path, monkeypatch
):
    (tmp_path / "mine" / "holiday").mkdir(parents=True)
    photograph(tmp_path / "mine" / "holiday" / "sea.jpg")
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path / "mine")
    player = launch(deal(1), **QUICK)
    player.keys("f7")
    player.choose("Table", "Choose a picture…", "Open", "Open")
    settle(player)
    assert player.widget("Your picture 1").checked
    player.choose("OK")
    assert is_near(colour_at(player, player.felt), RED)
    player.close()
    shutil.rmtree(home / "pictures"), shutil.rmtree(home / "cache")
    player = launch()
    player.wait(0.1)
    assert (player.notice, player.options.felt) == ("The picture is no longer there.", "green")


def browsing(launch, monkeypatch, folder):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: folder)
    player = launch(deal(1), **QUICK)
    player.keys("f7")
    player.choose("Table", "Choose a picture…")
    return player


def test_every_picture_is_kept_and_the_same_one_only_once(launch, home, tmp_path):
    player = launch(deal(1), **QUICK)
    for width in (60, 70, 80, 90, 60):
        drop(player, photograph(tmp_path / "sea.jpg", (width, 40)), "As the table")
    player.keys("f7")
    player.choose("Table")
    assert (len(files_in(home / "pictures")), player.widget("Your picture 4").checked) == (4, True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, every name is Unicode")
def test_a_picture_whose_name_is_not_utf8_can_be_chosen(launch, tmp_path, monkeypatch):
    (folder := tmp_path / "mine" / os.fsdecode(b"\xe9t\xe9")).mkdir(parents=True)
    photograph(folder / os.fsdecode(b"caf\xe9.jpg"))
    player = browsing(launch, monkeypatch, folder.parent)
    player.choose("Open", "Open")
    settle(player)
    player.choose("OK")
    assert is_near(colour_at(player, player.felt), RED)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permission")
def test_a_folder_that_cannot_be_entered_says_so(launch, tmp_path, monkeypatch):
    (folder := tmp_path / "mine" / "private").mkdir(parents=True)
    photograph(folder / "sea.jpg")
    folder.chmod(0o444)
    player = browsing(launch, monkeypatch, folder.parent)
    with bound_by_permissions():
        player.choose("Open")
        assert "You do not have permission to open this folder." in player.texts
        player.choose("Open", "Up one folder")
    folder.chmod(0o755)
    assert "Name: private, Folder" in player.texts
