"""The window's connection to the store. It writes on a thread, and never fails its caller."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from solitaire.storage import schema

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], object]

_RETRY_SECONDS = 1.0
_ATTEMPTS_AT_CLOSE = 10


class Database:
    """`on_trouble` is called, on any thread, when `trouble` or `set_aside` changes."""

    def __init__(self, folder: Path, on_trouble: Callable[[], None] = lambda: None) -> None:
        self.path = folder / schema.FILE_NAME
        self.trouble: str | None = None  # why nothing can be saved just now
        self.set_aside: Path | None = None  # where a damaged store was moved
        self._on_trouble = on_trouble
        self._pending: dict[Hashable, Write] = {}
        self._pending_lock = threading.Lock()
        self._db_lock = threading.Lock()
        self._has_work = threading.Event()
        self._closing = False
        self._db = self._open()
        self._writer = threading.Thread(target=self._keep_writing, name="store", daemon=True)
        self._writer.start()

    def write(self, key: Hashable, write: Write) -> None:
        """Queue a write, in place of any earlier one under this key. It is kept until it works."""
        with self._pending_lock:
            self._pending[key] = write
        self._has_work.set()

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query, after all queued writes."""
        with self._db_lock:
            if not self.trouble:
                self._flush()
            try:
                return query(self._db)
            except schema.FAULTS as error:
                self._recover_from(error)
        with closing(schema.empty_store()) as nothing:
            return query(nothing)

    def close(self) -> None:
        self._closing = True
        self._has_work.set()
        self._writer.join()
        for _ in range(_ATTEMPTS_AT_CLOSE):
            self._flush()
        self._db.close()

    def _keep_writing(self) -> None:
        while not self._closing:
            self._has_work.wait(_RETRY_SECONDS if self.trouble and self._pending else None)
            self._has_work.clear()
            with self._db_lock:
                self._flush()

    def _flush(self) -> None:
        with self._pending_lock:
            writes = dict(self._pending)
        if writes and not self._is_writable:
            self._db.close()
            self._db = self._open()
        if not (writes and self._is_writable):
            return
        for key, write in writes.items():
            try:
                with self._db:
                    write(self._db)
            except schema.FAULTS as error:
                self._recover_from(error)
                return
            with self._pending_lock:
                if self._pending.get(key) is write:
                    del self._pending[key]
        self._report(None)

    def _recover_from(self, error: Exception) -> None:
        if not (schema.is_damage(error) and self._is_writable):
            self._report(schema.cause_of(error))
            return
        self._db.close()
        self._db = self._open(damaged=True)
        self._has_work.set()

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        """The store; failing that, what can be read of it; failing that, an empty one."""
        self._is_writable = False
        try:
            if damaged:
                self._move_aside()
            db = schema.open_to_write(self.path)
        except schema.FAULTS as error:
            if schema.is_damage(error) and not damaged:
                return self._open(damaged=True)
            self._report(schema.cause_of(error))
            if isinstance(error, schema.NewerStoreError):
                return schema.empty_store()
        else:
            self._is_writable = True
            return db
        try:
            return schema.open_to_read(self.path)
        except schema.FAULTS:
            return schema.empty_store()

    def _move_aside(self) -> None:
        kept = self.path.with_name(f"damaged-{time.time_ns() // 1000}.sqlite3")
        for suffix in ("-wal", "-shm", ""):
            if (part := Path(f"{self.path}{suffix}")).exists():
                part.rename(f"{kept}{suffix}")
        self.set_aside = kept
        self._on_trouble()

    def _report(self, trouble: str | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._on_trouble()
