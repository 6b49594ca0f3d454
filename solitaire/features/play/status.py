"""Keeps the status bar up to date with the game, the clock, the coach and the store."""

from collections.abc import Callable, Iterator

from solitaire.features.play.balance import VegasBalance
from solitaire.features.play.game_kind import GameKind
from solitaire.features.saving.words import trouble_text
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.options import CurrentOptions
from solitaire.solver.verdict import Verdict
from solitaire.store.faults import Trouble
from solitaire.ui.status_bar import Reading, StatusBar
from solitaire.ui.table.turn_animator import TurnAnimator
from solitaire.ui.words.catalogue import _, pgettext


class StatusReadout:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        bar: StatusBar,
        animator: TurnAnimator,
        balance: VegasBalance,
        kind_of: Callable[[Game], GameKind],
    ) -> None:
        self._current, self._bar, self._animator, self._balance = current, bar, animator, balance
        self._kind_of = kind_of
        self._title_parts: list[str] = []
        self._options = options
        self._trouble: Trouble | None = None
        self._news = ""
        self._verdict: Verdict | None = None
        self._shows_verdict = False
        current.on_new_position(self.show)
        animator.progressed.connect(self._show_readings)
        balance.changed.connect(self.show)
        options.changed.connect(lambda _before, _after: self._show_readings())
        current.standing_changed.connect(self.show)
        current.clock_ticked.connect(self._show_readings)

    def show_trouble(self, trouble: Trouble | None) -> None:
        self._trouble = trouble
        self.show()

    def show_news(self, text: str) -> None:
        """In place of the title, until it is taken back with an empty text."""
        self._news = text
        self.show()

    def show_verdict(self, verdict: Verdict | None, visible: bool) -> None:
        """With no verdict, the search is still on."""
        self._verdict, self._shows_verdict = verdict, visible
        self.show()

    def show(self) -> None:
        self._title_parts = self._kind_of(self._current.game).title(self._current.game)
        self._show_readings()

    def _show_readings(self) -> None:
        if self._trouble:
            self._bar.show([trouble_text(self._trouble)], "bad", [*self._readings()])
        elif self._news:
            self._bar.show([self._news], "gold", [*self._readings()])
        else:
            self._bar.show(self._title_parts, "muted", [*self._readings()])

    def _readings(self) -> Iterator[Reading]:
        game = self._current.game
        if self._shows_verdict:
            yield _verdict_reading(self._verdict)
        # The figures follow the cards as they are shown, not the game that is ahead of them.
        made = self._animator.moves_shown
        for reading in self._kind_of(game).readings(game, made, self._balance):
            if not (reading.is_competitive and self._options.values.relaxed):
                yield reading


def _verdict_reading(verdict: Verdict | None) -> Reading:
    text, tone = {
        None: (_("Checking…"), "muted"),
        Verdict.WINNABLE: (pgettext("verdict", "Can be won"), "good"),
        Verdict.UNWINNABLE: (pgettext("verdict", "Cannot be won"), "bad"),
        Verdict.UNKNOWN: (pgettext("verdict", "Not sure"), "gold"),
    }[verdict]
    return Reading("", text, _("Checking…"), tone)
