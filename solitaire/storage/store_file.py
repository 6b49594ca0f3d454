"""Keeps a connection to a sound store, whatever befalls the file. For the store's thread only."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, TypeVar

from solitaire.error_log import details_of, log_error
from solitaire.signals import Signal
from solitaire.storage import schema
from solitaire.storage.claims import Claims
from solitaire.storage.faults import Trouble, trouble_of

if TYPE_CHECKING:
    from solitaire.storage.backups import Restored

T = TypeVar("T")
Aside = Callable[[Callable[[], object]], None]  # runs a slow job, and lets writes pass meanwhile
_BACKUP_SECONDS = 600


class StoreFile:
    def __init__(self, folder: Path, post: Callable[[Callable[[], object]], None]) -> None:
        self.path, self.claims = folder / schema.FILE_NAME, Claims(folder)
        self.restored: Signal[[Restored]] = Signal()
        self.replaced = Signal[[bool]]()  # whether every game of the file before it was rescued
        self._post = post
        self._db: Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._deleted: list[Connection] = []  # a deleted file can be read for as long as it is open
        self._is_changed = self._is_just_restored = False
        self._backup: Path | None = None
        self._backup_due = 0.0

    @property
    def has_games_to_rescue(self) -> bool:
        return bool(self._deleted)

    def run(self, query: Callable[[Connection], T], *, to_write: bool) -> T:
        """A fault may pass or be mended, so the query has a second try."""
        try:
            return self._try(query, to_write)
        except Exception as fault:
            if self._mend(fault) in (Trouble.LOCKED, Trouble.NEWER_VERSION):
                raise
        return self._try(query, to_write)

    def back_up_if_due(self, now: float, aside: Aside, *, is_closing: bool) -> None:
        if self._db and self._is_changed and (is_closing or now >= self._backup_due):
            self._backup_due, self._is_changed = now + _BACKUP_SECONDS, False
            if is_closing:
                self.claims.release_all()  # the next launch may come before this is done
            # The store itself is whole, so a backup that fails can wait for the next.
            with suppress(Exception):
                if self.claims.take("backup"):
                    self._back_up(aside)
            self.claims.release("backup")

    def close(self) -> None:
        for db in filter(None, (self._db, *self._deleted)):
            db.close()
        self.claims.release_all()

    def _back_up(self, aside: Aside) -> None:
        from solitaire.storage.backups import back_up, copy_store, finish_copy

        def copy_to(target: Path) -> None:
            self.run(partial(copy_store, target=target), to_write=False)
            aside(partial(finish_copy, target))

        try:
            self._backup = back_up(copy_to, self.path.parent, self._backup)
        except Exception as fault:
            # A write may have had it restored meanwhile.
            if trouble_of(fault) in (Trouble.DAMAGED, Trouble.UNEXPECTED) and not self._is_sound():
                self._mend(fault)

    def _try(self, query: Callable[[Connection], T], to_write: bool) -> T:
        try:
            db = self._connection()
        except Exception as fault:
            if to_write or trouble_of(fault) in (Trouble.DAMAGED, Trouble.LOCKED):
                raise
            with closing(schema.open_to_read(self.path)) as db:  # it could not be made or migrated
                return query(db)
        while self._deleted:
            self._rescue(db)
        changes, answer = db.total_changes, query(db)
        if db.total_changes != changes:
            self._is_changed, self._is_just_restored = True, False
        return answer

    def _connection(self) -> Connection:
        if self._db and self._identity != self._identify():
            self._deleted.append(self._db)
            self._db = None
        if not self._db:
            is_gone = not (self.path.is_file() and self.path.stat().st_size)
            if is_gone and not self._deleted and any(self.path.parent.glob("backups/*.sqlite3")):
                self._restore()
            self._open()
        assert self._db
        return self._db

    def _open(self) -> None:
        db = schema.open_to_write(self.path)
        if self._db:
            self._db.close()
        self._db, self._identity = db, self._identify()

    def _identify(self) -> tuple[int, int] | None:
        """Differs once the file has been deleted or replaced."""
        with suppress(FileNotFoundError, NotADirectoryError):
            return (status := self.path.stat()).st_dev, status.st_ino
        return None

    def _rescue(self, db: Connection) -> None:
        from solitaire.storage.merging import merge_what_can_be_read

        with schema.transaction(db):
            is_whole = merge_what_can_be_read(self._deleted[0], db)
        self._deleted.pop(0).close()
        self._is_changed, self._backup_due = True, 0
        self._post(partial(self.replaced.emit, is_whole))

    def _mend(self, fault: Exception) -> Trouble:
        trouble = trouble_of(fault)
        if trouble is Trouble.UNEXPECTED and not self._is_sound():
            trouble = Trouble.DAMAGED
        if trouble is Trouble.UNEXPECTED:
            log_error(self.path.parent, details_of(fault))
        elif trouble is Trouble.DAMAGED and not self._is_just_restored:
            self._restore()
        elif trouble is Trouble.READ_ONLY and self._identity == self._identify():
            self._open()  # a connection that was opened read-only stays so
        return trouble

    def _is_sound(self) -> bool:
        try:
            with closing(schema.open_as_it_is(self.path)) as db:
                return schema.is_sound(db)
        except (sqlite3.Error, UnicodeDecodeError) as fault:
            return trouble_of(fault) not in (Trouble.DAMAGED, Trouble.UNEXPECTED)

    def _restore(self) -> None:
        from solitaire.storage.backups import restore

        if self._db:  # Windows replaces no file that is open
            self._db.close()
            self._db = None
        if not self.claims.take("restore"):
            raise TimeoutError
        try:
            restored = restore(self.path)
        finally:
            self.claims.release("restore")
        self._is_just_restored = True
        self._post(partial(self.restored.emit, restored))
