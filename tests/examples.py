"""Games that the tests share."""

import random
from bisect import bisect
from itertools import accumulate

from solitaire.klondike import autoplay
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.notation import parse_card, parse_digits, parse_moves
from solitaire.klondike.position import Position
from solitaire.klondike.reading.source import only_deal, read_deals
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.grading.grades import Difficulty, starter_deals
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict
from tests.known_deals import KNOWN_DEALS
from tests.sharing import shared

STANDARD = Rules()
SAMPLE_TEXT = """\
Draw: 3
Scoring: standard
Talon: AC 2S 8D 5H TD 3D TC 7D KH 2D 9C QD 3S 5C AH KD 4H 7H 4C JS JH QC 6S 4S
3H
<4D> TS
<9H> <5S> 7S
<KC> <AD> <TH> QH
<9S> <9D> <JD> <6H> 2C
<5D> <7C> <8S> <8H> <6D> JC
<6C> <8C> <KS> <3C> <2H> <QS> AS
Moves: AS>F 2C>1 6H>3 TS>5 JD>7 9D>7 JC>4 D 8D>5 7S>5 4D>3 D
"""
SAMPLE = only_deal(read_deals(SAMPLE_TEXT, STANDARD))
HOPELESS = Record(parse_digits(KNOWN_DEALS[1].deal), STANDARD)
# The sample's deal with no move made, and a line that wins it.
WINNABLE = Record(parse_digits(KNOWN_DEALS[2].deal), STANDARD)
WINNING_LINE = tuple(KNOWN_DEALS[2].line)
_POSITIONS = list(accumulate(WINNING_LINE, Position.play, initial=WINNABLE.opening))
MOVES_TO_FINISH = next(n for n, position in enumerate(_POSITIONS) if autoplay.free_finish(position))
ONE_MOVE_FROM_WINNING = WINNABLE._replace(moves=WINNING_LINE[: MOVES_TO_FINISH - 1])
LAST_MOVE = WINNING_LINE[MOVES_TO_FINISH - 1]


def deal(number, moves="", rules=STANDARD):
    return Record(numbered_deal(number), rules, tuple(parse_moves(moves)))


ENDLESS = deal(305680)  # no search decides it, so a test cannot come too late to see one
# The last move of each loses the game. In the first, move 29 is a mistake too.
CARELESS_GAME = deal(
    500002,
    "TC>1 4C>3 AH>F 3D>3 5H>2 D D D D D TS>4 D D 9H>4 8C>4 7C>5 9D>1 D 6D>5 7H>4 6S>4 KH>2 AC>F "
    "JH>3 QC>2 AD>F 2D>F 3D>F 5C>5 KC>3 D D D D D D QD>3 4H>5 2C>F 3C>5 AS>F 3C>F 8S>1 7D>1 4C>F "
    "D D D D JS>3 2H>F TD>3",
)
UNLUCKY_GAME = Record(
    parse_digits(
        "062104102034012083111084063094013114042134082073131023103074124092033022054021"
        "041093044051091053132064014101112031032011043052072121133071113122061081123024"
    ),
    Rules(1),
    tuple(parse_moves("2C>5 8S>7 9H>2 3H>7 6D>5 KS>1")),
)


def cards(text):
    return tuple(map(parse_card, text.split()))


def random_moves(position, seed, count):
    generator, moves = random.Random(seed), []
    while len(moves) < count and (legal := position.legal_moves()):
        moves.append(generator.choice(legal))
        position = position.play(moves[-1])
    return tuple(moves)


def _verdict(position):
    return solve(position, states=200_000).verdict


@shared
def thrown_away():
    """A winnable deal played into a dead end, and the number of the move that lost it."""
    for seed in range(200):
        moves = random_moves(WINNABLE.opening, seed, 400)
        positions = list(accumulate(moves, Position.play, initial=WINNABLE.opening))
        if end := next((n for n, position in enumerate(positions) if is_dead_end(position)), None):
            losing = bisect(positions, False, hi=end, key=lambda p: _verdict(p) != Verdict.WINNABLE)
            if _verdict(positions[losing]) is Verdict.UNWINNABLE:
                return WINNABLE._replace(moves=moves[:end]), losing
    raise AssertionError("random play never lost the deal")


@shared
def easy_win(index, rules=STANDARD):
    """A different won game for each index."""
    number = starter_deals(rules, Difficulty.EASY)[index]
    record = deal(number, "", rules)
    return record._replace(moves=solve(record.opening, states=500_000).moves)


@shared
def costly_finish():
    """Draw one, up to where the rest is plain but needs another pass through the stock."""
    for index in range(50):
        record = easy_win(index, Rules(1))
        for made in range(len(record.moves)):
            before = record._replace(moves=record.moves[:made])
            if (found := autoplay.finish(before.position)) is not None:
                if found.price:
                    return before
                break
    raise AssertionError("every finish was free")
