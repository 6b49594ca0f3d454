"""Choosing a file or a folder on the disk."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solitaire.text.catalogue import _
from solitaire.widgets.boxes import Column, Row
from solitaire.widgets.button import Button
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label
from solitaire.widgets.list_view import Cell, Heading, ListView, Source
from solitaire.widgets.style import SMALL


class _Entry(NamedTuple):
    path: Path
    is_folder: bool


def _entries(folder: Path, suffixes: tuple[str, ...]) -> list[_Entry]:
    """Folders first, and nothing hidden. Raises OSError."""
    found = []
    # Through ".", a folder that may be listed but not entered fails too.
    with os.scandir(f"{folder}{os.sep}.") as entries:
        for entry in entries:
            with suppress(OSError):
                is_wanted = entry.is_dir() or entry.name.lower().endswith(suffixes)
                if is_wanted and not entry.name.startswith("."):
                    found.append(_Entry(folder / entry.name, entry.is_dir()))
    return sorted(found, key=lambda each: (not each.is_folder, each.path.name.casefold()))


def _cells(entry: _Entry) -> list[Cell]:
    name = entry.path.name
    name = name if len(name) < 44 else f"{name[:30]}…{name[-10:]}"
    return [(name, _("Folder") if entry.is_folder else _("File"))]


class FileBrowser(Dialog):
    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: tuple[str, ...],
        on_choice: Callable[[Path], object],
    ) -> None:
        super().__init__(title, 520)
        self._suffixes, self._on_choice = suffixes, on_choice
        self._where = Label("", SMALL, "muted", grows=True)
        self._up = Button(_("Up one folder"), lambda: self._show(self._folder.parent), small=True)
        self._page = Column()
        self.body.replace([Row(self._where, self._up, wraps=False), self._page])
        self.add_button(_("Open"), self._open, default=True)
        self._add_own_buttons()
        self.add_button(_("Cancel"), self.cancel)
        self._show(folder)

    def _add_own_buttons(self) -> None:
        """A file is chosen by opening it."""

    def _show(self, folder: Path) -> None:
        self._folder, trouble = folder, ""
        try:
            entries = _entries(folder, self._suffixes)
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


class FolderBrowser(FileBrowser):
    def __init__(
        self, title: str, folder: Path, button_label: str, on_choice: Callable[[Path], object]
    ) -> None:
        self._button_label = button_label
        super().__init__(title, folder, (), on_choice)

    def _add_own_buttons(self) -> None:
        self.add_button(self._button_label, self.closing(lambda: self._on_choice(self._folder)))
