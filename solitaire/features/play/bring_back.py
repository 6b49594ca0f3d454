"""The offer to go back to a game that has just been left."""

from solitaire.features.play.new_games import NewGames
from solitaire.klondike.current_game import Arrival, CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.standing import Result, standing
from solitaire.options import CurrentOptions
from solitaire.ui.commands import Command
from solitaire.ui.widgets.notice import Notice
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import shortcut_text
from solitaire.ui.words.figures import dollars
from solitaire.ui.words.moves import spaced


class BringBack:
    """A game that was left by a slip can be brought back, until a move is made in the next."""

    def __init__(
        self, current: CurrentGame, options: CurrentOptions, new_games: NewGames, notice: Notice
    ) -> None:
        self._current, self._new_games, self._notice = current, new_games, notice
        self._options = options
        self._left: Game | None = None
        self._offer = ""
        current.game_replaced.connect(self._on_game)
        current.position_changed.connect(lambda _change: self._on_move())

    @property
    def just_left(self) -> Game | None:
        return self._left

    @property
    def is_possible(self) -> bool:
        """Whether Undo brings that game back. Once the offer has gone, it undoes moves first."""
        game = self._current.game
        is_on_offer = self._notice.visible and self._notice.name == self._offer
        return self._is_in_its_slot and (is_on_offer or game.is_untouched or not game.can_undo)

    def undo(self) -> None:
        if self._left and self.is_possible:
            self._new_games.resume(self._left.id, Arrival.BROUGHT_BACK)
        else:
            self._current.undo()

    @property
    def _is_in_its_slot(self) -> bool:
        return self._left is not None and self._left.origin.slot == self._current.game.origin.slot

    def _on_move(self) -> None:
        if self._is_in_its_slot:
            self._left = None

    def _on_game(self, arrival: Arrival, left: Game | None) -> None:
        if left and left.is_untouched and arrival is Arrival.DEALT:
            return  # a second slip keeps the way back open
        if not (left and left.origin.terms.is_listed):
            return  # leaving any other kind costs nothing
        self._left = None
        if (now := standing(left)).result is not Result.LOST:
            return
        is_new_loss = now.counts_as is Result.LOST and now.times_left == 1
        if is_new_loss or arrival is not Arrival.BROUGHT_BACK:
            self._left = left
            text = _("You left a game unfinished.")
            if is_new_loss:
                text = _("The game you left counts as a loss.")
            if now.money is not None and not self._options.values.relaxed:
                # Translators: of the Vegas game that the player has just left.
                text = spaced(text, _("Your result was {amount}.", amount=dollars(now.money)))
            label = _("Go back to that game ({key})", key=shortcut_text(Command.UNDO))
            self._offer = text
            self._notice.say(text, "undo", actions=[(label, self.undo)], keys=label)
