"""Pause hides the cards. The clock stops, as it does behind any dialog."""

from solitaire.dialogs.pause import PauseDialog
from solitaire.view.screen import Screen


def pause(screen: Screen) -> None:
    screen.open(PauseDialog()).closed.connect(lambda: screen.table.conceal(False))
    screen.table.conceal(True)
