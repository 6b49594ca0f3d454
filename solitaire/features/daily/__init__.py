"""The daily deal, its calendar, and the mark that says today's is waiting."""

from datetime import date
from functools import partial

from solitaire.commands import Command
from solitaire.current_game import Arrival
from solitaire.dealing.grades import Difficulty
from solitaire.features import GameKind, Parts
from solitaire.features.awaited_job import AwaitedJob
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import DAILY, ORDINARY
from solitaire.klondike.record import Record
from solitaire.storage.statistics import crowned_days, daily_streak
from solitaire.text.catalogue import _
from solitaire.text.dates import long_date
from solitaire.widgets.dialog import Message


def wire(parts: Parts) -> None:
    daily = DailyDeals(parts)
    parts.commands.bind(Command.DAILY_DEAL, lambda: daily.play(date.today()))
    parts.commands.bind(Command.CALENDAR, daily.open_calendar)
    usual = parts.kinds[ORDINARY]
    parts.kinds[DAILY] = GameKind(usual.title, usual.win_dialog, daily.redeal)


class DailyDeals:
    def __init__(self, parts: Parts) -> None:
        self._current, self._options, self._dealer = parts.current, parts.options, parts.dealer
        self._read, self._open_after = parts.database.read, parts.open_after
        self._open, self._notice = parts.screen.open, parts.screen.notice
        self._bar = parts.screen.menu_bar
        self._search = AwaitedJob(parts.worker, self._notice)
        self._marked_for: object = None
        parts.current.game_replaced.connect(lambda _arrival, _left: self._search.cancel())
        # The date is looked at whenever the game is awake anyway.
        parts.current.needs_saving.connect(lambda _game: self._mark_if_due())
        parts.store_changed.connect(self._mark)
        parts.language_changed.connect(self._mark)

    def play(self, day: date) -> None:
        def deal_unless_won(crowns: set[date]) -> None:
            if day in crowns:
                text = _("You already won the daily deal for {date}.", date=long_date(day))
                again = (_("Play again"), partial(self._deal, day))
                self._open(Message(_("You already have this crown"), text, again))
            else:
                self._deal(day)

        game = self._current.in_slots.get(DAILY)
        if not (game and game.origin.day == day and self._is_worth_going_on(game)):
            self._read(crowned_days, deal_unless_won)
        elif game is self._current.game:
            self._notice.say(_("You are already playing that day's deal."))
        else:
            self._current.start(game, Arrival.RESUMED)

    def redeal(self, game: Game) -> None:
        self._deal(game.origin.day or date.today())

    def open_calendar(self) -> None:
        from solitaire.dialogs.calendar import CalendarDialog

        today = date.today()
        self._open_after(
            lambda db: (daily_streak(db, today), crowned_days(db)),
            lambda found: CalendarDialog(today, *found, self.play),
        )

    def _is_worth_going_on(self, game: Game) -> bool:
        return game.rules == self._options.values.rules if game.is_untouched else not game.is_won

    def _deal(self, day: date) -> None:
        from solitaire.dealing.daily import daily_deal

        def start(number: int | None) -> None:
            if number:
                record = Record(numbered_deal(number), rules)
                self._current.start(self._dealer.deal(record, DAILY, Difficulty.MEDIUM.value, day))

        rules = self._options.values.rules
        self._search.start(_("Finding the daily deal…"), partial(daily_deal, day, rules), start)

    def _mark(self) -> None:
        def show(crowns: set[date]) -> None:
            is_waiting = date.today() not in {*crowns, self._current.game.origin.day}
            meaning = _("today's deal is waiting") if is_waiting else None
            self._bar.button_of(Command.CALENDAR).mark(meaning)

        self._read(crowned_days, show)

    def _mark_if_due(self) -> None:
        if (state := (date.today(), self._current.game.origin.day)) != self._marked_for:
            self._marked_for = state
            self._mark()
