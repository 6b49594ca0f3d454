"""The jobs as the window names them. Only the worker loads the libraries that they need."""

from collections.abc import Callable
from pathlib import Path

from solitaire.custom.deck_files import DeckFacts, DeckFile
from solitaire.custom.rejections import Rejection

Cancelled = Callable[[], bool]


def render_deck(
    path: Path, folder: Path, *, whole: bool, cancelled: Cancelled
) -> DeckFacts | Rejection | None:
    from solitaire.custom import deck_rendering

    return deck_rendering.render_deck(path, folder, whole, cancelled)


def add_deck(deck: DeckFile, data_folder: Path, *, cancelled: Cancelled) -> str | Rejection:
    from solitaire.custom import copies

    return copies.add_deck(deck, data_folder)


def keep_picture(path: Path, folder: Path, option: str, *, cancelled: Cancelled) -> str | Rejection:
    from solitaire.custom import copies

    return copies.keep_picture(path, folder, option)
