"""Has the installed game deal, find a win in its worker, and play that win to the end."""

import os
import time

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

import pygame

from solitaire.app import App
from solitaire.common.paths import ASSETS, player_folders

assert "site-packages" in ASSETS.parts, ASSETS
with App(player_folders(), now=lambda: 30 * time.perf_counter()) as app:
    app.options.change(sound=True, draw=1, difficulty="easy", ask_before_help=False)
    for key, mod in ((pygame.K_F2, 0), (pygame.K_l, pygame.KMOD_LCTRL)):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
    deadline = time.monotonic() + 120
    while not app.screen.win_show:
        assert time.monotonic() < deadline, "the game was not won"
        app.step()
        time.sleep(0.002)
