"""The files in a folder, a zip or a tar. An archive is read member by member, never extracted."""

import gzip
import io
import os
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from solitaire.features.looks.own_files.file_kinds import CARDSET, GZIP, TAR, ZIP
from solitaire.features.looks.own_files.rejections import (
    MOST_CARD_SET_FILE_MB,
    MOST_CARD_SET_FILES,
    MOST_CARD_SET_MB,
    RejectedError,
    Rejection,
)
from solitaire.ui.art.card_set_files import DRAWING_SUFFIXES, INDEX

_FAULTS = (OSError, EOFError, KeyError, ValueError, RuntimeError, zlib.error)


class _Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes] | None]


class Container:
    """A folder or an archive, or a lone drawing with its index. Faults raise RejectedError."""

    def __init__(self, path: Path, cleanup: ExitStack) -> None:
        self.path = path  # of the folder, if its index was named
        self._bytes_read = 0
        self._members: dict[PurePosixPath, _Member] = {}
        with _reading():
            for count, member in enumerate(self._list(cleanup)):
                if count == MOST_CARD_SET_FILES:
                    raise RejectedError(Rejection.TOO_MANY_FILES)
                name = PurePosixPath(member.name.replace("\\", "/"))
                if member.size and not any(part.startswith(".") for part in name.parts):
                    self._members[name] = member

    @property
    def names(self) -> list[PurePosixPath]:
        """The files, shallowest first and then largest. Hidden and empty ones are left out."""
        return sorted(self._members, key=lambda n: (len(n.parts), -self._members[n].size, n))

    def read(self, name: PurePosixPath) -> bytes:
        """The file's content, which is empty if there is no such file."""
        if name not in self._members:
            return b""
        with _reading(), self._members[name].open() or io.BytesIO() as stream:
            content = _at_most(stream, MOST_CARD_SET_FILE_MB)
        self._bytes_read += len(content)
        if self._bytes_read > MOST_CARD_SET_MB * 10**6:
            raise RejectedError(Rejection.CARD_SET_TOO_LARGE)
        return content

    def _list(self, cleanup: ExitStack) -> Iterator[_Member]:
        path = self.path
        if path.is_dir():
            return _folder_members(path)
        file = cleanup.enter_context(path.open("rb"))
        head = _head(file)
        if path.name == INDEX or re.match(CARDSET, head):
            self.path = path.parent
            return _folder_members(path.parent)
        if re.match(ZIP, head):
            return _zip_members(file)
        stream = gzip.GzipFile(fileobj=file) if re.match(GZIP, head) else file
        if re.match(TAR, _head(stream)):
            return _tar_members(stream)
        suffix = path.suffix if path.suffix.lower() in DRAWING_SUFFIXES else ".svg"
        name = (path.stem.lstrip(".") or "deck") + suffix
        return iter([_file_member(name, path), _file_member(INDEX, path.with_name(INDEX))])


def unpacked(drawing: bytes) -> bytes:
    if not re.match(GZIP, drawing):
        return drawing
    with _reading():
        return _at_most(gzip.GzipFile(fileobj=io.BytesIO(drawing)), MOST_CARD_SET_FILE_MB)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise RejectedError(Rejection.CARD_SET_GONE) from None
    except PermissionError:
        raise RejectedError(Rejection.NO_PERMISSION) from None
    except (*_FAULTS, zipfile.BadZipFile, tarfile.TarError):
        raise RejectedError(Rejection.CARD_SET_BROKEN) from None


def _head(stream: IO[bytes] | gzip.GzipFile) -> bytes:
    head = stream.read(tarfile.BLOCKSIZE)
    stream.seek(0)
    return head


def _at_most(stream: IO[bytes] | gzip.GzipFile, megabytes: int) -> bytes:
    content = stream.read(megabytes * 10**6 + 1)
    if len(content) > megabytes * 10**6:
        raise RejectedError(Rejection.CARD_SET_TOO_LARGE)
    return content


def _file_member(name: str, path: Path) -> _Member:
    return _Member(name, path.stat().st_size if path.is_file() else 0, lambda: path.open("rb"))


def _folder_members(top: Path) -> Iterator[_Member]:
    next(top.iterdir(), None)  # walking would keep quiet about a folder that cannot be read
    for folder, subfolders, files in os.walk(top):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        for path in (Path(folder, name) for name in (*files, *subfolders)):
            yield _file_member(path.relative_to(top).as_posix(), path)


def _zip_members(file: IO[bytes]) -> Iterator[_Member]:
    if os.fstat(file.fileno()).st_size > MOST_CARD_SET_MB * 10**6:
        raise RejectedError(Rejection.CARD_SET_TOO_LARGE)
    archive = zipfile.ZipFile(file)
    if sum(each.file_size for each in archive.infolist()) > MOST_CARD_SET_MB * 10**6:
        raise RejectedError(Rejection.CARD_SET_TOO_LARGE)
    for each in archive.infolist():
        # zipfile does not bound what the rarer methods unpack at a time.
        if each.flag_bits & 1 or each.compress_type > zipfile.ZIP_DEFLATED:
            raise RejectedError(Rejection.CARD_SET_LOCKED)
        yield _Member(each.filename, each.file_size, partial(archive.open, each))


def _tar_members(stream: IO[bytes] | gzip.GzipFile) -> Iterator[_Member]:
    # In memory, as each step back in a gzip stream would unpack it from its start.
    archive = tarfile.TarFile(fileobj=io.BytesIO(_at_most(stream, MOST_CARD_SET_MB)))
    for each in archive:
        size = 1 if each.islnk() or each.issym() else each.size  # links lead only to other members
        yield _Member(each.name, size, partial(archive.extractfile, each))
