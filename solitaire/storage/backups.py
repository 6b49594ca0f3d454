"""Rolling backups of the store, and a new store in the place of a damaged one."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.storage import schema
from solitaire.storage.faults import DamagedStoreError, Trouble, trouble_of
from solitaire.storage.history import count_games
from solitaire.storage.merging import merge, merge_what_can_be_read

KEPT = 3


class Restored(NamedTuple):
    games: int
    damaged_file: Path | None  # None if the store was missing


def backups_in(folder: Path) -> list[Path]:
    """Newest first. They are numbered, as the wall clock can jump."""
    return sorted(folder.glob(f"backups/{'[0-9]' * 8}.sqlite3"), reverse=True)


def copy_store(db: Connection, target: Path) -> None:
    """The quick part of a copy, which needs the store. `finish_copy` is the rest."""
    target.parent.mkdir(exist_ok=True)
    target.unlink(missing_ok=True)
    with closing(schema.connect(target)) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        with schema.transaction(db, "DEFERRED"):
            schema.format_of(db)  # takes the lock, for which `backup` would wait for ever
            db.backup(copy)


def finish_copy(target: Path) -> None:
    """Raises DamagedStoreError if the copy shows the store to be damaged."""
    with closing(schema.open_as_it_is(target)) as copy:
        if not schema.is_sound(copy):
            raise DamagedStoreError
    with target.open("r+b") as file:
        os.fsync(file)


def back_up(copy_to: Callable[[Path], None], folder: Path, replacing: Path | None) -> Path:
    """A run keeps replacing its own backup, so that it pushes only one other out."""
    numbers = [int(path.stem) for path in backups_in(folder)]
    backup = folder / "backups" / f"{max(numbers, default=0) + 1:08}.sqlite3"
    unfinished = backup.with_name("unfinished")
    try:
        copy_to(unfinished)
        unfinished.replace(backup)
    finally:
        unfinished.unlink(missing_ok=True)
    if replacing and replacing != backup:
        replacing.unlink(missing_ok=True)
    for old in backups_in(folder)[KEPT:]:
        old.unlink()
    return backup


def restore(store: Path) -> Restored:
    """The damaged file stays in place until the new one is whole, so a kill only puts this off."""
    import shutil  # every run makes a backup, but hardly any a restore

    new = store.with_name("restoring.sqlite3")
    for leftover in (new, Path(f"{new}-journal")):
        leftover.unlink(missing_ok=True)
    kept = store.with_name(f"damaged-{time.time_ns() // 1000}.sqlite3") if store.exists() else None
    with closing(schema.open_to_write(new)) as db:
        with schema.transaction(db):
            any(_merge_if_sound(backup, db) for backup in backups_in(store.parent))
            if kept:
                with closing(schema.open_as_it_is(store)) as damaged:
                    merge_what_can_be_read(damaged, db)
        games = count_games(db)
    if kept:
        try:
            shutil.copyfile(store, kept)
            # Left behind, a journal would be applied to the new file.
            for suffix in ("-journal", "-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{store}{suffix}").rename(f"{kept}{suffix}")
            new.replace(store)
        except OSError:
            kept.unlink(missing_ok=True)
            raise
    else:
        Path(f"{store}-journal").unlink(missing_ok=True)
        new.replace(store)
    return Restored(games, kept)


def _merge_if_sound(backup: Path, db: Connection) -> bool:
    try:
        with closing(schema.open_to_read(backup)) as source:
            return schema.is_sound(source) and merge(source, db) > 0
    except Exception as fault:
        if trouble_of(fault) in (Trouble.DISK_FULL, Trouble.DISK_FAULTY):
            raise
        return False
