"""Deals that come from elsewhere, and games that go there."""

from collections.abc import Callable

import pygame

from solitaire.klondike.errors import RefusalError
from solitaire.klondike.record import Record
from solitaire.options import CurrentOptions
from solitaire.text.catalogue import _
from solitaire.view.screen import Screen
from solitaire.widgets import clipboard
from solitaire.widgets.dialog import Message


class Sharing:
    def __init__(
        self,
        options: CurrentOptions,
        screen: Screen,
        open_record: Callable[[Record], None],
    ) -> None:
        self._options, self._screen = options, screen
        self._open_record = open_record

    def ask_for_deal(self) -> None:
        from solitaire.dialogs.open_deal import OpenDealDialog
        from solitaire.reading.source import only_deal, read_deals

        rules = self._options.values.rules
        dialog = OpenDealDialog(lambda text: only_deal(read_deals(text, rules)), self._open_record)
        # Text input stays off otherwise, so that an input method never swallows the game's keys.
        pygame.key.start_text_input()
        dialog.closed.connect(pygame.key.stop_text_input)
        self._screen.open(dialog)

    def open_file(self, path: str) -> None:
        from solitaire.reading.source import only_deal, read_deal_file
        from solitaire.text.refusals import refusal_text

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
