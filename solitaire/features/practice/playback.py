"""Shows moves on the table without making them in the game."""

from collections import deque
from collections.abc import Callable, Sequence

from solitaire.common.timers import Timers
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position


class Playback:
    """A row of draws is shown as one."""

    def __init__(self, timers: Timers, show: Callable[[Position], None]) -> None:
        self._timers, self._show = timers, show
        self._to_show: deque[Position] = deque()
        self._interval = 0.0
        self._on_end: Callable[[], object] = lambda: None

    def start(
        self,
        position: Position,
        moves: Sequence[Move],
        interval: float,
        on_end: Callable[[], object] = lambda: None,
    ) -> None:
        self._to_show, self._interval, self._on_end = deque([position]), interval, on_end
        for move in moves:
            if move.card and position is not self._to_show[-1]:
                self._to_show.append(position)
            position = position.play(move)
            if move.card:
                self._to_show.append(position)
        if position is not self._to_show[-1]:
            self._to_show.append(position)
        self._show_next()

    def stop(self) -> None:
        self._timers.cancel(self._show_next)

    def _show_next(self) -> None:
        self._show(self._to_show.popleft())
        if self._to_show:
            self._timers.after(self._interval, self._show_next)
        else:
            self._on_end()
