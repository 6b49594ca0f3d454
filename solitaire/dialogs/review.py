"""The review's panel, which lies under the table like an analysis board's."""

from collections.abc import Callable
from functools import partial

from pygame import Event, Rect, Surface

from solitaire.dialogs.timeline import Timeline
from solitaire.klondike.game import Game
from solitaire.klondike.speech import describe_move
from solitaire.solver.findings import conclusion, verdict_at
from solitaire.solver.verdict import Review, Verdict
from solitaire.timers import Timers
from solitaire.widgets import paint
from solitaire.widgets.button import Button, text_width
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label
from solitaire.widgets.notice import BusyBar
from solitaire.widgets.style import BODY, SMALL, Style

_NOWHERE, _SIDE = (0, 0, 0, 0), 16
_STATES = {
    Verdict.WINNABLE: ("winnable", "good"),
    Verdict.UNWINNABLE: ("lost", "bad"),
    Verdict.UNKNOWN: ("unknown", "muted"),
}


class ReviewPanel(Dialog):
    is_docked = True
    yields_to = ("New game", "Restart this deal")

    def __init__(
        self,
        game: Game,
        timers: Timers,
        show: Callable[[int], None],
        stop: Callable[[], None],
        take_over: Callable[[int], None],
    ) -> None:
        super().__init__("Review", 0, 138)
        self._game, self._show = game, show
        self._was_moved = False
        self.headline = self.add(
            Label("Looking for the move that lost the game…", _NOWHERE, BODY + 1, bold=True)
        )
        self.played = self.add(Label("", _NOWHERE, SMALL + 1, "muted"))
        self.winning = self.add(Label("", _NOWHERE, SMALL + 1, "gold"))
        self._busy = self.add(BusyBar(_NOWHERE, timers))
        self._stop = self.add(Button("Cancel", _NOWHERE, stop))
        self.timeline = timeline = self.add(Timeline(game.cursor, self._on_move))
        steps = {"first": -game.cursor, "previous": -1, "next": 1, "last": game.cursor}
        self._steppers = [
            self.add(
                Button(
                    f"{name.title()} move",
                    _NOWHERE,
                    partial(timeline.scroll, step),
                    symbol=name,
                    caption="",
                )
            )
            for name, step in steps.items()
        ]
        self.place = self.add(Label("", _NOWHERE, bold=True))
        play = self.closing(lambda: take_over(timeline.moves_made))
        self.default = self._play = self.add(Button("Play from here", _NOWHERE, play, "primary"))
        self._close = self.add(Button("Close", _NOWHERE, self.close))
        self._busy.set_busy(True)
        self.on_close.append(partial(self._busy.set_busy, False))
        self.focus_on(timeline)
        self._describe()

    @property
    def review(self) -> Review:
        return self.timeline.review

    def show_progress(self, review: Review) -> None:
        self.timeline.review = review
        self._describe()

    def show_result(self, review: Review) -> None:
        game, timeline = self._game, self.timeline
        timeline.review = review
        self._busy.set_busy(False)
        self._stop.visible = False
        if self.focused is self._stop:
            self.focus_on(timeline)
        self.headline.show(conclusion(review, game.moves, game.is_won))
        if not self._was_moved and review.last_winnable is not None:
            timeline.moves_made = review.last_winnable
        self.place_in(self._window, self.style)
        self._show(timeline.moves_made)
        self._describe()
        self.announce(f"{self.headline.name} {self._moves_in_words}")

    def handle_key(self, event: Event) -> bool:
        return self.timeline.handle_key(event) or super().handle_key(event)

    def place_in(self, window: Rect, style: Style) -> None:
        self._window = window
        right = window.width / style.scale - _SIDE
        words = right - _SIDE - 160 * self._stop.visible
        self.headline.box = (_SIDE, 8, words, 24)
        self._busy.box, self._stop.box = (right - 152, 27, 60, 4), (right - 80, 14, 80, 30)
        self.timeline.box = (_SIDE, 56, right - _SIDE, 32)
        for place, stepper in enumerate(self._steppers):
            stepper.box = (_SIDE + 42 * place, 96, 38, 32)
        self.place.box = (_SIDE + 178, 96, right - 420, 32)
        self._play.box, self._close.box = (right - 218, 96, 126, 32), (right - 84, 96, 84, 32)
        height = style.px(self.height)
        self.arrange(Rect(0, window.bottom - height, window.width, height), style)
        self._place_moves()

    @property
    def extent(self) -> Rect:
        return self.rect

    def draw(self, canvas: Surface) -> None:
        paint.fill(canvas, self.style.theme.panel, self.rect)

    def _on_move(self, moves_made: int) -> None:
        self._was_moved = True
        self.timeline.moves_made = moves_made
        self._show(moves_made)
        self._describe()
        self.announce(f"{self.place.name}. {self._moves_in_words}")

    def _describe(self) -> None:
        made, game, review = self.timeline.moves_made, self._game, self.review
        position = game.steps[made].position
        state, tone = _STATES[verdict_at(review, made)]
        self.place.show(f"{f'Move {made} of {game.cursor}' if made else 'The deal'}: {state}", tone)
        is_turning_point = made == review.last_winnable and bool(review.moves)
        played = winning = ""
        if made < game.cursor:
            played = f"Played next: {describe_move(position, game.steps[made + 1].move)}."
        if is_turning_point:
            winning = f"Wins: {describe_move(position, review.moves[0])}."
        # The colours are those of the cards' glows on the table.
        self.played.show(played, "bad" if is_turning_point and review.proved else "muted")
        self.winning.show(winning)
        self._place_moves()
        self._play.set_enabled(not position.is_won)
        self.invalidate()

    def _place_moves(self) -> None:
        width = self.headline.box[2]
        split = min(text_width(self.played.name) * 0.92 + 8, width) if self.played.name else 0
        self.played.box = (_SIDE, 32, split, 20)
        self.winning.box = (_SIDE + split, 32, width - split, 20)
        self.rearrange()

    @property
    def _moves_in_words(self) -> str:
        return f"{self.played.name} {self.winning.name}".strip()
