"""A first game, taught on the real table. The rest of the package loads only when it shows."""

from functools import cache
from sqlite3 import Connection
from typing import TYPE_CHECKING

from solitaire.commands import GUIDANCE, Command
from solitaire.features import GameKind, Parts
from solitaire.storage.games import last_played

if TYPE_CHECKING:
    from solitaire.features.lesson.guide import Guide

LESSON = "lesson"  # the kind of game, and so its slot
# Each would give other advice than the lesson's, or make the player's moves.
_WITHOUT = GUIDANCE | {Command.REDO, Command.SEND_ALL_UP}


def wire(parts: Parts) -> None:
    @cache
    def guide() -> "Guide":
        from solitaire.features.lesson.guide import Guide

        return Guide(parts)

    def on_position() -> None:
        if parts.current.game.origin.kind == LESSON:
            guide().follow()

    def offer_if(is_new: object) -> None:
        if is_new is True:  # a store in trouble may hold games
            from solitaire.features.lesson.offer import Offer

            Offer(parts.current, parts.commands, parts.screen.notice, parts.language_changed)

    parts.kinds[LESSON] = GameKind(
        title=lambda game: guide().title(game),
        win_dialog=lambda _game, open_dialog: guide().congratulate(open_dialog),
        redeal=lambda _game: None,  # its rules are its own
        without=_WITHOUT,
    )
    parts.commands.bind(Command.LESSON, lambda: guide().start())
    parts.current.on_new_position(on_position)
    if not parts.current.in_slots:
        parts.database.attempt(is_first_launch, offer_if)


def is_first_launch(db: Connection) -> bool:
    """Every launch stores its deal."""
    return last_played(db) is None
