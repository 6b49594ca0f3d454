"""Keeps the status bar up to date with the game, the clock, the coach and the store."""

from collections.abc import Iterator

from solitaire.current_game import CurrentGame
from solitaire.features.play.balance import VegasBalance
from solitaire.klondike.facts import GameFacts
from solitaire.klondike.rules import Scoring
from solitaire.solver.verdict import Verdict
from solitaire.storage.faults import Trouble
from solitaire.text.catalogue import _, number, pgettext
from solitaire.text.dates import deal_origin
from solitaire.text.figures import dollars, duration, score_text
from solitaire.text.refusals import trouble_text
from solitaire.view.status_bar import Reading, StatusBar
from solitaire.view.turn_animator import TurnAnimator


class StatusReadout:
    def __init__(
        self, current: CurrentGame, bar: StatusBar, animator: TurnAnimator, balance: VegasBalance
    ) -> None:
        self._current, self._bar, self._animator, self._balance = current, bar, animator, balance
        self._trouble: Trouble | None = None
        self._verdict: Verdict | None = None
        self._shows_verdict = False
        current.on_new_position(self.show)
        animator.progressed.connect(self.show)
        balance.changed.connect(self.show)
        current.facts_changed.connect(self.show)
        current.clock_ticked.connect(self.show)

    def show_trouble(self, trouble: Trouble | None) -> None:
        self._trouble = trouble
        self.show()

    def show_verdict(self, verdict: Verdict | None, visible: bool) -> None:
        """With no verdict, the search is still on."""
        self._verdict, self._shows_verdict = verdict, visible
        self.show()

    def show(self) -> None:
        game = self._current.game
        if self._trouble:
            self._bar.show([trouble_text(self._trouble)], "bad", [*self._readings()])
        else:
            self._bar.show(_title(game.deal.number, game.facts), "muted", [*self._readings()])

    def _readings(self) -> Iterator[Reading]:
        game = self._current.game
        if self._shows_verdict:
            yield _verdict_reading(self._verdict)
        # The figures follow the cards as they are shown, not the game that is ahead of them.
        made = self._animator.moves_shown
        position, score = game.snapshots[made].position, game.score_after(made)
        yield Reading(pgettext("status bar, before 1 or 3", "Draw"), str(game.rules.draw))
        yield Reading(_("Stock"), str(len(position.stock)), "00")
        if position.redeals_left is not None:
            # Translators: how many more times the waste may be turned over.
            yield Reading(_("Passes left"), number(position.redeals_left))
        yield Reading(_("Moves"), number(made), "000", is_minor=True)
        if game.facts.timed:
            is_minor = game.rules.scoring is Scoring.VEGAS
            yield Reading(_("Time"), duration(game.seconds), "00:00", is_minor=is_minor)
        if game.facts.cumulative:
            behind = 0 if game.facts.assisted else game.score - score
            # Translators: one Vegas deal's result. Keep it short.
            yield Reading(_("This hand"), dollars(score), "-$00")
            yield Reading(_("Balance"), dollars(self._balance.total - behind), "-$000")
        elif game.rules.scoring is not Scoring.NONE:
            yield Reading(_("Score"), score_text(score, game.rules), "0,000")


def _title(deal_number: int | None, facts: GameFacts) -> list[str]:
    parts = [
        _("Deal {number}", number=deal_number) if deal_number else _("Custom deal"),
        _("Assisted") if facts.assisted else "",
        deal_origin(facts.daily, facts.difficulty),
    ]
    return [*filter(None, parts)]


def _verdict_reading(verdict: Verdict | None) -> Reading:
    text, tone = {
        None: (_("Checking…"), "muted"),
        Verdict.WINNABLE: (pgettext("verdict", "Winnable"), "good"),
        Verdict.UNWINNABLE: (pgettext("verdict", "Lost"), "bad"),
        Verdict.UNKNOWN: (pgettext("verdict", "Not sure"), "gold"),
    }[verdict]
    return Reading("", text, _("Checking…"), tone)
