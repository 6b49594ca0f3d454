"""Rolling backups. Games are never deleted, so whatever a backup holds belongs in the store."""

import os
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from solitaire.store import connection
from solitaire.store.faults import DamagedStoreError, Trouble, trouble_of
from solitaire.store.merging import merge

KEPT = 3


def backups_in(folder: Path) -> list[Path]:
    """The backups, newest first. They are numbered, not dated, as the wall clock can jump."""
    return sorted(folder.glob(f"backups/{'[0-9]' * 8}.sqlite3"), reverse=True)


def next_backup(folder: Path) -> Path:
    (folder / "backups").mkdir(parents=True, exist_ok=True)
    latest = max((int(path.stem) for path in backups_in(folder)), default=0)
    return folder / "backups" / f"{latest + 1:08}.sqlite3"


def copy_store(db: Connection, target: Path) -> None:
    target.unlink(missing_ok=True)
    try:
        with closing(connection.connect(target)) as copy, connection.transaction(db, "DEFERRED"):
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            connection.format_of(db)  # This takes the lock, for which `backup` would wait for ever.
            db.backup(copy)
    except Exception:
        target.unlink(missing_ok=True)
        raise


def check_copy(copy: Path) -> None:
    """Raises DamagedStoreError if the copy shows the store to be damaged."""
    with closing(connection.open_as_it_is(copy)) as db:
        if not connection.is_sound(db):
            raise DamagedStoreError


def keep_as_backup(copy: Path, folder: Path, replacing: Path | None) -> tuple[Path, bool]:
    """Returns the new backup, and whether the older ones held anything that the copy lacked.

    The copy first takes in all that they hold, and so dropping one of them loses nothing.
    """
    check_copy(copy)
    with closing(connection.open_as_it_is(copy)) as db:
        taken_in = add_backups(db, folder)
        has_lacked = db.total_changes > 0
    with copy.open("r+b") as file:
        os.fsync(file)
    backup = copy.replace(next_backup(folder))
    others = [path for path in backups_in(folder) if path != replacing]
    for old in taken_in:
        if old not in others[:KEPT]:
            old.unlink()
    return backup, has_lacked


def add_backups(db: Connection, folder: Path) -> dict[Path, int]:
    """Merge every backup into the store, and return how many games each one added.

    A backup is left out of the result if it may still hold something that the store lacks.
    """
    added = {}
    for backup in backups_in(folder):
        try:
            added[backup] = merge(db, backup)
        except Exception as fault:
            if trouble_of(fault) in (Trouble.DISK_FULL, Trouble.DISK_FAULTY, Trouble.LOCKED):
                raise
            if trouble_of(fault) is Trouble.DAMAGED:
                added[backup] = 0
    return added


def is_behind_backups(db: Connection, folder: Path) -> bool:
    """Whether a backup seems to have more. A launch asks this, so it compares no single games."""
    extent = "SELECT (SELECT count(*) FROM games), (SELECT max(played_order) FROM games)"
    count, latest = db.execute(extent).fetchone()
    for backup in backups_in(folder):
        with suppress(Exception), closing(connection.open_as_it_is(backup)) as other:
            their_count, their_latest = other.execute(extent).fetchone()
            if their_count > count or their_latest > latest:
                return True
    return False


def set_aside(store: Path) -> Path:
    """Returns a copy of the damaged store. The store itself becomes the newest backup."""
    kept = store.with_name(f"damaged-{time.time_ns() // 1000}.sqlite3")
    try:
        kept.write_bytes(store.read_bytes())
        # Left behind, a journal would be applied to the new store.
        for suffix in ("-journal", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{store}{suffix}").rename(f"{kept}{suffix}")
        store.rename(next_backup(store.parent))
    except OSError:
        kept.unlink(missing_ok=True)
        raise
    return kept
