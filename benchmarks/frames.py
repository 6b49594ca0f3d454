"""Frame times in the deal, play, a drag, each animation of a win and a resize. Needs Xvfb.

Usage: frames.py [THEME], such as "lake".
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from rig import percentile, post, press_key, run_for, virtual_screen

from solitaire.app import App
from solitaire.common.paths import Folders
from solitaire.features.looks.themes import themes
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import COLUMN_PLACES
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.options import WIN_SHOWS
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict

_DEAL = Record(numbered_deal(1), Rules())


def deal(app: App, _folder: Path) -> list[float]:
    frames = []
    for _ in range(10):
        press_key(pygame.K_F2)
        frames += run_for(app, 1.0)
    return frames


def drag(app: App, _folder: Path) -> list[float]:
    table, frames = app.screen.table, []
    x, y = table.piles[COLUMN_PLACES[0]].base.center
    post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, clicks=1)
    for step in range(360):
        across = (1 - abs(step / 180 - 1)) * (table.rect.width - 2 * x)
        post(pygame.MOUSEMOTION, pos=(x + across, y - step % 60))
        frames += run_for(app, 1 / 60)
    post(pygame.MOUSEBUTTONUP, pos=(x, y), button=1)
    return frames


def drag_during_search(app: App, folder: Path) -> list[float]:
    openings = (numbered_deal(number).opening(Rules()) for number in range(1, 400))
    hard = [p for p in openings if solve(p, states=3000).verdict is Verdict.UNKNOWN]
    jobs = [app.worker.submit(partial(solve, p, seconds=10), lambda _: None) for p in hard]
    frames = drag(app, folder)
    assert app.worker.is_busy, "the searches ended before the drag did"
    for job in jobs:
        job.cancel()
    return frames


def play(app: App, _folder: Path) -> list[float]:
    """With gliding cards, rising points and the shine of finished suits."""
    app.current.start(app.wiring.dealer.deal(_DEAL))
    frames = []
    for move in solve(_DEAL.opening).moves:
        if not app.current.game.is_won:
            app.current.play(move)
            frames += run_for(app, 0.15)
    while not app.screen.win_show:
        frames += run_for(app, 0.01)
    press_key(pygame.K_F2)
    return frames


def win(app: App, folder: Path, show: str) -> list[float]:
    app.options.change(win_show=show)
    (path := folder / "won.txt").write_text(str(_DEAL._replace(moves=solve(_DEAL.opening).moves)))
    post(pygame.DROPFILE, file=str(path))
    while not app.screen.win_show:
        run_for(app, 0.01)
    frames = run_for(app, 12)
    press_key(pygame.K_F2)
    return frames


def resize(app: App, _folder: Path) -> list[float]:
    (width, height), frames = app.window.native.size, []
    for step in range(120, -1, -1):
        app.window.native.size = (width - 4 * step, height - 2 * step)
        frames += run_for(app, 1 / 60)
    return frames


SCENES: dict[str, Callable[[App, Path], list[float]]] = {
    **{scene.__name__: scene for scene in (deal, play, drag, drag_during_search)},
    **{show: partial(win, show=show) for show in WIN_SHOWS},
    "resize": resize,
}


def main() -> None:
    print(f"{'window':<11}{'scene':<20}{'frames':>7}{'median':>8}{'99th':>8}{'worst':>8}  (ms)")
    with virtual_screen() as folder:
        for size in ((1920, 1080), (3840, 2160)):
            with App(Folders.under(folder)) as app:
                app.options.change(**themes()[sys.argv[1] if sys.argv[1:] else "club"].options)
                app.window.native.position, app.window.native.size = (0, 0), size
                for name, scene in SCENES.items():
                    run_for(app, 3)
                    assert app.screen.rect.size == size
                    frames = scene(app, folder)
                    figures = "".join(
                        f"{percentile(frames, share):8.1f}" for share in (0.5, 0.99, 1)
                    )
                    print(
                        f"{size[0]}x{size[1]}  {name:<20}{len(frames):7}{figures}",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
