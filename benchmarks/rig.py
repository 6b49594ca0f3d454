"""The real game on a virtual X screen, run in this process so that its frames can be timed."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import pygame

from solitaire.app import App
from solitaire.ui.system.window import wait_for_event
from tests.desktop.rig import XScreen


@contextmanager
def virtual_screen(size: tuple[int, int] = (3840, 2160)) -> Iterator[Path]:
    """A screen, and an empty folder for the store."""
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        screen = XScreen(cleanup, folder, size)
        os.environ |= {"DISPLAY": screen.display, "SDL_VIDEODRIVER": "x11"}
        # With no sound card, ALSA takes 100 ms to say so.
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        cleanup.callback(pygame.quit)
        yield folder


def post(kind: int, **fields: Any) -> None:
    pygame.event.post(pygame.Event(kind, **fields))


def press_key(key: int, mod: int = 0) -> None:
    post(pygame.KEYDOWN, key=key, mod=mod)
    post(pygame.KEYUP, key=key, mod=mod)


def timed(action: Callable[[], object]) -> float:
    """In milliseconds."""
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)


def run_for(app: App, seconds: float) -> list[float]:
    """Run the loop as the game does, and return how long each frame took."""
    end, frames = time.monotonic() + seconds, []
    while (left := end - time.monotonic()) > 0:
        painted_at, took = app.painted_at, timed(app.step)
        if app.painted_at != painted_at:
            frames.append(took)
        sleep = app.seconds_to_sleep
        wait_for_event(left if sleep is None else min(sleep, left))
    return frames


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[min(int(share * len(samples)), len(samples) - 1)]
