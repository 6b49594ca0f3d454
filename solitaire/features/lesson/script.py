"""The lesson's cards, and the moves that win with them.

It starts late in a game, as a whole one takes far more than two minutes. A click on a card makes
the move that is asked for, and no other move wins sooner. The 3 of spades turns up last, so until
then the 2 of spades is the only card that may go to a foundation by itself.
"""

from itertools import accumulate
from typing import NamedTuple

from solitaire.features.lesson.words import Topic
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import parse_deal, parse_move
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules, Scoring

RULES = Rules(1, Scoring.NONE)
DEAL = parse_deal(
    "9H/KSQD/9CTS:8C/JH2S:AS/6D5S/3S:6H/4S:KC/"
    "JDQH/5H6S6C7S7H7D7C8S8H8D9S9DTHTCJSJCQSQCKHKD:TD//4H/5C/5D/0"
)


class LessonStep(NamedTuple):
    topic: Topic
    move: Move


STEPS = [
    LessonStep(topic, parse_move(move))
    for topic, move in (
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
]
_BEFORE_EACH_STEP = [
    *accumulate((step.move for step in STEPS[:-1]), Position.play, initial=DEAL.opening(RULES))
]


def steps_done(game: Game) -> int:
    """How many of the moves in force keep to the lesson, short of the one that wins."""
    pairs = zip(game.snapshots[1 : game.cursor + 1], _BEFORE_EACH_STEP[1:], strict=False)
    return sum(snapshot.position == position for snapshot, position in pairs)
