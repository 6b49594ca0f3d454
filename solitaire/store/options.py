"""The player's options as rows."""

from sqlite3 import Connection
from typing import Any

from solitaire.options import Options, is_valid_option


def read_options(db: Connection) -> Options:
    """The stored options. One that is missing or makes no sense has its default."""
    stored: dict[str, Any] = {}
    for name, value in db.execute("SELECT name, value FROM options"):
        is_flag = isinstance(Options._field_defaults.get(name), bool)
        stored[name] = bool(value) if is_flag else value
    return Options(**{name: v for name, v in stored.items() if is_valid_option(name, v)})


def write_option(db: Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO options VALUES (?, ?)", (name, value))
