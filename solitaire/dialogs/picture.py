"""Finding a picture on the disk, and asking what a dropped one is for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from solitaire.dialogs.file_browser import FileBrowser
from solitaire.text.catalogue import _
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png")


class PictureBrowser(FileBrowser):
    def __init__(self, folder: Path, on_choice: Callable[[Path], None]) -> None:
        super().__init__(_("Choose a picture"), folder, PICTURE_SUFFIXES, on_choice)


class PictureUseDialog(Dialog):
    def __init__(self, name: str, use_as: Callable[[str], None]) -> None:
        super().__init__(_("Use this picture?"), 420)
        self.body.add(Label(name, tone="muted"))
        as_table = self.closing(partial(use_as, "felt"))
        table = self.add_button(_("As the table"), as_table, default=True)
        self.add_button(_("As the card back"), self.closing(partial(use_as, "back")))
        self.add_button(_("Cancel"), self.cancel)
        self.focus_on(table)
