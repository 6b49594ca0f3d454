"""Finds the system's font for Chinese or Japanese."""

import mmap
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame


class FontFace(NamedTuple):
    path: Path
    number: int = 0  # within a collection


# Asking the system takes longer than the whole launch, so the usual places come first.
_FOLDERS = {
    "linux": [
        f"/usr/share/fonts/{f}" for f in ("opentype/noto", "noto-cjk", "google-noto-sans-cjk-fonts")
    ],
    "win32": [os.environ.get("WINDIR", "C:/Windows") + "/Fonts"],
    "darwin": ["/System/Library/Fonts"],
}
_NOTO = ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc")
# The regular file, the bold one, and the face in each.
_USUAL = {
    "zh_CN": [
        (*_NOTO, 2),
        ("msyh.ttc", "msyhbd.ttc", 0),
        ("simsun.ttc", "simhei.ttf", 0),
        ("Hiragino Sans GB.ttc", "", 0),
    ],
    "ja": [
        (*_NOTO, 0),
        ("YuGothM.ttc", "YuGothB.ttc", 0),
        ("meiryo.ttc", "meiryob.ttc", 0),
        ("msgothic.ttc", "", 0),
        ("ヒラギノ角ゴシック W3.ttc", "ヒラギノ角ゴシック W6.ttc", 0),
    ],
}
_FONTCONFIG_NAMES = {"zh_CN": "zh-cn", "ja": "ja"}


@cache
def face_for(language: str, bold: bool) -> FontFace | None:
    for folder in map(Path, _FOLDERS.get(sys.platform, ())):
        for regular, heavy, number in _USUAL[language]:
            for name in (heavy, regular) if bold else (regular,):
                if (folder / name).is_file():
                    return FontFace(folder / name, number)
    return _ask_fontconfig(language, bold)


def open_face(face: FontFace, pixels: int) -> pygame.font.Font:
    if not face.number:
        return pygame.font.Font(face.path, pixels)
    # pygame opens only the first face of a collection, which for Noto has the Japanese forms.
    # In a private mapping of the file, the face that is wanted is made the first.
    with face.path.open("rb") as file:
        collection = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    entry = 12 + 4 * face.number
    collection[12:16] = collection[entry : entry + 4]
    return pygame.font.Font(collection, pixels)  # type: ignore[arg-type]


def _ask_fontconfig(language: str, bold: bool) -> FontFace | None:
    name = _FONTCONFIG_NAMES[language]
    pattern = f"sans-serif:lang={name}:bold" if bold else f"sans-serif:lang={name}"
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        command = ["fc-match", "--format=%{lang}\n%{index}\n%{file}", pattern]
        covered, index, path = subprocess.check_output(command, text=True, timeout=20).split("\n")
        if name in covered.split("|"):
            return FontFace(Path(path), int(index) & 0xFFFF)
    return None
