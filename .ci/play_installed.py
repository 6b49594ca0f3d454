"""Has the installed game show every theme, open the course, and find and play a win."""

import os
import time
from collections.abc import Callable

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

import pygame

from solitaire.app import App
from solitaire.common.paths import ASSETS, player_folders
from solitaire.features.looks.themes import themes
from solitaire.klondike.terms import PUZZLE


def press(key: int, until: Callable[[], object], mod: int = 0) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=mod))
    deadline = time.monotonic() + 120
    app.step()
    while not until():
        assert time.monotonic() < deadline, f"nothing came of {pygame.key.name(key)}"
        app.step()
        time.sleep(0.002)


assert "site-packages" in ASSETS.parts, ASSETS
with App(player_folders(), now=lambda: 30 * time.perf_counter()) as app:
    screen = app.screen
    for theme in themes().values():
        app.options.change(**theme.options)
        press(pygame.K_d, lambda: not (screen.has_damage or screen.table.backdrop.coming))
        assert theme.is_in_use(app.options.values), theme.name
    press(pygame.K_F9, lambda: screen.dialog and screen.dialog.default)
    press(pygame.K_RETURN, lambda: app.current.game.origin.kind == PUZZLE)
    screen.cancel_dialogs()
    app.options.change(sound=True, draw=1, difficulty="easy", ask_before_help=False)
    press(pygame.K_F2, lambda: app.current.game.origin.difficulty == "easy")
    press(pygame.K_l, lambda: screen.win_show, pygame.KMOD_LCTRL)
    assert not app.errors, app.errors
