"""Statistics and History."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from solitaire.commands import Command
from solitaire.features import Parts
from solitaire.features.play.new_games import NewGames
from solitaire.klondike.game import Game
from solitaire.storage import statistics
from solitaire.storage.history import PastGame, count_games, list_games
from solitaire.text.catalogue import _
from solitaire.text.saving import lag_text
from solitaire.widgets.dialog import Message

if TYPE_CHECKING:
    from solitaire.dialogs.statistics import Figures


def wire(parts: Parts, new_games: NewGames, review: Callable[[Game], None]) -> None:
    parts.commands.bind(Command.STATISTICS, partial(_open_statistics, parts))
    parts.commands.bind(Command.HISTORY, partial(_open_history, parts, new_games, review))


def _open_statistics(parts: Parts) -> None:
    from solitaire.dialogs.statistics import Figures, StatisticsDialog
    from solitaire.features.statistics.ratings import fill_in_rating

    database, rules = parts.database, parts.current.game.rules
    rate = partial(fill_in_rating, database, parts.worker)

    def figures(db: Connection, scope: statistics.AnyRules = rules) -> Figures:
        streak = statistics.daily_streak(db, date.today())
        return Figures(statistics.statistics(db, scope), streak, statistics.vegas_balance(db))

    def read(scope: statistics.AnyRules, show: Callable[["Figures"], None]) -> None:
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


def _open_history(parts: Parts, new_games: NewGames, review: Callable[[Game], None]) -> None:
    from solitaire.dialogs.history import BATCH, HistoryDialog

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
