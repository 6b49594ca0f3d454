"""The game's copies of what the player adds. Their content names them, never the player's file."""

import hashlib
import io
import os
from pathlib import Path

from PIL import Image, ImageEnhance, ImageOps

from solitaire.custom.deck_files import ADDED, INDEX, DeckFile
from solitaire.custom.rejections import MOST_MEGAPIXELS, MOST_PICTURE_MB, RejectedError, Rejection
from solitaire.custom.svg_deck import SvgDeck

_TABLE_SIDE, _BACK_SIZE = 3200, (600, 840)
# A table is dimmed until all but its highlights are below this, so that white marks show on it.
_BRIGHTEST = 165
Image.MAX_IMAGE_PIXELS = None  # the limit here is stricter, and is asked before any decoding


def add_deck(deck: DeckFile, data_folder: Path) -> str | Rejection:
    """Copies it in among the added decks, if it is one. Returns its key."""
    name, author = (" ".join(text.split()) for text in (deck.name, deck.author))
    index = f"[KDE Backdeck]\nName={name}\nAuthor={author}\nSVG=deck.svg\n"
    try:
        SvgDeck(deck.path)
        content = deck.path.read_bytes()
        key = f"{ADDED}/{_digest(content)}"
        write_whole(data_folder / key / INDEX, index.encode(errors="replace"))
        write_whole(data_folder / key / "deck.svg", content)
    except RejectedError as error:
        return error.rejection
    except OSError:
        return Rejection.NO_ROOM
    return key


def keep_picture(path: Path, folder: Path, option: str) -> str | Rejection:
    """For the option "felt" or "back". Returns the name of the copy."""
    as_table = option == "felt"
    try:
        if path.stat().st_size > MOST_PICTURE_MB * 10**6:
            return Rejection.PICTURE_TOO_LARGE
        with Image.open(path, formats=("JPEG", "PNG")) as original:
            if original.width * original.height > MOST_MEGAPIXELS * 10**6:
                return Rejection.PICTURE_TOO_LARGE
            original.draft("RGB", (_TABLE_SIDE // 2,) * 2 if as_table else (_BACK_SIZE[1],) * 2)
            picture = _opaque(ImageOps.exif_transpose(original), "#1b5f3b" if as_table else "white")
    except FileNotFoundError:
        return Rejection.PICTURE_GONE
    except (OSError, ValueError, SyntaxError):
        return Rejection.PICTURE_BROKEN
    picture = _for_table(picture) if as_table else ImageOps.fit(picture, _BACK_SIZE)
    picture.save(jpeg := io.BytesIO(), "JPEG", quality=90)
    name = f"{option}-{_digest(jpeg.getvalue())}.jpg"
    try:
        write_whole(folder / name, jpeg.getvalue())
    except OSError:
        return Rejection.NO_ROOM
    return name


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def write_whole(path: Path, content: bytes) -> None:
    """A full disk or a kill leaves no half-written file under this name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{os.getpid()}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _opaque(picture: Image.Image, ground: str) -> Image.Image:
    if picture.mode.startswith("I"):  # 16 bits of grey, which converting would clip
        picture = picture.point(lambda level: level / 256)
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    backing = Image.new("RGBA", picture.size, ground)
    return Image.alpha_composite(backing, picture.convert("RGBA")).convert("RGB")


def _for_table(picture: Image.Image) -> Image.Image:
    picture.thumbnail((_TABLE_SIDE, _TABLE_SIDE))
    levels = sorted(picture.resize((40, 40)).convert("L").tobytes())
    bright = max(levels[len(levels) * 97 // 100], 1)
    return ImageEnhance.Brightness(picture).enhance(min(_BRIGHTEST / bright, 1))
