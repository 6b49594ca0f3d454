"""Puts each change of the game into words for a screen reader."""

from collections.abc import Callable

from solitaire.klondike.current_game import Arrival, Change, CurrentGame
from solitaire.klondike.game import Game
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.moves import made_move_text, spaced, table_text, undone_text, waste_text

_MOVES_READ_OUT = 6


class Narrator:
    def __init__(self, current: CurrentGame, announce: Callable[[str], None]) -> None:
        self._current, self._announce = current, announce
        self._cursor = 0
        current.game_replaced.connect(self._on_game)
        current.position_changed.connect(self._on_position)

    def _on_game(self, arrival: Arrival, _left: Game | None) -> None:
        self._cursor = self._current.game.cursor
        opening = _("New game.") if arrival is Arrival.DEALT else _("Continuing your game.")
        self._announce(spaced(opening, table_text(self._current.position)))

    def _on_position(self, change: Change) -> None:
        game = self._current.game
        was_at, self._cursor = self._cursor, game.cursor
        self._announce(_undo_text(game, was_at) if change is Change.UNDONE else _turn_text(game))


def _undo_text(game: Game, was_at: int) -> str:
    undone = game.snapshots[game.cursor + 1 : was_at + 1]
    if not undone or not all(snapshot.chained for snapshot in undone[1:]):
        # A command that goes back several turns announces the move that it reached.
        at_deal = "" if game.cursor else _("Back at the start.")
        return spaced(at_deal, table_text(game.position))
    text = undone_text(game.position, undone[0].move)
    return text if undone[0].move.card else spaced(text, waste_text(game.position))


def _turn_text(game: Game) -> str:
    turn = game.last_turn
    befores = game.snapshots[game.cursor - len(turn) : game.cursor]
    told = [
        made_move_text(before.position, after.move, after.position)
        for before, after in zip(
            befores, turn[: 1 if game.is_won else _MOVES_READ_OUT], strict=False
        )
    ]
    if game.is_won:
        told.append(_("You won!"))
    elif untold := len(turn) - len(told):
        told.append(
            ngettext(
                "{count} more card went to the foundations.",
                "{count} more cards went to the foundations.",
                untold,
            )
        )
    return spaced(*told)
