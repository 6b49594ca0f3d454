"""Statistics and History."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection

from solitaire.common.timers import Action
from solitaire.features.parts import Parts
from solitaire.features.play.balance import vegas_balance
from solitaire.features.play.new_games import NewGames
from solitaire.features.progress import statistics
from solitaire.features.progress.history import PastGame, list_games
from solitaire.features.progress.history_dialog import BATCH, HistoryDialog
from solitaire.features.progress.rating.matches import RatingProgress, rate_games
from solitaire.features.progress.rating.panel import RatingPanel
from solitaire.features.progress.rating.queries import EndedGame, ended_games, write_strengths
from solitaire.features.progress.statistics_dialog import Figures, StatisticsDialog
from solitaire.features.saving.words import lag_text
from solitaire.klondike.game import Game
from solitaire.store.database import Database
from solitaire.store.games import count_games
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.words.catalogue import _
from solitaire.worker.jobs import Handle, Worker


def open_statistics(parts: Parts) -> None:
    database, rules = parts.database, parts.current.game.rules
    rate = partial(fill_in_rating, database, parts.worker)

    def figures(db: Connection, scope: statistics.AnyRules = rules) -> Figures:
        streak = statistics.daily_streak(db, date.today())
        return Figures(statistics.statistics(db, scope), streak, vegas_balance(db))

    def read(scope: statistics.AnyRules, show: Callable[[Figures], None]) -> None:
        database.read(partial(figures, scope=scope), show)

    def ask_to_reset(refresh: Callable[[], object]) -> None:
        def reset() -> None:
            database.write(
                "reset",
                statistics.reset,
                lambda _none: parts.store_changed.emit(),
                is_repeatable=False,
            )
            refresh()

        text = _(
            "This clears your totals, streaks, records, rating and Vegas balance. You keep your "
            "history and your crowns."
        )
        parts.screen.open(Message(_("Reset your statistics?"), text, (_("Reset"), reset)))

    parts.open_after(
        figures,
        lambda first: StatisticsDialog(
            first, read, rate, rules, ask_to_reset, lag_text(database.trouble)
        ),
    )


def open_history(parts: Parts, new_games: NewGames, review: Callable[[Game], None]) -> None:
    def read(first: int, then: Callable[[list[PastGame]], None]) -> None:
        parts.database.read(partial(list_games, first=first, count=BATCH), then)

    parts.open_after(
        lambda db: (count_games(db), list_games(db, 0, BATCH)),
        lambda found: HistoryDialog(
            *found,
            read,
            lag_text(parts.database.trouble),
            review=partial(new_games.with_game, review),
            replay=partial(new_games.with_game, new_games.try_again),
            resume=new_games.continue_game,
        ),
    )


def fill_in_rating(database: Database, worker: Worker, panel: RatingPanel) -> Action:
    """Start to work out the panel's rating, and return a function that stops the work."""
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
