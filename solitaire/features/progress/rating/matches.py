"""Games as matches against their deals."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from solitaire.features.progress.rating.estimate import (
    DRAWN,
    LATEST_MATCHES,
    LOST,
    WON,
    Match,
    Rating,
    rating_of,
    trend_of,
)
from solitaire.features.progress.rating.queries import GAMES_READ, EndedGame, Strength
from solitaire.features.progress.rating.strength import strength_of
from solitaire.klondike.game import Game
from solitaire.klondike.notation import parse_deal
from solitaire.klondike.play_log import Event, EventKind, Origin, parse_log
from solitaire.klondike.rules import Rules
from solitaire.klondike.standing import Result
from solitaire.klondike.terms import CHOSEN
from solitaire.solver.seen import Seen

_BATCH = 20  # games to each report of progress, and so to each write


def matches(
    games: Iterable[EndedGame],
    draw: int,
    on_measured: Callable[[str, Strength], object] = lambda _deal, _strength: None,
) -> Iterator[Match]:
    """A loss is left out unless its deal is proved winnable, and so is a damaged game."""
    for cards, number, result, log, strength in games:
        try:
            deal = parse_deal(cards)._replace(number=int(number) if number else None)
            score = score_of(result, Origin(CHOSEN, deal, Rules(draw)), parse_log(log))
        except (ValueError, TypeError, LookupError):
            continue
        if not strength:
            on_measured(number or cards, strength := strength_of(deal, draw))
        if strength.is_winnable or score != LOST:
            yield Match(strength.casual_wins, score)


def score_of(result: Result, origin: Origin, log: Iterable[Event]) -> float:
    """A win is a draw if it came with the coach, a hint, or a look at a card that was undone."""
    if result is not Result.WON:
        return DRAWN if result is Result.ASSISTED_WIN else LOST
    events = [*takewhile(lambda event: event.kind is not EventKind.WIN, log)]
    has_hint = any(event.kind is EventKind.HINT for event in events)
    return DRAWN if has_hint or _undoes_a_new_card(origin, events) else WON


def _undoes_a_new_card(origin: Origin, events: list[Event]) -> bool:
    game = Game(origin)
    for place in (n for n, event in enumerate(events) if event.kind is EventKind.UNDO):
        for event in events[len(game.log) : place]:
            game.append(event)
        seen = Seen.of(game.position).cards
        game.append(events[place])
        if Seen.of(game.position).cards != seen:
            return True
    return False


class RatingProgress(NamedTuple):
    share: float
    rating: Rating | None  # once it is known; the older games are only for its chart
    strengths: dict[str, Strength]  # measured since the last report


class RatingResult(NamedTuple):
    rating: Rating | None = None
    trend: Sequence[int] = ()
    before_latest: Rating | None = None  # as it was without the latest match


def rate_games(
    games: list[EndedGame],
    draw: int,
    *,
    cancelled: Callable[[], bool],
    progress: Callable[[RatingProgress], object],
) -> RatingResult:
    found: list[Match] = []
    for first in range(0, len(games), _BATCH):
        if cancelled():
            break
        batch, measured = games[first : first + _BATCH], dict[str, Strength]()
        found += matches(batch, draw, measured.__setitem__)
        if measured:
            rating = rating_of(found) if len(found) >= LATEST_MATCHES else None
            progress(RatingProgress((first + len(batch)) / len(games), rating, measured))
    trend = trend_of(found, is_whole=len(games) < GAMES_READ)
    return RatingResult(rating_of(found), trend, rating_of(found[1:]))
