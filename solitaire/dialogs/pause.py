"""Pause."""

import pygame
from pygame import Event

from solitaire.widgets.button import Button
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label, Symbol
from solitaire.widgets.style import TITLE


class PauseDialog(Dialog):
    def __init__(self) -> None:
        super().__init__("Paused", 260, 190)
        self.add(Symbol("pause", (108, 24, 44, 44), "accent"))
        self.add(Label("Paused", (0, 76, self.width, 32), TITLE, align="centre", bold=True))
        self.default = self.add(Button("Resume", (70, 130, 120, 34), self.close, "primary"))

    def handle_key(self, event: Event) -> bool:
        if event.key != pygame.K_p:
            return super().handle_key(event)
        self.close()
        return True
