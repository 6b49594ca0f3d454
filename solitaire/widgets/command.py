"""A command, as menus, buttons, keys and the help all see it."""

import sys
from collections.abc import Callable
from typing import NamedTuple

import pygame

COMMAND_KEY, COMMAND_KEY_NAME = (
    (pygame.KMOD_GUI, "Cmd") if sys.platform == "darwin" else (pygame.KMOD_CTRL, "Ctrl")
)


def chord(event: pygame.Event) -> str:
    """A key press as a shortcut is written: "Ctrl+Z" (with Cmd on macOS), or "F2"."""
    held = {"Ctrl": COMMAND_KEY, "Alt": pygame.KMOD_ALT, "Shift": pygame.KMOD_SHIFT}
    names = [name for name, mask in held.items() if event.mod & mask]
    return "+".join([*names, pygame.key.name(event.key).upper()])


def without_mnemonic(label: str) -> str:
    return label.replace("&", "")


def mnemonic(label: str) -> str:
    return label.partition("&")[2][:1].lower()


class Command(NamedTuple):
    label: str  # "&" stands before the mnemonic
    action: Callable[[], object]
    shortcuts: tuple[str, ...] = ()  # the first is the one shown
    is_enabled: Callable[[], bool] = lambda: True
    symbol: str = ""  # a command with a symbol also has a button
    repeats: bool = False  # while its key is held

    @property
    def name(self) -> str:
        return without_mnemonic(self.label).removesuffix("…")

    @property
    def shortcut(self) -> str:
        return self.shortcuts[0].replace("Ctrl", COMMAND_KEY_NAME) if self.shortcuts else ""

    def run(self) -> None:
        if self.is_enabled():
            self.action()
