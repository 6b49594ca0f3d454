"""Copying and pasting. Another program may hold the clipboard, and then the player is told."""

import pygame

from solitaire.ui.widgets.dialog import Message
from solitaire.ui.widgets.fonts import printable
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _


def copy(text: str, asker: Widget) -> bool:
    """Return whether the text is on the clipboard."""
    try:
        pygame.scrap.put_text(printable(text, keep="\n\t"))
    except pygame.error:
        why = _("Another program is using the clipboard. Wait a moment, then try again.")
        asker.show_modal(Message(_("Cannot copy"), why))
        return False
    return True


def paste(asker: Widget) -> str:
    try:
        text = pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        text = error.object.decode(errors="replace")
    except pygame.error:
        text = ""
    if not text:  # which is also what X11 gives when the clipboard's owner does not answer
        why = _("The clipboard has no text, or another program is using it. Copy the text again.")
        asker.show_modal(Message(_("Cannot paste"), why))
    return text
