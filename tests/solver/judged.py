"""Games and positions to judge, and what the tests of judging share."""

import json
from pathlib import Path
from typing import NamedTuple

from solitaire.cards import Card, CardDeck
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.notation import parse_card, parse_digits, parse_moves
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.solver.hints import Hint, hints
from solitaire.solver.judging import effort
from solitaire.solver.judging import judge as judge_module
from solitaire.solver.seen import Seen
from tests.examples import CARELESS_GAME

NO_HURRY = 3600


class Case(NamedTuple):
    opening: Position
    moves: list
    number: int  # of the move in question

    @property
    def before(self):
        return self.opening.after(self.moves[: self.number - 1])

    @property
    def move(self):
        return self.moves[self.number - 1]

    def rearranged(self, chance):
        """The game up to the move, with the cards that were unseen before it shuffled."""
        unseen = Seen.of(self.before).unseen_cards
        opening = exchanged(self.opening, unseen, chance.sample(unseen, len(unseen)))
        return Case(opening, self.moves[: self.number], self.number)


def exchanged(position, cards, others):
    places = dict(zip(cards, others, strict=True))
    *columns, stock = (
        tuple(places.get(card, card) for card in pile)
        for pile in (*position.columns, position.stock)
    )
    return position._replace(columns=tuple(columns), stock=stock)


def ending_with(deal, draw, text):
    """A numbered deal, whose last move is the one in question."""
    moves = parse_moves(text)
    return Case(numbered_deal(deal).opening(Rules(draw)), moves, len(moves))


def table(columns, height, stock=""):
    """A draw-one position in its second pass. Each `#` is one of the cards not named."""
    foundations = tuple(tuple(Card(s, face) for face in range(1, height + 1)) for s in "SHDC")
    named = {parse_card(word) for word in f"{columns} {stock}".split() if word not in "#/"}
    rest = (card for card in CardDeck() if card.face > height and card not in named)
    piles = [pile.split() for pile in columns.split("/")]
    position = Position(
        Rules(1),
        tuple(tuple(next(rest) if w == "#" else parse_card(w) for w in pile) for pile in piles),
        tuple(pile.count("#") for pile in piles),
        tuple(map(parse_card, stock.split())),
        foundations=foundations,
        redeals=1,
    )
    assert next(rest, None) is None
    return position


def rank_in_hints(monkeypatch, case, *, first):
    """Makes the move in question Hint's first choice or no choice, whatever the weights say."""
    seen = Seen.of(case.before)

    def rigged(position, checked=False):
        found = hints(position, checked=False)
        if Seen.of(position)._replace(rules=seen.rules) != seen:
            return found
        others = [hint for hint in found if hint.move.card != case.move.card]
        return [Hint(case.move, None), *others] if first else others

    monkeypatch.setattr(effort, "hints", rigged)
    for module in effort, judge_module:
        monkeypatch.setattr(module, "first_hint", lambda at, **_: next(iter(rigged(at)), None))


def _rows(name):
    lines = (Path(__file__).parent.parent / "data" / name).read_text().splitlines()
    return list(map(json.loads, lines))


# In each the move in question, which the planner chose, throws away a likely win.
_BLUNDERS = _rows("hint_blunders.jsonl")
BLUNDER_DEALS = [parse_digits(row["deal"]) for row in _BLUNDERS]
BLUNDERS = [
    Case(deal.opening(Rules(row["draw"])), parse_moves(row["moves"]), row["move"])
    for deal, row in zip(BLUNDER_DEALS, _BLUNDERS, strict=True)
]

_ROWS = dict(enumerate(_rows("lost_games.jsonl"), 1))
LABELS = {line: row["cause"] for line, row in _ROWS.items()}
LOST_GAMES = {
    line: Case(
        parse_digits(row["deal"]).opening(Rules(row["draw"])),
        parse_moves(row["moves"]),
        row["losing_move"],
    )
    for line, row in _ROWS.items()
}

# The ten of diamonds takes the place of the ten of hearts. Move 29 is a mistake too.
CARELESS = Case(CARELESS_GAME.opening, [*CARELESS_GAME.moves], len(CARELESS_GAME.moves))
# A mistake made while part of the stock is unseen.
FIRST_PASS = ending_with(
    500003,
    3,
    "AD>F 6D>2 AS>F 7C>1 6C>7 D D JC>3 2D>F JD>5 TC>5 2S>F 5H>7 QH>4 D AC>F D D KD>2 QS>2 D D 4C>7 "
    "TH>4 9S>4 3H>7 8D>4",
)
