"""The one gate before help. It says what showing something of a deal would cost the player."""

from collections.abc import Callable, Iterable
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.features.progress import statistics
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.notation import format_deal
from solitaire.klondike.standing import Result, Standing, standing, standing_if_won
from solitaire.klondike.terms import CHOSEN, ORDINARY, POSTED
from solitaire.solver.grading.daily import possible_daily_deals
from solitaire.store import games
from solitaire.store.database import Database
from solitaire.store.games import (
    SAME_DEAL,
    read_game,
)


class Stakes(NamedTuple):
    lowers_win_rate: bool
    crowns: set[date]  # the days whose crown could no longer be earned
    points: bool  # of a challenge
    banked: int | None  # what a Vegas game would count as

    @property
    def has_prize(self) -> bool:
        """Whether a crown or points are at stake, in which case the player is always asked."""
        return bool(self.crowns or self.points)


class _StoredDeal(NamedTuple):
    is_helped: bool
    tries: list[Game]  # those that are in play, or are a day's
    opened_on: list[tuple[int, date]]  # its number, with each day on which the player chose it
    crowns: set[date]


class Gate:
    def __init__(
        self, current: CurrentGame, database: Database, just_left: Callable[[], Game | None]
    ) -> None:
        self._current, self._database, self._just_left = current, database, just_left

    def check(self, game: Game, then: Callable[[Stakes | None], object]) -> None:
        """Call back with what help with the game's deal would cost, or with None if nothing."""

        def on_read(stored: _StoredDeal) -> None:
            # The store may be in trouble, and not have the game yet.
            if game.deal.number and game.origin.slot == ORDINARY:
                stored.opened_on.append((game.deal.number, date.today()))
            then(self._stakes(deal, stored._replace(tries=[*stored.tries, game])))

        deal = format_deal(game.deal)
        self._database.read(lambda db: _read(db, deal, statistics.crowned_days(db)), on_read)

    def find_at_stake(self, game_ids: Iterable[int], then: Callable[[set[int]], object]) -> None:
        """Call back with the ids of those games whose deal cannot be shown without a cost."""

        def read(db: Connection) -> dict[int, tuple[str, _StoredDeal]]:
            crowns = statistics.crowned_days(db)
            deals = {each: games.stored_row(db, each).get("deal", "") for each in game_ids}
            return {each: (deal, _read(db, deal, crowns)) for each, deal in deals.items()}

        self._database.read(
            read, lambda found: then({each for each in found if self._stakes(*found[each])})
        )

    def _stakes(self, deal: str, stored: _StoredDeal) -> Stakes | None:
        """The difference that help would make to any try at the deal, if that try were won."""
        just_left = self._just_left()
        in_window = filter(None, (*self._current.in_slots.values(), just_left))
        own = [game for game in in_window if format_deal(game.deal) == deal]
        tries = {game.id: game for game in (*stored.tries, *own)}.values()
        if stored.is_helped or any(standing(game).is_helped for game in tries):
            return None

        costs: list[Standing] = []
        for game in tries:
            alone, helped = (standing_if_won(game, with_help=each) for each in (False, True))
            can_be_won = game is just_left or not standing(game).is_left
            differs = alone.counts_as != helped.counts_as or alone.is_later_win
            if can_be_won and differs and helped.is_assisted:
                costs.append(helped)

        days = {
            game.origin.day for game in tries if game.origin.day and game.origin.terms.earns_crown
        }
        # A friend may send a day's deal before the player has opened it.
        for number, opened_on in stored.opened_on:
            days |= {d for d in (opened_on, date.today()) if number in possible_daily_deals(d)}
        challenges = [standing(game) for game in tries if game.origin.terms.has_goal]
        stakes = Stakes(
            lowers_win_rate=any(cost.counts_as is Result.ASSISTED_WIN for cost in costs),
            crowns=days - stored.crowns,
            points=bool(challenges) and not any(each.earns_points for each in challenges),
            banked=costs[0].money if costs else None,
        )
        return stakes if costs or stakes.has_prize else None


def _read(db: Connection, deal: str, crowns: set[date]) -> _StoredDeal:
    tries, opened_on = games_at_stake(db, deal), days_chosen(db, deal)
    return _StoredDeal(games.is_helped(db, deal), tries, opened_on, crowns)


def games_at_stake(db: Connection, deal: str) -> list[Game]:
    """The deal's games that are in play, or are a daily deal or a challenge."""
    query = f"SELECT id FROM games WHERE {SAME_DEAL} AND (on_table OR day IS NOT NULL)"
    found = (read_game(db, game_id) for (game_id,) in db.execute(query, {"deal": deal}).fetchall())
    return [*filter(None, found)]


def days_chosen(db: Connection, deal: str) -> list[tuple[int, date]]:
    """The deal's number and the day, for each time that the player opened it by that number."""
    rows = db.execute(
        f"SELECT number, dealt_on FROM games WHERE {SAME_DEAL} AND kind IN {(CHOSEN, POSTED)}",
        {"deal": deal},
    )
    return [(int(number), date.fromisoformat(day)) for number, day in rows if number and day]
