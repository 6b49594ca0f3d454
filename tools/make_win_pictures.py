"""Photographs each animation of a win, for the choice in Appearance."""

import os
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Rect, Surface

from solitaire.common.paths import ASSETS, Folders
from solitaire.common.timers import Timers
from solitaire.features.looks.win_preview import as_if_won
from solitaire.options import SURPRISE, Options
from solitaire.ui.screen import Screen
from solitaire.ui.table.wins.choice import win_show_named
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.fonts import font
from solitaire.ui.widgets.style import DARK

_WINDOW, _PICTURE = (1120, 760), (560, 350)
_MOMENTS = {"cascade": 6.5, "fireworks": 9.9, "carousel": 6.5, "waves": 4.2, "flutter": 5.0}


def photograph(name: str, seconds: float, folder: Path) -> Surface:
    screen = Screen(
        Options(felt="blue" if name == "fireworks" else "green"),
        Timers(time.monotonic),
        Folders.under(folder),
    )
    screen.resize(_WINDOW, 1)
    screen.table.show(as_if_won(screen.table.position), animate=False)
    now, canvas = 0.0, Surface(_WINDOW)
    screen.set_win_show(show := win_show_named(name)(screen.table, lambda: now, lambda: None))
    show.news = ""  # A picture serves every language.
    while now < seconds:
        now += 1 / 60
        show.advance()
    screen.paint(canvas)
    return pygame.transform.smoothscale(canvas.subsurface(screen.table.rect), _PICTURE)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.font.init()
    random.seed(3)
    with TemporaryDirectory() as folder:
        pictures = {name: photograph(name, at, Path(folder)) for name, at in _MOMENTS.items()}
    mixed = Surface(_PICTURE)
    strip = _PICTURE[0] // len(pictures)
    for place, picture in enumerate(pictures.values()):
        mixed.blit(picture, (place * strip, 0), (place * strip, 0, strip - 4, _PICTURE[1]))
    disc = Rect(0, 0, 170, 170).move_to(center=mixed.get_rect().center)
    paint.rounded(mixed, disc, DARK.panel, disc.width // 2)
    paint.text(mixed, "?", font(130, True), DARK.gold, disc, "centre")
    (ASSETS / "wins").mkdir(exist_ok=True)
    for name, picture in (pictures | {SURPRISE: mixed}).items():
        pygame.image.save(picture, ASSETS / "wins" / f"{name}.jpg")


if __name__ == "__main__":
    main()
