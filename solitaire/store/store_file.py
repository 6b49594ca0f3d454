"""Keeps a connection to a whole store, whatever befalls the file. For the store's thread only."""

from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from solitaire.common.error_log import details_of, log_error
from solitaire.common.signals import Signal
from solitaire.store import backups, connection
from solitaire.store.claims import Claims
from solitaire.store.faults import UNREADABLE, Trouble, trouble_of
from solitaire.store.games import count_games

T = TypeVar("T")
Query = Callable[[Connection], T]
Aside = Callable[[Callable[[], object]], object]  # runs a slow job, and lets writes pass meanwhile
_BACKUP_SECONDS, _BACKUP_WRITES = 600, 100


class Recovery(NamedTuple):
    games: int = 0
    damaged_file: Path | None = None
    was_replaced: bool = False  # or deleted, while this window had it open


class StoreFile:
    def __init__(self, folder: Path, post: Callable[[Callable[[], object]], None]) -> None:
        self.path, self.claims = folder / connection.FILE_NAME, Claims(folder)
        self.recovered = Signal[[Recovery]]()
        self._folder, self._post = folder, post
        self._db: Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._newest_game = 0
        self._recovery: Recovery | None = None  # one that is still to be made
        self._since_backup: dict[Hashable, Query[object]] = {}  # writes that a recovery repeats
        self._is_changed = self._is_just_set_aside = False
        self._backup: Path | None = None
        self._backup_due = 0.0

    @property
    def is_deleted(self) -> bool:
        """Whether the only way to the games is the connection that this window holds."""
        return self._db is not None and self._identity != self._identify()

    def run(self, query: Query[T], *, to_write: bool) -> T:
        """A fault may pass or be mended, so the query has a second try."""
        try:
            return self._try(query, to_write)
        except Exception as fault:
            if trouble_of(fault) in (Trouble.LOCKED, Trouble.NEWER_VERSION):
                raise
            self._mend(fault)
        return self._try(query, to_write)

    def write(self, key: Hashable, query: Query[T], is_repeatable: bool) -> T:
        answer = self.run(partial(_commit, query), to_write=True)
        if is_repeatable:
            self._since_backup.pop(key, None)
            self._since_backup[key] = query
        if len(self._since_backup) == _BACKUP_WRITES:
            self._backup_due = 0
        return answer

    def back_up_if_due(self, now: float, aside: Aside, *, is_closing: bool) -> None:
        if self._db and self._is_changed and (is_closing or now >= self._backup_due):
            self._backup_due, self._is_changed = now + _BACKUP_SECONDS, False
            if is_closing:
                self.claims.release_all()  # The next launch may come before this is done.
            # A backup that fails can wait for the next one.
            with suppress(Exception):
                if self.claims.take("backup"):
                    self._back_up(aside)
            self.claims.release("backup")

    def close(self) -> None:
        self._disconnect()
        self.claims.release_all()

    def _back_up(self, aside: Aside) -> None:
        def keep() -> None:
            # A run keeps replacing its own backup, so that it pushes only one other out.
            self._backup, has_lacked = backups.keep_as_backup(copy, self._folder, self._backup)
            if has_lacked:
                self._recovery = self._recovery or Recovery()

        copy, written = self._folder / "unfinished-backup", dict(self._since_backup)
        try:
            self.run(partial(backups.copy_store, target=copy), to_write=False)
            aside(keep)
        except Exception as fault:
            written.clear()
            self._mend(fault)
        finally:
            copy.unlink(missing_ok=True)
        self._connection()
        self._since_backup = {k: q for k, q in self._since_backup.items() if written.get(k) != q}

    def _try(self, query: Query[T], to_write: bool) -> T:
        try:
            db = self._connection()
        except Exception as fault:
            if to_write or trouble_of(fault) in (*UNREADABLE, Trouble.LOCKED):
                raise
            # The store could not be made or migrated, but a read needs neither.
            with closing(connection.open_to_read(self.path)) as db:
                return query(db)
        changes, answer = db.total_changes, query(db)
        if db.total_changes != changes:
            self._is_changed, self._is_just_set_aside = True, False
            self._newest_game = _newest_game(db)
        return answer

    def _connection(self) -> Connection:
        if self._db and (self.is_deleted or _newest_game(self._db) < self._newest_game):
            # A deleted file can be read for as long as it is open.
            try:
                backups.copy_store(self._db, backups.next_backup(self._folder))
            except Exception as fault:
                if trouble_of(fault) not in UNREADABLE:
                    raise
            self._disconnect()
            self._recovery = Recovery(was_replaced=True)
        if not self._db:
            self._db, self._identity = connection.open_to_write(self.path), self._identify()
            self._newest_game = _newest_game(self._db)
            if backups.is_behind_backups(self._db, self._folder):
                self._recovery = self._recovery or Recovery()
        if self._recovery:
            self._recover(self._db, self._recovery)
        return self._db

    def _recover(self, db: Connection, recovery: Recovery) -> None:
        games = sum(backups.add_backups(db, self._folder).values()) - count_games(db)
        for query in self._since_backup.values():
            _commit(query, db)
        recovery = recovery._replace(games=games + count_games(db))
        self._recovery, self._is_changed, self._backup_due = None, True, 0
        if any(recovery):
            self._post(partial(self.recovered.emit, recovery))

    def _mend(self, fault: Exception) -> None:
        trouble = trouble_of(fault)
        if self.is_deleted:
            return
        if trouble is Trouble.READ_ONLY:
            self._disconnect()  # A connection that was opened read-only stays so.
        elif trouble in UNREADABLE and not self._is_just_set_aside and not self._is_sound():
            self._set_aside()
        elif trouble is Trouble.UNEXPECTED:
            log_error(self._folder, details_of(fault))

    def _is_sound(self) -> bool:
        """Whether the file is undamaged. One that could not be opened and migrated is damaged."""
        try:
            with closing(connection.open_as_it_is(self.path)) as db:
                return self._db is not None and connection.is_sound(db)
        except Exception as fault:
            return trouble_of(fault) not in UNREADABLE

    def _set_aside(self) -> None:
        self._disconnect()  # Windows renames no file that is open.
        if not self.claims.take("set aside"):
            raise TimeoutError
        try:
            self._recovery = Recovery(damaged_file=backups.set_aside(self.path))
        finally:
            self.claims.release("set aside")
        self._is_just_set_aside = True

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _identify(self) -> tuple[int, int] | None:
        """The file's device and inode, which change if it is deleted or replaced."""
        with suppress(OSError):
            status = self.path.stat()
            return status.st_dev, status.st_ino
        return None


def _newest_game(db: Connection) -> int:
    """Games are never deleted, so this falls only if an older copy is written over the store."""
    return db.execute("SELECT max(id) FROM games").fetchone()[0] or 0


def _commit(query: Query[T], db: Connection) -> T:
    with connection.transaction(db):
        connection.format_of(db)  # A newer version may have migrated the store since it was opened.
        return query(db)
