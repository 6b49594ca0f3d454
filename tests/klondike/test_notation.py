"""The one line that stands for a deal, which stores keep for ever."""

from itertools import accumulate

import pytest

from solitaire.klondike.deals import Deal, numbered_deal
from solitaire.klondike.errors import MalformedTextError, Refusal
from solitaire.klondike.notation import format_deal, parse_deal, parse_moves
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.klondike.scoring import starting_score
from tests.examples import WINNABLE, WINNING_LINE, random_moves
from tests.known_deals import KNOWN_DEALS

MIDDLE = Record(WINNABLE.deal, Rules(), parse_moves("AS>F3 2C>1 6H>3 D D")).position
MIDDLE_LINE = (
    "3H2C/4D:TS/9H5S:7S6H/KCADTH:QH/9S9D:JD/5D7C8S8H6D:JC/6C8CKS3C2H:QS"
    "/TC7DKH2D9CQD3S5CAHKD4H7H4CJSJHQC6S4S/AC2S8D:5HTD3D///AS//0"
)


def test_a_fresh_deal_is_its_digits_and_any_other_is_its_piles():
    assert WINNABLE.deal.is_fresh
    assert format_deal(WINNABLE.deal) == KNOWN_DEALS[2].deal
    assert not Deal.of(MIDDLE).is_fresh
    assert format_deal(Deal.of(MIDDLE)) == MIDDLE_LINE


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_position_has_its_own_line_which_reads_back(rules):
    opening = numbered_deal(7).opening(rules)
    positions = {
        *accumulate(random_moves(opening, 7, 150), Position.play, initial=opening),
        *accumulate(WINNING_LINE, Position.play, initial=WINNABLE.opening),
    }
    for position in positions:
        assert parse_deal(format_deal(Deal.of(position))).opening(position.rules) == position


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (MIDDLE_LINE, "", Refusal.NO_DEAL),
        ("//0", "/0", Refusal.NO_DEAL),
        ("/AS/", "/2S/", Refusal.DOUBLED_CARD),
        ("/AS/", "//", Refusal.MISSING_CARDS),
        ("3H2C", "3H:2C", Refusal.TOO_MANY_FACE_DOWN),
        ("4D:TS/9H", "4D:/TS9H", Refusal.FACE_DOWN_ON_TOP),
        ("4D:TS", "4DTS", Refusal.BROKEN_RUN),
        (":5HTD3D///AS", "AS:5HTD3D///", Refusal.STOCK_TOO_BIG),
        ("8D:", ":8D", Refusal.FAN_TOO_WIDE),
    ],
)
def test_an_impossible_line_is_refused(old, new, cause):
    with pytest.raises(MalformedTextError) as refusal:
        parse_deal(MIDDLE_LINE.replace(old, new))
    assert refusal.value.cause is cause


def test_a_position_goes_with_rules_that_allow_fewer_redeals():
    opening = Deal.of(MIDDLE._replace(redeals=5)).opening(Rules(1, Scoring.VEGAS))
    assert (opening.redeals_left, opening.fan) == (0, 1)


def test_a_position_starts_with_what_its_cards_would_have_earned():
    scores = [starting_score(MIDDLE._replace(rules=Rules(3, scoring))) for scoring in Scoring]
    assert scores == [10 + 3 * 5, 5 - 52, 0]
