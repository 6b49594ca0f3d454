"""Other people's card sets, and the player's own pictures."""

import gzip
import os
import shutil
import sys
from contextlib import closing
from functools import partial

import pygame
import pytest
from PIL import Image

from solitaire.features.looks.own_files.rejections import MOST_CARD_SET_FILE_MB
from solitaire.klondike.moves import COLUMN_PLACES, FOUNDATION_PLACES, STOCK
from solitaire.ui.art.backs import render_back
from solitaire.ui.art.card_set_files import DRAFT_WIDTH, FULL_WIDTH
from solitaire.ui.art.card_sets import DrawnCardSet, PictureCardSet
from tests.driver import Driver
from tests.examples import deal
from tests.looks import (
    BLUE,
    RED,
    as_folder,
    as_tar,
    as_zip,
    card_files,
    colour_of,
    drawing,
    huge_png,
    linking_to,
    photograph,
    picture,
)
from tests.store.faults import bound_by_permissions

QUICK = {"animation": "none", "window_width": 640, "window_height": 480}


@pytest.fixture(autouse=True)
def full_width(monkeypatch):
    """Sets how wide a card set is rendered in the end. Unless a test asks, its draft will do."""
    use = partial(monkeypatch.setattr, "solitaire.features.looks.card_set_loader.FULL_WIDTH")
    use(DRAFT_WIDTH)
    return use


def drop(player, path, *choices):
    player.send(pygame.DROPFILE, file=str(path))
    if choices:
        player.wait_until(lambda: player.dialog)
    player.choose(*choices)
    settle(player)


def settle(player):
    player.wait(0.6)
    player.wait_until(lambda: not player.is_searching)
    player.wait(1)


def shows(player, colour, area):
    return player.share_of(colour, area) > 0.95


def middle_of(card):
    return card.scale_by(0.7)


def foot_of_the_table(player):
    """Its left end, which no card covers."""
    return pygame.Rect(0, 0, 60, 30).move_to(bottomleft=player.table.rect.bottomleft)


def shows_the_test_card_set(player):
    piles = [player.table.piles[place] for place in COLUMN_PLACES]
    faces = [shows(player, colour_of(p.cards[-1]), middle_of(p.spots[-1])) for p in piles]
    return all(faces) and shows(player, BLUE, middle_of(player.table.piles[STOCK].base))


@pytest.mark.parametrize(
    ("style", "height"),
    [pytest.param("KDE", 75, marks=pytest.mark.real_worker), ("GNOME", 170)],
)
def test_a_dropped_card_set_is_added_and_plays_at_its_own_aspect(launch, tmp_path, style, height):
    (path := tmp_path / "my deck.svgz").write_bytes(gzip.compress(drawing(style, height)))
    player = launch(deal(1), **QUICK)
    drop(player, path)
    width, tall = player.table.images.size
    assert (shows_the_test_card_set(player), abs(tall / width - height / 100) < 0.02) == (
        True,
        True,
    )
    player.play("AS>F")
    player.close()
    path.unlink()
    player = launch()
    assert (shows_the_test_card_set(player), player.moves, player.is_searching) == (
        True,
        "AS>F",
        False,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="KDE and GNOME install decks on Linux")
def test_installed_card_sets_are_offered_with_previews_and_authors(launch, tmp_path):
    kde, gnome = tmp_path / "share/carddecks/svg-plain", tmp_path / "share/aisleriot/cards"
    kde.mkdir(parents=True), gnome.mkdir(parents=True)
    (kde / "cards.svg").write_bytes(drawing())
    (kde / "index.desktop").write_text(
        "[KDE Backdeck]\nName=Simple\nSVG=cards.svg\nAuthor=Its Index"
    )
    (gnome / "blocks_of_colour.svg").write_bytes(drawing("GNOME"))
    player = launch(deal(1), **QUICK)
    player.keys("f7")
    player.choose("Card set")
    settle(player)
    assert player.share_of(BLUE, player.scroll_to("Simple")) > 0.05
    assert player.widget("Simple").description == "Its Index"
    assert player.widget("Blocks Of Colour").description == "The Test Suite"
    player.choose("Simple")
    settle(player)
    player.choose("Back to the table")
    assert shows_the_test_card_set(player)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: drawing()[:900], "is damaged"),
        (lambda: gzip.compress(drawing())[:200], "is damaged"),
        (lambda: drawing(without=["7_club"]), "the usual 52 cards"),
        (lambda: gzip.compress(bytes(MOST_CARD_SET_FILE_MB * 10**6 + 1), 1), "no file over 40 MB"),
    ],
    ids=["cut short", "packing", "a card missing", "too large"],
)
def test_a_bad_card_set_gets_one_message_and_the_game_goes_on(launch, tmp_path, content, message):
    (path := tmp_path / "bad.svgz").write_bytes(content())
    player = launch(deal(1), **QUICK)
    drop(player, path)
    assert (len(player.screen.dialogs), any(message in text for text in player.texts)) == (1, True)
    player.keys("return", "d")
    assert (player.moves, player.options.deck) == ("D", "classic")


@pytest.mark.renders_ahead
def test_a_card_set_outlasts_its_cache_but_not_its_file(launch, home, tmp_path):
    (path := tmp_path / "deck.svg").write_bytes(drawing())
    player = launch(deal(1), **QUICK)
    drop(player, path)
    shutil.rmtree(home / "cache")
    player.keys("f2")
    settle(player)
    assert (shows_the_test_card_set(player), player.dialog) == (True, None)
    assert isinstance(player.table.images.card_set, PictureCardSet)
    player.close()
    shutil.rmtree(home / "decks")
    for messages in (["That card set can no longer be found."], []):
        player = launch()
        settle(player)
        assert [text for text in player.texts if text.startswith("That card set")] == messages
        assert isinstance(player.table.images.card_set, DrawnCardSet)
        player.close()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_card_set_replaces_nothing_whatever_it_is_called(launch, home, tmp_path):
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
    assert (files_in(home / "decks"), shows_the_test_card_set(player)) == (before, True)


def test_a_moved_data_folder_keeps_its_card_set_and_pictures(launch, home, tmp_path):
    (path := tmp_path / "deck.svg").write_bytes(drawing())
    player = launch(deal(1), **QUICK)
    drop(player, path)
    drop(player, photograph(tmp_path / "sea.jpg"), "As the table")
    player.close()
    with closing(Driver(home.rename(tmp_path / "moved"), None, {})) as player:
        assert (shows_the_test_card_set(player), player.is_searching) == (True, False)
        assert shows(player, RED, foot_of_the_table(player))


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
    assert (shows_the_test_card_set(player), "old" in player.options.deck) == (True, False)
    assert shows(player, RED, foot_of_the_table(player))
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


def test_a_phone_photo_as_the_table_is_upright_and_outlasts_its_file(launch, tmp_path):
    path = photograph(tmp_path / "phone.JPG", (8200, 6150), rotation=6)
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the table")
    for _ in range(2):
        head = player.table.rect.move_to(height=4)
        assert shows(player, RED, head) and shows(player, BLUE, foot_of_the_table(player))
        player.close()
        path.unlink(missing_ok=True)
        player = launch()


def test_a_picture_as_the_back_is_cropped_not_stretched(launch, tmp_path):
    image = Image.new("RGB", (900, 300), RED)
    image.paste(BLUE, (330, 0, 570, 300))
    image.save(path := tmp_path / "wide.png")
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the card back")
    assert shows(player, BLUE, player.table.piles[STOCK].base.inflate(-16, -16))


@pytest.mark.parametrize("ground", ["white", "black", "#808080"])
def test_slots_show_on_any_picture(launch, tmp_path, ground):
    Image.new("RGB", (64, 48), ground).save(path := tmp_path / "plain.png")
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the table")
    slot = player.table.piles[FOUNDATION_PLACES[1]].base
    levels = player.picture(pygame.Rect(0, 0, 8, slot.height // 2).move_to(center=slot.midleft))
    assert max(levels) - min(levels) > 100


@pytest.mark.parametrize(
    ("content", "message"),
    [(huge_png(), "110 megapixels"), (picture(RED)[:60], "is damaged")],
    ids=["huge", "cut short"],
)
def test_a_bad_picture_gets_one_message(launch, tmp_path, content, message):
    (path := tmp_path / "bad.png").write_bytes(content)
    player = launch(deal(1), **QUICK)
    drop(player, path)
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
    player.choose("Back to the table")
    assert shows(player, RED, foot_of_the_table(player))
    player.close()
    shutil.rmtree(home / "pictures"), shutil.rmtree(home / "cache")
    player = launch()
    player.wait(0.1)
    assert (player.notice, player.options.felt) == ("That picture can no longer be found.", "green")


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
    player.choose("Back to the table")
    assert shows(player, RED, foot_of_the_table(player))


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


def test_a_packed_folder_of_cards_shows_progress_and_is_sharpened(
    launch, home, tmp_path, full_width
):
    full_width(FULL_WIDTH)
    path = as_zip(tmp_path / "my cards.zip", card_files() | {"back.png": picture(BLUE)})
    player = launch(deal(1), **QUICK)
    fractions, show = [], player.screen.notice.show_progress
    player.screen.notice.show_progress = lambda note, part: (
        fractions.append(part),
        show(note, part),
    )
    drop(player, path)
    assert (fractions, shows_the_test_card_set(player)) == ([n / 53 for n in range(1, 54)], True)
    player.close()
    path.unlink(), shutil.rmtree(home / "cache")
    player = launch()
    settle(player)
    with Image.open(player.table.images.card_set.folder / "AS.png") as card:
        assert (shows_the_test_card_set(player), card.width) == (True, FULL_WIDTH)
    player.keys("f7")
    player.choose("Card set")
    assert player.widget("My Cards").checked


@pytest.mark.parametrize(
    ("files", "why"),
    [
        (card_files, "has no usable card back"),
        (lambda: {"d.svg": drawing(without=["back"])}, "has no usable card back"),
        (lambda: {"d.svg": drawing(back=linking_to("a.png")), "a.png": picture(RED)}, "is a link"),
    ],
    ids=["cards", "a drawing", "linked"],
)
def test_a_card_set_without_a_back_gets_the_games_own_and_says_so(launch, tmp_path, files, why):
    player = launch(deal(1), back="waves", **QUICK)
    drop(player, as_tar(tmp_path / "deck.tar.gz", files()))
    card_set, size = player.table.images.card_set, (50, 70)
    backs = (
        pygame.image.tobytes(b, "RGBA") for b in (card_set.back(size), render_back("waves", size))
    )
    assert (isinstance(card_set, PictureCardSet), len({*backs})) == (True, 1)
    assert any(why in words for words in player.spoken)


def test_a_card_set_with_a_damaged_card_is_not_kept(launch, home, tmp_path):
    player = launch(deal(1), **QUICK)
    drop(player, as_folder(tmp_path / "mine", card_files() | {"7D.png": picture(RED)[:60]}))
    assert "'mine' is damaged, or is not a card set." in player.texts
    assert not (home / "decks").exists()


@pytest.mark.parametrize(
    ("name", "content", "answer"),
    [
        ("7.gif", picture(RED, "GIF"), "Use this picture?"),
        ("deal.txt", picture(RED, "WEBP"), "Use this picture?"),
        ("photo.jpg", b"%PDF-1.7\nDeal 7", "'photo.jpg' is a PDF document."),
        ("deck.svg", bytes(range(256)), "'deck.svg' is damaged, or is an unknown kind of file."),
    ],
    ids=["GIF", "WebP", "PDF", "unknown"],
)
def test_a_dropped_file_is_told_by_its_content(launch, tmp_path, name, content, answer):
    player = launch(deal(1), **QUICK)
    drop(player, as_folder(tmp_path, {name: content}) / name)
    assert (answer in "".join(player.texts), len(player.screen.dialogs)) == (True, 1)


def test_a_deal_is_opened_whatever_its_file_is_called(launch, tmp_path):
    player = launch(deal(1), **QUICK)
    drop(player, as_folder(tmp_path, {"a.png": "Deal 7".encode("utf-16")}) / "a.png")
    assert player.position.columns == deal(7).opening.columns


@pytest.mark.parametrize("size", [(9000, 1), (1, 9000)])
def test_a_picture_of_one_line_can_be_the_table_and_the_back(launch, tmp_path, size):
    (path := tmp_path / "line.jfif").write_bytes(picture(BLUE, "JPEG", size))
    player = launch(deal(1), **QUICK)
    drop(player, path, "As the table")
    drop(player, path, "As the card back")
    assert shows(player, BLUE, foot_of_the_table(player))
    assert shows(player, BLUE, middle_of(player.table.piles[STOCK].base))


def test_the_browser_shows_thumbnails_of_the_rows_in_view(launch, tmp_path, monkeypatch):
    files = {f"{n:02}.webp": picture((0, 8 * n, 200), "WEBP", (70, 70)) for n in range(30)}
    player = browsing(launch, monkeypatch, as_folder(tmp_path / "mine", files | {"28.webp": b"?"}))
    for key, number in (("home", 0), ("end", 29)):
        player.keys(key)
        settle(player)
        row = player.widget(f"Name: {number:02}.webp, File").rect
        assert player.share_of((0, 8 * number, 200), row.move_to(width=row.height)) > 0.3


@pytest.mark.skipif(sys.platform == "win32", reason="it has letters for drives")
def test_the_browser_reaches_another_drive(launch, tmp_path, monkeypatch):
    stick = as_folder(tmp_path / "media" / "me" / "stick", {"sea.png": picture(RED)})
    monkeypatch.setattr("solitaire.common.paths._MOUNT_POINTS", [(tmp_path / "media", "*/*")])
    monkeypatch.setattr("os.path.ismount", lambda path: path == stick)
    player = browsing(launch, monkeypatch, tmp_path)
    player.choose("Drives")
    player.keys("end", "return", "return")
    settle(player)
    player.choose("Back to the table")
    assert shows(player, RED, foot_of_the_table(player))
