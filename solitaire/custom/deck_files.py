"""Finds KDE's and GNOME's decks, and says where their rendered cards are kept."""

import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from solitaire.paths import Folders

DECK_SUFFIXES = (".svg", ".svgz")
INDEX = "index.desktop"
BACK, PREVIEW_CARD = "back", "KH"
FACTS = "facts.json"
ADDED = "decks"  # in the data folder; the others are where the system keeps shared data
_SHELVES = (ADDED, "carddecks", "aisleriot/cards")
_STEP = r"/(?!\.\.?(?:/|$))[^/\ud800-\udfff]+"  # a name that can be stored as text, and not ".."
# Version 2.0.0 stored the whole path of the drawing, which ends in the key or one step below it.
_KEY = re.compile(rf"(?:^|/)((?:{'|'.join(_SHELVES)}){_STEP})(?:/[^/]+)?$")


class DeckFile(NamedTuple):
    path: Path
    name: str
    author: str = ""


class DeckFacts(NamedTuple):
    """What rendering a deck has found out."""

    aspect: float
    border: float  # of the back, in card widths
    author: str
    is_whole: bool  # or else only its preview has been rendered
    rendered_at: int  # so that a deck that is rendered afresh is another deck


def deck_key(option: str) -> str:
    """Names a deck wherever its folder is, as in "carddecks/svg-plain". Empty if this is none."""
    match = _KEY.search(option.replace("\\", "/"))
    return match[1] if match else ""


def installed_decks(folders: Folders) -> dict[str, DeckFile]:
    """By their keys, in the order of their names."""
    keys = set()
    for shelf in _SHELVES:
        for root in _roots(shelf, folders):
            with suppress(OSError):
                keys |= {f"{shelf}/{place.name}" for place in (root / shelf).iterdir()}
    decks = [(key, deck) for key in sorted(keys) if (deck := deck_named(key, folders))]
    return dict(sorted(decks, key=lambda pair: pair[1].name.casefold()))


def deck_named(option: str, folders: Folders) -> DeckFile | None:
    if not (key := deck_key(option)):
        return None
    places = (root / key for root in _roots(key.rpartition("/")[0], folders))
    return next(filter(None, map(deck_at, places)), None)


def deck_at(path: Path) -> DeckFile | None:
    """The deck that a drawing, a KDE index or a folder stands for."""
    with suppress(OSError):
        folder = path if path.is_dir() else path.parent
        index = dict(_index_entries(folder / INDEX))
        drawings = sorted(folder.iterdir()) if path in (folder, folder / INDEX) else [path]
        # The index only chooses among them, so it cannot point out of its folder.
        for drawing in sorted(drawings, key=lambda each: each.name != index.get("SVG")):
            if drawing.suffix.lower() in DECK_SUFFIXES and drawing.is_file():
                index = index if drawing.name == index.get("SVG") else {}
                plain_name = drawing.stem.replace("_", " ").replace("-", " ").title()
                return DeckFile(drawing, index.get("Name") or plain_name, index.get("Author", ""))
    return None


def rendered_folder(option: str, folders: Folders) -> Path | None:
    """It changes with the deck's file, and is None if that has gone."""
    with suppress(OSError):
        if deck := deck_named(option, folders):
            status = deck.path.stat()
            version = ascii((deck_key(option), status.st_size, status.st_mtime_ns)).encode()
            return folders.cache / "decks" / f"{zlib.crc32(version):08x}"
    return None


def facts_in(folder: Path) -> DeckFacts | None:
    with suppress(OSError, ValueError, TypeError):
        return DeckFacts(*json.loads((folder / FACTS).read_bytes()))
    return None


def _roots(shelf: str, folders: Folders) -> list[Path]:
    if shelf == ADDED:
        return [folders.data]
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    return [platformdirs.user_data_path(), *map(Path, shared)]


def _index_entries(index: Path) -> Iterator[tuple[str, str]]:
    with suppress(OSError), index.open(encoding="utf-8", errors="replace") as stream:
        for line in stream.readlines(100_000):
            key, _, value = line.partition("=")
            yield key.strip(), value.strip()
