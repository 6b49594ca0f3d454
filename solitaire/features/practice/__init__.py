"""Puzzles, and what recent losses teach. The rest of the package loads only when it shows."""

from functools import cache
from typing import TYPE_CHECKING

from solitaire.commands import Command
from solitaire.current_game import Arrival
from solitaire.features import GameKind, Parts
from solitaire.klondike.game import Game
from solitaire.storage.puzzles import PUZZLE

if TYPE_CHECKING:
    from solitaire.features.practice.practice import Practice


def wire(parts: Parts) -> None:
    can_come_back: set[int] = set()  # the games that were left since the last move

    @cache
    def practice() -> "Practice":
        from solitaire.features.practice.practice import Practice

        return Practice(parts, can_come_back)

    def on_game(_arrival: Arrival, left: Game | None) -> None:
        if left:
            can_come_back.add(left.id)

    def on_position() -> None:
        if parts.current.game.origin.kind == PUZZLE:
            practice().table.follow()

    parts.kinds[PUZZLE] = GameKind(
        title=lambda game: practice().table.title(game),
        win_dialog=lambda _game, open_dialog: practice().table.congratulate(open_dialog),
        redeal=lambda _game: None,  # its rules are its own
    )
    parts.commands.bind(Command.PRACTICE, lambda: practice().open())
    parts.current.game_replaced.connect(on_game)
    parts.current.position_changed.connect(lambda _change: can_come_back.clear())
    parts.current.on_new_position(on_position)
