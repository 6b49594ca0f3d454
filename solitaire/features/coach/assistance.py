"""What help costs. It belongs to the deal, in every game and every window."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from solitaire.commands import Command
from solitaire.current_game import CurrentGame
from solitaire.features import OpenDialog
from solitaire.klondike.game import Game
from solitaire.klondike.notation import format_deal
from solitaire.klondike.play_log import CHALLENGE, DAILY, ORDINARY, EventKind
from solitaire.klondike.standing import Result, standing, standing_if_won
from solitaire.options import CurrentOptions
from solitaire.storage import games, statistics
from solitaire.storage.database import Database

if TYPE_CHECKING:
    from solitaire.dialogs.assistance import Stakes


class _Stored(NamedTuple):
    """What the store knows that bears on a deal."""

    is_helped: bool
    games: list[Game]
    crowns: set[date]
    winning_streak: int
    daily_streak: int


class Assistance:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        database: Database,
        open_dialog: OpenDialog,
    ) -> None:
        self._current, self._options = current, options
        self._database, self._open = database, open_dialog
        self._asking: object = None

    def ask(self, command: Command, game: Game, then: Callable[[], None]) -> None:
        """Give help with the game's deal, once the player has agreed to what it costs."""

        def agree(asks_again: bool = True) -> None:
            if not asks_again:
                self._options.change(ask_before_help=False)
            self.give(game, EventKind.REVIEW if command is Command.REVIEW else EventKind.COACH)
            then()

        def on_read(stored: _Stored) -> None:
            from solitaire.dialogs.assistance import AssistanceDialog

            if self._asking is not on_read or self._current.game is not on_table:
                return  # the player has gone on while the store was slow
            if stakes := self._stakes(game, stored):
                self._open(AssistanceDialog(command, stakes, agree))
            else:
                agree()

        self._asking, on_table = on_read, self._current.game
        if standing(game).is_helped or not self._options.values.ask_before_help:
            agree()
        else:
            self._database.read(partial(_read, game=game), on_read)

    def give(self, game: Game, kind: EventKind) -> None:
        for each in self._own_games_of(game):
            self._current.note(
                each, kind if each is game else EventKind.REVIEW, each.score, len(each.log)
            )
        if not standing(game).is_helped:  # it is not one of this window's
            deal = format_deal(game.deal)
            self._database.write(("help", deal), partial(games.note_help, deal=deal))

    def is_only_ordinary(self, game: Game) -> bool:
        """Whether its deal is neither today's nor that of another kind of game in this window."""
        slots = {each.origin.slot for each in (game, *self._own_games_of(game))}
        return slots == {ORDINARY} and not _is_todays_deal(game)

    def _own_games_of(self, game: Game) -> list[Game]:
        deal = format_deal(game.deal)
        return [each for each in self._current.in_slots.values() if format_deal(each.deal) == deal]

    def _stakes(self, game: Game, stored: _Stored) -> "Stakes | None":
        """The difference that help would make to any game of the deal, if that were won."""
        from solitaire.dialogs.assistance import Stakes

        tries = {
            each.id: each for each in (*stored.games, game, *self._own_games_of(game))
        }.values()
        days = {each.origin.day for each in tries if each.origin.kind == DAILY}
        days = days.union([date.today()] * _is_todays_deal(game)) - stored.crowns
        has_points = any(each.origin.kind == CHALLENGE for each in tries)
        costs = [
            (alone, helped)
            for each in tries
            if not standing(each).is_left
            for alone, helped in [[standing_if_won(each, with_help=h) for h in (False, True)]]
            if (alone.counts_as, alone.is_later_win) != (helped.counts_as, helped.is_later_win)
        ]
        if stored.is_helped or not (costs or days or has_points):
            return None
        ends_streak = any(helped.counts_as is Result.ASSISTED_WIN for _alone, helped in costs)
        return Stakes(
            winning_streak=stored.winning_streak * ends_streak,
            crown=bool(days),
            is_todays=date.today() in days,
            daily_streak=stored.daily_streak * (date.today() in days),
            banked=next((helped.money for _alone, helped in costs), None),
        )


def _is_todays_deal(game: Game) -> bool:
    """A friend may send it before the player has opened it."""
    from solitaire.dealing.daily import possible_daily_deals

    return game.deal.number in possible_daily_deals(date.today())


def _read(db: Connection, game: Game) -> _Stored:
    deal = format_deal(game.deal)
    return _Stored(
        games.is_helped(db, deal),
        games.games_at_stake(db, deal),
        statistics.crowned_days(db),
        max(statistics.statistics(db, game.rules).current_streak, 0),
        statistics.daily_streak(db, date.today()),
    )
