"""Finding a picture on the disk, and asking what a dropped one is for."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from solitaire.ui.art.card_set_files import PICTURE_SUFFIXES
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.file_browser import FileBrowser, FileEntry
from solitaire.ui.widgets.label import Label, Picture
from solitaire.ui.words.catalogue import _

PREVIEW_PIXELS = 600
_MOST_THUMBNAILS = 200
# Asks for a PNG of a picture that fits a square of some side. Returns the way to cancel that.
MakeThumbnail = Callable[[Path, int, Callable[[bytes], None]], Callable[[], None]]


def _surface_of(png: bytes) -> Surface:
    return pygame.image.load(io.BytesIO(png), "thumbnail.png")


class PictureBrowser(FileBrowser):
    """Only the rows that show have thumbnails made."""

    _rows, _row_height = 4, 62

    def __init__(
        self,
        folder: Path,
        on_choice: Callable[[Path], None],
        make_thumbnail: MakeThumbnail,
    ) -> None:
        self._make_thumbnail = make_thumbnail
        self._thumbnails: dict[tuple[Path, int], Surface] = {}
        self._awaited: dict[tuple[Path, int], Callable[[], None]] = {}
        super().__init__(_("Choose a picture"), folder, PICTURE_SUFFIXES, on_choice)
        self.closed.connect(partial(self._on_page, []))

    def _on_page(self, entries: list[FileEntry]) -> None:
        shown = {entry.path for entry in entries}
        for key in [key for key in self._awaited if key[0] not in shown]:
            self._awaited.pop(key)()

    def _picture(self, entry: FileEntry, side: int) -> Surface | None:
        key = (entry.path, side)
        if not (entry.is_folder or key in self._thumbnails or key in self._awaited):
            self._awaited[key] = self._make_thumbnail(*key, partial(self._show_thumbnail, key))
        return self._thumbnails.get(key) or super()._picture(entry, side)

    def _show_thumbnail(self, key: tuple[Path, int], png: bytes) -> None:
        del self._awaited[key]
        self._thumbnails = dict([*self._thumbnails.items()][-_MOST_THUMBNAILS:])
        self._thumbnails[key] = _surface_of(png)
        self.body.invalidate()


class PictureUseDialog(Dialog):
    def __init__(self, name: str, png: bytes, use_as: Callable[[str], None]) -> None:
        super().__init__(_("Use this picture?"), 420)
        preview = _surface_of(png)

        def fitted(_style: object, room: Rect) -> Surface:
            return pygame.transform.smoothscale(preview, preview.get_rect().fit(room).size)

        self.body.replace([Picture("", (240, 160), fitted), Label(name, tone="muted")])
        as_table = self.closing(partial(use_as, "felt"))
        table = self.add_button(_("As the table"), as_table, default=True)
        self.add_button(_("As the card back"), self.closing(partial(use_as, "back")))
        self.add_button(_("Cancel"), self.cancel)
        self.focus_on(table)
