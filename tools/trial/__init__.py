"""Tries a copy of the game from outside, as a player would, on an X screen of its own."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

from tests.desktop.rig import PATIENCE

T = TypeVar("T")

# pygame only measures the table here. The copy on trial does not inherit these.
OUTER_ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith("SDL_")}
os.environ["SDL_VIDEODRIVER"] = "dummy"
AWKWARD_NAME = "spill på"  # for the folder of the program and its games


class TrialError(Exception):
    """The copy did not do what it should."""


def expect(holds: object, what: str) -> None:
    if not holds:
        raise TrialError(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def eventually(look: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()) and time.monotonic() < deadline:
        time.sleep(0.2)
    expect(found, what)
    assert found
    return found
