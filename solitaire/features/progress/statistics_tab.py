"""Every figure, for the rules that the player chooses."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress.statistics import (
    HOUSE_RULES,
    Scope,
    Statistics,
    daily_streak,
    statistics,
)
from solitaire.features.progress.words import out_of, result_rows, win_rows, won_of
from solitaire.klondike.rules import Rules, Scoring
from solitaire.store.database import Database
from solitaire.ui.widgets.boxes import Column, Gap, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.chart import Chart
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.label import Figure, Label, text_of
from solitaire.ui.widgets.tiles import FillBar, Tile, TileGrid, tile_title
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.dates import short_date
from solitaire.ui.words.figures import deal_kind_name, dollars, draw_name, percent, scoring_name


class _Figures(NamedTuple):
    statistics: Statistics
    daily_streak: int
    vegas_balance: int
    with_house_rules: Statistics


def _read(db: Connection, scope: Scope) -> _Figures:
    streak, house = daily_streak(db, date.today()), statistics(db, HOUSE_RULES)
    return _Figures(statistics(db, scope), streak, vegas_balance(db), house)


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
        self._figures = Column(gap=12)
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


def _tiles(found: _Figures, scope: Scope) -> list[Widget]:
    """A tile is left out until it has something to tell."""
    figures, streak, balance, house = found
    results = result_rows(figures)
    if house.played:
        results.append((_("With house rules"), won_of(house.won, house.played)))
    if streak:
        results.append((_("Daily streak"), number(streak)))
    if balance and scope.scoring in (Scoring.VEGAS, None):
        results.append((_("Vegas balance"), dollars(balance)))
    games = _section(_("Games"), results)
    if not figures.played:
        games.add(Label(_("You have not played with these rules yet."), tone="muted"))
    as_text = dollars if scope.scoring is Scoring.VEGAS else number
    best = [(short_date(day), as_text(score)) for score, day in figures.records.best_scores]
    # Translators: a noun: the heading over the times and moves of games that were won.
    sections = [(_("Wins"), win_rows(figures)), (_("Best scores"), best)]
    details = [_section(title, rows) for title, rows in sections if rows]
    if not figures.trend:
        return [TileGrid([games, *details], 290)]
    return [
        TileGrid([games, _win_rate_chart(figures.trend)], 290),
        TileGrid([*details, _difficulties(figures)], 240),
    ]


def _difficulties(figures: Statistics) -> Tile:
    rows = [
        Column(
            Figure(deal_kind_name(kind), out_of(won, played)),
            FillBar(won / max(played, 1), "accent"),
            gap=1,
        )
        for kind, (played, won) in figures.by_difficulty.items()
    ]
    return Tile(tile_title(_("Wins by difficulty")), *rows, gap=4)


def _section(title: str, rows: Iterable[tuple[str, str]]) -> Tile:
    return Tile(tile_title(title), *(Figure(*row) for row in rows), gap=4)


def _win_rate_chart(rates: list[float]) -> Tile:
    first, last = percent(rates[0]), percent(rates[-1])
    name = _("Win rate over time: from {first} to {last}", first=first, last=last)
    title = tile_title(_("Win rate over time"))
    title.summary = ""  # The chart's name starts with the same words.
    return Tile(title, Chart(name, rates, {share: percent(share) for share in (0, 0.5, 1)}, 140))
