"""Finds KDE's and GNOME's decks, and says where their rendered cards are kept."""

import json
import os
import re
import zlib
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

import platformdirs

from solitaire.common.paths import Folders

DECK_SUFFIXES = (".svg", ".svgz")
# For choosing among many files by name. One that is dropped is told by its content.
PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff"),
    *(".jp2", ".ico", ".tga", ".pcx", ".psd", ".qoi", ".ppm", ".pgm", ".pbm", ".pnm", ".xpm"),
)
INDEX = "index.desktop"
BACK, PREVIEW_CARD = "back", "KH"
FACTS = "facts.json"
# Roughly, in pixels. The player waits only for the first, and a card at 4K needs the second.
DRAFT_WIDTH, FULL_WIDTH = 160, 420
ADDED = "decks"  # in the data folder; the others are where the system keeps shared data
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
    """What the player is told about a deck that can be used all the same."""

    NO_BACK = auto()
    LINKED_BACK = auto()
    LINKED_FACES = auto()


class CardSetFacts(NamedTuple):
    """What rendering a deck has found out."""

    aspect: float
    border: float | None  # of the back, in card widths; None if it has no back
    flaw: Flaw | None
    author: str
    is_whole: bool  # or else only its preview has been rendered
    width: int
    rendered_at: int  # so that a deck that is rendered afresh is another deck


def card_set_key(option: str) -> str:
    """Names a deck wherever its folder is, as in "carddecks/svg-plain". Empty if this is none."""
    match = _KEY.search(option.replace("\\", "/"))
    return match[1] if match else ""


def installed_card_sets(folders: Folders) -> dict[str, CardSetFile]:
    """By their keys, in the order of their names."""
    keys = set()
    for shelf in _SHELVES:
        for root in _roots(shelf, folders):
            with suppress(OSError):
                keys |= {f"{shelf}/{place.name}" for place in (root / shelf).iterdir()}
    decks = [(key, deck) for key in sorted(keys) if (deck := card_set_named(key, folders))]
    return dict(sorted(decks, key=lambda pair: pair[1].name.casefold()))


def card_set_named(option: str, folders: Folders) -> CardSetFile | None:
    if not (key := card_set_key(option)):
        return None
    places = (root / key for root in _roots(key.rpartition("/")[0], folders))
    return next(filter(None, map(_deck_at, places)), None)


def rendered_folder(option: str, folders: Folders) -> Path | None:
    """It changes with the deck's files, and is None if those have gone."""
    key, deck = card_set_key(option), card_set_named(option, folders)
    if deck and key.startswith(ADDED):
        return added_card_set_cache(key, folders)
    return _cache_folder((key, deck.version), folders) if deck else None


def added_card_set_cache(key: str, folders: Folders) -> Path:
    """The game's copy never changes, so this is known before it is made."""
    return _cache_folder(key, folders)


def facts_in(folder: Path) -> CardSetFacts | None:
    with suppress(OSError, ValueError, TypeError):
        return CardSetFacts(*json.loads((folder / FACTS).read_bytes()))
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


def _deck_at(place: Path) -> CardSetFile | None:
    with suppress(OSError):
        files = sorted(place.iterdir()) if place.is_dir() else [place]
        if any(f.suffix.lower() in DECK_SUFFIXES or f.stem == PREVIEW_CARD for f in files):
            index = index_entries((place / INDEX).read_bytes() if place / INDEX in files else b"")
            version = [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, files)]
            name = index.get("Name") or plain_name(place.name)
            return CardSetFile(place, name, index.get("Author", ""), version)
    return None


def _cache_folder(identity: object, folders: Folders) -> Path:
    return folders.cache / "decks" / f"{zlib.crc32(ascii(identity).encode()):08x}"
