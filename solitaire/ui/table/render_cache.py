"""Rendered cards on disk, so that a launch need not render them, nor memory hold them all."""

import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from solitaire import __version__
from solitaire.common.paths import ASSETS

_PACKAGE = Path(__file__).parents[2]


@cache
def _art_version() -> object:
    """An installed game's art changes with its version, and a checkout's with any edit."""
    if ASSETS.parent == _PACKAGE:  # installed, or a download, which has no source files
        return __version__, ASSETS.stat().st_mtime_ns
    return max(
        os.stat(f"{folder}/{name}").st_mtime_ns  # noqa: PTH116
        for top in (_PACKAGE / "ui" / "art", _PACKAGE / "ui" / "table", ASSETS)
        for folder, _folders, names in os.walk(top)
        for name in names
        if name.endswith((".py", ".svg"))
    )


class RenderCache:
    """Holds one size and look at a time. Whatever goes wrong, the card is just rendered again."""

    def __init__(self, folder: Path, suffix: str, *, packs: bool) -> None:
        self._folder, self._suffix, self._packs = folder, suffix, packs
        self._prefix = ""

    def select(self, *look: object) -> None:
        self._prefix = f"{zlib.crc32(repr((_art_version(), look)).encode()):08x}"

    def has(self, name: str) -> bool:
        return os.access(self._path(name), os.R_OK)

    def load(self, name: str, size: tuple[int, int]) -> Surface | None:
        try:
            data = self._path(name).read_bytes()
            pixels = zlib.decompress(data) if self._packs else data
            return pygame.image.frombuffer(pixels, size, "BGRA")
        except (OSError, zlib.error, ValueError):
            with suppress(OSError):
                self._path(name).unlink()
            return None

    def save(self, name: str, image: Surface) -> bool:
        data = pygame.image.tobytes(image, "BGRA")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path(name).write_bytes(zlib.compress(data, 1) if self._packs else data)
        except OSError:
            return False
        return True

    def drop_other_looks(self) -> None:
        with suppress(OSError):
            for path in self._folder.glob(f"*{self._suffix}"):
                if not path.name.startswith(self._prefix):
                    path.unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{self._prefix}-{name}{self._suffix}"
