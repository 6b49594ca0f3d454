"""Rating stored games in the worker."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.rating.estimate import LATEST_MATCHES, Match, Rating, rating_of, trend_of
from solitaire.rating.matches import matches
from solitaire.storage.ratings import GAMES_READ, EndedGame, Strength

_BATCH = 20  # games to each report of progress, and so to each write


class RatingProgress(NamedTuple):
    share: float
    rating: Rating | None  # once it is known; the older games are only for its chart
    strengths: dict[str, Strength]  # measured since the last report


def rate_games(
    games: list[EndedGame],
    draw: int,
    *,
    cancelled: Callable[[], bool],
    progress: Callable[[RatingProgress], object],
) -> tuple[Rating | None, list[int]]:
    """The rating, and its course over time."""
    found: list[Match] = []
    for first in range(0, len(games), _BATCH):
        if cancelled():
            break
        batch, measured = games[first : first + _BATCH], dict[str, Strength]()
        found += matches(batch, draw, measured.__setitem__)
        if measured:
            rating = rating_of(found) if len(found) >= LATEST_MATCHES else None
            progress(RatingProgress((first + len(batch)) / len(games), rating, measured))
    return rating_of(found), trend_of(found, is_whole=len(games) < GAMES_READ)
