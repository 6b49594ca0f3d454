"""Tells what a dropped file is from how it begins."""

import json
import re
from enum import Enum, auto
from pathlib import Path

from solitaire.ui.art.card_set_files import INDEX

_HEAD_BYTES = 64_000  # a drawing may begin with a whole license


class FileKind(Enum):
    TEXT = auto()
    CARD_SET = auto()  # or whatever may hold one
    UNKNOWN = auto()  # Pillow says whether it is a picture
    PDF = auto()
    DOCUMENT = auto()
    WEB_PAGE = auto()
    SOUND = auto()
    VIDEO = auto()
    PROGRAM = auto()
    DATABASE = auto()
    OTHER_ARCHIVE = auto()
    HEIC = auto()


GZIP, ZIP, TAR = rb"\x1f\x8b", rb"PK\x03\x04", rb"(?s:.{257})ustar"
CARDSET = rb".{0,3}PySol\w* solitaire cardset"
# The first that matches counts.
_SIGNATURES = [
    (FileKind.DOCUMENT, ZIP + rb".{26}(\[Content_Types|_rels/|docProps/|word/|mimetype)"),
    (FileKind.CARD_SET, b"|".join([GZIP, ZIP, TAR, rb"PK\x05\x06", CARDSET])),
    (FileKind.UNKNOWN, rb"....ftypavi[fs]|P[1-6]\s|/\* XPM|#define \w+_width"),
    (FileKind.PDF, rb"%PDF-"),
    (FileKind.DOCUMENT, rb"\xd0\xcf\x11\xe0|\{\\rtf|%!PS"),
    (FileKind.HEIC, rb"....ftyp(hei[cx]|mif1)"),
    (FileKind.SOUND, rb"ID3|\xff[\xfb\xf3]|OggS|fLaC|MThd|RIFF....WAVE|....ftypM4A"),
    (FileKind.VIDEO, rb"\x1aE\xdf\xa3|\0\0\x01[\xb3\xba]|RIFF....AVI|....ftyp"),
    (FileKind.PROGRAM, rb"MZ.{0,8}\0|\x7fELF|\xcf\xfa\xed\xfe|#!/"),
    (FileKind.DATABASE, rb"SQLite format 3\0"),
    (FileKind.OTHER_ARCHIVE, rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd"),
]


def kind_of(path: Path) -> FileKind:
    """Raises OSError."""
    if path.is_dir() or path.name == INDEX:
        return FileKind.CARD_SET
    if path.exists() and not path.is_file():  # reading a pipe would never end
        return FileKind.UNKNOWN
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    for kind, signature in _SIGNATURES:
        if re.match(signature, head, re.DOTALL):
            return kind
    text = head.decode(json.detect_encoding(head), "replace").strip()
    if re.search(r"[\0-\x08\x0e-\x19]", text):
        return FileKind.UNKNOWN
    tags = re.sub(r"(?s)<!--.*?(-->|$)", "", text) if text.startswith("<") else ""
    root = re.search(r"<(?:\w+:)?(\w+)", tags)
    roots = {"svg": FileKind.CARD_SET, "html": FileKind.WEB_PAGE}
    return roots.get(root[1].lower(), FileKind.TEXT) if root else FileKind.TEXT
