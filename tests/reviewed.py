"""Games that a greedy player did not win, and that are quick to analyse."""

from pathlib import Path

from solitaire.klondike.reading.source import only_deal, read_deals
from solitaire.klondike.rules import Rules
from tests.examples import deal

SHIFTED_DECK = deal(
    5792910143,
    "AD>F AC>F AH>F 2S>5 D 5D>3 D D 2C>F D JS>4 D 3S>6 D TD>4 D D AS>F 2S>F 3S>F 4C>3 3H>3 D D D "
    "2D>F D D D D D D D D 2H>F 3H>F 4H>F 5H>F 6S>5 5C>2 7D>7 QD>5 KC>1 9C>1 4D>2 D D D D D QC>3 "
    "8D>1",
)
WRONG_TWIN = deal(
    153431227,
    "D D D D D D 6H>4 5C>4 8H>5 7S>5 D D 4H>5 D D 3C>5 AD>F D D D D D D D D 9D>4 D 8S>4 9H>6 D "
    "AC>F AH>F D D 7H>4 6C>4",
)
MISSED_SPLIT = deal(
    9932610234,
    "AH>F 4S>3 3S>2 4D>6 5S>5 7D>2 QD>6 D D D 8H>4 JS>6 QC>1 D 7C>4 6D>4 9S>5 JH>1 TH>6 8C>5 KS>2 "
    "D 3H>3 6S>5 AS>F 5H>5 D TC>1 9H>1 D 2S>F 3S>F 3C>2 D D D 2C>1 2D>2 D 4C>4 D D 3D>4 D D D D D "
    "2H>F D D D D D",
)
MISSED_TAKING_DOWN = deal(
    9677633527,
    "AH>F 7H>6 2H>F 3H>F 8H>5 KC>1 QD>1 TD>4 9C>4 AC>F 8C>2 JC>1 KD>4 7C>1 D D 6S>2 5D>2 D 7S>3 D "
    "D D 6H>1 KS>5 AD>F D 4S>2 D TH>7 5C>1 4H>F D D 9S>7 8D>7 D 2C>F 3C>F 3D>2 D D QC>4 D D D D D "
    "D",
)
MISSED_REACH = deal(
    765966113, "4C>6 6D>1 AD>F 3D>6 2D>F 3D>F 4D>F AH>F KD>2 D D D 6H>4 D AC>F D KH>5 D D D"
)
# The better line starts with a draw to the ace of spades, but its point is the 9 of spades.
_TEXT = (Path(__file__).parent / "data" / "mistake-at-39.txt").read_text()
MISTAKE_AT_39 = only_deal(read_deals(_TEXT, Rules()))
