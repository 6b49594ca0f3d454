"""Opens Appearance, takes what is dropped, and has the player's pictures made ready."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.looks.card_set_loader import CardSetLoader
from solitaire.features.looks.own_files import jobs
from solitaire.features.looks.own_files.file_kinds import FileKind, kind_of
from solitaire.features.looks.own_files.rejections import Rejection
from solitaire.features.looks.page import AppearanceActions, AppearancePage
from solitaire.features.looks.picture_dialogs import (
    PREVIEW_PIXELS,
    PictureBrowser,
    PictureUseDialog,
)
from solitaire.features.looks.win_preview import WinPreview
from solitaire.features.looks.words import rejection_text, wrong_file_text
from solitaire.features.parts import Parts
from solitaire.options import Options
from solitaire.ui.art.look import picture_at
from solitaire.ui.art.pictures import load_picture
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.words.catalogue import _
from solitaire.worker.jobs import Job

T = TypeVar("T")


class LooksArea:
    def __init__(self, parts: Parts) -> None:
        options, folders, screen = parts.options, parts.folders, parts.screen
        self._parts, worker = parts, parts.art_worker
        self._options, self._folders, self._worker, self._screen = options, folders, worker, screen
        self._card_sets = card_sets = CardSetLoader(options, folders, worker, screen)
        self._picture_work = AwaitedJob(worker, screen.notice)
        self._page: AppearancePage | None = None
        options.changed.connect(lambda _before, _after: self._follow_options())
        card_sets.refused.connect(self._follow_options)
        card_sets.previewed.connect(self._show_preview)

    def use_stored_card_set(self) -> None:
        self._card_sets.use_stored()

    def open(self) -> None:
        actions = AppearanceActions(
            self._card_sets.listed,
            self._card_sets.use,
            self._choose_picture,
            self._watch_win,
            self._stop_work,
        )
        self._open_page(AppearancePage(self._parts, actions))

    def take_file(self, name: str) -> bool:
        """Returns False for text, which may be a deal, and for a file that cannot be opened."""
        path = Path(name)
        try:
            kind = kind_of(path)
        except (OSError, ValueError):
            return False
        if kind is FileKind.CARD_SET:
            self._card_sets.add(path)
        elif kind is FileKind.UNKNOWN:
            job = partial(jobs.thumbnail, path, PREVIEW_PIXELS)
            self._prepare(_("Opening the file…"), job, partial(self._ask_for_use, path))
        elif kind is not FileKind.TEXT:
            self._refuse_file(kind, path)
        return kind is not FileKind.TEXT

    def _open_page(self, page: AppearancePage) -> None:
        self._page = self._screen.open(page)
        page.closed.connect(self._on_close)

    def _watch_win(self) -> None:
        if page := self._page:
            page.close()
            self._screen.open(WinPreview(self._parts)).closed.connect(lambda: self._open_page(page))

    def _stop_work(self) -> None:
        self._card_sets.work.cancel()
        self._picture_work.cancel()

    def _ask_for_use(self, path: Path, preview: bytes | Rejection) -> None:
        if preview is Rejection.PICTURE_BROKEN:
            self._refuse_file(FileKind.UNKNOWN, path)
        elif isinstance(preview, Rejection):
            self._refuse_picture(preview, path)
        else:
            use = partial(self._use_picture, path)
            self._screen.open(PictureUseDialog(path.name, preview, use))

    def _choose_picture(self, option: str) -> None:
        folder = next(filter(os.path.isdir, [platformdirs.user_pictures_path()]), Path.home())
        use = partial(self._use_picture, option=option)
        self._screen.open(PictureBrowser(folder, use, self._make_thumbnail))

    def _make_thumbnail(
        self, path: Path, side: int, show: Callable[[bytes], None]
    ) -> Callable[[], None]:
        def on_done(png: bytes | Rejection) -> None:
            if not isinstance(png, Rejection):
                show(png)

        return self._worker.submit(partial(jobs.thumbnail, path, side), on_done).cancel

    def _use_picture(self, path: Path, option: str) -> None:
        def on_done(kept: str | Rejection) -> None:
            if isinstance(kept, Rejection):
                self._refuse_picture(kept, path)
            else:
                self._options.change(**{option: kept})

        job = partial(jobs.keep_picture, path, self._folders.data / "pictures", option)
        self._prepare(_("Preparing the picture…"), job, on_done)

    def _prepare(self, caption: str, job: Job[T], on_done: Callable[[T | Rejection], None]) -> None:
        self._picture_work.start(caption, job, on_done, partial(on_done, Rejection.PICTURE_BROKEN))

    def _refuse_file(self, kind: FileKind, path: Path) -> None:
        self._screen.open(Message(_("Cannot use this file"), wrong_file_text(kind, path.name)))

    def _refuse_picture(self, rejection: Rejection, path: Path) -> None:
        why = rejection_text(rejection, path.name)
        self._screen.open(Message(_("Cannot use this picture"), why))

    def check_files(self) -> None:
        """Recover from a missing picture. The player's own may be gone, or the cache deleted."""
        values, is_explained = self._options.values, False
        for option in ("back", "felt"):
            try:
                if picture := picture_at(getattr(values, option), self._folders):
                    load_picture(picture)
            except OSError:
                self._options.change(**{option: getattr(Options(), option)})
                self._screen.notice.warn(rejection_text(Rejection.PICTURE_GONE, ""))
                is_explained = True
        if not (is_explained or self._card_sets.work.is_on):
            self._card_sets.use(values.deck, afresh=True)

    def _follow_options(self) -> None:
        if self._page:
            self._page.follow_options()

    def _show_preview(self, key: str) -> None:
        if self._page:
            self._page.show_preview(key)

    def _on_close(self) -> None:
        self._page = None
        self._card_sets.cancel_previews()
