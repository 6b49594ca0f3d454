"""Photographs the real game for the manual. The solver plays the games that it shows."""

import os
import random
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ |= {"SDL_VIDEODRIVER": "dummy", "LANGUAGE": "en"}

import pygame
from pygame import Surface

from solitaire.app import App
from solitaire.common.paths import Folders
from solitaire.features.challenges.making import challenge_of
from solitaire.features.looks.themes import themes
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import NEW
from solitaire.solver.grading.grades import Difficulty, Level, starter_deals
from solitaire.solver.hints import follow_hints
from solitaire.solver.solve import solve
from solitaire.ui.commands import Command
from tests.examples import UNLUCKY_GAME

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SIZE, THEME_SIZE = (1200, 780), (400, 260)


class Studio:
    def __init__(self, folder: Path) -> None:
        self._now = 0.0
        self.app = App(Folders.under(folder), now=lambda: self._now)
        self.app.window.native.size = SIZE
        self.app.options.change(ask_before_help=False, animation="none")

    def settle(self, seconds: float = 1) -> Surface:
        """Let the time pass and the work end, and return the window's picture."""
        app, end = self.app, self._now + seconds
        while self._now < end or app.worker.is_busy or app.screen.has_damage:
            if app.worker.is_busy:
                time.sleep(0.01)
            self._now += 0.01 if app.worker.is_busy else 0.25
            app.step()
            app.database.settle()
        return app.window.canvas

    def photograph(self, name: str, command: Command | None = None) -> None:
        if command:
            self.app.parts.commands.run(command)
        pygame.image.save(self.settle(30 if command else 1), FOLDER / f"{name}.jpg")
        self.app.screen.cancel_dialogs()

    def deal(self, record: Record) -> None:
        self.app.screen.cancel_dialogs()
        self.app.current.start(self.app.wiring.dealer.deal(record, NEW, Difficulty.MEDIUM))
        self.settle()

    def win(self, seconds: float) -> None:
        first, *rest = solve(self.app.current.position, states=500_000).moves
        self.app.current.play(first)
        self.settle(seconds)
        self.app.current.play(*rest)


def play_for_a_while(studio: Studio, records: list[Record]) -> None:
    app, chance, today = studio.app, random.Random(4), date.today()
    for played, record in enumerate(records):
        studio.deal(record)
        if chance.random() < 0.35 + played / len(records) / 2:
            studio.win(chance.randrange(280, 600))
        else:
            app.current.play(*follow_hints(record.opening, checked=False)[0][:9])
    for day in (today - timedelta(1), today):
        app.screen.cancel_dialogs()
        app.wiring.areas.daily.play(day)
        studio.settle()
        studio.win(400)
        app.screen.cancel_dialogs()
        app.wiring.areas.challenges.play(day, Level.EASY)
        studio.settle()
        app.current.play(*challenge_of(day, Level.EASY).moves)
        studio.settle()


def photograph_the_themes(studio: Studio) -> None:
    width, height = THEME_SIZE
    sheet = Surface((3 * width, 3 * height))
    for place, theme in enumerate([*themes().values()][:9]):
        studio.app.options.change(**theme.options)
        small = pygame.transform.smoothscale(studio.settle(4), THEME_SIZE)
        sheet.blit(small, (place % 3 * width, place // 3 * height))
    pygame.image.save(sheet, FOLDER / "themes.jpg")


def main() -> None:
    numbers = starter_deals(Rules(), Difficulty.MEDIUM)[:36]
    shown, last, *records = (Record(numbered_deal(number), Rules()) for number in numbers)
    with TemporaryDirectory() as folder, (studio := Studio(Path(folder))).app as app:
        play_for_a_while(studio, records)
        studio.deal(last)
        studio.win(230)
        studio.photograph("result")
        studio.photograph("today", Command.TODAY)
        studio.photograph("progress", Command.PROGRESS)
        studio.photograph("learn", Command.PRACTICE)
        app.current.start(app.wiring.dealer.deal(UNLUCKY_GAME))
        studio.photograph("review", Command.REVIEW)
        studio.deal(shown)
        app.current.play(*follow_hints(shown.opening, checked=False)[0][:30])
        studio.photograph("table")
        photograph_the_themes(studio)


if __name__ == "__main__":
    main()
