"""Shows each change of the current game on the table, a move at a time."""

from collections import deque

from solitaire.cards import KING
from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.klondike.current_game import Arrival, Change, CurrentGame
from solitaire.klondike.game import Game, Snapshot
from solitaire.klondike.moves import STOCK, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.scoring import points_for
from solitaire.options import CurrentOptions
from solitaire.ui.sound import Sounds
from solitaire.ui.table.table import Table
from solitaire.ui.words.figures import score_text

_FIRST_INTERVAL, _INTERVAL = 0.2, 0.075
_DEAL_SECONDS, _LANDING_SECONDS = 1.1, 0.18


def _sound_of(before: Position, move: Move, after: Position) -> tuple[str, int | None]:
    """The event, and its variant. The notes of a foundation rise from the ace."""
    if move.card is None:
        return "draw" if before.stock else "redeal", None
    if move.target.zone is Zone.FOUNDATION:
        return ("suit", None) if move.card.face == KING else ("foundation", move.card.face)
    return "place" if after.hidden == before.hidden else "turn", None


class TurnAnimator:
    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        table: Table,
        timers: Timers,
        sounds: Sounds,
    ) -> None:
        self._current, self._options, self._table, self._timers = current, options, table, timers
        self._sounds = sounds
        self.progressed = Signal[[]]()
        self._unshown: deque[Snapshot] = deque()
        current.game_replaced.connect(self._on_game)
        current.position_changed.connect(self._on_position)

    @property
    def is_behind(self) -> bool:
        return bool(self._unshown)

    @property
    def moves_shown(self) -> int:
        return self._current.game.cursor - len(self._unshown)

    def catch_up(self) -> None:
        """Show the game as it stands, so that input meets the true position."""
        if self._unshown:
            self._unshown.clear()
            self._table.show(self._current.position)
            self.progressed.emit()

    def _on_game(self, arrival: Arrival, _left: Game | None) -> None:
        self._unshown.clear()
        game = self._current.game
        if arrival is Arrival.DEALT and game.is_untouched:
            # Safe cards may go up by themselves, once all have been dealt.
            opening, *going_up = game.snapshots
            self._table.deal(opening.position)
            self._unshown.extend(going_up)
            self._timers.after(_DEAL_SECONDS * self._options.values.pace, self._show_next)
            self._sounds.play("deal")
        else:
            self._table.show(self._current.position, animate=False)

    def _on_position(self, change: Change) -> None:
        self._unshown.clear()
        if change is Change.PLAYED:
            turn = self._current.game.last_turn
            self._unshown.extend(turn if self._options.values.pace else turn[-1:])
            self._show_next(_FIRST_INTERVAL)
        else:
            self._table.show(self._current.position)
            self._table.effects.clear()
            self._sounds.play("undo")

    def _show_next(self, interval: float = _INTERVAL) -> None:
        if self._unshown:
            snapshot = self._unshown.popleft()
            before = self._current.game.snapshots[self.moves_shown - 1].position
            self._table.show(snapshot.position)
            self._answer(before, snapshot.move, snapshot.position)
            self._sounds.play(*_sound_of(before, snapshot.move, snapshot.position))
            self.progressed.emit()
        if self._unshown:
            self._timers.after(interval * self._options.values.pace, self._show_next)

    def _answer(self, before: Position, move: Move, after: Position) -> None:
        """The effects begin as the card lands."""
        options, effects = self._options.values, self._table.effects
        if not options.is_animated:
            return
        lands = self._timers.now() + _LANDING_SECONDS * options.pace
        spot = self._table.spot_of(move.card) if move.card else self._table.piles[STOCK].base
        points = points_for(before, move, after)
        if points and not options.relaxed:
            text = score_text(points, after.rules)
            effects.raise_points(f"+{text}" if points > 0 else text, spot, lands)
        if move.card and move.card.face == KING and move.target.zone is Zone.FOUNDATION:
            effects.shine(spot, lands)
        elif move.card:
            effects.glow(spot, lands)
