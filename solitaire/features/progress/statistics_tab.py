"""Every figure, for the rules that the player chooses."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress.statistics import Scope, Statistics, daily_streak, statistics
from solitaire.features.progress.words import difficulty_rows, out_of, result_rows, win_rows
from solitaire.klondike.rules import Rules, Scoring
from solitaire.store.database import Database
from solitaire.ui.widgets.boxes import Column, Gap, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.chart import Chart
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.label import Figure, Label, text_of
from solitaire.ui.widgets.tiles import Tile, TileGrid, tile_title
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.dates import short_date
from solitaire.ui.words.figures import dollars, draw_name, percent, scoring_name


class _Figures(NamedTuple):
    statistics: Statistics
    daily_streak: int
    vegas_balance: int


def _read(db: Connection, scope: Scope) -> _Figures:
    return _Figures(statistics(db, scope), daily_streak(db, date.today()), vegas_balance(db))


class StatisticsTab(Column):
    def __init__(
        self, database: Database, rules: Rules, ask_to_reset: Callable[[], object]
    ) -> None:
        self._database = database
        draws = {1: draw_name(1), 3: draw_name(3), None: pgettext("draws", "Both")}
        scorings = {s: scoring_name(s) for s in Scoring} | {None: pgettext("scoring", "All")}
        self._draw = Choice(pgettext("rule", "Draw"), draws, rules.draw, self.refresh)
        self._scoring = Choice(_("Scoring"), scorings, rules.scoring, self.refresh)
        reset = Button(_("{command}…", command=_("Reset")), ask_to_reset)
        self._figures = TileGrid([], 290)
        both = Column(self._draw, least_width=240), Column(self._scoring, least_width=280)
        choices = Tile(Row(*both, Gap(), reset, gap=14))
        super().__init__(choices, self._figures, gap=12)
        self.refresh()

    def refresh(self, _chosen: object = None) -> None:
        def on_read(found: _Figures) -> None:
            self._figures.replace(_tiles(found, scope))
            self.announce(text_of(self._figures))

        scope = Scope(self._draw.chosen, self._scoring.chosen)
        self._database.read(partial(_read, scope=scope), on_read)


def _tiles(found: _Figures, scope: Scope) -> list[Tile]:
    """A tile is left out until it has something to tell."""
    figures, streak, balance = found
    results = result_rows(figures)
    if streak:
        results.append((_("Daily streak"), number(streak)))
    if balance and scope.scoring in (Scoring.VEGAS, None):
        results.append((_("Vegas balance"), dollars(balance)))
    as_text = dollars if scope.scoring is Scoring.VEGAS else number
    best = [(short_date(day), as_text(score)) for score, day in figures.records.best_scores]
    sections = [
        (_("Games"), results),
        # Translators: a noun: the heading over the times and moves of games that were won.
        (_("Wins"), win_rows(figures)),
        (_("Best scores"), best),
        (_("Wins by difficulty"), difficulty_rows(figures, out_of)),
    ]
    tiles = [_section(title, rows) for title, rows in sections if rows]
    if figures.trend:
        tiles.insert(1, _win_rate_chart(figures.trend))
    elif not figures.played:
        tiles[0].add(Label(_("You have not played with these rules yet."), tone="muted"))
    return tiles


def _section(title: str, rows: Iterable[tuple[str, str]]) -> Tile:
    return Tile(tile_title(title), *(Figure(*row) for row in rows), gap=4)


def _win_rate_chart(rates: list[float]) -> Tile:
    first, last = percent(rates[0]), percent(rates[-1])
    name = _("Win rate over time: from {first} to {last}", first=first, last=last)
    title = tile_title(_("Win rate over time"))
    title.summary = ""  # The chart's name starts with the same words.
    return Tile(title, Chart(name, rates, {share: percent(share) for share in (0, 0.5, 1)}, 140))
