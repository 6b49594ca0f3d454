"""Makes games under the player's options."""

from datetime import date

from solitaire.common.timers import Timers
from solitaire.features.play.pool import DealPool
from solitaire.klondike.deals import numbered_deal, random_deal_number
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import Origin
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.terms import CHOSEN, NEW, POSTED
from solitaire.options import RANDOM_DEALS, CurrentOptions
from solitaire.solver.grading.grades import Difficulty


class Dealer:
    def __init__(self, options: CurrentOptions, pool: DealPool, timers: Timers) -> None:
        self._options, self._pool, self._timers = options, pool, timers

    def deal(
        self,
        record: Record,
        kind: str = CHOSEN,
        difficulty: str | None = None,
        day: date | None = None,
    ) -> Game:
        options = self._options.values
        deal, rules, moves = record
        if kind == CHOSEN and (moves or not deal.is_fresh):
            kind = POSTED
        # House rules change the odds, so their money stays out of the balance.
        cumulative = options.cumulative and rules == Rules(rules.draw, Scoring.VEGAS)
        origin = Origin(kind, deal, rules, options.timed, cumulative, difficulty, day, date.today())
        game = Game(origin, now=self._timers.now)
        return game.set_up(
            moves,
            send_safe_cards=options.send_safe_cards and deal.is_fresh,
            finishes_itself=options.finishes_itself,
        )

    def numbered(self, number: int, difficulty: str | None = None) -> Game:
        return self.deal(Record(numbered_deal(number), self._options.values.rules), NEW, difficulty)

    def random(self) -> Game:
        return self.numbered(random_deal_number())

    def next_in_hand(self) -> Game | None:
        """A deal of the kind that the options ask for, unless that takes a search."""
        options = self._options.values
        if options.deal_kind == RANDOM_DEALS:
            return self.random()
        number = self._pool.take(options.rules, Difficulty(options.deal_kind))
        return self.numbered(number, options.deal_kind) if number else None
