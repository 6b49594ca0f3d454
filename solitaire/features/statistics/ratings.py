"""Has the worker rate the stored games, and keeps what it learns of their deals."""

from functools import partial

from solitaire.dialogs.rating import RatingPanel
from solitaire.rating.jobs import RatingProgress, rate_games
from solitaire.storage.database import Database
from solitaire.storage.ratings import EndedGame, ended_games, write_strengths
from solitaire.timers import Action
from solitaire.worker.jobs import Handle, Worker


def fill_in_rating(database: Database, worker: Worker, panel: RatingPanel) -> Action:
    """Returns the way to stop."""
    draw, is_stopped = panel.cards_drawn, False
    handle: Handle | None = None

    def on_read(games: list[EndedGame]) -> None:
        nonlocal handle
        if is_stopped:
            return
        if not games:
            panel.show(None, [])
            return
        handle = worker.submit(
            partial(rate_games, games, draw),
            lambda found: panel.show(*found),
            panel.show_failure,
            on_progress=on_progress,
        )

    def on_progress(progress: RatingProgress) -> None:
        panel.show_progress(progress.share, progress.rating)
        if not database.trouble:
            write = partial(write_strengths, draw=draw, strengths=progress.strengths)
            database.write(("strengths", draw, *progress.strengths), write)

    def stop() -> None:
        nonlocal is_stopped
        is_stopped = True
        if handle:
            handle.cancel()

    panel.show_progress(0)
    database.read(partial(ended_games, draw=draw), on_read)
    return stop
