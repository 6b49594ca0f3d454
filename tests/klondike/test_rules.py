import pytest
from hypothesis import given
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from solitaire import CardDeck
from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS, numbered_deal
from solitaire.klondike.errors import IllegalMoveError
from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import parse_move
from solitaire.klondike.record import Record
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.ui.words.refusals import refusal_text
from tests.examples import SAMPLE, cards, deal, random_moves
from tests.known_deals import WITH_WINNING_LINE


def test_deal_1_is_pinned():
    assert tuple(column[-1] for column in numbered_deal(1).columns) == cards("QH TS 5C 4C 3C AH AS")


@pytest.mark.parametrize("number", [1, 2, 617, 31999, 32001, 10**9, 2**32 + 5, 2**64, 10**20 - 1])
def test_deal_numbers_are_pysols(number):
    theirs = PysolGame("klondike", number, RandomBase.DEALS_PYSOLFC).calc_layout_string(
        CardRenderer(True)
    )
    assert str(deal(number)).splitlines()[2:] == theirs.strip().splitlines()


def test_new_games_come_from_over_a_billion_numbers():
    assert len(RANDOM_DEAL_NUMBERS) > 10**9


def test_every_known_winning_line_wins():
    assert len(WITH_WINNING_LINE) == 89
    for known in WITH_WINNING_LINE:
        position = known.opening
        for move in known.line:
            position = position.play(move)
        assert position.is_won, known.id


@given(st.integers(1, 10**20 - 1), st.sampled_from(RULE_SETS), st.integers())
def test_there_are_always_52_distinct_cards(number, rules, seed):
    position = numbered_deal(number).opening(rules)
    for move in random_moves(position, seed, 150):
        position = position.play(move)
        piles = (*position.columns, *position.foundations, position.stock, position.waste)
        assert sorted(card for pile in piles for card in pile) == sorted(CardDeck())
        assert all(
            hidden < max(len(c), 1)
            for c, hidden in zip(position.columns, position.hidden, strict=True)
        )


@pytest.mark.parametrize(
    ("moves", "illegal", "reason"),
    [
        ("", "4C>3", "cannot go to column 3"),
        ("", "7H>F", "cannot be moved"),
        ("", "5C>F", "cannot go to a foundation"),
        ("D", "AC>F", "cannot be moved"),
        ("AS>F JS>1 9D>2", "9D>2", "cannot go"),
        ("AS>F", "AH>F1", "cannot go to foundation 1"),
        ("AS>F", "AS>F2", "cannot go to foundation 2"),
    ],
)
def test_illegal_moves_are_refused_with_the_reason(moves, illegal, reason):
    with pytest.raises(IllegalMoveError) as refused:
        deal(1, moves).position.play(parse_move(illegal))
    assert reason in refusal_text(refused.value)


def test_only_a_king_starts_a_column():
    position = SAMPLE.position
    assert position.columns[1] == ()
    with pytest.raises(IllegalMoveError):
        position.play(parse_move("3H>2"))
    assert position.play(DRAW).play(parse_move("KH>2")).columns[1] == cards("KH")


def test_an_ace_stays_on_the_foundation_it_was_put_on():
    assert deal(1, "AS>F3 AH>F").position.foundations == (cards("AH"), (), cards("AS"), ())


def test_the_fan_shrinks_and_is_not_refilled():
    position = deal(1, "D D").position
    assert (position.waste, position.fan) == (cards("4H AC 4D 7S 3S TD"), 3)
    assert deal(1, "AS>F JS>1 D D TD>1").position.fan == 2


@pytest.mark.parametrize(
    ("rules", "draws"), [(Rules(1, Scoring.VEGAS), 24), (Rules(3, Scoring.VEGAS), 3 * 8 + 2)]
)
def test_vegas_limits_the_passes(rules, draws):
    position = Record(numbered_deal(1), rules, (DRAW,) * draws).position
    assert (position.stock, position.can_draw, position.redeals_left) == ((), False, 0)
    with pytest.raises(IllegalMoveError, match="NO_PASSES_LEFT"):
        position.play(DRAW)


def test_the_waste_turns_over_in_the_same_order():
    assert deal(1, "D " * 9).position.stock == numbered_deal(1).stock
