"""The jobs as the window names them. Only the worker loads the libraries that they need."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from solitaire import lazy
from solitaire.common.paths import Folders
from solitaire.features.looks.own_files.rejections import RejectedError, Rejection
from solitaire.ui.art.card_set_files import (
    DRAFT_WIDTH,
    CardSetFacts,
    added_card_set_cache,
    facts_in,
)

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
        except OSError:  # from writing, as the readers turn their faults into rejections
            return Rejection.NO_ROOM

    return answer


@_answering_rejections
def render_card_set(
    path: Path,
    folder: Path,
    width: int = DRAFT_WIDTH,
    *,
    whole: bool = True,
    cancelled: Cancelled,
    progress: Progress = lambda _fraction: None,
) -> CardSetFacts | None:
    """Render the card set into the folder. Return its facts, or None if cancelled."""
    # The player may have chosen the card set, and so had it rendered, before its preview's turn.
    if not whole and (facts := facts_in(folder)):
        return facts
    card_set = lazy.set_search.find_card_set(path)
    return lazy.set_rendering.render_card_set(card_set, folder, width, whole, cancelled, progress)


@_answering_rejections
def add_card_set(
    path: Path, folders: Folders, *, cancelled: Cancelled, progress: Progress
) -> str | None:
    """Only a card set that could be rendered is kept. Returns its key, or None if cancelled."""
    card_set = lazy.set_search.find_card_set(path)
    key = lazy.copies.key_of(card_set)
    folder = added_card_set_cache(key, folders)
    if not lazy.set_rendering.render_card_set(
        card_set, folder, DRAFT_WIDTH, True, cancelled, progress
    ):
        return None
    lazy.copies.keep_card_set(card_set, folders.data)
    return key


@_answering_rejections
def keep_picture(path: Path, folder: Path, option: str, *, cancelled: Cancelled) -> str:
    return lazy.copies.keep_picture(path, folder, option)


@_answering_rejections
def thumbnail(path: Path, side: int, *, cancelled: Cancelled) -> bytes:
    return lazy.pictures.thumbnail(path, side)
