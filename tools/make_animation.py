"""Films the real game being played with a mouse, for the README. It needs no display."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "LANGUAGE": "en"}

import pygame
from PIL import Image
from pygame import Vector2

from solitaire.app import App
from solitaire.common.paths import Folders
from solitaire.features.looks.themes import themes
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import ANY_FOUNDATION, STOCK, Move
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import NEW
from solitaire.solver.grading.grades import Difficulty, starter_deals
from solitaire.solver.hints import follow_hints

TARGET = Path(__file__).parent.parent / "docs" / "images" / "play.gif"
SIZE, FRAME_MS, OPENING_MOVES = (880, 680), 50, 7
ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]


class Film:
    def __init__(self, folder: Path, record: Record) -> None:
        self.frames: list[Image.Image] = []
        self.pointer = Vector2(SIZE[0] / 2, SIZE[1] * 0.8)
        self.app = App(Folders.under(folder), record, lambda: len(self.frames) * FRAME_MS / 1000)
        self.app.window.native.size = SIZE

    def wait(self, seconds: float) -> None:
        for _ in range(round(1000 * seconds / FRAME_MS)):
            self.app.step()
            picture = self.app.window.canvas.copy()
            arrow = [self.pointer + corner for corner in ARROW]
            pygame.draw.polygon(picture, "white", arrow)
            pygame.draw.aalines(picture, "black", True, arrow)
            pixels = pygame.image.tobytes(picture, "RGB")
            self.frames.append(Image.frombytes("RGB", picture.get_size(), pixels))

    def mouse(self, kind: int) -> None:
        pygame.event.post(pygame.Event(kind, pos=tuple(self.pointer), button=1, clicks=1))
        self.wait(FRAME_MS / 1000)

    def glide_to(self, point: Vector2) -> None:
        start = self.pointer
        for step in range(1, 8):
            self.pointer = start.smoothstep(point, step / 7)
            self.mouse(pygame.MOUSEMOTION)

    def drag(self, moves: Iterable[Move]) -> None:
        piles = self.app.screen.table.piles
        for card, target in moves:
            position = self.app.current.position
            start = end = Vector2(piles[STOCK].base.center)
            if card:
                source, run = position.lift(card)
                home = position.foundation_for(card) if target == ANY_FOUNDATION else None
                grip = Vector2(0, 14)
                start = piles[source].rect_from(-len(run)).midtop + grip
                end = piles[home or target].rect_from(-1).midtop + 2 * grip
            self.glide_to(start)
            self.mouse(pygame.MOUSEBUTTONDOWN)
            if card:
                self.glide_to(end)
            self.mouse(pygame.MOUSEBUTTONUP)
            self.wait(0.2)


def main() -> None:
    records = (Record(numbered_deal(n), Rules()) for n in starter_deals(Rules(), Difficulty.EASY))
    record, moves = next(
        (record, moves)
        for record in records
        for moves, is_won in [follow_hints(record.opening, checked=False)]
        if is_won and sum(bool(move.card) for move in moves[:OPENING_MOVES]) >= OPENING_MOVES - 2
    )
    with tempfile.TemporaryDirectory() as folder:
        film = Film(Path(folder), record)
        with film.app as app:
            app.options.change(**themes()["lake"].options | {"win_show": "cascade"})
            film.wait(1)  # for the window to settle
            app.current.start(app.wiring.dealer.deal(record, NEW, Difficulty.EASY))
            settled = len(film.frames)
            film.wait(1.8)
            film.drag(moves[:OPENING_MOVES])
            app.current.play(*moves[OPENING_MOVES:])  # the film cuts to the last cards
            app.screen.table.show(app.current.position, animate=False)
            film.mouse(pygame.MOUSEBUTTONDOWN)
            film.wait(4)
    # One palette for all, so that a frame holds only what has changed.
    sample = Image.new("RGB", (SIZE[0], 2 * SIZE[1]))
    for row, frame in enumerate((film.frames[settled + 60], film.frames[-1])):
        sample.paste(frame, (0, row * SIZE[1]))
    palette = sample.quantize(255)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film.frames[settled:]
    )
    first.save(TARGET, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    print(f"{TARGET}: {TARGET.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
