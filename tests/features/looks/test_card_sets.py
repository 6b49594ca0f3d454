"""Card sets and pictures in the forms that people have them in, taken as the worker takes them."""

import gzip
import io
import random
import struct
import sys
import zipfile

import pytest
from PIL import Image

from solitaire.cards import CardDeck
from solitaire.common.paths import Folders
from solitaire.features.looks.own_files import jobs
from solitaire.features.looks.own_files.file_kinds import FileKind, kind_of
from solitaire.features.looks.own_files.rejections import MOST_CARD_SET_FILES, Rejection
from solitaire.features.looks.own_files.set_search import find_card_set
from solitaire.ui.art.card_set_files import Flaw, card_set_named, facts_in, rendered_folder
from tests.looks import (
    BLUE,
    COURTS,
    MAGENTA,
    RED,
    SUITS,
    as_data,
    as_folder,
    as_tar,
    as_zip,
    card_files,
    colour_of,
    drawing,
    huge_png,
    is_near,
    linking_to,
    picture,
)

WORDS = {1: "ace", **COURTS}
NAMES = {
    "10_of_clubs": lambda c: f"{WORDS.get(c.face, c.face)}_of_{SUITS[c.suit]}s",
    "TC": str,
    "10c": lambda c: str(c).replace("T", "10").lower(),
    "01c": lambda c: f"{c.face:02}{c.suit.lower()}",
    "c10": lambda c: f"{c.suit.lower()}{c.face}",
    "cardClubs10": lambda c: f"card{SUITS[c.suit].title()}s{str(c)[0].replace('T', '10')}",
    "Old pattern 10 of Clubs": lambda c: (
        f"Old pattern {WORDS.get(c.face, c.face)} of {SUITS[c.suit]}s"
    ),
    "clubs-14": lambda c: f"{SUITS[c.suit]}s-{14 if c.face == 1 else c.face}",
}
INDEX = b"[KDE Backdeck]\r\nName=Plain\r\nSVG=plain.svg\r\n"


def never():
    return False


def add(path, home):
    return jobs.add_card_set(
        path, Folders.under(home), cancelled=never, progress=lambda _part: None
    )


def preview(path, folder):
    return jobs.render_card_set(path, folder, whole=False, cancelled=never)


def middle_of(path):
    with Image.open(path) as card:
        return card.getpixel((card.width // 2, card.height // 2))[:3]


@pytest.mark.parametrize("form", NAMES)
def test_each_card_is_found_under_the_usual_names(tmp_path, form):
    files = card_files(lambda card: f"{NAMES[form](card)}.PNG")
    others = {"jack_of_clubs2.png": b"?", "red_joker.png": b"?", "background.png": b"?"}
    card_set = find_card_set(as_folder(tmp_path, files | others | {"card_back.png": picture(BLUE)}))
    assert card_set.files == card_files() | {"back.png": picture(BLUE)}


@pytest.mark.parametrize("pack", [as_folder, as_zip, as_tar])
@pytest.mark.parametrize(
    ("files", "name"),
    [
        (lambda: card_files() | {"back.png": picture(BLUE)}, "Mine"),
        (
            lambda: {
                "plain.svg": drawing(),
                "index.desktop": INDEX,
                "a.svg": drawing(height=90) + b" ",
            },
            "Plain",
        ),
        (
            lambda: {"pack.svgz": gzip.compress(drawing()), "logo.svg": b"<svg/>" + b" " * 9999},
            "Pack",
        ),
    ],
    ids=["cards", "an index", "a drawing"],
)
def test_the_card_set_is_found_among_other_files(tmp_path, home, pack, files, name):
    files = {f"deck 1.0/{file}": content for file, content in files().items()}
    litter = {
        f"{top}{n.replace('/', '/._')}": b"\0\5" * 9999 for n in files for top in ("", "__MACOSX/")
    }
    key = add(pack(tmp_path / "mine", litter | {"README": b"Enjoy"} | files), home)
    folder = rendered_folder(key, Folders.under(home))
    assert card_set_named(key, Folders.under(home)).name == name
    assert all(
        is_near(middle_of(folder / f"{card}.png"), colour_of(card), 1) for card in CardDeck()
    )
    assert (middle_of(folder / "back.png"), facts_in(folder).flaw) == (BLUE, None)


def test_a_pysolfc_cardset_has_its_name_and_its_usual_back(tmp_path):
    lines = ["PySolFC solitaire cardset;4;.gif;1;52;0", "x;Blåbær", "50 70 8", "9 9 7 7"]
    config = "\r\n".join([*lines, "back02.gif"])
    files = card_files(lambda card: f"{NAMES['01c'](card)}.gif", lambda c: picture(c, "GIF"))
    backs = {"back01.gif": picture(RED, "GIF"), "back02.gif": picture(BLUE, "GIF")}
    as_folder(tmp_path, files | backs | {"config.txt": config.encode()})
    card_set = find_card_set(tmp_path / "config.txt")
    assert (card_set.name, card_set.files["back.gif"]) == ("Blåbær", backs["back02.gif"])


def svg_card(markup):
    size = 'width="50mm" height="70mm" viewBox="0 0 100 140"'
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {size}>{markup}</svg>".encode()


def test_a_drawing_for_each_card_gets_paper_where_it_has_none(tmp_path):
    pip = svg_card(f'<circle cx="50" cy="70" r="20" fill="rgb{RED}"/>')
    path = as_folder(tmp_path / "mine", card_files(lambda card: f"{card}.svg", lambda _colour: pip))
    assert preview(path, tmp_path).aspect == pytest.approx(1.4, abs=0.01)
    with Image.open(tmp_path / "KH.png") as card:
        assert (card.getpixel((20, 20)), card.getpixel((0, 0))[3]) == ((255,) * 4, 0)
    assert middle_of(tmp_path / "KH.png") == RED


def with_a_password(path):
    content = bytearray(as_zip(path, {"deck.svg": drawing()}).read_bytes())
    content[content.rindex(b"PK\1\2") + 8] |= 1
    path.write_bytes(content)
    return path


def said_to_be_huge(path):
    content = bytearray(as_zip(path, {"deck.svg": drawing()}).read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 201 * 10**6)
    path.write_bytes(content)
    return path


TAROT = {f"{rank:02}{suit}.png": b"?" for rank in range(1, 15) for suit in "cdhs"}


@pytest.mark.parametrize(
    ("make", "rejection"),
    [
        (lambda path: as_zip(path, card_files() | {"7D.png": b""}), Rejection.CARD_SET_INCOMPLETE),
        (lambda path: as_zip(path, TAROT), Rejection.CARD_SET_INCOMPLETE),
        (lambda path: as_zip(path, {"../deck.svg": drawing()}), Rejection.CARD_SET_INCOMPLETE),
        (
            lambda path: as_zip(path, dict.fromkeys(map(str, range(MOST_CARD_SET_FILES + 1)), b"")),
            Rejection.TOO_MANY_FILES,
        ),
        (said_to_be_huge, Rejection.CARD_SET_TOO_LARGE),
        (
            lambda path: as_tar(path, dict.fromkeys("abcdef", bytes(34 * 10**6))),
            Rejection.CARD_SET_TOO_LARGE,
        ),
        (with_a_password, Rejection.CARD_SET_LOCKED),
        (
            lambda path: as_zip(path, card_files() | {"7D.png": huge_png()}),
            Rejection.TOO_MANY_PIXELS_IN_CARD_SET,
        ),
        (
            lambda path: as_zip(
                path, {"a.svg": drawing(back=linking_to(as_data("png", huge_png())))}
            ),
            Rejection.TOO_MANY_PIXELS_IN_CARD_SET,
        ),
    ],
    ids=["51", "tarot", "outside", "count", "zip", "tar", "password", "a huge card", "a huge part"],
)
def test_a_card_set_that_is_refused_leaves_nothing(tmp_path, home, make, rejection):
    assert add(make(tmp_path / "deck"), home) is rejection
    assert {path.name for path in tmp_path.glob("*")} | {path.name for path in home.glob("*")} <= {
        "deck",
        "home",
        "cache",
    }


@pytest.mark.parametrize("pack", [as_zip, as_tar])
def test_a_damaged_archive_is_a_card_set_or_a_rejection(tmp_path, pack):
    whole = pack(tmp_path / "deck", {"plain.svg": drawing(), "index.desktop": INDEX}).read_bytes()
    answers, chance = set(), random.Random(1)
    for _ in range(150):
        content = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
        content[chance.randrange(len(content))] = chance.randrange(256)
        (tmp_path / "deck").write_bytes(content)
        answers.add(jobs.render_card_set(tmp_path / "deck", tmp_path, cancelled=lambda: True))
    assert Rejection.CARD_SET_BROKEN in answers
    assert Rejection.NO_ROOM not in answers


@pytest.mark.parametrize(
    ("link", "is_shown"),
    [
        (lambda path: as_data("png", path.read_bytes()), True),
        (lambda path: as_data("jpeg", path.read_bytes()).replace("AA", "A&#10;A"), True),
        (lambda path: path, False),
        (lambda path: "#other.png", False),
        (lambda path: "\xa0data:image/png;base64,iVBOR/../../other.png", False),
        (lambda path: as_data("svg+xml", svg_card(linking_to(path))), False),
        (lambda path: as_data("png", svg_card(linking_to(path))), False),
    ],
    ids=[
        "embedded",
        "mislabeled",
        "a path",
        "like an id",
        "like data",
        "nested",
        "nested as a PNG",
    ],
)
@pytest.mark.parametrize("attribute", ["xlink:href", "href"])
def test_a_card_set_reads_no_other_file(tmp_path, monkeypatch, attribute, link, is_shown):
    as_folder(tmp_path, dict.fromkeys(["other.png", "#other.png"], picture(MAGENTA)))
    if sys.platform != "win32":
        (tmp_path / "\xa0data:image/png;base64,iVBOR").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    markup = linking_to(link(tmp_path / "other.png")).replace("xlink:href", attribute)
    (path := tmp_path / "deck.svg").write_bytes(drawing(extra=markup))
    assert preview(path, tmp_path).flaw == (None if is_shown else Flaw.LINKED_FACES)
    assert middle_of(tmp_path / "back.png") == (MAGENTA if is_shown else BLUE)


def keep(tmp_path, content):
    (path := tmp_path / "picture").write_bytes(content)
    assert kind_of(path) is FileKind.UNKNOWN
    name = jobs.keep_picture(path, tmp_path, "felt", cancelled=never)
    return name if isinstance(name, Rejection) else tmp_path / name


FORMATS = "AVIF BMP GIF ICO JPEG JPEG2000 PCX PNG PPM QOI TGA TIFF WEBP"


@pytest.mark.parametrize("form", FORMATS.split())
def test_any_picture_that_pillow_reads_can_be_used(tmp_path, form):
    assert is_near(middle_of(keep(tmp_path, picture(BLUE, form))), BLUE)


def test_a_photo_with_a_tag_of_the_wrong_type_is_still_upright(tmp_path):
    turned, resolution_as_text = (0x112, 3, 1, b"\6\0\0\0"), (0x11A, 2, 4, b"300\0")
    tags = b"".join(struct.pack("<HHI4s", *tag) for tag in (turned, resolution_as_text))
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + tags + bytes(4)
    Image.new("RGB", (60, 40)).save(file := io.BytesIO(), "JPEG", exif=exif, dpi=(72, 72))
    with Image.open(keep(tmp_path, file.getvalue())) as copy:
        assert copy.size == (40, 60)


def test_postscript_is_never_run(tmp_path):
    (path := tmp_path / "a.png").write_bytes(picture(BLUE, "EPS"))
    assert jobs.thumbnail(path, 50, cancelled=never) is Rejection.PICTURE_BROKEN
    with pytest.raises(Image.UnidentifiedImageError):
        Image.open(path)


def office_document():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
    return file.getvalue()


KINDS = [
    (b"", FileKind.TEXT),
    ("Spill på\r\nDeal 5\x1a".encode("latin-1"), FileKind.TEXT),
    ("Deal 5".encode("utf-16"), FileKind.TEXT),
    (b'<?xml version="1.0"?>\n<kpat-game game-type="klondike">', FileKind.TEXT),
    (b'\xef\xbb\xbf<?xml version="1.0"?><!-- <b> --><!DOCTYPE svg>\n<svg>', FileKind.CARD_SET),
    (b"<!DOCTYPE html><html><svg/>", FileKind.WEB_PAGE),
    (office_document(), FileKind.DOCUMENT),
    (b"ID3\4\0", FileKind.SOUND),
    (b"\0\0\0\x18ftypmp42", FileKind.VIDEO),
    (b"\0\0\0\x18ftypheic", FileKind.HEIC),
    (b"MZ\x90\0", FileKind.PROGRAM),
    (b"SQLite format 3\0", FileKind.DATABASE),
    (b"7z\xbc\xaf\x27\x1c", FileKind.OTHER_ARCHIVE),
]


@pytest.mark.parametrize(("content", "kind"), KINDS, ids=[kind.name for _content, kind in KINDS])
def test_a_file_is_told_by_how_it_begins(tmp_path, content, kind):
    assert kind_of(as_folder(tmp_path, {"a.jpg": content}) / "a.jpg") is kind
