"""Has other people's card sets rendered, and puts them in use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from solitaire.common.paths import Folders
from solitaire.common.signals import Signal
from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.looks.own_files import jobs
from solitaire.features.looks.own_files.rejections import Rejection
from solitaire.features.looks.words import flaw_text, rejection_text
from solitaire.options import CurrentOptions, Options
from solitaire.ui.art import card_set_files as card_set_files
from solitaire.ui.art.card_set_files import DRAFT_WIDTH, FULL_WIDTH, CardSetFile
from solitaire.ui.art.faces import OWN_CARD_SETS
from solitaire.ui.screen import Screen
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.words.catalogue import _
from solitaire.worker.jobs import Handle, Job, Priority, Worker

T = TypeVar("T")


class CardSetLoader:
    def __init__(
        self, options: CurrentOptions, folders: Folders, worker: Worker, screen: Screen
    ) -> None:
        self._options, self._folders, self._worker, self._screen = options, folders, worker, screen
        self.work = AwaitedJob(worker, screen.notice)
        self.previewed = Signal[[str]]()
        self.refused = Signal[[]]()
        self._previews: list[Handle] = []
        self._sharpening: Handle | None = None

    def listed(self) -> dict[str, CardSetFile]:
        """Return the installed card sets, and start to render the previews that are missing."""
        self.cancel_previews()
        card_sets = card_set_files.installed_card_sets(self._folders)
        for key, card_set in card_sets.items():
            folder = card_set_files.rendered_folder(key, self._folders)
            if folder and not card_set_files.facts_in(folder):
                job = partial(jobs.render_card_set, card_set.path, folder, whole=False)
                show = partial(self._on_preview, key)
                self._previews.append(self._worker.submit(job, show, priority=Priority.UNASKED))
        return card_sets

    def cancel_previews(self) -> None:
        while self._previews:
            self._previews.pop().cancel()

    def add(self, path: Path) -> None:
        def on_added(key: str | Rejection | None) -> None:
            if isinstance(key, Rejection):
                self._refuse(key, path.name)
            elif key:
                self.use(key)

        self._prepare(partial(jobs.add_card_set, path, self._folders), on_added)

    def use_stored(self) -> None:
        if (stored := self._options.values.deck) not in OWN_CARD_SETS:
            self._options.change(deck=card_set_files.card_set_key(stored) or stored)
            self.use(self._options.values.deck)

    def use(self, key: str, *, afresh: bool = False) -> None:
        """Switch to the card set. A third party's is first rendered as a draft, then sharpened."""
        self.work.cancel()
        if self._sharpening:
            self._sharpening.cancel()
        card_set = card_set_files.card_set_named(key, self._folders)
        folder = card_set_files.rendered_folder(key, self._folders)
        if key in OWN_CARD_SETS:
            self._options.change(deck=key)
        elif not (card_set and folder):
            self._on_rendered(key, "", Rejection.CARD_SET_GONE)
        elif afresh or not ((facts := card_set_files.facts_in(folder)) and facts.is_whole):
            job = partial(jobs.render_card_set, card_set.path, folder)
            self._prepare(job, partial(self._on_rendered, key, card_set.name))
        else:
            if facts.flaw and key != self._options.values.deck:
                self._screen.notice.warn(flaw_text(facts.flaw))
            self._options.change(deck=key)
            if facts.width < FULL_WIDTH:
                job = partial(jobs.render_card_set, card_set.path, folder, FULL_WIDTH)
                self._sharpening = self._worker.submit(
                    job, self._on_sharpened, priority=Priority.SPARE_TIME
                )

    def _prepare(self, job: Job[T], on_done: Callable[[T | Rejection], None]) -> None:
        on_error = partial(on_done, Rejection.CARD_SET_BROKEN)
        self.work.start(_("Preparing the card set…"), job, on_done, on_error, shows_progress=True)

    def _on_rendered(self, key: str, name: str, result: object) -> None:
        is_in_use = self._options.values.deck == key
        if isinstance(result, Rejection):
            if is_in_use:
                self._options.change(deck=Options().deck)
            self._refuse(result, name)
            return
        if is_in_use:
            self._screen.configure(self._options.values)
        self.use(key)

    def _on_sharpened(self, _result: object) -> None:
        if self._screen.table.images.size[0] > DRAFT_WIDTH:
            self._screen.configure(self._options.values)

    def _on_preview(self, key: str, _result: object) -> None:
        self.previewed.emit(key)

    def _refuse(self, rejection: Rejection, name: str) -> None:
        self._screen.open(Message(_("Cannot use this card set"), rejection_text(rejection, name)))
        self.refused.emit()
