"""The Progress page. It opens at once, and each tab fills in when the store has answered."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from solitaire.features.parts import Parts
from solitaire.features.progress import statistics
from solitaire.features.progress.badges import Month, shelf
from solitaire.features.progress.days import marks
from solitaire.features.progress.history import PastGame, list_games
from solitaire.features.progress.history_tab import BATCH, HistoryTab, OnGame
from solitaire.features.progress.overview_tab import (
    Overview,
    invitation,
    next_trophies,
    overview_tab,
)
from solitaire.features.progress.rating.job import RatingJob
from solitaire.features.progress.rating.panel import RatingPanel
from solitaire.features.progress.statistics_tab import StatisticsTab
from solitaire.features.progress.trophies import trophy_counts
from solitaire.features.progress.trophies_tab import offered, trophies_tab
from solitaire.features.saving.words import lag_text
from solitaire.store.games import count_games
from solitaire.store.store_file import Query
from solitaire.ui.commands import Command
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.widgets.label import Label, read_out, text_of
from solitaire.ui.widgets.page import Page
from solitaire.ui.widgets.tiles import Tile, TileGrid
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _

T = TypeVar("T")


class Tab(Enum):
    OVERVIEW = auto()
    TROPHIES = auto()
    STATISTICS = auto()
    HISTORY = auto()


class PastGameActions(NamedTuple):
    review: OnGame
    replay: OnGame
    resume: OnGame


class ProgressPage(Page):
    def __init__(self, parts: Parts, actions: PastGameActions, first: Tab) -> None:
        super().__init__(Command.PROGRESS, parts.commands.run)
        self.yields_to += (Command.PROGRESS,)
        self._parts, self._actions, self._opened_on = parts, actions, first
        self._is_relaxed = parts.options.values.relaxed
        self._trophies = offered(is_relaxed=self._is_relaxed)
        self.body.summary = ""  # Each tab is read out as it fills in.
        self._jobs: list[RatingJob] = []
        self.closed.connect(self._stop_rating)
        names = {
            Tab.OVERVIEW: _("Overview"),
            Tab.TROPHIES: _("Trophies"),
            Tab.STATISTICS: _("Statistics"),
            Tab.HISTORY: _("History"),
        }
        if self._is_relaxed:
            del names[Tab.STATISTICS]
        self._tabs = self.tabs.add(Choice(_("Topic"), names, first, self._turn_to))
        self._turn_to(first)

    def _turn_to(self, tab: Tab) -> None:
        self._stop_rating()
        self.default = None
        self.focus_on(self._tabs)
        self._show([])
        match tab:
            case Tab.OVERVIEW:
                self._fill(self._read_overview, self._show_overview)
            case Tab.TROPHIES:
                self._fill(
                    lambda db: (trophy_counts(db), shelf(marks(db))),
                    lambda found: self._show(trophies_tab(self._trophies, *found)),
                )
            case Tab.STATISTICS:
                rules = self._parts.current.game.rules
                self._show([StatisticsTab(self._parts.database, rules, self._ask_to_reset)])
            case Tab.HISTORY:
                self._fill(
                    lambda db: (count_games(db), list_games(db, 0, BATCH)), self._show_history
                )

    def _fill(self, query: Query[T], show: Callable[[T], None]) -> None:
        def on_read(found: T) -> None:
            if self.parent and self._tabs.chosen is tab:
                self.focus_on(self._tabs)
                show(found)
                self.announce(read_out(*map(text_of, self.body.children)))

        tab = self._tabs.chosen
        self._parts.database.read(query, on_read)

    def _show(self, tiles: list[Widget]) -> None:
        if warning := lag_text(self._parts.database.trouble):
            tiles = [Tile(Label(warning, tone="bad")), *tiles]
        self.body.replace(tiles)

    def _read_overview(self, db: Connection) -> Overview:
        rules = self._parts.current.game.rules.without_house_rules
        total = statistics.statistics(db, statistics.Scope())
        records = statistics.records(db, rules)
        return Overview(total, rules, records, trophy_counts(db), Month.of(date.today(), marks(db)))

    def _show_overview(self, found: Overview) -> None:
        if not (found.total.won or found.total.lost or any(found.counts.values())):
            firsts = TileGrid(next_trophies(self._trophies, found.counts, 3), 280)
            self._show([invitation(self._parts.screen.table.images, self.close), firsts])
            return
        tiles = overview_tab(found, self._trophies, is_relaxed=self._is_relaxed)
        self._show(tiles if self._is_relaxed else [self._ratings(found), *tiles])

    def _ratings(self, found: Overview) -> Widget:
        """The other draw has a rating only once it has a win."""
        has_wins = {1: found.counts["draw_one"], 3: found.counts["draw_three"]}
        panels = [RatingPanel(d) for d in (3, 1) if d == found.rules.draw or has_wins[d]]
        self._stop_rating()
        for panel in panels:
            listeners = panel.show, panel.show_failure, panel.show_progress
            self._jobs.append(RatingJob(self._parts, panel.cards_drawn, *listeners))
        return TileGrid(panels, 380)

    def _stop_rating(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()

    def _show_history(self, found: tuple[int, list[PastGame]]) -> None:
        def read(first: int, then: Callable[[list[PastGame]], None]) -> None:
            self._parts.database.read(partial(list_games, first=first, count=BATCH), then)

        def leaving_for(action: OnGame) -> OnGame:
            def leave(game_id: int) -> None:
                self.close()
                action(game_id)

            return leave

        if not found[0]:
            self._show([invitation(self._parts.screen.table.images, self.close)])
            return
        review, replay, resume = map(leaving_for, self._actions)
        tab = HistoryTab(
            *found, read, is_relaxed=self._is_relaxed, review=review, replay=replay, resume=resume
        )
        self._show([tab])
        self.games, self.default = tab.games, tab.review
        if self._opened_on is Tab.HISTORY:
            self.focus_on(tab.games)

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self._parts.database.write("reset", statistics.reset, on_reset, is_repeatable=False)

        def on_reset(_nothing: None) -> None:
            self._parts.store_changed.emit()
            self._turn_to(self._tabs.chosen)

        text = _(
            "This clears your totals, streaks, records, rating and Vegas balance. You keep your "
            "history, crowns and trophies."
        )
        self.show_modal(Message(_("Reset your statistics?"), text, (_("Reset"), reset)))
