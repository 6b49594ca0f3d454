"""Puzzles, and what recent losses teach. The rest of the package loads only when it shows."""

from functools import cache
from typing import TYPE_CHECKING

from solitaire.commands import Command
from solitaire.features import GameKind, Parts
from solitaire.features.coach.stakes import Gate
from solitaire.storage.puzzles import PUZZLE

if TYPE_CHECKING:
    from solitaire.features.practice.practice import Practice


def wire(parts: Parts, gate: Gate) -> None:
    @cache
    def practice() -> "Practice":
        from solitaire.features.practice.practice import Practice

        return Practice(parts, gate)

    def on_position() -> None:
        if parts.current.game.origin.kind == PUZZLE:
            practice().table.follow()

    parts.kinds[PUZZLE] = GameKind(
        title=lambda game: practice().table.title(game),
        win_dialog=lambda _game, open_dialog: practice().table.congratulate(open_dialog),
        redeal=lambda _game: None,  # its rules are its own
    )
    parts.commands.bind(Command.PRACTICE, lambda: practice().open())
    parts.current.on_new_position(on_position)
