"""Pause."""

from solitaire.ui.commands import Command
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, symbol_picture
from solitaire.ui.widgets.style import SMALL, TITLE
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.commands import shortcut_text


class PauseDialog(Dialog):
    confirmed_by = (Command.PAUSE,)
    is_about_the_game = hides_cards = True

    def __init__(self) -> None:
        super().__init__(_("Paused"), 260, shows_title=False)
        by_key = _("Press {key} to continue.", key=shortcut_text(Command.PAUSE))
        self.body.add(symbol_picture("pause", 44, "accent"))
        self.body.add(Label(self.name, TITLE, align="centre", bold=True))
        self.body.add(Label(by_key, SMALL, "muted", "centre"))
        self.add_button(pgettext("after a pause", "Continue"), self.close, default=True)
