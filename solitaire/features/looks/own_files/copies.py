"""The game's copies of what the player adds. Each is named by a hash of its content."""

import hashlib
import os
from pathlib import Path

from solitaire.features.looks.own_files import pictures
from solitaire.features.looks.own_files.set_search import OVERLAP, FoundCardSet
from solitaire.ui.art.card_set_files import ADDED, INDEX


def key_of(card_set: FoundCardSet) -> str:
    return f"{ADDED}/{_digest(*card_set.files.values())}"


def keep_card_set(card_set: FoundCardSet, data_folder: Path) -> None:
    name, author = (" ".join(text.split()) for text in (card_set.name, card_set.author))
    index = f"[KDE Backdeck]\nName={name}\nAuthor={author}\nSVG=deck.svg\n"
    index += f"{OVERLAP}={' '.join(map(str, card_set.overlap))}\n"
    folder = data_folder / key_of(card_set)
    for file, content in {INDEX: index.encode(errors="replace"), **card_set.files}.items():
        write_whole(folder / file, content)


def keep_picture(path: Path, folder: Path, option: str) -> str:
    """Keep a copy that suits the option, "felt" or "back", and return the copy's name."""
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
