"""Saves all that the player has to one file, and loads such a file."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from solitaire.features.parts import Parts
from solitaire.features.saving.words import lag_text, trouble_text
from solitaire.store.faults import Trouble
from solitaire.store.store_file import Query
from solitaire.store.transfer import MOST_GB, WrongFile, is_saved_games, load_all, save_all
from solitaire.ui.commands import Command
from solitaire.ui.widgets.dialog import Dialog, Message
from solitaire.ui.widgets.file_browser import FileBrowser, FolderBrowser
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.notice import Note
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.commands import command_name

T = TypeVar("T")


def _usual_folder() -> Path:
    return next(filter(Path.is_dir, (platformdirs.user_documents_path(), Path.home())), Path.cwd())


class SavingArea:
    def __init__(self, parts: Parts, on_loaded: Callable[[], None]) -> None:
        self._database, self._data = parts.database, parts.folders.data
        self._open, self._notice = parts.screen.open, parts.screen.notice
        self._on_loaded = on_loaded

    def ask(self) -> None:
        def save() -> None:
            self._open(FolderBrowser(save_title, _usual_folder(), _("Save here"), self._save))

        def load() -> None:
            self._open(FileBrowser(load_title, _usual_folder(), (".zip", ".sqlite3"), self._load))

        text = _(
            "Your games are always saved as you play. To take them to another computer, save "
            "everything to a file here, and load that file there."
        )
        save_title, load_title = _("Save to a file"), _("Load from a file")
        dialog = Dialog(command_name(Command.SAVE_OR_LOAD), 460)
        dialog.body.add(Label(text))
        dialog.add_button(save_title, dialog.closing(save), default=True)
        dialog.add_button(load_title, dialog.closing(load))
        dialog.add_button(_("Cancel"), dialog.cancel)
        self._open(dialog)

    def take_file(self, name: str) -> bool:
        if is_ours := is_saved_games(Path(name)):
            text = _("The games in this file will be added to yours. You keep all of your own.")
            # Translators: a verb, on a button.
            load = (_("Load"), partial(self._load, Path(name)))
            self._open(Message(_("Load everything from this file?"), text, load))
        return is_ours

    def _save(self, folder: Path) -> None:
        def tell(saved: Path | Trouble) -> None:
            if isinstance(saved, Trouble):
                self._open(Message(_("Nothing was saved"), trouble_text(saved)))
            else:
                text = _(
                    "Your games, statistics, options, card sets and pictures are in this file:"
                )
                lines = filter(None, (text, str(saved), lag_text(self._database.trouble)))
                self._open(Message(_("The file is ready"), "\n".join(lines)))

        query = partial(save_all, data=self._data, wanted=folder / f"solitaire-{date.today()}.zip")
        self._run(_("Saving everything…"), query, tell, to_write=False)

    def _load(self, path: Path) -> None:
        def tell(loaded: int | WrongFile | Trouble) -> None:
            if isinstance(loaded, int):
                self._on_loaded()
                text = ngettext("{count} game was added.", "{count} games were added.", loaded)
                text = text if loaded else _("You already had all the games in this file.")
                self._open(Message(_("The file was loaded"), text))
            else:
                self._open(Message(_("Nothing was loaded"), _refusal(loaded)))

        query = partial(load_all, data=self._data, source=path)
        self._run(_("Loading everything…"), query, tell, to_write=True)

    def _run(
        self, caption: str, query: Query[T], tell: Callable[[T | Trouble], None], *, to_write: bool
    ) -> None:
        def on_done(answer: T | Trouble) -> None:
            self._notice.withdraw(note)
            tell(answer)

        note = self._notice.post(Note(caption, ""))
        self._database.attempt(query, on_done, to_write=to_write)


def _refusal(cause: WrongFile | Trouble) -> str:
    if isinstance(cause, Trouble):
        return trouble_text(cause)
    return {
        WrongFile.NOT_OURS: _("This file does not contain saved games from Solitaire."),
        WrongFile.DAMAGED: _("This file is damaged."),
        WrongFile.TOO_LARGE: _("This file is too large. The limit is {size} GB.", size=MOST_GB),
        WrongFile.NEWER_VERSION: _("This file is from a newer version of Solitaire."),
    }[cause]
