"""Open deal."""

from collections.abc import Callable

from solitaire.klondike.errors import RefusalError
from solitaire.klondike.record import Record
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.text_field import TextField
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.refusals import refusal_text


class OpenDealDialog(Dialog):
    def __init__(self, read: Callable[[str], Record], on_open: Callable[[Record], None]) -> None:
        super().__init__(_("Play a deal by number"), 580)
        self._read, self._on_open = read, on_open
        prompt = _("Type a deal number, or paste a game or result that someone shared with you.")
        self.field = TextField(pgettext("noun", "Deal"), 10, lambda: self.refusal.show(""))
        self.refusal = Label(tone="bad", lines=3)
        self.body.replace([Label(prompt, tone="muted"), self.field, self.refusal])
        self.add_button(_("Paste"), self._paste)
        self.add_button(_("Open"), self._open, default=True)
        self.add_button(_("Cancel"), self.cancel)

    def _paste(self) -> None:
        self.field.paste()
        self.focus_on(self.field)

    def _open(self) -> None:
        try:
            record = self._read(self.field.value)
        except RefusalError as refusal:
            self.refusal.show(refusal_text(refusal))
            self.announce(self.refusal.name)
            self.focus_on(self.field)
        else:
            self.close()
            self._on_open(record)
