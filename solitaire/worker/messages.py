"""What the window and its worker send each other, pickled."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

# The program is its own worker when started with this, which a frozen one needs.
WORKER_FLAG = "--worker"


class Request(NamedTuple):
    serial: int
    job: Callable[..., object]
    wants_progress: bool


class ReplyKind(Enum):
    PROGRESS = auto()
    DONE = auto()
    FAILED = auto()  # the value is the error's details


class Reply(NamedTuple):
    serial: int
    outcome: ReplyKind
    value: Any
