"""Games as matches against their deals."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from solitaire.klondike.game import Game
from solitaire.klondike.notation import parse_deal
from solitaire.klondike.play_log import CHOSEN, Event, EventKind, Origin, parse_log
from solitaire.klondike.rules import Rules
from solitaire.klondike.standing import Result
from solitaire.rating.estimate import DRAWN, LOST, WON, Match
from solitaire.rating.strength import strength_of
from solitaire.solver.seen import Seen
from solitaire.storage.ratings import EndedGame, Strength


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
