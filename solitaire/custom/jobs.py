"""The jobs as the window names them. Only the worker loads the libraries that they need."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from solitaire.custom.deck_files import DRAFT_WIDTH, DeckFacts, added_deck_cache, facts_in
from solitaire.custom.rejections import RejectedError, Rejection
from solitaire.paths import Folders

P = ParamSpec("P")
T = TypeVar("T")
Cancelled = Callable[[], bool]
Progress = Callable[[float], None]


def _answering_rejections(job: Callable[P, T]) -> Callable[P, T | Rejection]:
    @wraps(job)
    def answer(*args: P.args, **keywords: P.kwargs) -> T | Rejection:
        try:
            return job(*args, **keywords)
        except RejectedError as error:
            return error.rejection
        except OSError:  # in writing: whatever reads has named its own faults
            return Rejection.NO_ROOM

    return answer


@_answering_rejections
def render_deck(
    path: Path,
    folder: Path,
    width: int = DRAFT_WIDTH,
    *,
    whole: bool = True,
    cancelled: Cancelled,
    progress: Progress = lambda _fraction: None,
) -> DeckFacts | None:
    """None if cancelled."""
    from solitaire.custom import deck_rendering, deck_search

    if not whole and (facts := facts_in(folder)):  # the deck was chosen before its preview came
        return facts
    deck = deck_search.find_deck(path)
    return deck_rendering.render_deck(deck, folder, width, whole, cancelled, progress)


@_answering_rejections
def add_deck(
    path: Path, folders: Folders, *, cancelled: Cancelled, progress: Progress
) -> str | None:
    """Only a deck that could be rendered is kept. Returns its key, or None if cancelled."""
    from solitaire.custom import copies, deck_rendering, deck_search

    deck = deck_search.find_deck(path)
    key = copies.key_of(deck)
    folder = added_deck_cache(key, folders)
    if not deck_rendering.render_deck(deck, folder, DRAFT_WIDTH, True, cancelled, progress):
        return None
    copies.keep_deck(deck, folders.data)
    return key


@_answering_rejections
def keep_picture(path: Path, folder: Path, option: str, *, cancelled: Cancelled) -> str:
    from solitaire.custom import copies

    return copies.keep_picture(path, folder, option)


@_answering_rejections
def thumbnail(path: Path, side: int, *, cancelled: Cancelled) -> bytes:
    from solitaire.custom import pictures

    return pictures.thumbnail(path, side)
