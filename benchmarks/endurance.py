"""Memory over many games and resizes. Needs Xvfb."""

import random
from pathlib import Path

import pygame
from rig import press_key, run_for, virtual_screen
from window_cost import field

from solitaire.app import App
from solitaire.common.paths import Folders


def resident_mib() -> float:
    return field(Path("/proc/self/smaps_rollup"), "Rss:") / 1024


def memory(folder: Path) -> None:
    with App(Folders.under(folder)) as app:
        app.options.change(difficulty="random")

        def new_game() -> None:
            for key in (pygame.K_F2, pygame.K_d, pygame.K_d, pygame.K_a):
                press_key(key)

        def resize() -> None:
            app.window.native.size = (random.randint(640, 1920), random.randint(480, 1080))

        for name, action, count in (("games", new_game, 800), ("resizes", resize, 200)):
            readings = []
            for _ in range(5):
                for _ in range(count):
                    action()
                    run_for(app, 0.01)
                app.window.native.size = (1280, 800)
                run_for(app, 3)
                readings.append(f"{resident_mib():.1f}")
            print(f"Resident MiB after each {count} of {5 * count:,} {name}: {', '.join(readings)}")


def main() -> None:
    with virtual_screen() as folder:
        memory(folder)


if __name__ == "__main__":
    main()
