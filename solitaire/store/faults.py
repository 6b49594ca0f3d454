"""What can go wrong with the store, and whose fault it is."""

import errno
import sqlite3
from enum import Enum, auto


class Trouble(Enum):
    """Why nothing can be saved just now."""

    LOCKED = auto()
    READ_ONLY = auto()
    OUT_OF_REACH = auto()
    DISK_FULL = auto()
    DISK_FAULTY = auto()
    DAMAGED = auto()
    NEWER_VERSION = auto()
    UNEXPECTED = auto()  # nothing outside the program explains it


class NewerStoreError(Exception):
    """The file has a format that this version does not know."""


class DamagedStoreError(Exception):
    """The file is no sound store."""


# What SQLite makes of a damaged file. A missing table looks like an error in the program.
UNREADABLE = (Trouble.DAMAGED, Trouble.UNEXPECTED)

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Trouble.LOCKED,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Trouble.OUT_OF_REACH,
    sqlite3.SQLITE_FULL: Trouble.DISK_FULL,
    sqlite3.SQLITE_IOERR: Trouble.DISK_FAULTY,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}


def trouble_of(fault: Exception) -> Trouble:
    match fault:
        case NewerStoreError():
            return Trouble.NEWER_VERSION
        case DamagedStoreError() | UnicodeDecodeError():
            # SQLite's complaint may quote the damage, which Python then fails to decode.
            return Trouble.DAMAGED
        case TimeoutError():
            return Trouble.LOCKED
        case OSError():
            return Trouble.DISK_FULL if fault.errno == errno.ENOSPC else Trouble.OUT_OF_REACH
    return _BY_SQLITE_CODE.get(getattr(fault, "sqlite_errorcode", 0) & 0xFF, Trouble.UNEXPECTED)
