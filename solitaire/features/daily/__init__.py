"""The daily deal, its calendar, and the mark that says today's is waiting."""

from collections.abc import Callable
from datetime import date
from functools import partial

from solitaire.commands import Command
from solitaire.current_game import Arrival
from solitaire.dealing.grades import Difficulty
from solitaire.features import GameKind, OpenDialog, Parts
from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.play.new_games import NewGames
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import DAILY, ORDINARY
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.storage.challenges import unfinished_try
from solitaire.storage.statistics import crowned_days, daily_streak
from solitaire.text.catalogue import _
from solitaire.text.dates import long_date
from solitaire.widgets.dialog import Dialog, Message
from solitaire.widgets.modal import Modal


def wire(parts: Parts, new_games: NewGames, play_challenge: Callable[[date, str], None]) -> None:
    daily, usual = DailyDeals(parts, new_games, play_challenge), parts.kinds[ORDINARY]
    parts.commands.bind(Command.DAILY_DEAL, lambda: daily.play(date.today()))
    parts.commands.bind(Command.CALENDAR, daily.open_calendar)

    def win_dialog(game: Game, open_dialog: OpenDialog) -> None:
        usual.win_dialog(game, partial(daily.offer_next_day, game, open_dialog))

    parts.kinds[DAILY] = GameKind(usual.title, win_dialog, daily.redeal)


class DailyDeals:
    def __init__(
        self, parts: Parts, new_games: NewGames, play_challenge: Callable[[date, str], None]
    ) -> None:
        self._new_games, self._play_challenge, self._timers = (
            new_games,
            play_challenge,
            parts.timers,
        )
        self._current, self._options, self._dealer = parts.current, parts.options, parts.dealer
        self._read, self._open_after = parts.database.read, parts.open_after
        self._open, self._notice = parts.screen.open, parts.screen.notice
        self._bar = parts.screen.menu_bar
        self._search = AwaitedJob(parts.worker, self._notice)
        self._marked_for: object = None
        parts.current.game_replaced.connect(lambda _arrival, _left: self._search.cancel())
        # The date is looked at whenever the game is awake anyway.
        parts.current.needs_saving.connect(lambda _game: self._mark_if_due())
        parts.current.clock_ticked.connect(self._mark_if_due)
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

    def open_calendar(self) -> None:
        from solitaire.dialogs.calendar import CalendarDialog
        from solitaire.storage.challenges import Marks, crown_rules, marks

        def play(day: date, task: str) -> None:
            if task == DAILY:
                self.play(day)
            else:
                self._play_challenge(day, task)

        def calendar(found: tuple[int, Marks, dict[date, Rules]]) -> Modal:
            def rules_of(day: date) -> Rules:
                game = self._in_progress(day)
                return crowns.get(day, game.rules if game else self._options.values.rules)

            streak, marked, crowns = found
            return CalendarDialog(today, streak, marked, rules_of, play, self._open, self._timers)

        today = date.today()
        self._open_after(lambda db: (daily_streak(db, today), marks(db), crown_rules(db)), calendar)

    def offer_next_day(self, won: Game, open_dialog: OpenDialog, dialog: Modal) -> None:
        """Open the dialog of a win, with a way to a day that has no crown yet."""
        from solitaire.challenges.badges import next_open
        from solitaire.storage.challenges import Marks, TaskState, marks

        def show(found: Marks) -> None:
            day = won.origin.day or date.today()
            following = next_open(
                found | {(day, DAILY): TaskState.EARNED}, [DAILY], day, date.today()
            )
            if following and isinstance(dialog, Dialog):
                play = dialog.closing(partial(self.play, following[0]))
                button, row = dialog.add_button(_("Next open day"), play), dialog.footer.children
                row.remove(button)
                row.insert(1, button)
            open_dialog(dialog)

        self._read(marks, show)

    def _in_progress(self, day: date) -> Game | None:
        """That day's game, if it is in its slot and worth going on with."""
        game = self._current.in_slots.get(DAILY)
        return game if game and game.origin.day == day and self._is_worth_resuming(game) else None

    def _is_worth_resuming(self, game: Game) -> bool:
        has_old_rules = game.is_untouched and game.rules != self._options.values.rules
        return not (game.is_won or has_old_rules)

    @property
    def _day_on_table(self) -> date | None:
        origin = self._current.game.origin
        return origin.day if origin.kind == DAILY else None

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
            is_waiting = date.today() not in {*crowns, self._day_on_table}
            meaning = _("today's deal is waiting") if is_waiting else None
            self._bar.button_of(Command.CALENDAR).mark(meaning)

        self._read(crowned_days, show)

    def _mark_if_due(self) -> None:
        if (state := (date.today(), self._day_on_table)) != self._marked_for:
            self._marked_for = state
            self._mark()
