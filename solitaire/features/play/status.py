"""Keeps the status bar up to date with the game, the clock, the coach and the store."""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import Result, standing
from solitaire.signals import Signal
from solitaire.solver.verdict import Verdict
from solitaire.storage.database import Database
from solitaire.storage.faults import Trouble
from solitaire.storage.game_store import GameStore
from solitaire.storage.statistics import vegas_balance
from solitaire.text.catalogue import _, number, pgettext
from solitaire.text.dates import deal_origin
from solitaire.text.figures import dollars, duration, score_text
from solitaire.text.saving import trouble_text
from solitaire.view.status_bar import Reading, StatusBar
from solitaire.view.turn_animator import TurnAnimator


class VegasBalance:
    """The store's sum, with the games that it may not have yet counted from memory."""

    def __init__(self, current: CurrentGame, store: GameStore, database: Database) -> None:
        self.changed = Signal[[]]()
        self._current, self._store, self._read = current, store, database.read
        self._stored, self._in_memory = 0, [current.game]
        current.game_replaced.connect(lambda _arrival, _left: self.read())

    @property
    def total(self) -> int:
        return self._stored + sum(standing(game).money or 0 for game in self._in_memory)

    @property
    def text(self) -> str:
        """Nothing, for a game that is not part of it."""
        game = self._current.game
        if standing(game).money is None:
            return ""
        hand, balance = dollars(game.score), dollars(self.total)
        return _("This game: {hand}. Balance: {balance}.", hand=hand, balance=balance)

    def read(self) -> None:
        def on_read(stored: int) -> None:
            self._stored, self._in_memory = stored, [*games.values()]
            self.changed.emit()

        games = self._store.unsaved | {self._current.game.id: self._current.game}
        if self._current.game.origin.cumulative:
            self._read(partial(vegas_balance, apart_from=[*games]), on_read)


class StatusReadout:
    def __init__(
        self,
        current: CurrentGame,
        bar: StatusBar,
        animator: TurnAnimator,
        balance: VegasBalance,
        title: Callable[[Game], list[str]],
    ) -> None:
        self._current, self._bar, self._animator, self._balance = current, bar, animator, balance
        self._title, self._title_parts = title, list[str]()
        # In place of the usual ones, given the moves that have been shown.
        self.readings_by_slot: dict[str, Callable[[Game, int], Iterator[Reading]]] = {}
        self._trouble: Trouble | None = None
        self._verdict: Verdict | None = None
        self._shows_verdict = False
        current.on_new_position(self.show)
        animator.progressed.connect(self._show_readings)
        balance.changed.connect(self.show)
        current.standing_changed.connect(self.show)
        current.clock_ticked.connect(self._show_readings)

    def show_trouble(self, trouble: Trouble | None) -> None:
        self._trouble = trouble
        self.show()

    def show_verdict(self, verdict: Verdict | None, visible: bool) -> None:
        """With no verdict, the search is still on."""
        self._verdict, self._shows_verdict = verdict, visible
        self.show()

    def show(self) -> None:
        self._title_parts = self._title(self._current.game)
        self._show_readings()

    def _show_readings(self) -> None:
        if self._trouble:
            self._bar.show([trouble_text(self._trouble)], "bad", [*self._readings()])
        else:
            self._bar.show(self._title_parts, "muted", [*self._readings()])

    def _readings(self) -> Iterator[Reading]:
        game = self._current.game
        if self._shows_verdict:
            yield _verdict_reading(self._verdict)
        # The figures follow the cards as they are shown, not the game that is ahead of them.
        made = self._animator.moves_shown
        if readings := self.readings_by_slot.get(game.origin.slot):
            yield from readings(game, made)
            return
        position, score = game.snapshots[made].position, game.score_after(made)
        yield Reading(pgettext("status bar, before 1 or 3", "Draw"), str(game.rules.draw))
        yield Reading(_("Deck"), str(len(position.stock)), "00")
        if position.redeals_left is not None:
            # Translators: how many more times the deck may be turned over.
            yield Reading(_("Redeals left"), number(position.redeals_left))
        yield Reading(_("Moves"), number(made), "000", is_minor=True)
        if game.origin.timed:
            is_minor = game.rules.scoring is Scoring.VEGAS
            yield Reading(_("Time"), duration(game.seconds), "00:00", is_minor=is_minor)
        if game.origin.cumulative and (now := standing(game)).money is not None:
            behind = 0 if now.is_assisted else game.score - score
            # Translators: the result of one Vegas game. Keep it short.
            yield Reading(_("This game"), dollars(score), "-$00")
            yield Reading(_("Balance"), dollars(self._balance.total - behind), "-$000")
        elif game.rules.scoring is not Scoring.NONE:
            yield Reading(_("Score"), score_text(score, game.rules), "0,000")


def deal_title(game: Game) -> list[str]:
    now, deal_number = standing(game), game.deal.number
    parts = [
        # Translators: a later try at a deal, which changes no statistics.
        pgettext("a later try", "Practice") if now.is_practice else "",
        _("With help") if now.is_helped and now.result is not Result.WON else "",
        deal_origin(game.origin.day, game.origin.difficulty),
        # Translators: a noun: the deal with this number.
        _("Deal {number}", number=deal_number) if deal_number else _("Custom deal"),
    ]
    return [*filter(None, parts)]


def _verdict_reading(verdict: Verdict | None) -> Reading:
    text, tone = {
        None: (_("Checking…"), "muted"),
        Verdict.WINNABLE: (pgettext("verdict", "Can be won"), "good"),
        Verdict.UNWINNABLE: (pgettext("verdict", "Cannot be won"), "bad"),
        Verdict.UNKNOWN: (pgettext("verdict", "Not sure"), "gold"),
    }[verdict]
    return Reading("", text, _("Checking…"), tone)
