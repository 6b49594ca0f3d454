"""All that a player has stored, as one zip file, to take to another computer."""

import re
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from solitaire.options import PLACEMENT
from solitaire.store import connection
from solitaire.store.backups import check_copy, copy_store
from solitaire.store.faults import NewerStoreError, Trouble, trouble_of
from solitaire.store.games import count_games
from solitaire.store.merging import merge
from solitaire.store.options import write_option

MOST_GB = 4
# No part starts with a dot or holds a separator, so no name leads out of the data folder.
_LOOKS = re.compile(r"(decks|pictures)(/[^./\\:\0\ud800-\udfff][^/\\:\0\ud800-\udfff]*){1,2}")


class WrongFile(Enum):
    NOT_OURS = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    NEWER_VERSION = auto()


def is_saved_games(path: Path) -> bool:
    """Whether it is a file from `save_all`, or a store or a backup by itself."""
    try:
        with path.open("rb") as file:
            if file.read(16) == b"SQLite format 3\0":
                return True
            return connection.FILE_NAME in zipfile.ZipFile(file).namelist()
    except (OSError, ValueError, zipfile.BadZipFile, NotImplementedError):
        return False


def save_all(db: Connection, data: Path, wanted: Path) -> Path:
    """Returns the file, which has a number added if the name was taken."""
    names = (wanted.with_stem(f"{wanted.stem} ({number})") for number in range(2, 10**6))
    target = next(path for paths in ([wanted], names) for path in paths if not path.exists())
    looks = [path for path in data.glob("*/**/*") if path.is_file()]
    with TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
        store, packed = Path(scratch, connection.FILE_NAME), Path(scratch, "packed")
        copy_store(db, store)
        check_copy(store)
        with zipfile.ZipFile(
            packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.write(store, store.name)
            for path in looks:
                if _LOOKS.fullmatch(name := path.relative_to(data).as_posix()):
                    archive.write(path, name)
        packed.rename(target)
    return target


def load_all(db: Connection, data: Path, source: Path) -> int | WrongFile:
    """Returns how many games were new here. Nothing changes until the whole file has been read."""
    if not is_saved_games(source):
        return WrongFile.NOT_OURS
    with TemporaryDirectory(prefix=".", dir=data) as scratch:
        if refusal := _unpack(source, Path(scratch)):
            return refusal
        store, has_games = Path(scratch, connection.FILE_NAME), count_games(db) > 0
        with closing(connection.open_as_it_is(store)) as other:
            options = other.execute("SELECT * FROM options").fetchall()
            other.execute("DELETE FROM options")
        added = merge(db, store)
        with connection.transaction(db):
            for name, value in options:
                if not (has_games or name in PLACEMENT):
                    write_option(db, name, value)
        for path in [path for path in Path(scratch).glob("*/**/*") if path.is_file()]:
            if not (home := data / path.relative_to(scratch)).exists():
                home.parent.mkdir(parents=True, exist_ok=True)
                path.rename(home)
        return added


def _unpack(source: Path, scratch: Path) -> WrongFile | None:
    store = scratch / connection.FILE_NAME
    try:
        if zipfile.is_zipfile(source):
            with zipfile.ZipFile(source) as archive:
                if sum(member.file_size for member in archive.infolist()) > MOST_GB * 10**9:
                    return WrongFile.TOO_LARGE
                looks = filter(_LOOKS.fullmatch, archive.namelist())
                archive.extractall(scratch, [store.name, *looks])
        else:
            shutil.copyfile(source, store)
            with suppress(FileNotFoundError):  # where 2.0.0 has its latest games, after a kill
                shutil.copyfile(f"{source}-wal", f"{store}-wal")
        with closing(connection.open_as_it_is(store)) as db:
            tables = db.execute("SELECT name FROM sqlite_master").fetchall()
            if not ({("games",), ("reserve",)} <= {*tables} and connection.format_of(db)):
                return WrongFile.NOT_OURS
            return None if connection.is_sound(connection.migrated(db)) else WrongFile.DAMAGED
    except NewerStoreError:
        return WrongFile.NEWER_VERSION
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, sqlite3.Error) as e:
        if trouble_of(e) is Trouble.DISK_FULL:
            raise
        return WrongFile.DAMAGED
