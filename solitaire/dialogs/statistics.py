"""Statistics."""

from collections.abc import Callable, Sequence
from datetime import date

from pygame import Rect, Surface

from solitaire.art.svg import rasterise, svg_colour
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.scoring import format_score
from solitaire.storage.database import Database
from solitaire.storage.statistics import daily_streak, statistics, vegas_balance
from solitaire.widgets import paint
from solitaire.widgets.button import Button
from solitaire.widgets.choice import Choice
from solitaire.widgets.dialog import MARGIN, Dialog, Page
from solitaire.widgets.label import Figure, Heading, Label
from solitaire.widgets.style import SMALL
from solitaire.widgets.widget import Box, Role, Widget

_COLUMN, _RIGHT, _TOP, _ROW = 272, 322, 102, 25


class _Chart(Widget):
    role = Role.IMAGE

    def __init__(self, box: Box, rates: Sequence[float]) -> None:
        span = f"from {rates[0]:.0%} to {rates[-1]:.0%}" if rates else "no finished games yet"
        super().__init__(f"Win rate over time: {span}", box)
        self._rates = rates

    def draw(self, canvas: Surface) -> None:
        px, theme, font = self.style.px, self.style.theme, self.style.font(11)
        paint.rounded(canvas, self.rect, theme.well, px(6))
        if not self._rates:
            paint.text(
                canvas,
                "No finished games yet",
                self.style.font(SMALL),
                theme.muted,
                self.rect,
                "centre",
            )
            return
        plot = self.area(42, 12, self.box[2] - 54, self.box[3] - 24)
        for share in (0, 0.5, 1):
            y = plot.bottom - round(share * plot.height)
            paint.fill(canvas, theme.border, Rect(plot.x, y, plot.width, 1))
            paint.text(
                canvas,
                f"{share:.0%}",
                font,
                theme.muted,
                Rect(self.rect.x, y - px(8), px(36), px(16)),
                "right",
            )
        canvas.blit(self._curve(plot.move(-self.rect.x, -self.rect.y)), self.rect)

    def _curve(self, plot: Rect) -> Surface:
        rates = [*self._rates] * (2 if len(self._rates) == 1 else 1)
        points = " ".join(
            f"{plot.x + plot.width * place / (len(rates) - 1)},{plot.bottom - plot.height * rate}"
            for place, rate in enumerate(rates)
        )
        colour = svg_colour(self.style.theme.accent)
        markup = (
            f'<polygon points="{plot.x},{plot.bottom} {points} {plot.right},{plot.bottom}"'
            f' fill="{colour}" fill-opacity=".18"/><polyline points="{points}" fill="none"'
            f' stroke="{colour}" stroke-width="{2 * self.style.scale}" stroke-linejoin="round"/>'
        )
        return rasterise(markup, self.rect.size, self.rect.size)


class StatisticsDialog(Dialog):
    def __init__(
        self, database: Database, rules: Rules, today: date, ask_to_reset: Callable[[], None]
    ) -> None:
        super().__init__("Statistics", 616, 448)
        self.add_title()
        self._database, self._today = database, today
        self._draw = self.add(
            Choice(
                "Draw",
                (MARGIN, 56, _COLUMN, 32),
                {1: "Draw one", 3: "Draw three"},
                rules.draw,
                self.refresh,
            )
        )
        scorings = {scoring: scoring.title() for scoring in Scoring}
        self._scoring = self.add(
            Choice("Scoring", (_RIGHT, 56, _COLUMN, 32), scorings, rules.scoring, self.refresh)
        )
        self.page = self.add(Page("Figures", self))
        self.add(Button("Reset…", (MARGIN, self.button_top, 90, 32), ask_to_reset))
        self.add_buttons({"Close": self.close}, "Close")
        self.refresh()

    def refresh(self, _chosen: object = None) -> None:
        rules, read, add = (
            Rules(self._draw.chosen, self._scoring.chosen),
            self._database.read,
            self.page.add,
        )
        figures = read(lambda db: statistics(db, rules))
        self.page.children.clear()
        rows = figures.in_words()
        rows["Daily streak"] = str(read(lambda db: daily_streak(db, self._today)))
        if rules.scoring is Scoring.VEGAS:
            rows["Vegas balance"] = format_score(read(vegas_balance), rules)
        for row, (caption, figure) in enumerate(rows.items()):
            add(Figure(caption, figure, (MARGIN, _TOP + row * _ROW, _COLUMN, _ROW)))

        add(Heading("Win rate over time", _RIGHT, _TOP + 2, _COLUMN))
        add(_Chart((_RIGHT, _TOP + 26, _COLUMN, 100), figures.trend))
        add(Heading("Best scores", _RIGHT, _TOP + 136, _COLUMN))
        for row, (score, day) in enumerate(figures.records.best_scores):
            box = (_RIGHT, _TOP + 158 + row * 23, _COLUMN, 23)
            add(Figure(f"{day.day} {day:%B %Y}", format_score(score, rules), box))
        if not figures.records.best_scores:
            add(Label("None yet", (_RIGHT, _TOP + 158, _COLUMN, 23), tone="muted"))
        self.rearrange()
