"""The game's copies of what the player adds. Their content names them, never the player's file."""

import hashlib
import os
from pathlib import Path


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def write_whole(path: Path, content: bytes) -> None:
    """A full disk or a kill leaves no half-written file under this name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{os.getpid()}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
