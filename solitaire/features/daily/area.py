"""Puts a day's deal on the table, and opens the Today page."""

from collections.abc import Callable
from datetime import date
from functools import partial

from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.challenges.queries import unfinished_try
from solitaire.features.daily.page import TodayPage
from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.dealer import Dealer
from solitaire.features.play.game_kind import GameKind
from solitaire.features.play.new_games import NewGames
from solitaire.features.progress.statistics import crowned_days
from solitaire.klondike.current_game import Arrival
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.daily import daily_deal
from solitaire.solver.grading.grades import Difficulty
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.dates import long_date


class DailyArea(GameKind):
    def __init__(
        self,
        parts: Parts,
        new_games: NewGames,
        dealer: Dealer,
        ordinary: GameKind,
        play_task: Callable[[date, str], None],
    ) -> None:
        self._new_games, self._dealer, self._ordinary = new_games, dealer, ordinary
        self._parts, self._play_task = parts, play_task
        self._current, self._options = parts.current, parts.options
        self._read = parts.database.read
        self._open, self._notice = parts.screen.open, parts.screen.notice
        self._search = AwaitedJob(parts.worker, self._notice)
        parts.current.game_replaced.connect(lambda _arrival, _left: self._search.cancel())

    def show_ending(self, game: Game, open_dialog: OpenDialog) -> None:
        self._ordinary.show_ending(game, open_dialog)

    def play(self, day: date) -> None:
        def deal_unless_won(crowns: set[date]) -> None:
            if day in crowns:
                text = _("You already won the daily deal for {date}.", date=long_date(day))
                again = (_("Try again"), partial(self._deal, day))
                self._open(Message(_("You already have this crown"), text, again))
            else:
                self._deal(day)

        def resume_or_deal(game_id: int | None) -> None:
            if game_id:
                self._new_games.with_game(resume, game_id, claim=True)
            else:
                self._read(crowned_days, deal_unless_won)

        def resume(game: Game) -> None:
            if self._is_worth_resuming(game):
                self._current.start(game, Arrival.RESUMED)
            else:
                resume_or_deal(None)

        if not (game := self._in_progress(day)):
            self._read(partial(unfinished_try, day=day, task=DAILY), resume_or_deal)
        elif game is self._current.game:
            self._notice.say(_("You are already playing that day's deal."))
        else:
            self._current.start(game, Arrival.RESUMED)

    def redeal(self, game: Game) -> None:
        self._deal(game.origin.day or date.today())

    def open_today(self) -> None:
        def rules_of(day: date) -> Rules:
            game = self._in_progress(day)
            return game.rules if game else self._rules

        self._open(TodayPage(self._parts, rules_of, self._play_task))

    @property
    def _rules(self) -> Rules:
        """A day's deal is the same contest for everyone."""
        return self._options.values.rules.without_house_rules

    def _in_progress(self, day: date) -> Game | None:
        """That day's game, if it is in its slot and worth going on with."""
        game = self._current.in_slots.get(DAILY)
        return game if game and game.origin.day == day and self._is_worth_resuming(game) else None

    def _is_worth_resuming(self, game: Game) -> bool:
        has_old_rules = game.is_untouched and game.rules != self._rules
        return not (game.is_won or has_old_rules)

    def _deal(self, day: date) -> None:
        def start(number: int | None) -> None:
            if number:
                record = Record(numbered_deal(number), rules)
                self._current.start(self._dealer.deal(record, DAILY, Difficulty.MEDIUM.value, day))

        rules = self._rules
        self._search.start(_("Finding the daily deal…"), partial(daily_deal, day, rules), start)
