"""A game that was left by a slip can be brought back, for as long as the new deal is untouched."""

from collections.abc import Callable
from functools import partial

from solitaire.commands import Command
from solitaire.current_game import Arrival, CurrentGame
from solitaire.klondike.game import Game
from solitaire.storage.database import Database
from solitaire.storage.games import forget_end
from solitaire.text.catalogue import _
from solitaire.text.commands import shortcut_text
from solitaire.text.figures import dollars
from solitaire.text.moves import spaced
from solitaire.widgets.notice import Notice


class BringBack:
    def __init__(
        self,
        current: CurrentGame,
        resume: Callable[[int], None],
        database: Database,
        notice: Notice,
    ) -> None:
        self._current, self._resume, self._database, self._notice = (
            current,
            resume,
            database,
            notice,
        )
        self._left_id: int | None = None
        current.game_replaced.connect(self._on_game)

    @property
    def is_possible(self) -> bool:
        return self._left_id is not None and not self._current.game.facts.counted

    def undo(self) -> None:
        """A Vegas deal that has been seen stays paid for."""
        if self.is_possible and (game_id := self._left_id):
            self._resume(game_id)
            self._database.write(("unended", game_id), partial(forget_end, game_id=game_id))
        else:
            self._current.undo()

    def _on_game(self, arrival: Arrival, left: Game | None) -> None:
        if arrival is Arrival.RESUMED or not left or left.facts.win:
            self._left_id = None
        elif not left.facts.is_untouched:
            self._left_id = left.facts.id
            if not self._current.game.facts.is_untouched:
                self._left_id = None  # on an opened record, Undo takes back its moves
            elif not left.facts.preplayed:
                self._offer(left)

    def _offer(self, left: Game) -> None:
        text = _("The game that you left counts as a loss.")
        if left.facts.cumulative:
            text = spaced(text, _("That hand: {amount}.", amount=dollars(left.banked_score)))
        label = _("Bring it back ({key})", key=shortcut_text(Command.UNDO))
        self._notice.say(text, "undo", actions=[(label, self.undo)], keys=label)
