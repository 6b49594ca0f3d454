"""Frame times in the deal, a drag, the cascade and a resize. Needs Xvfb."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from rig import percentile, post, press_key, run_for, virtual_screen

from solitaire.app import App
from solitaire.common.paths import Folders
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import COLUMN_PLACES
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict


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


def cascade(app: App, folder: Path) -> list[float]:
    record = Record(numbered_deal(1), Rules())
    (path := folder / "won.txt").write_text(str(record._replace(moves=solve(record.opening).moves)))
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


SCENES: list[Callable[[App, Path], list[float]]] = [deal, drag, drag_during_search, cascade, resize]


def main() -> None:
    print(f"{'window':<11}{'scene':<20}{'frames':>7}{'median':>8}{'99th':>8}{'worst':>8}  (ms)")
    with virtual_screen() as folder:
        for size in ((1920, 1080), (3840, 2160)):
            with App(Folders.under(folder)) as app:
                app.window.native.position, app.window.native.size = (0, 0), size
                for scene in SCENES:
                    run_for(app, 3)
                    assert app.screen.rect.size == size
                    frames = scene(app, folder)
                    figures = "".join(
                        f"{percentile(frames, share):8.1f}" for share in (0.5, 0.99, 1)
                    )
                    print(
                        f"{size[0]}x{size[1]}  {scene.__name__:<20}{len(frames):7}{figures}",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
