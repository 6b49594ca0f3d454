"""Puts games on the table: new, daily, opened, restarted and resumed."""

from contextlib import suppress
from datetime import date
from functools import partial

from solitaire.current_game import Arrival, CurrentGame
from solitaire.dealing.dealer import Dealer
from solitaire.dealing.grades import Difficulty
from solitaire.dealing.pool import finding_a_deal
from solitaire.features.awaited_job import AwaitedJob
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.options import CurrentOptions
from solitaire.storage.faults import ClaimedError, UnreadableGameError
from solitaire.storage.game_store import GameStore
from solitaire.text.catalogue import _
from solitaire.widgets.notice import Notice


class NewGames:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        dealer: Dealer,
        store: GameStore,
        search: AwaitedJob,
        notice: Notice,
    ) -> None:
        self._current, self._options, self._dealer, self._store = current, options, dealer, store
        self._search, self._notice = search, notice
        self._opened: Game | None = None
        current.game_replaced.connect(lambda _arrival, _left: search.cancel())

    def new_game(self) -> None:
        if game := self._dealer.next_in_hand():
            self._current.start(game)
            return
        options = self._options.values
        self._search.start(
            _("Finding a deal that can be won…"),
            finding_a_deal(options.rules, Difficulty(options.deal_kind)),
            partial(self._deal, rules=options.rules, difficulty=options.deal_kind),
        )

    def daily_game(self, day: date) -> None:
        from solitaire.dealing.daily import daily_deal

        rules = self._options.values.rules
        deal = partial(
            self._deal, rules=rules, difficulty=Difficulty.MEDIUM.value, daily=day.isoformat()
        )
        self._search.start(_("Finding the daily deal…"), partial(daily_deal, day, rules), deal)

    def redeal(self) -> None:
        """The same kind of game as the one on the table, under the options as they are now."""
        game = self._current.game
        if game.facts.daily:
            self.daily_game(date.fromisoformat(game.facts.daily))
        elif game is self._opened:
            self.open(Record(game.deal, self._options.values.rules))
        else:
            self.new_game()

    def restart(self) -> None:
        self.replay(self._current.game)

    def replay(self, game: Game) -> None:
        """The same deal under the same rules."""
        record = Record(game.deal, game.rules)
        again = self._dealer.of_record(
            record, difficulty=game.facts.difficulty, daily=game.facts.daily
        )
        self._current.start(again)

    def open(self, record: Record) -> None:
        self._opened = self._dealer.of_record(record)
        self._current.start(self._opened)

    def resume(self, game_id: int) -> None:
        if game_id == self._current.game.facts.id:
            return
        try:
            game = self._store.take_up(game_id)
        except ClaimedError:
            self._notice.warn(_("That game is open in another window."))
        except UnreadableGameError:
            self._notice.warn(_("The stored game is damaged."))
        else:
            self._current.start(game, Arrival.RESUMED)

    def resume_in_place_of(self, stopgap: Game) -> None:
        """The launch could not read the store. Its game comes back, unless another has begun."""
        is_untouched = self._current.game is stopgap and stopgap.facts.is_untouched
        with suppress(UnreadableGameError):
            if is_untouched and (game := self._store.take_up_latest()):
                self._current.start(game, Arrival.RESUMED)

    def _deal(
        self,
        number: int | None,
        rules: Rules,
        difficulty: str | None = None,
        daily: str | None = None,
    ) -> None:
        if number:
            record = Record(numbered_deal(number), rules)
            self._current.start(self._dealer.of_record(record, difficulty=difficulty, daily=daily))
