"""KPatience's saved games.

Each <state> says where the cards that have moved since the last one now lie, and the first
places them all. One state may be several moves. Those after the current one were undone.
"""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError, fromstring

from solitaire.cards import Card
from solitaire.klondike.errors import IllegalMoveError, MalformedTextError, Refusal
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, STOCK, WASTE, Move, Place
from solitaire.klondike.position import Cards, Position
from solitaire.klondike.reading.boards import MarkedCards, unmarked, whole_deal
from solitaire.klondike.reading.lines import MAX_MOVES
from solitaire.klondike.reading.phrases import RuleValues, rules_with
from solitaire.klondike.record import Record
from solitaire.klondike.rules import FOUNDATIONS, Rules, Scoring

_COLUMNS = {f"play{place.slot}": place for place in COLUMN_PLACES}
_TARGETS = {f"target{slot}": ANY_FOUNDATION for slot in range(FOUNDATIONS)}
_PLACES = {**_COLUMNS, "talon": STOCK, "pile": WASTE, **_TARGETS}
_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_CARDS = {
    (suit, rank): Card(suit[0].upper(), face)
    for suit in ("spades", "hearts", "diamonds", "clubs")
    for face, rank in enumerate(_RANKS.split(), 1)
}
_DEPTHS = {str(depth): depth for depth in range(len(_CARDS))}


def read_kpatience(text: str, rules: Rules, asked: RuleValues) -> Record:
    # A real save has no DOCTYPE or namespace, with which a small file could grow huge when parsed.
    if re.search("<!DOCTYPE|xmlns", text) or "<kpat-game" not in text:
        raise MalformedTextError(Refusal.NO_DEAL)
    try:
        return _replay(fromstring(text), rules, asked)
    except (ParseError, LookupError, UnicodeError):
        raise MalformedTextError(Refusal.BROKEN_SAVE) from None


def _replay(game: Element, otherwise: Rules, asked: RuleValues) -> Record:
    if (name := game.attrib["game-type"]) != "klondike":
        raise MalformedTextError(Refusal.OTHER_GAME, text=name)
    draw = {"1": 1, "3": 3}[game.attrib["game-type-options"]]
    if len(game) > MAX_MOVES or any(len([*s.iter()]) > 1 + 2 * len(_CARDS) for s in game):
        raise MalformedTextError(Refusal.BROKEN_SAVE)
    piles: dict[str, MarkedCards] = {name: [] for name in _PLACES}
    for run in game[0]:
        marks = (card.get("turn") == "face-down" for card in run)
        piles[run.attrib["pile"]] += zip(_cards(run), marks, strict=True)
    columns, foundations = [piles[n] for n in _COLUMNS], [unmarked(piles[n]) for n in _TARGETS]
    deal = whole_deal(columns, piles["talon"][::-1], piles["pile"], foundations)
    position = deal.opening(Rules(draw))
    moves: list[Move] = []
    for state in game:
        position = _play_state(state, position, moves)
        if state.get("current") == "true":
            break
    rules = rules_with({**asked, "draw": draw}, otherwise)
    # KPatience never limits the redeals, so a limit may not fit the game.
    if rules.max_redeals is not None and position.redeals > rules.max_redeals:
        scoring = Scoring.STANDARD if rules.scoring is Scoring.VEGAS else rules.scoring
        rules = rules._replace(scoring=scoring, redeals=None)
    return Record(deal, rules, tuple(moves))


def _play_state(state: Element, position: Position, moves: list[Move]) -> Position:
    """Adds to `moves` until each run lies where the state has it. If none can move, it draws."""
    runs = [(_PLACES[r.attrib["pile"]], _DEPTHS[r.attrib["position"]], _cards(r)) for r in state]
    for _ in range(len(_CARDS)):
        if not (astray := [run for run in runs if not _lies_at(position, *run)]):
            return position
        if len(moves) == MAX_MOVES:
            raise MalformedTextError(Refusal.TOO_MANY_MOVES, count=MAX_MOVES)
        wanted = [Move(cards[0], to) for to, _, cards in astray if to not in (STOCK, WASTE)]
        for move in (*wanted, DRAW):
            with suppress(IllegalMoveError):
                position = position.play(move)
                moves.append(move)
                break
    raise MalformedTextError(Refusal.BROKEN_SAVE)


def _lies_at(position: Position, place: Place, depth: int, cards: Cards) -> bool:
    if place == ANY_FOUNDATION:
        return any(cards[-1] in foundation for foundation in position.foundations)
    return position.cards_at(place)[depth : depth + len(cards)] == cards


def _cards(run: Element) -> Cards:
    return tuple(_CARDS[card.attrib["suit"], card.attrib["rank"]] for card in run)
