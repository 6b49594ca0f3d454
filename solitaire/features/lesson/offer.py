"""The bar that offers the lesson, until the player makes a move or turns to another game."""

from functools import partial
from sqlite3 import Connection

from solitaire.common.signals import Signal
from solitaire.features.parts import Parts
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.terms import NEW
from solitaire.store.games import last_played
from solitaire.ui.commands import Command, Commands
from solitaire.ui.widgets.notice import Note, Notice
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import command_name


def offer_to_a_newcomer(parts: Parts) -> None:
    def offer_if(is_new: object) -> None:
        if is_new is True:  # A store in trouble may hold games.
            Offer(parts.current, parts.commands, parts.screen.notice, parts.language_changed)

    if not parts.current.in_slots:
        parts.database.attempt(is_first_launch, offer_if)


def is_first_launch(db: Connection) -> bool:
    """Every launch stores its deal, so only the first finds no game in the store."""
    return last_played(db) is None


class Offer:
    def __init__(
        self, current: CurrentGame, commands: Commands, notice: Notice, language_changed: Signal[[]]
    ) -> None:
        self._current, self._commands, self._notice = current, commands, notice
        self._note: Note | None = None
        current.on_new_position(self._withdraw_if_late)
        language_changed.connect(self._translate)
        self._post()

    @property
    def _is_in_time(self) -> bool:
        game = self._current.game
        return game.origin.kind == NEW and game.is_untouched

    def _post(self) -> None:
        if self._is_in_time:
            name = command_name(Command.LESSON)
            actions = [(name, partial(self._commands.run, Command.LESSON))]
            keys = _("Choose “{command}” in the Help menu.", command=name)
            note = Note(_("New to Solitaire?"), "hint", "gold", actions, self._withdraw, keys=keys)
            self._note = self._notice.post(note)

    def _withdraw(self) -> None:
        self._notice.withdraw(self._note)

    def _withdraw_if_late(self) -> None:
        if not self._is_in_time:
            self._withdraw()

    def _translate(self) -> None:
        if self._notice.holds(self._note):
            self._withdraw()
            self._post()
