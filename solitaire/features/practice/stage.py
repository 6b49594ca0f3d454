"""Shows a puzzle's pages in a dialog beside the table, and plays their moves on the table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from solitaire.cards import Card
from solitaire.common.signals import Signal
from solitaire.features.parts import Parts
from solitaire.features.play.playback import Playback
from solitaire.features.practice.explanations import PuzzlePage
from solitaire.features.practice.puzzle_panel import PuzzlePanel
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.ui.widgets.notice import Actions
from solitaire.ui.widgets.style import Colour

SLOW, QUICK = 1.8, 0.5  # seconds for each move of an answer, and of a game that fails


class Stage:
    """What it plays is only shown. The game stays as the player left it."""

    def __init__(self, parts: Parts) -> None:
        self.closed = Signal[[]]()
        self._current, self._screen, self._table = parts.current, parts.screen, parts.screen.table
        self._playback = Playback(parts.timers)
        self._dialog: PuzzlePanel | None = None
        self._rings: Mapping[Card, Colour] = {}

    @property
    def is_open(self) -> bool:
        return self._dialog is not None

    def show(
        self, title: Sequence[str], page: PuzzlePage, actions: Actions, stars: int | None = None
    ) -> None:
        self._playback.stop()
        self._table.suggest(None)
        self._rings = page.rings
        if self._dialog:
            self._dialog.show(page, actions, stars)
            self._screen.announce(self._dialog.spoken)
        else:
            self._dialog = dialog = PuzzlePanel(title, self._current.game.snapshots[0].position)
            dialog.show(page, actions, stars)
            dialog.closed.connect(self._on_close)
            self._screen.open(dialog)
        self.set_position(self._current.position)

    def set_position(self, position: Position) -> None:
        if position != self._table.position:
            self._table.show(position)
        self._table.rings = self._rings
        if self._dialog:
            self._dialog.show_deck(position, self._rings)

    def play(self, steps: Iterator[float]) -> None:
        self._playback.start(steps)

    def steps(self, position: Position, moves: Sequence[Move], interval: float) -> Iterator[float]:
        """For `play`. A row of draws is shown as one step."""
        self.set_position(position)
        for move, following in zip_longest(moves, moves[1:]):
            position = position.play(move)
            if move.card or not following or following.card:
                yield interval
                self.set_position(position)

    def close(self) -> None:
        if self._dialog:
            self._dialog.close()

    def _on_close(self) -> None:
        self._playback.stop()
        self._dialog, self._rings = None, {}
        self.set_position(self._current.position)
        self.closed.emit()
