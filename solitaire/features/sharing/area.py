"""Deals that come from elsewhere, and games that go there."""

from collections.abc import Callable

import pygame

from solitaire.features.parts import Parts
from solitaire.features.sharing.dialog import OpenDealDialog
from solitaire.klondike.errors import RefusalError
from solitaire.klondike.reading.source import only_deal, read_deal_file, read_deals
from solitaire.klondike.record import Record
from solitaire.ui.widgets import clipboard
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.refusals import refusal_text


class SharingArea:
    def __init__(self, parts: Parts, open_record: Callable[[Record], None]) -> None:
        self._options, self._screen, self._open_record = parts.options, parts.screen, open_record

    def ask_for_deal(self) -> None:
        rules = self._options.values.rules
        dialog = OpenDealDialog(lambda text: only_deal(read_deals(text, rules)), self._open_record)
        # Text input stays off otherwise, so that an input method never swallows the game's keys.
        pygame.key.start_text_input()
        dialog.closed.connect(pygame.key.stop_text_input)
        self._screen.open(dialog)

    def open_file(self, path: str) -> None:
        try:
            record = only_deal(read_deal_file(path, self._options.values.rules))
        except RefusalError as refusal:
            self._screen.open(Message(_("Cannot open this deal"), refusal_text(refusal)))
        else:
            self._screen.cancel_dialogs()
            self._open_record(record)

    def copy(self, record: Record) -> None:
        if clipboard.copy(record.for_sharing, self._screen):
            self._screen.notice.say(
                _("The deal and your moves were copied. You can paste them into a message."),
                "check",
                "good",
            )
