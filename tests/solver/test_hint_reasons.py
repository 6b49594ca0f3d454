"""What a hint to draw says, checked by playing it out under the rules."""

import random
import statistics
from collections import Counter
from functools import cache
from itertools import accumulate

import pytest

from solitaire.cards import KING
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import ANY_FOUNDATION, DRAW, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring, fits_on_column
from solitaire.klondike.scoring import score_after_move
from solitaire.solver.hints import first_hint, follow_hints, hints
from solitaire.solver.reasons import Aim, Spot, Why
from solitaire.solver.seen import Seen
from tests.amounts import amount
from tests.solver.test_dead_end import random_position, stock_is_unseen, table

pytestmark = pytest.mark.usefixtures("hasty_check")
# Vegas draw one never comes back to a card that has been seen.
with_redeals = pytest.mark.parametrize(
    "rules", [rules for rules in RULE_SETS if rules.max_redeals != 0], ids=str
)


@cache
def hints_to_draw(rules):
    """Positions with their first hint, from games with some stray moves and made-up tables."""
    generator = random.Random(str(rules))
    starts = [(numbered_deal(number).opening(rules), 150) for number in range(1, amount(3, 7))]
    starts += [(random_position(rules, generator), 6) for _ in range(amount(20, 60))]
    found = []
    for position, length in starts:
        for _ in range(length):
            if not (hint := first_hint(position)):
                break
            if hint.move == DRAW:
                found.append((position, hint.reason))
            strays = generator.random() < 0.1
            position = position.play(
                generator.choice(position.legal_moves()) if strays else hint.move
            )
    return found


def stories(rules):
    found = [pair for pair in hints_to_draw(rules) if pair[1].aim is Aim.LEAD_TO]
    assert len(found) > amount(15, 50)
    return found


def in_reach(position):
    """The cards that clicks alone bring to the top of the waste."""
    cards, last_pass = set(position.waste[-1:]), position.redeals + 1
    while position.can_draw and (position := position.play(DRAW)).redeals <= last_pass:
        cards.update(position.waste[-1:])
    return cards


def has_a_place(card, position):
    return any(fits_on_column(card, column) for column in position.columns)


def playable_cards(position):
    """Those that can leave the waste, go up, turn up a card or empty a column."""
    cards = {card for card in position.waste[-1:] if any(position.moves_of(card))}
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        if column and position.foundation_for(column[-1]):
            cards.add(column[-1])
        if column and (hidden or column[0].face != KING) and has_a_place(column[hidden], position):
            cards.add(column[hidden])
    return cards


@with_redeals
def test_hints_keep_to_their_aim_until_its_card_is_played(rules):
    for position, reason in stories(rules):
        position = position.play(DRAW)
        move, sequel = first_hint(position)
        if position.waste[-1:] != (reason.card,):
            assert (move, *sequel[:3]) == (DRAW, *reason[:3]), position
        elif reason.onto is Spot.FOUNDATION:
            assert move == Move(reason.card, ANY_FOUNDATION), position
        else:
            assert (move.card, move.target.zone) == (reason.card, Zone.COLUMN), position
            below = position.cards_at(move.target)
            assert reason.onto == (below[-1] if below else Spot.EMPTY_COLUMN)


@with_redeals
def test_the_cost_is_what_the_clicks_take_off_the_score(rules):
    costs = set()
    for position, reason in stories(rules):
        score = 1000
        assert reason.card in in_reach(position)
        while position.waste[-1:] != (reason.card,):
            before, position = position, position.play(DRAW)
            score = score_after_move(score, before, DRAW, position)
        assert reason.cost == 1000 - score
        costs.add(reason.cost)
    assert costs == {Rules(1): {0, 100}, Rules(3): {0, 20}}.get(rules, {0})


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_hint_to_draw_names_a_card_that_it_passes_over(rules):
    for position, reason in hints_to_draw(rules):
        playable = playable_cards(position)
        assert bool(reason.passed_over) == bool(playable), position
        if playable:
            assert reason.passed_over.card in (playable & set(position.waste) or playable)


def test_the_reasons_for_passing_are_true():
    whys = Counter()
    for position, reason in (pair for rules in RULE_SETS for pair in hints_to_draw(rules)):
        if not reason.passed_over:
            continue
        card, why, other = reason.passed_over
        whys[why] += 1
        after = position.play(move := next(position.moves_of(card)))
        assert (other is None) == (why in (Why.LOOK_FIRST, Why.NO_HURRY))
        if why is Why.LOOK_FIRST:
            assert stock_is_unseen(position)
            while position.stock:
                position = position.play(DRAW)
            assert card in in_reach(position) or card not in position.waste
        elif why is Why.KEEP_IN_REACH:
            assert other in Seen.of(position).cards
            assert other in in_reach(position) - in_reach(after)
        elif other:
            assert not has_a_place(other, after)
            assert not after.foundation_for(other)
            assert all(other not in pile for pile in position.foundations)
            assert all(other not in run[1:] for run in Seen.of(position).face_up)
            if why is Why.KEEP_BASE:
                assert move.target == ANY_FOUNDATION
                assert fits_on_column(other, [card])
            else:
                assert move.target.zone is Zone.COLUMN
                assert has_a_place(other, position)
    assert min(whys[why] for why in Why) >= amount(1, 5), whys


def test_only_a_hint_to_draw_has_more_than_an_aim():
    for position, _ in hints_to_draw(Rules())[::5]:
        for move, reason in hints(position):
            assert move == DRAW or reason[2:] == (None, 0, None)


def test_tells_the_whole_aim():
    position = table("| QH", "6C", rules=Rules(1), waste="5H 9C")
    assert str(first_hint(position).reason) == "leads to 5H for 6C, costs 100"


@pytest.mark.parametrize(("draw", "most"), [(1, 3), (3, 7)])
def test_a_standard_win_turns_the_waste_over_seldom(draw, most):
    redeals = []
    for number in range(1, amount(6, 17)):
        opening = numbered_deal(number).opening(Rules(draw, Scoring.STANDARD))
        moves, won = follow_hints(opening, checked=False)
        if won:
            *_, last = accumulate(moves, Position.play, initial=opening)
            redeals.append(last.redeals)
    assert statistics.median(redeals) <= most
