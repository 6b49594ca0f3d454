"""The lesson's cards, and the moves that win with them.

Each part starts late in a game, as a whole game takes far more than two minutes. A click on a card
makes the move that is asked for. A card that may go to a foundation by itself is always the one
that the lesson asks for next.
"""

from itertools import accumulate
from typing import NamedTuple

from solitaire.features.lesson.words import Topic
from solitaire.klondike.deals import Deal
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import parse_deal, parse_move
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules, Scoring


class LessonStep(NamedTuple):
    topic: Topic
    move: Move


class Part(NamedTuple):
    rules: Rules
    deal: Deal
    steps: list[LessonStep]


def _part(draw: int, deal: str, *steps: tuple[Topic, str]) -> Part:
    script = [LessonStep(topic, parse_move(move)) for topic, move in steps]
    return Part(Rules(draw, Scoring.NONE), parse_deal(deal), script)


BASICS = _part(
    1,
    "9H/KSQD/9CTS:8C/JH2S:AS/6D5S/3S:6H/4S:KC/"
    "JDQH/5H6S6C7S7H7D7C8S8H8D9S9DTHTCJSJCQSQCKHKD:TD//4H/5C/5D/0",
    (Topic.ACE, "AS>F"),
    (Topic.NEXT_CARD, "2S>F"),
    (Topic.COLUMN, "8C>1"),
    (Topic.TURN_UP, "TS>4"),
    (Topic.RUN, "9H>4"),
    (Topic.KING, "KC>1"),
    (Topic.DECK, "D"),
    (Topic.WASTE, "D"),
    (Topic.WASTE_TO_COLUMN, "QH>1"),
    (Topic.REDEAL, "D"),
    (Topic.DECK_AGAIN, "D"),
    (Topic.WASTE_TO_FOUNDATION, "5H>F"),
    (Topic.LAST_CARD, "6H>F"),
)
DRAW_THREE = _part(
    3,
    "/KDQS//JH:TS//KS//KHTH9HQH9SJS//8S/8H/QD/KC/0",
    (Topic.THREE_CARDS, "D"),
    (Topic.TOP_ONLY, "9H>F"),
    (Topic.CARD_UNDER, "TH>F"),
    (Topic.THREE_MORE, "D"),
    (Topic.BURIED, "D"),
    (Topic.SHIFTED, "D"),
    (Topic.IN_REACH, "9S>F"),
    (Topic.LAST_CARD, "TS>F"),
)


def part_of(game: Game) -> Part:
    return DRAW_THREE if game.rules.draw == DRAW_THREE.rules.draw else BASICS


def steps_done(game: Game) -> int:
    """How many of the moves in force keep to the lesson, short of the one that wins."""
    rules, deal, steps = part_of(game)
    moves = (step.move for step in steps[:-1])
    _opening, *expected = accumulate(moves, Position.play, initial=deal.opening(rules))
    pairs = zip(game.snapshots[1 : game.cursor + 1], expected, strict=False)
    return sum(snapshot.position == position for snapshot, position in pairs)
