"""Offers the finish that would cost points. One that costs nothing starts by itself."""

from solitaire.commands import Command
from solitaire.current_game import CurrentGame
from solitaire.klondike.autoplay import Finish, finish
from solitaire.text.catalogue import _, ngettext
from solitaire.text.commands import shortcut_text
from solitaire.widgets.label import captioned
from solitaire.widgets.notice import Note, Notice


class FinishOffer:
    def __init__(self, current: CurrentGame, notice: Notice) -> None:
        self._current, self._notice = current, notice
        self._finish: Finish | None = None
        self._note: Note | None = None
        self._is_declined = False
        current.on_new_position(self._on_position)

    @property
    def is_open(self) -> bool:
        return self._finish is not None

    def accept(self) -> None:
        if self._finish:
            self._current.play(*self._finish.moves)

    def retell(self) -> None:
        self._finish = None
        self._on_position()

    def _on_position(self) -> None:
        before, self._finish = self._finish, finish(self._current.position)
        price = self._finish.price if self._finish else 0
        self._is_declined &= bool(price)
        if before and before.price == price:
            return
        self._notice.withdraw(self._note)
        if price and not self._is_declined:
            # Translators: the points are a cost.
            label = ngettext("Finish for {count} point", "Finish for {count} points", price)
            text = _("The rest is plain, but turning the waste over costs points.")
            keys = captioned(label, shortcut_text(Command.FINISH))
            note = Note(text, "check", "good", [(label, self.accept)], self._decline, keys=keys)
            self._note = self._notice.post(note)

    def _decline(self) -> None:
        self._is_declined = True
        self._notice.withdraw(self._note)
