"""The list of past games."""

from collections.abc import Callable, Sequence

from solitaire.features.progress.causes import cause_name
from solitaire.features.progress.history import PastGame
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import Result
from solitaire.klondike.terms import POSTED
from solitaire.ui.widgets.boxes import Gap, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.list_view import Cell, Heading, ListView, Source
from solitaire.ui.widgets.tiles import Tile
from solitaire.ui.words import dates, figures
from solitaire.ui.words.catalogue import _, listed, ngettext, pgettext

_RELAXED_COLUMNS = 4  # The others are the score and the time.
OnGame = Callable[[int], None]
BATCH = 200  # games that are read at once


def _cells(game: PastGame) -> list[Cell]:
    if game.result is Result.PLAYING:
        plain, helped = pgettext("result", "In progress"), _("In progress, with the coach")
    elif game.result is Result.LOST:
        plain, helped = pgettext("result", "Lost"), _("Lost with the coach")
    else:
        plain, helped = pgettext("result", "Won"), _("Won with the coach")
    remarks = (
        pgettext("a later try", "Replay") if game.is_practice else "",
        # Translators: the game was loaded with moves already made.
        cause_name(game.cause if game.result is Result.LOST else None)
        or (_("Started mid-game") if game.kind == POSTED else ""),
    )
    has_score = game.rules.scoring is not Scoring.NONE
    scoring = figures.scoring_name(game.rules.scoring) if has_score else ""
    origin = dates.deal_origin(game.day, game.difficulty)
    deal = str(game.number or pgettext("deal", "Custom"))
    tone = "gold" if game.result is Result.WON else "text"
    moves = ngettext("{count} move", "{count} moves", game.moves)
    return [
        Cell(dates.short_date(game.played_at), dates.time_of_day(game.played_at)),
        Cell(origin, deal) if origin else Cell(deal),
        Cell(helped if game.is_assisted else plain, listed(filter(None, remarks)), tone),
        Cell(
            figures.draw_name(game.rules.draw),
            listed(filter(None, (scoring, *figures.house_rule_names(game.rules)))),
        ),
        Cell(figures.score_text(game.score, game.rules) if has_score else figures.NO_FIGURE),
        Cell(figures.duration(game.seconds), moves),
    ]


class HistoryTab(Tile):
    stretches = True

    def __init__(
        self,
        count: int,
        latest: list[PastGame],
        read: Callable[[int, Callable[[list[PastGame]], None]], None],
        *,
        is_relaxed: bool,
        review: OnGame,
        replay: OnGame,
        resume: OnGame,
    ) -> None:
        super().__init__(gap=10)
        self._read = read
        self._start, self._batch = 0, latest
        self._wanted = 0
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
        shown = _RELAXED_COLUMNS if is_relaxed else len(headings)
        source = Source(count, self._fetch, lambda game: _cells(game)[:shown])
        self.games = self.add(
            ListView(_("Games"), 5, headings[:shown], source, self._on_select, self._acting(review))
        )
        self.review = Button(pgettext("verb", "Review"), self._acting(review), "primary")
        # Translators: play the same deal again from the start.
        self._replay = Button(_("Try again"), self._acting(replay))
        self._resume = Button(_("Continue this game"), self._acting(resume))
        total = Label(ngettext("{count} game", "{count} games", count), tone="muted")
        self.add(Row(total, Gap(), self.review, self._replay, self._resume, align="right"))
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
                action(game.id)

        return act

    def _on_select(self) -> None:
        game = self.games.selection
        self.review.set_enabled(game is not None)
        self._replay.set_enabled(game is not None)
        self._resume.set_enabled(game is not None and game.result in (Result.PLAYING, Result.LOST))
