"""Statistics."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from solitaire.common.timers import Action
from solitaire.features.progress.rating.panel import RatingPanel
from solitaire.features.progress.statistics import Scope, Statistics
from solitaire.features.progress.words import difficulty_rows, out_of, result_rows, win_rows
from solitaire.klondike.rules import Rules, Scoring
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.chart import Chart
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Figure, Label, heading, text_of
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.dates import short_date
from solitaire.ui.words.figures import dollars, draw_name, percent, scoring_name


class Figures(NamedTuple):
    statistics: Statistics
    daily_streak: int
    vegas_balance: int


def _section(title: str, rows: Iterable[tuple[str, str]]) -> Widget:
    lines: list[Widget] = [Figure(*row) for row in rows]
    return Column(heading(title), *(lines or [Label(_("None yet"), tone="muted")]), gap=1)


def _win_rate_chart(rates: list[float]) -> Chart:
    name = _("No finished games yet")
    if rates:
        first, last = percent(rates[0]), percent(rates[-1])
        name = _("Win rate over time: from {first} to {last}", first=first, last=last)
    return Chart(name, rates, {share: percent(share) for share in (0, 0.5, 1)}, 90)


class StatisticsDialog(Dialog):
    """`rate` starts to fill in a panel, and returns a function that stops it."""

    def __init__(
        self,
        first: Figures,
        read: Callable[[Scope, Callable[[Figures], None]], None],
        rate: Callable[[RatingPanel], Action],
        rules: Rules,
        reset: Callable[[Action], None],
        warning: str,
    ) -> None:
        super().__init__(_("Statistics"), 740, 468)
        self._read, self._rate = read, rate
        self._panels = [RatingPanel(1), RatingPanel(3)]
        self._ratings = Row(*self._panels, gap=20, even=True)
        self._stops: dict[RatingPanel, Action] = {}
        self.closed.connect(self._stop_rating)
        draws = {1: draw_name(1), 3: draw_name(3), None: pgettext("draws", "Both")}
        scorings = {s: scoring_name(s) for s in Scoring} | {None: pgettext("scoring", "All")}
        self._draw = Choice(pgettext("rule", "Draw"), draws, rules.draw, self._refresh)
        self._scoring = Choice(_("Scoring"), scorings, rules.scoring, self._refresh)
        self._page = Row(gap=20, even=True)
        choices = Row(self._draw, self._scoring, gap=20, even=True)
        self.body.replace([choices, self._ratings, self._page])
        self.add_aside(
            Button(_("{command}…", command=_("Reset")), partial(reset, self._start_over))
        )
        self.add_button(_("Close"), self.close, default=True)
        if warning:
            self.body.add(Label(warning, tone="bad"))
        self._show(first, Scope.of(rules))

    def _start_over(self) -> None:
        self._stop_rating()
        self._refresh()

    def _stop_rating(self) -> None:
        while self._stops:
            _panel, stop = self._stops.popitem()
            stop()

    def _refresh(self, _chosen: object = None) -> None:
        def on_read(found: Figures) -> None:
            before = text_of(self._page)
            self._show(found, scope)
            if text_of(self._page) != before:
                self.announce(text_of(self._page))

        self._read(scope := Scope(self._draw.chosen, self._scoring.chosen), on_read)

    def _show(self, found: Figures, scope: Scope) -> None:
        draw, scoring = scope.draw, scope.scoring
        self._ratings.set_visible(scoring is not Scoring.VEGAS)
        for panel in self._panels:
            panel.set_visible(self._ratings.visible and draw in (panel.cards_drawn, None))
            if panel.visible and panel not in self._stops:
                self._stops[panel] = self._rate(panel)
        figures, daily_streak, vegas_balance = found
        results = result_rows(figures)
        if daily_streak:
            results.append((_("Daily streak"), number(daily_streak)))
        if vegas_balance and scoring in (Scoring.VEGAS, None):
            results.append((_("Vegas balance"), dollars(vegas_balance)))
        # Translators: a noun: the heading over the times and moves of games that were won.
        wins = [_section(_("Wins"), win_rows(figures))]
        if scoring in (Scoring.STANDARD, Scoring.VEGAS):
            as_text = dollars if scoring is Scoring.VEGAS else number
            best = [(short_date(day), as_text(score)) for score, day in figures.records.best_scores]
            wins.append(_section(_("Best scores"), best))
        chart = Column(heading(_("Win rate over time")), _win_rate_chart(figures.trend), gap=4)
        if figures.trend:
            chart.children[0].summary = ""  # the chart's name starts with the same words
        kinds = _section(_("Wins by difficulty"), difficulty_rows(figures, out_of))
        self._page.replace(
            [
                Column(_section(_("Games"), results), least_width=215),
                Column(*wins, gap=12),
                Column(chart, kinds, gap=12, least_width=170),
            ]
        )
