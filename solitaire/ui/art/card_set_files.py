"""Finds KDE's and GNOME's card sets, and says where their rendered cards are kept."""

import os
import re
import zlib
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

import platformdirs

from solitaire import lazy
from solitaire.common.paths import Folders

DRAWING_SUFFIXES = (".svg", ".svgz")
# These pick pictures out of a folder by name. A dropped file is recognised by its content instead.
PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff"),
    *(".jp2", ".ico", ".tga", ".pcx", ".psd", ".qoi", ".ppm", ".pgm", ".pbm", ".pnm", ".xpm"),
)
INDEX = "index.desktop"
BACK, PREVIEW_CARD = "back", "KH"
# The number goes up whenever rendering changes, so that older renderings are made again.
FACTS = "facts-2.json"
# Rough widths in pixels. The player waits only for the draft, and a 4K screen needs the full width.
DRAFT_WIDTH, FULL_WIDTH = 160, 420
# A shelf is a folder of card sets. `ADDED` is in the game's data folder, and holds those that the
# player has added. The other shelves are where the system keeps shared data.
ADDED = "decks"
_SHELVES = (ADDED, "carddecks", "aisleriot/cards")
_STEP = r"/(?!\.\.?(?:/|$))[^/\ud800-\udfff]+"  # a name that can be stored as text, and not ".."
# Version 2.0.0 stored the whole path of the drawing, which ends in the key or one step below it.
_KEY = re.compile(rf"(?:^|/)((?:{'|'.join(_SHELVES)}){_STEP})(?:/[^/]+)?$")


class CardSetFile(NamedTuple):
    path: Path
    name: str
    author: str
    version: object  # changes with its files


class Flaw(StrEnum):
    """What the player is told about a card set that can be used all the same."""

    NO_BACK = auto()
    LINKED_BACK = auto()
    LINKED_FACES = auto()


class CardSetFacts(NamedTuple):
    """What rendering a card set has found out."""

    aspect: float
    border: float | None  # of the back, in card widths; None if it has no back
    flaw: Flaw | None
    author: str
    index_depth: float  # from the top, in card widths; 0 if it is not known
    index_width: float  # from the side that it is on
    is_index_on_right: bool
    is_whole: bool  # false while only its preview has been rendered
    width: int
    rendered_at: int  # makes a fresh rendering unequal to the old one, so caches are renewed


def card_set_key(option: str) -> str:
    """The card set's key, such as "carddecks/svg-plain", or "" if the option names no such set."""
    match = _KEY.search(option.replace("\\", "/"))
    return match[1] if match else ""


def installed_card_sets(folders: Folders) -> dict[str, CardSetFile]:
    """The card sets on every shelf, by key and sorted by name."""
    keys = set()
    for shelf in _SHELVES:
        for root in _roots(shelf, folders):
            with suppress(OSError):
                keys |= {f"{shelf}/{place.name}" for place in (root / shelf).iterdir()}
    card_sets = [
        (key, card_set) for key in sorted(keys) if (card_set := card_set_named(key, folders))
    ]
    return dict(sorted(card_sets, key=lambda pair: pair[1].name.casefold()))


def card_set_named(option: str, folders: Folders) -> CardSetFile | None:
    if not (key := card_set_key(option)):
        return None
    places = (root / key for root in _roots(key.rpartition("/")[0], folders))
    return next(filter(None, map(_card_set_at, places)), None)


def rendered_folder(option: str, folders: Folders) -> Path | None:
    """Where a card set's rendered cards are kept, or None if the card set has gone.

    The folder changes when the card set's files do, so that old renderings are not used.
    """
    key, card_set = card_set_key(option), card_set_named(option, folders)
    if card_set and key.startswith(ADDED):
        return added_card_set_cache(key, folders)
    return _cache_folder((key, card_set.version), folders) if card_set else None


def added_card_set_cache(key: str, folders: Folders) -> Path:
    """An added card set never changes, so its key is enough to name its rendered folder."""
    return _cache_folder(key, folders)


def facts_in(folder: Path) -> CardSetFacts | None:
    with suppress(OSError, ValueError, TypeError):
        return CardSetFacts(*lazy.json.loads((folder / FACTS).read_bytes()))
    return None


def index_entries(index: bytes) -> dict[str, str]:
    lines = (line.partition("=") for line in index.decode(errors="replace").splitlines())
    return {key.strip(): value.strip() for key, _, value in lines}


def plain_name(file_name: str) -> str:
    stem = re.sub(r"(?i)(\.(svgz?|zip|tar|t?gz))+$", "", file_name)
    return stem.replace("_", " ").replace("-", " ").title()


def _roots(shelf: str, folders: Folders) -> list[Path]:
    if shelf == ADDED:
        return [folders.data]
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    return [platformdirs.user_data_path(), *map(Path, shared)]


def _card_set_at(place: Path) -> CardSetFile | None:
    with suppress(OSError):
        files = sorted(place.iterdir()) if place.is_dir() else [place]
        if any(f.suffix.lower() in DRAWING_SUFFIXES or f.stem == PREVIEW_CARD for f in files):
            index = index_entries((place / INDEX).read_bytes() if place / INDEX in files else b"")
            version = [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, files)]
            name = index.get("Name") or plain_name(place.name)
            return CardSetFile(place, name, index.get("Author", ""), version)
    return None


def _cache_folder(identity: object, folders: Folders) -> Path:
    return folders.cache / "decks" / f"{zlib.crc32(ascii(identity).encode()):08x}"
