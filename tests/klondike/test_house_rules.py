import json
import pickle

import pytest

from solitaire.klondike.errors import IllegalMoveError, MalformedTextError
from solitaire.klondike.moves import DRAW
from solitaire.klondike.reading.source import only_deal, read_deals
from solitaire.klondike.record import position_as_json
from solitaire.klondike.rules import REDEAL_LIMITS, RULE_SETS, UNLIMITED, Rules, Scoring
from tests.examples import deal

ALL_RULES = {
    rules._replace(redeals=limit, face_up=face_up)
    for rules in RULE_SETS
    for limit in REDEAL_LIMITS.values()
    for face_up in (False, True)
}
HOUSE = Rules(1, redeals=1, face_up=True)


def rules_in(text, otherwise=RULE_SETS[0]):
    return only_deal(read_deals(text, otherwise)).rules


def test_the_limit_that_the_scoring_gives_is_no_house_rule():
    assert Rules(3, Scoring.VEGAS, 2) == Rules(3, Scoring.VEGAS)
    assert Rules(redeals=UNLIMITED) == Rules()
    assert Rules(1, redeals=0)._replace(scoring=Scoring.VEGAS) == Rules(1, Scoring.VEGAS)
    assert {rules for rules in ALL_RULES if not rules.has_house_rules} == set(RULE_SETS)
    assert {rules.without_house_rules for rules in ALL_RULES} == set(RULE_SETS)


def test_there_is_no_other_limit():
    with pytest.raises(ValueError, match="0 to 5"):
        Rules(redeals=6)
    with pytest.raises(ValueError, match="unknown"):
        Rules.from_stored(3, "standard", "6-redeals")


@pytest.mark.parametrize("limit", range(6))
def test_the_waste_is_turned_over_just_so_often(limit):
    position = deal(1, "D " * (9 * limit + 8), Rules(redeals=limit)).position
    assert position.redeals == limit
    with pytest.raises(IllegalMoveError):
        position.play(DRAW)


def test_all_rules_come_back_from_every_form():
    for rules in ALL_RULES:
        record = deal(7, "D", rules)
        assert pickle.loads(pickle.dumps(rules)) == Rules.from_stored(*rules.stored) == rules
        for text in str(record), record.in_a_line, json.dumps(position_as_json(record.position)):
            assert rules_in(text) == rules_in(text, HOUSE) == rules, text


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Deal 5, four passes", Rules(redeals=3)),
        ("Vegas, unlimited redeals\n7", Rules(3, Scoring.VEGAS, UNLIMITED)),
        ("Deal 5, all cards face up, no redeals", Rules(redeals=0, face_up=True)),
        ("Face up: no\nRedeals: 2\nPasses: 3\n7", Rules(redeals=2)),
    ],
)
def test_house_rules_are_read_in_words(text, rules):
    assert rules_in(text) == rules


@pytest.mark.parametrize(
    "text", ["Redeals: 6\n7", "No passes\n7", "Face up: maybe\n7", "Two passes, two redeals\n7"]
)
def test_house_rules_that_make_no_sense_are_refused(text):
    with pytest.raises(MalformedTextError):
        rules_in(text)


def test_a_bare_number_takes_the_players_house_rules():
    assert rules_in("7", HOUSE) == HOUSE
