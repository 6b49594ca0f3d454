"""The rating in one draw, with its title and its course."""

from collections.abc import Sequence

from solitaire.features.progress.rating.estimate import Rating
from solitaire.features.progress.rating.words import basis_text, rating_name, rating_text
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.chart import Chart
from solitaire.ui.widgets.label import Label, heading, text_of
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words.catalogue import _, number
from solitaire.ui.words.figures import percent

_CHART_HEIGHT = 58


class RatingPanel(Row):
    def __init__(self, cards_drawn: int) -> None:
        self.cards_drawn = cards_drawn
        self._rating, self._basis = Label(size=17, bold=True), Label(size=SMALL, tone="muted")
        title = heading(rating_name(cards_drawn))
        self._words = Column(title, self._rating, self._basis, gap=0, least_width=160)
        super().__init__(gap=10, wraps=False)
        self.show_progress(0)

    def show_progress(self, share: float, rating: Rating | None = None) -> None:
        # Translators: the rating is being worked out, and this much is done.
        self._show(rating, _("Calculating… {percent}", percent=percent(share)))

    def show_failure(self) -> None:
        self._show(None, _("The rating could not be calculated."))

    def show(self, rating: Rating | None, trend: list[int]) -> None:
        if rating:
            first, last = number(trend[0]), number(trend[-1])
            name = _("Rating over time: from {first} to {last}", first=first, last=last)
            self._show(rating, name, trend)
            self.announce(text_of(self))
        else:
            self._show(None, _("No rated games yet"))

    def _show(self, rating: Rating | None, chart_name: str, trend: Sequence[int] = ()) -> None:
        self._rating.show(rating_text(rating) if rating else "")
        self._basis.show(basis_text(rating) if rating else "")
        self.replace([self._words, Chart(chart_name, trend, _marks(trend), _CHART_HEIGHT)])


def _marks(trend: Sequence[int]) -> dict[float, str]:
    """The chart's scale: round numbers just below and above the trend."""
    ends = (round(min(trend), -2) - 100, round(max(trend), -2) + 100) if trend else ()
    return {end: number(end) for end in ends}
