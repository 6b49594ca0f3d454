"""Memory over many games and resizes, a very long game, and a very large store. Needs Xvfb."""

import random
import statistics
import time
from contextlib import closing
from pathlib import Path

import pygame
from rig import press_key, respond_to_key, run_for, virtual_screen
from window_cost import field

from solitaire.app import App
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.moves import DRAW
from solitaire.klondike.play_log import NEW, Event, EventKind, Origin
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.paths import Folders
from solitaire.solver.hints import follow_hints
from solitaire.storage import games, schema

STORED_GAMES = 100_000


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


def open_ms(folder: Path) -> float:
    """From the store being opened to the first frame, with the modules already loaded."""
    samples = []
    for _ in range(7):
        started = time.perf_counter()
        with App(Folders.under(folder)) as app:
            app.step()
            samples.append(1000 * (time.perf_counter() - started))
    return statistics.median(samples)


def key_ms(folder: Path, key: int, then: int | None = None) -> float:
    with App(Folders.under(folder)) as app:
        samples = []
        run_for(app, 2)
        for _ in range(7):
            samples.append(respond_to_key(app, key))
            if then:
                press_key(then)
            run_for(app, 0.4)
    return statistics.median(samples)


def start(folder: Path, moves: int) -> Path:
    with App(Folders.under(folder), Record(numbered_deal(1), Rules(), (DRAW,) * moves)):
        return folder


def fill_store(folder: Path) -> None:
    """All under one rule set, which is the slowest case, each with a real game's moves."""
    moves = follow_hints(numbered_deal(2).opening(Rules()), checked=False)[0][:40]
    with closing(schema.open_to_write(folder / schema.FILE_NAME)) as db, schema.transaction(db):
        for number in range(1, STORED_GAMES + 1):
            game = Game(Origin(NEW, numbered_deal(number), Rules(), timed=True), game_id=number)
            game.note(EventKind.BEGIN)
            game.log += (Event(EventKind.MOVE, 1000, str(move)) for move in moves)  # never replayed
            if random.random() < 0.5:
                game.note(EventKind.WIN, random.randrange(5000), len(moves), int(time.time()))
            game.note(EventKind.LEAVE, int(time.time()))
            games.write_game(db, games.game_row(game))


def main() -> None:
    with virtual_screen() as folder:
        memory(folder / "memory")
        fill_store(folder / "large")
        stores = {
            "a game of 10 moves": start(folder / "short", 10),
            "a game of 10,000 moves": start(folder / "long", 10_000),
            f"{STORED_GAMES:,} stored games": start(folder / "large", 10),
        }
        print(f"\n{'Median ms':<24}{'open':>8}{'draw':>8}{'stats':>8}{'history':>8}{'new':>8}")
        for name, store in stores.items():
            figures = (
                open_ms(store),
                key_ms(store, pygame.K_d),
                key_ms(store, pygame.K_F4, pygame.K_ESCAPE),
                key_ms(store, pygame.K_F6, pygame.K_ESCAPE),
                key_ms(store, pygame.K_F2),
            )
            print(f"{name:<24}" + "".join(f"{ms:8.1f}" for ms in figures))


if __name__ == "__main__":
    main()
