"""Rendered cards on disk. They spare a launch the rendering, and memory the cards not yet seen."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from solitaire.paths import ASSETS

_PACKAGE = Path(__file__).parent.parent
# A change to any of these may change how a card looks.
_SOURCES = [
    _PACKAGE / "art",
    _PACKAGE / "view",
    *(ASSETS / name for name in ("aces", "backs", "courts", "ranks", "suits")),
]


class RenderCache:
    """Holds one size and look at a time. Whatever goes wrong, the card is just rendered again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        files = (entry for source in _SOURCES for entry in os.scandir(source) if entry.is_file())
        self._edition = max(entry.stat().st_mtime_ns for entry in files)
        self._prefix = ""

    def select(self, *look: object) -> None:
        self._prefix = f"{zlib.crc32(repr((self._edition, look)).encode()):08x}"

    def has(self, name: str) -> bool:
        return os.access(self._path(name), os.R_OK)

    def load(self, name: str, size: tuple[int, int]) -> Surface | None:
        try:
            return pygame.image.frombytes(
                zlib.decompress(self._path(name).read_bytes()), size, "BGRA"
            )
        except (OSError, zlib.error, ValueError):
            with suppress(OSError):
                self._path(name).unlink()
            return None

    def save(self, name: str, image: Surface) -> bool:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path(name).write_bytes(zlib.compress(pygame.image.tobytes(image, "BGRA"), 1))
        except OSError:
            return False
        return True

    def drop_other_looks(self) -> None:
        with suppress(OSError):
            for path in self._folder.glob("*.card"):
                if not path.name.startswith(self._prefix):
                    path.unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{self._prefix}-{name}.card"
