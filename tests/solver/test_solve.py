import gc
import os
import statistics
import subprocess
import sys
from itertools import accumulate, count
from pathlib import Path

import pytest

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW, FOUNDATION_PLACES, Move
from solitaire.klondike.notation import format_moves, parse_card
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver.search import explore, strategy
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Solution, Verdict
from tests.amounts import amount
from tests.known_deals import KNOWN_DEALS, WITH_WINNING_LINE
from tests.solver.exhaustive import wins

HARD = numbered_deal(305680).opening(Rules())  # undecided after a million states


@pytest.fixture(scope="module", params=[3, 1])
def solved(request):
    deals = [deal for deal in KNOWN_DEALS.values() if deal.draw == request.param][:100]
    return [(deal, solve(deal.opening, states=5000)) for deal in deals]


def test_known_deals_get_their_verdict_or_none(solved):
    assert [
        deal.id for deal, found in solved if found.verdict not in (deal.verdict, "unknown")
    ] == []


def test_most_deals_are_decided_in_a_few_thousand_states(solved):
    verdicts = [found.verdict for _, found in solved]
    assert verdicts.count(Verdict.UNKNOWN) <= 6
    assert verdicts.count(Verdict.UNWINNABLE) >= 5


def test_only_a_win_comes_with_moves_and_they_win(solved):
    for deal, found in solved:
        assert wins(deal.opening, found.moves) if found.verdict == "winnable" else not found.moves


def test_lines_are_short_and_never_come_back_to_a_position(solved):
    lines = [(deal.opening, found.moves) for deal, found in solved if found.moves]
    assert statistics.median(len(moves) for _, moves in lines) <= 140
    for opening, moves in lines:
        positions = accumulate(moves, Position.play, initial=opening)
        layouts = [position._replace(fan=0, redeals=0) for position in positions]
        assert len(set(layouts)) == len(layouts)


@pytest.mark.parametrize(
    "number",
    [
        *(31, 45, 115, 314),  # lost if safe stock cards are forced home in draw three
        *(66, 461, 1157),  # need a card taken back from a foundation
    ],
)
def test_trap_deals_are_won(number):
    opening = KNOWN_DEALS[number].opening
    assert wins(opening, solve(opening, states=200_000).moves)


def test_a_trap_deal_that_is_hard_to_win_is_not_called_lost():
    assert solve(KNOWN_DEALS[301].opening, states=20_000).verdict is not Verdict.UNWINNABLE


@pytest.mark.parametrize(
    ("number", "rules"),
    [
        (200131, Rules()),  # either queen on the one black king leaves no hope
        (301644, Rules()),  # won if a card could be lent from any depth
        (300005, Rules(1, Scoring.VEGAS)),  # most ways through the stock bury a card for good
    ],
    ids=str,
)
def test_losses_with_many_idle_moves_are_proved_in_few_states(number, rules):
    assert solve(numbered_deal(number).opening(rules), states=20_000).verdict is Verdict.UNWINNABLE


def test_no_position_along_a_known_win_is_called_lost():
    for deal in WITH_WINNING_LINE[:: len(WITH_WINNING_LINE) // amount(2, 8)]:
        for position in list(accumulate(deal.line, Position.play, initial=deal.opening))[::7]:
            found = solve(position, states=1000)
            assert found.verdict is Verdict.UNKNOWN or wins(position, found.moves), deal.id


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_won_game_needs_no_moves_and_no_states(rules):
    position = numbered_deal(45).opening(rules)
    won = list(accumulate(solve(position).moves, Position.play, initial=position))[-1]
    assert solve(won, states=0) == Solution(Verdict.WINNABLE, (), 0)


def test_a_line_goes_on_from_an_ace_in_any_slot():
    position = KNOWN_DEALS[2].opening.play(Move(parse_card("AS"), FOUNDATION_PLACES[2]))
    assert wins(position, solve(position, states=50_000).moves)


@pytest.mark.parametrize("draw", [1, 3])
def test_passes_that_are_used_up_lose_a_vegas_game(draw):
    position = numbered_deal(45).opening(Rules(draw, Scoring.VEGAS))
    assert wins(position, solve(position, states=50_000).moves)
    while position.can_draw:
        position = position.play(DRAW)
    assert solve(position, states=50_000).verdict is Verdict.UNWINNABLE
    assert solve(position._replace(rules=Rules(draw)), states=50_000).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("states", [0, 1, 100, 1234])
def test_the_search_stops_at_exactly_its_states(states):
    assert solve(HARD, states=states) == Solution(Verdict.UNKNOWN, (), states)


def test_the_states_reported_are_the_states_needed():
    opening = KNOWN_DEALS[2].opening
    found = solve(opening)
    assert solve(opening, states=found.states) == found
    assert solve(opening, states=found.states - 1).verdict is Verdict.UNKNOWN


def test_another_process_finds_the_same_line():
    program = (
        "from solitaire.solver.solve import solve; from tests.known_deals import KNOWN_DEALS;"
        "found = solve(KNOWN_DEALS[66].opening); print(found.states, *found.moves)"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        text=True,
    )
    found = solve(KNOWN_DEALS[66].opening)
    assert output.strip() == f"{found.states} {format_moves(found.moves)}"


def test_the_search_stops_when_its_seconds_are_up(monkeypatch):
    monkeypatch.setattr("time.monotonic", count().__next__)  # a second for each look
    found = solve(HARD, seconds=5, states=10_000)
    assert found.verdict is Verdict.UNKNOWN
    assert 0 < found.states <= 500


def test_cancelling_is_noticed_within_a_hundred_states():
    asked = count(1)
    found = solve(HARD, states=10_000, cancelled=lambda: next(asked) == 20)
    assert found.verdict is Verdict.UNKNOWN
    assert 0 < found.states <= 2000


def test_a_search_that_outgrows_its_room_ends_with_no_verdict(monkeypatch):
    for module in explore, strategy:
        monkeypatch.setattr(module, "ROOM", 600)
    found = solve(HARD, states=100_000)
    assert found.verdict is Verdict.UNKNOWN
    assert found.states < 100_000


def test_the_garbage_collector_is_left_running_with_nothing_to_collect():
    gc.collect()
    solve(HARD, states=3000)
    assert gc.isenabled()
    assert gc.collect() == 0
