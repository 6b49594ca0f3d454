"""The running clock, noted beside the store. A commit for it would sync the disk all day."""

from contextlib import suppress
from pathlib import Path

from solitaire.klondike.game import Game

_FILE_NAME = "clock"  # one is enough, as a clock runs only in the window that has the focus


def clock_note(game: Game) -> str:
    return f"{game.id} {len(game.log)} {game.clock.elapsed_ms}"


def write_clock_note(folder: Path, note: str) -> None:
    with suppress(OSError):  # the next move will tell of the trouble
        (folder / _FILE_NAME).write_text(note, "ascii")


def catch_up_clock(folder: Path, game: Game) -> None:
    """For a game fresh from the store, whose window may have been killed since its last move."""
    with suppress(OSError, ValueError):
        game_id, events, noted_ms = map(int, (folder / _FILE_NAME).read_text("ascii").split())
        if (game_id, events) == (game.id, len(game.log)):
            game.clock.catch_up(noted_ms)
