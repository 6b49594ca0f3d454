"""History."""

from collections.abc import Callable, Sequence

from solitaire.features.progress.causes import cause_name
from solitaire.features.progress.history import PastGame
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import Result
from solitaire.klondike.terms import POSTED
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.list_view import Cell, Heading, ListView, Source
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words import dates, figures
from solitaire.ui.words.catalogue import _, listed, ngettext, pgettext

_MOST_ROWS = 25
OnGame = Callable[[int], None]
BATCH = 200  # games that are read at once


def _cells(game: PastGame) -> list[Cell]:
    if game.result is Result.PLAYING:
        plain, helped = pgettext("result", "In progress"), _("In progress, with help")
    elif game.result is Result.LOST:
        plain, helped = pgettext("result", "Lost"), _("Lost with help")
    else:
        plain, helped = pgettext("result", "Won"), _("Won with help")
    remarks = (
        pgettext("a later try", "Practice") if game.is_practice else "",
        # Translators: the game was loaded with moves already made.
        cause_name(game.cause if game.result is Result.LOST else None)
        or (_("Opened partway") if game.kind == POSTED else ""),
    )
    has_score = game.rules.scoring is not Scoring.NONE
    scoring = figures.scoring_name(game.rules.scoring) if has_score else ""
    return [
        (dates.short_date(game.played_at), dates.time_of_day(game.played_at)),
        (
            str(game.number or pgettext("deal", "Custom")),
            dates.deal_origin(game.day, game.difficulty),
        ),
        (helped if game.is_assisted else plain, listed(filter(None, remarks))),
        (figures.draw_name(game.rules.draw), scoring),
        (figures.score_text(game.score, game.rules) if has_score else figures.NO_FIGURE, ""),
        (figures.duration(game.seconds), ngettext("{count} move", "{count} moves", game.moves)),
    ]


class HistoryDialog(Dialog):
    def __init__(
        self,
        count: int,
        latest: list[PastGame],
        read: Callable[[int, Callable[[list[PastGame]], None]], None],
        warning: str,
        *,
        review: OnGame,
        replay: OnGame,
        resume: OnGame,
    ) -> None:
        super().__init__(_("History"), 680, 170 + 40 * min(count, _MOST_ROWS))
        self._read = read
        self._start, self._batch = 0, latest
        self._wanted = 0
        if warning:
            self.body.add(Label(warning, tone="bad"))
        headings = [
            Heading(pgettext("date", "Played")),
            # Translators: one shuffle of the cards as it is dealt, which has a number. A game is
            # played on it.
            Heading(pgettext("noun", "Deal")),
            Heading(_("Result")),
            Heading(_("Rules")),
            Heading(_("Score"), "right"),
            # Translators: how long a game took.
            Heading(_("Time"), "right"),
        ]
        source = Source(count, self._fetch, _cells)
        self.games = self.body.add(
            ListView(_("Games"), 7, headings, source, self._on_select, self._acting(review))
        )
        total = ngettext("{count} game", "{count} games", count) if count else _("No games yet")
        self.add_aside(Label(total, SMALL, "muted"))
        self._review = self.add_button(
            pgettext("verb", "Review"), self._acting(review), default=True
        )
        # Translators: play the same deal again from the start.
        self._replay = self.add_button(_("Try again"), self._acting(replay))
        self._resume = self.add_button(pgettext("a past game", "Continue"), self._acting(resume))
        self.add_button(_("Close"), self.close)
        self._on_select()

    def _fetch(self, first: int, count: int) -> Sequence[PastGame]:
        """The page, or no rows until the store answers. Batches overlap, so one holds any page."""

        def on_read(batch: list[PastGame]) -> None:
            if start == self._wanted:
                self._start, self._batch = start, batch
                self.games.reload()

        step = BATCH // 4
        if (start := max(first // step - 1, 0) * step) != self._wanted:
            self._wanted = start
            self._read(start, on_read)
        return self._batch[first - self._start :][:count] if first >= self._start else []

    def _acting(self, action: OnGame) -> Callable[[], None]:
        def act() -> None:
            if game := self.games.selection:
                self.close()
                action(game.id)

        return act

    def _on_select(self) -> None:
        game = self.games.selection
        self._review.set_enabled(game is not None)
        self._replay.set_enabled(game is not None)
        self._resume.set_enabled(game is not None and game.result in (Result.PLAYING, Result.LOST))
