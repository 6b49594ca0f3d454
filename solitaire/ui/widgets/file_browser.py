"""Choosing a file or a folder on the disk."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from solitaire.common.paths import drives
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.list_view import Cell, Heading, ListView, Source
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words.catalogue import _


class FileEntry(NamedTuple):
    path: Path
    is_folder: bool
    name: str


def _entries(folder: Path, suffixes: tuple[str, ...]) -> list[FileEntry]:
    """List the folder, with folders first and without hidden files. This may raise OSError."""
    found = []
    # Through ".", a folder that may be listed but not entered fails too.
    with os.scandir(f"{folder}{os.sep}.") as entries:
        for entry in entries:
            with suppress(OSError):
                is_wanted = entry.is_dir() or entry.name.lower().endswith(suffixes)
                if is_wanted and not entry.name.startswith("."):
                    found.append(FileEntry(folder / entry.name, entry.is_dir(), entry.name))
    return sorted(found, key=lambda each: (not each.is_folder, each.name.casefold()))


def _places() -> list[FileEntry]:
    names = {Path.home(): _("Your home folder"), Path("/"): _("This computer")}
    return [FileEntry(path, True, names.get(path, str(path))) for path in (Path.home(), *drives())]


def _cells(entry: FileEntry) -> list[Cell]:
    name = entry.name
    name = name if len(name) < 44 else f"{name[:30]}…{name[-10:]}"
    return [Cell(name, _("Folder") if entry.is_folder else _("File"))]


class FileBrowser(Dialog):
    _rows, _row_height = 5, 44

    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: tuple[str, ...],
        on_choice: Callable[[Path], object],
    ) -> None:
        super().__init__(title, 520)
        self._suffixes, self._on_choice = suffixes, on_choice
        self._where = Label("", SMALL, "muted")
        self._up = Button(_("Up one folder"), self._go_up, small=True)
        elsewhere = Button(_("Drives"), partial(self._show, None), small=True)
        self._page = Column()
        self.body.replace([Row(self._up, elsewhere), self._where, self._page])
        # Translators: a verb, on a button.
        opening = self.add_button(_("Open"), self._open, default=bool(suffixes))
        self._add_own_buttons()
        self.default = opening  # Enter in the list opens what is chosen there
        self.add_button(_("Cancel"), self.cancel)
        self._show(folder)

    def _add_own_buttons(self) -> None:
        """A subclass may add buttons here. A file needs none, as opening it chooses it."""

    def _on_page(self, entries: list[FileEntry]) -> None:
        """Tell a subclass that these entries have come into view."""

    def _picture(self, entry: FileEntry, side: int) -> Surface | None:
        symbol = "folder" if entry.is_folder else "file"
        return paint.symbol_image(symbol, min(side, self.style.px(30)), self.style.palette.muted)

    def _go_up(self) -> None:
        folder = self._folder
        self._show(folder.parent if folder and folder != folder.parent else None)

    def _show(self, folder: Path | None) -> None:
        """List the folder, or the drives if there is none."""
        self._folder, trouble = folder, ""
        try:
            entries = _entries(folder, self._suffixes) if folder else _places()
        except PermissionError:
            entries, trouble = [], _("You do not have permission to open this folder.")
        except OSError:
            entries, trouble = [], _("This folder cannot be opened.")

        def fetch(first: int, count: int) -> list[FileEntry]:
            self._on_page(page := entries[first : first + count])
            return page

        where = str(folder) if folder else _("Drives")
        source = Source(len(entries), fetch, _cells, self._picture)
        self._list = ListView(
            where,
            self._rows,
            [Heading(_("Name"))],
            source,
            lambda: None,
            self._open,
            row_height=self._row_height,
        )
        self._page.replace([Label(trouble) if trouble else self._list])
        self._where.show(where if len(where) < 56 else f"…{where[-54:]}")
        self._up.set_enabled(folder is not None)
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
        self._here = self.add_button(self._button_label, self._choose, default=True)

    def _show(self, folder: Path | None) -> None:
        super()._show(folder)
        self._here.set_enabled(folder is not None)

    def _choose(self) -> None:
        if self._folder:
            self.close()
            self._on_choice(self._folder)
