"""Has other people's decks and the player's pictures made ready, and puts them in use."""

import os
from functools import partial
from pathlib import Path

import platformdirs

from solitaire.art.faces import OWN_DECKS
from solitaire.art.look import picture_at
from solitaire.art.pictures import load_picture
from solitaire.custom import deck_files, jobs
from solitaire.custom.deck_files import DeckFacts, DeckFile
from solitaire.custom.rejections import Rejection
from solitaire.dialogs.appearance import AppearanceDialog
from solitaire.dialogs.picture import PICTURE_SUFFIXES, PictureBrowser, PictureUseDialog
from solitaire.features.awaited_job import AwaitedJob
from solitaire.options import CurrentOptions, Options
from solitaire.paths import Folders
from solitaire.text.catalogue import _
from solitaire.text.looks import rejection_text
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from solitaire.widgets.dialog import Message
from solitaire.worker.jobs import Handle, Priority, Worker

_DEFAULTS = Options()
_AFTER_LAUNCH = 0.5


class Appearance:
    def __init__(
        self,
        options: CurrentOptions,
        folders: Folders,
        worker: Worker,
        screen: Screen,
        timers: Timers,
    ) -> None:
        self._options, self._folders, self._worker, self._screen = options, folders, worker, screen
        self._deck_work = AwaitedJob(worker, screen.notice)
        self._picture_work = AwaitedJob(worker, screen.notice)
        self._dialog: AppearanceDialog | None = None
        self._previews: list[Handle] = []
        options.changed.connect(lambda _before, _after: self._follow_options())
        for signal in (screen.table.images.deck_lost, screen.table.backdrop.picture_lost):
            signal.connect(partial(timers.after, 0, self._check_files))
        timers.after(_AFTER_LAUNCH, self._check_deck)

    def open(self) -> None:
        self._dialog = dialog = AppearanceDialog(self._options, self._folders, self)
        dialog.closed.connect(self._on_close)
        dialog.cancelled.connect(self._deck_work.cancel)
        dialog.cancelled.connect(self._picture_work.cancel)
        self._screen.open(dialog)

    def take_file(self, name: str) -> bool:
        """Returns whether a dropped file was a deck or a picture."""
        path = Path(name)
        if path.suffix.lower() in PICTURE_SUFFIXES:
            self._screen.open(PictureUseDialog(path.name, partial(self._use_picture, path)))
        elif deck := deck_files.deck_at(path):
            job = partial(jobs.add_deck, deck, self._folders.data)
            on_added = partial(self._on_added, deck.name)
            self._deck_work.start(_("Preparing the deck…"), job, on_added)
        else:
            return False
        return True

    def decks(self) -> dict[str, DeckFile]:
        self._cancel_previews()
        decks = deck_files.installed_decks(self._folders)
        for key, deck in decks.items():
            folder = deck_files.rendered_folder(key, self._folders)
            if folder and not deck_files.facts_in(folder):
                job = partial(jobs.render_deck, deck.path, folder, whole=False)
                show = partial(self._on_preview, key)
                self._previews.append(self._worker.submit(job, show, priority=Priority.UNASKED))
        return decks

    def use_deck(self, key: str, *, afresh: bool = False) -> None:
        """Someone else's comes into use once it has been rendered."""
        self._deck_work.cancel()
        deck = deck_files.deck_named(key, self._folders)
        folder = deck_files.rendered_folder(key, self._folders)
        facts = deck_files.facts_in(folder) if folder and not afresh else None
        if key in OWN_DECKS or (facts and facts.is_whole):
            self._options.change(deck=key)
        elif not (deck and folder):
            self._on_rendered(key, "", Rejection.DECK_GONE)
        else:
            job = partial(jobs.render_deck, deck.path, folder, whole=True)
            on_done = partial(self._on_rendered, key, deck.name)
            on_error = partial(on_done, Rejection.DECK_BROKEN)
            self._deck_work.start(_("Preparing the deck…"), job, on_done, on_error)

    def choose_picture(self, option: str) -> None:
        folder = next(filter(os.path.isdir, [platformdirs.user_pictures_path()]), Path.home())
        self._screen.open(PictureBrowser(folder, partial(self._use_picture, option=option)))

    def _use_picture(self, path: Path, option: str) -> None:
        def on_done(kept: str | Rejection) -> None:
            if isinstance(kept, Rejection):
                why = rejection_text(kept, path.name)
                self._screen.open(Message(_("Cannot use this picture"), why))
            else:
                self._options.change(**{option: kept})

        job = partial(jobs.keep_picture, path, self._folders.data / "pictures", option)
        self._picture_work.start(_("Preparing the picture…"), job, on_done)

    def _on_added(self, name: str, key: str | Rejection) -> None:
        if isinstance(key, Rejection):
            self._screen.open(Message(_("Cannot use this deck"), rejection_text(key, name)))
        else:
            self.use_deck(key)

    def _on_rendered(self, key: str, name: str, result: DeckFacts | Rejection | None) -> None:
        if isinstance(result, Rejection):
            if self._options.values.deck == key:
                self._options.change(deck=_DEFAULTS.deck)
            self._screen.open(Message(_("Cannot use this deck"), rejection_text(result, name)))
        elif self._options.values.deck == key:
            self._screen.configure(self._options.values)
        else:
            self._options.change(deck=key)
        self._follow_options()

    def _on_preview(self, key: str, _result: object) -> None:
        if self._dialog:
            self._dialog.show_preview(key)

    def _check_deck(self) -> None:
        if (stored := self._options.values.deck) not in OWN_DECKS:
            self._options.change(deck=deck_files.deck_key(stored) or stored)
            self.use_deck(self._options.values.deck)

    def _check_files(self) -> None:
        """The table has missed a picture. The cache may be deleted at any time."""
        values, is_explained = self._options.values, False
        for option in ("back", "felt"):
            try:
                if picture := picture_at(getattr(values, option), self._folders):
                    load_picture(picture)
            except OSError:
                self._options.change(**{option: getattr(_DEFAULTS, option)})
                self._screen.notice.warn(rejection_text(Rejection.PICTURE_GONE, ""))
                is_explained = True
        if not (is_explained or self._deck_work.is_on):
            self.use_deck(values.deck, afresh=True)

    def _follow_options(self) -> None:
        if self._dialog:
            self._dialog.follow_options()

    def _on_close(self) -> None:
        self._dialog = None
        self._cancel_previews()

    def _cancel_previews(self) -> None:
        while self._previews:
            self._previews.pop().cancel()
