"""The game's copies of what the player adds. Their content names them, never the player's file."""

import hashlib
import os
from pathlib import Path

from solitaire.features.looks.own_files import pictures
from solitaire.features.looks.own_files.set_search import FoundDeck
from solitaire.ui.art.card_set_files import ADDED, INDEX


def key_of(deck: FoundDeck) -> str:
    return f"{ADDED}/{_digest(*deck.files.values())}"


def keep_card_set(deck: FoundDeck, data_folder: Path) -> None:
    name, author = (" ".join(text.split()) for text in (deck.name, deck.author))
    index = f"[KDE Backdeck]\nName={name}\nAuthor={author}\nSVG=deck.svg\n"
    folder = data_folder / key_of(deck)
    for file, content in {INDEX: index.encode(errors="replace"), **deck.files}.items():
        write_whole(folder / file, content)


def keep_picture(path: Path, folder: Path, option: str) -> str:
    """For the option "felt" or "back". Returns the name of the copy."""
    picture = pictures.as_table(path) if option == "felt" else pictures.as_back(path)
    jpeg = pictures.encoded(picture, "JPEG", quality=90)
    name = f"{option}-{_digest(jpeg)}.jpg"
    write_whole(folder / name, jpeg)
    return name


def write_whole(path: Path, content: bytes) -> None:
    """A full disk or a kill leaves no half-written file under this name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{os.getpid()}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _digest(*contents: bytes) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content)
    return digest.hexdigest()[:20]
