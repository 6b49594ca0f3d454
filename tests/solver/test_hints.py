import random
from functools import cache

import pytest

from solitaire.cards import Card
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW, Zone
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring, fits_on_column
from solitaire.solver.advice import appraiser, layouts, planner
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.hints import first_hint, follow_hints, hints
from solitaire.solver.reasons import Aim, Reason, Spot
from tests.amounts import amount
from tests.solver.exhaustive import HOUSE_RULE_SETS
from tests.solver.test_builds import IS_COMPILED
from tests.solver.test_dead_end import random_position, stalled_positions, stock_is_unseen, table

pytestmark = pytest.mark.usefixtures("hasty_check")
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=str)
house_rules_too = pytest.mark.parametrize("rules", [*RULE_SETS, *HOUSE_RULE_SETS], ids=str)


def with_unseen_cards_shuffled(position, generator):
    piles = list(zip(position.columns, position.hidden, strict=True))
    unseen = [card for column, hidden in piles for card in column[:hidden]]
    if stock_is_unseen(position):
        unseen += position.stock
    generator.shuffle(unseen)
    columns = tuple(
        (*(unseen.pop() for _ in range(hidden)), *column[hidden:]) for column, hidden in piles
    )
    return position._replace(columns=columns, stock=tuple(unseen) or position.stock)


@cache
def varied_positions(rules):
    return list(_varied_positions(rules))


def _varied_positions(rules):
    """Positions from made-up tables, and from games of hints mixed with random moves."""
    generator = random.Random(str(rules))
    for number in range(1, 1 + amount(1, 3)):
        position = numbered_deal(number).opening(rules)
        for _ in range(60):
            if not (advice := hints(position, checked=False)):
                break
            yield position
            strays = generator.random() < 0.25
            position = position.play(
                generator.choice(position.legal_moves()) if strays else advice[0].move
            )
    for _ in range(amount(20, 60)):
        yield random_position(rules, generator)


def forget():
    planner.ranked_plans.cache_clear()
    planner._planner.cache_clear()
    planner._appraiser.cache_clear()
    layouts._searched.cache_clear()
    layouts._dealt.cache_clear()


def first_hints(position):
    """The first hints to the end of the game as (move, reason), and the last position."""
    seen, given = set(), []
    while hint := first_hint(position):
        counted = position.redeals if position.rules.max_redeals else min(position.redeals, 1)
        key = position._replace(fan=0, redeals=counted)
        assert key not in seen, f"a circle through {position}"
        seen.add(key)
        given.append((str(hint.move), str(hint.reason)))
        position = position.play(hint.move)
    return given, position


@every_rule_set
def test_rearranging_unseen_cards_changes_no_hint(rules):
    generator = random.Random(1)
    for position in varied_positions(rules):
        shuffled = with_unseen_cards_shuffled(position, generator)
        assert hints(shuffled) == hints(position)
        assert is_dead_end(shuffled) == is_dead_end(position)


@every_rule_set
def test_hints_do_not_depend_on_earlier_calls(rules):
    positions = varied_positions(rules)
    in_order = [hints(position) for position in positions]
    for position, advice in list(zip(positions, in_order, strict=True))[::3]:
        forget()
        assert hints(position) == advice


@every_rule_set
def test_first_hint_is_the_first_of_the_hints(rules):
    for position in varied_positions(rules):
        assert first_hint(position) == next(iter(hints(position)), None)


def test_first_hint_plans_nothing_for_an_obvious_move():
    forget()
    move, reason = first_hint(numbered_deal(1).opening(Rules()))
    assert f"{move} {reason}" == "AH>F turns up a card"
    assert planner.ranked_plans.cache_info().misses == 0


@pytest.mark.skipif(IS_COMPILED, reason="a compiled method cannot be replaced")
@every_rule_set
def test_a_call_weighs_few_boards(rules, monkeypatch):
    # The count stands in for the time, which a test cannot measure steadily.
    boards = []
    appraise = appraiser.Appraiser.appraise
    monkeypatch.setattr(
        appraiser.Appraiser,
        "appraise",
        lambda self, board: boards.append(board) or appraise(self, board),
    )
    for position in varied_positions(rules)[::3]:
        forget()
        boards.clear()
        hints(position, checked=False)
        assert len(boards) <= 1600


@every_rule_set
def test_hints_are_legal_distinct_and_truthful(rules):
    for position in varied_positions(rules):
        advice = hints(position)
        assert len({hint.move for hint in advice}) == len(advice)
        for move, (aim, card, *_) in advice:
            after = position.play(move)
            assert (aim is Aim.TURN_UP) == (sum(after.hidden) < sum(position.hidden))
            assert (aim in (Aim.SHOW_CARD, Aim.SHOW_CARDS)) <= stock_is_unseen(position)
            if aim is Aim.BUILD_UP:
                assert card == move.card
                assert move.target.zone is Zone.FOUNDATION
            elif aim is Aim.EMPTY_COLUMN:
                assert after.columns.count(()) > position.columns.count(())
            elif aim is Aim.FREE:
                freed = after.columns[position.lift(move.card)[0].slot][-1]
                assert card == freed
                assert after.foundation_for(freed)
            elif aim in (Aim.MAKE_PLACE, Aim.LEAD_TO):
                known = after.waste + (() if stock_is_unseen(position) else after.stock)
                for column, hidden in zip(after.columns, after.hidden, strict=True):
                    known += column[hidden:]
                assert card in known
                assert move == DRAW or fits_on_column(card, [move.card])


@house_rules_too
def test_first_hints_never_circle_and_stop_only_at_the_end(rules):
    for position in stalled_positions(rules, amount(4, 25)):
        _, last = first_hints(position)
        assert last.is_won or is_dead_end(last), last


@house_rules_too
def test_a_dead_end_is_just_where_hints_run_out(rules):
    positions = [*stalled_positions(rules, amount(40, 100)), numbered_deal(103).opening(rules)]
    assert any(map(is_dead_end, positions))
    for position in positions:
        assert (is_dead_end(position) or position.is_won) == (not hints(position, checked=False)), (
            position
        )


@pytest.mark.parametrize(("draw", "least_wins"), [(3, amount(1, 4)), (1, amount(2, 7))])
def test_following_the_planner_wins_often(draw, least_wins):
    wins = 0
    for number in range(1, amount(5, 13)):
        position = numbered_deal(number).opening(Rules(draw))
        moves, won = follow_hints(position, checked=False)
        for move in moves:
            position = position.play(move)
        assert position.is_won == won
        wins += won
    assert wins >= least_wins


@pytest.mark.parametrize(("draw", "least_wins"), [(3, 18), (1, 10)])
def test_following_hints_wins_in_vegas_too(draw, least_wins):
    rules = Rules(draw, Scoring.VEGAS)
    openings = (numbered_deal(number).opening(rules) for number in range(5_000_000, 5_000_100))
    assert sum(follow_hints(opening)[1] for opening in openings) >= least_wins


def test_follow_hints_takes_the_first_hint():
    opening = numbered_deal(1).opening(Rules())
    given, _ = first_hints(opening)
    assert [move for move, _ in given] == list(map(str, follow_hints(opening)[0]))


def test_splits_a_run_to_free_a_card():
    given, _ = first_hints(table("| QH", "4S 3H", "4C", home="3S"))
    assert given == [("3H>3", "frees 4S"), ("4S>F", "builds up to 4S")]


def test_takes_a_card_down():
    given, _ = first_hints(table("| 3H", "5D", home="4S"))
    assert given[:2] == [("4S>2", "makes a place for 3H"), ("3H>2", "turns up a card")]


def test_takes_two_cards_down():
    given, _ = first_hints(table("| 4C", "7D", home="6S 5H"))
    assert [move for move, _ in given[:3]] == ["6S>2", "5H>2", "4C>2"]


def test_a_card_taken_down_is_not_sent_straight_back():
    # The planner alone goes round in a circle here.
    columns = "", "QD JS TH", "QC JH", "KD QS JD TC 9H", "TD", "QH JC", "KC"
    _, last = first_hints(table(*columns, home="TS 7H 8D 8C", stock="9C KH 9D KS 8H"))
    assert last.is_won


def test_points_at_the_stock_for_a_card_seen_before():
    position = table("| QH", stock="5C 7C AS 9C")
    assert hints(position) == [(DRAW, Reason(Aim.LEAD_TO, Card("S", 1), Spot.FOUNDATION))]
    assert hints(position._replace(redeals=0)) == [(DRAW, Reason(Aim.SHOW_CARDS))]


@pytest.mark.parametrize("draw", [3, 1])
def test_with_no_scoring_the_stock_is_seen_before_any_choice(draw):
    for number in range(1, amount(4, 9)):
        position = numbered_deal(number).opening(Rules(draw, Scoring.NONE))
        while position.stock:
            move, _ = first_hint(position)
            assert move == DRAW or move.target.zone is Zone.FOUNDATION
            position = position.play(move)


def test_offers_the_next_best_move_too():
    advice = hints(table("| 6H", "2C | 9H", "7S", "TS"))
    assert [str(hint.move) for hint in advice] == ["6H>3", "9H>4"]
