"""The rating in one draw, with its title and its curve."""

from collections.abc import Sequence

from solitaire.features.progress.rating.estimate import Rating
from solitaire.features.progress.rating.matches import RatingProgress, RatingResult
from solitaire.features.progress.rating.words import basis_text, rating_name, title_of
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.chart import Chart
from solitaire.ui.widgets.label import Label, text_of
from solitaire.ui.widgets.style import SMALL, TITLE
from solitaire.ui.widgets.tiles import Tile
from solitaire.ui.words.catalogue import _, number
from solitaire.ui.words.figures import percent

_CHART_HEIGHT = 128


class RatingPanel(Tile):
    def __init__(self, cards_drawn: int) -> None:
        self.cards_drawn = cards_drawn
        self._points, self._title = Label(size=40, bold=True), Label("", TITLE, "gold", bold=True)
        self._basis = Label(size=SMALL, tone="muted")
        name = Label(rating_name(cards_drawn), tone="muted")
        self._words = Column(name, self._points, self._title, self._basis, gap=0, least_width=150)
        self._row = Row(gap=16, wraps=False)
        super().__init__(self._row)
        self.show_progress(RatingProgress(0, None, {}))

    def show_progress(self, progress: RatingProgress) -> None:
        # Translators: the rating is being worked out, and this much is done.
        self._show(progress.rating, _("Calculating… {percent}", percent=percent(progress.share)))

    def show_failure(self) -> None:
        self._show(None, _("The rating could not be calculated."))

    def show(self, result: RatingResult) -> None:
        if result.rating:
            first, last = number(result.trend[0]), number(result.trend[-1])
            name = _("Rating over time: from {first} to {last}", first=first, last=last)
            self._show(result.rating, name, result.trend)
            self.announce(text_of(self))
        else:
            self._show(None, _("Finish a game, and your rating will appear here."))

    def _show(self, rating: Rating | None, chart_name: str, trend: Sequence[int] = ()) -> None:
        self._points.show(number(rating.points) if rating else "")
        self._title.show(title_of(rating) if rating else "")
        self._basis.show(basis_text(rating) if rating else "")
        self._row.replace([self._words, Chart(chart_name, trend, _marks(trend), _CHART_HEIGHT)])


def _marks(trend: Sequence[int]) -> dict[float, str]:
    """Round numbers just below and above the curve."""
    ends = (round(min(trend), -2) - 100, round(max(trend), -2) + 100) if trend else ()
    return {end: number(end) for end in ends}
