"""Finding a picture on the disk, and asking what a dropped one is for."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from solitaire.text.catalogue import _
from solitaire.widgets.boxes import Column, Row
from solitaire.widgets.button import Button
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label
from solitaire.widgets.list_view import Cell, Heading, ListView, Source
from solitaire.widgets.style import SMALL

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png")


class _Entry(NamedTuple):
    path: Path
    is_folder: bool


def _entries(folder: Path) -> list[_Entry]:
    """Folders first, and nothing hidden. Raises OSError."""
    found = []
    # Through ".", a folder that may be listed but not entered fails too.
    with os.scandir(f"{folder}{os.sep}.") as entries:
        for entry in entries:
            with suppress(OSError):
                is_wanted = entry.is_dir() or entry.name.lower().endswith(PICTURE_SUFFIXES)
                if is_wanted and not entry.name.startswith("."):
                    found.append(_Entry(folder / entry.name, entry.is_dir()))
    return sorted(found, key=lambda each: (not each.is_folder, each.path.name.casefold()))


def _cells(entry: _Entry) -> list[Cell]:
    name = entry.path.name
    name = name if len(name) < 44 else f"{name[:30]}…{name[-10:]}"
    return [(name, _("Folder") if entry.is_folder else _("Picture"))]


class PictureBrowser(Dialog):
    def __init__(self, folder: Path, on_choice: Callable[[Path], None]) -> None:
        super().__init__(_("Choose a picture"), 520)
        self._on_choice = on_choice
        self._where = Label("", SMALL, "muted", grows=True)
        self._up = Button(_("Up one folder"), lambda: self._show(self._folder.parent), small=True)
        self._page = Column()
        self.body.replace([Row(self._where, self._up, wraps=False), self._page])
        self.add_button(_("Open"), self._open, default=True)
        self.add_button(_("Cancel"), self.cancel)
        self._show(folder)

    def _show(self, folder: Path) -> None:
        self._folder, trouble = folder, ""
        try:
            entries = _entries(folder)
        except PermissionError:
            entries, trouble = [], _("You do not have permission to open this folder.")
        except OSError:
            entries, trouble = [], _("This folder cannot be opened.")
        source = Source(len(entries), lambda first, count: entries[first : first + count], _cells)
        self._list = ListView(
            str(folder), 6, [Heading(_("Name"))], source, lambda: None, self._open
        )
        self._page.replace([Label(trouble) if trouble else self._list])
        self._where.show(str(folder))
        self._up.set_enabled(folder != folder.parent)
        self.focus_on(self._up if trouble else self._list)
        if trouble:
            self.announce(trouble)

    def _open(self) -> None:
        if (entry := self._list.selection) and entry.is_folder:
            self._show(entry.path)
        elif entry:
            self.close()
            self._on_choice(entry.path)


class PictureUseDialog(Dialog):
    def __init__(self, name: str, use_as: Callable[[str], None]) -> None:
        super().__init__(_("Use this picture?"), 420)
        self.body.add(Label(name, tone="muted"))
        as_table = self.closing(partial(use_as, "felt"))
        table = self.add_button(_("As the table"), as_table, default=True)
        self.add_button(_("As the card back"), self.closing(partial(use_as, "back")))
        self.add_button(_("Cancel"), self.cancel)
        self.focus_on(table)
