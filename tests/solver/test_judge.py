import os
import pickle
import random
import subprocess
import sys
from itertools import accumulate, count, islice, permutations
from pathlib import Path

import pytest

from solitaire.features.review.words import why_text
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.errors import IllegalMoveError
from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import parse_moves
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver.judging import effort
from solitaire.solver.judging import judge as judge_module
from solitaire.solver.judging.effort import Effort
from solitaire.solver.judging.judge import judge
from solitaire.solver.judging.sample import Sample
from solitaire.solver.judging.tally import MARGIN, Tally
from solitaire.solver.seen import Seen, layouts
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict
from tests.amounts import amount
from tests.sharing import once
from tests.solver.exhaustive import small_position
from tests.solver.judged import CARELESS, FIRST_PASS, LOST_GAMES, Case, rank_in_hints, table

WON, LOST, UNKNOWN = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN
MISTAKES = {"second pass": CARELESS, "first pass": FIRST_PASS, "all listed": LOST_GAMES[8]}
each_mistake = pytest.mark.parametrize("case", MISTAKES.values(), ids=MISTAKES)


@pytest.fixture
def small_samples(monkeypatch):
    monkeypatch.setattr(judge_module, "_AMPLE_STATES", 0)
    monkeypatch.setattr(judge_module, "_MOST_STATES", 30_000)


def unseen_count(position):
    return len(Seen.of(position).unseen_cards)


def share_winnable(positions):
    verdicts = [solve(position).verdict for position in positions]
    return verdicts.count(WON) / len(verdicts)


@each_mistake
def test_rearranging_the_unseen_cards_changes_nothing(case, monkeypatch, small_samples):
    rank_in_hints(monkeypatch, case, first=False)
    judgement = judge(*case)
    other = case.rearranged(random.Random(2))
    assert judgement.mistake
    assert other.before != case.before
    assert judge(*other) == judgement


@each_mistake
def test_the_better_line_stops_at_the_first_card_that_it_shows(case, monkeypatch, small_samples):
    rank_in_hints(monkeypatch, case, first=False)
    better = judge(*case).better
    for layout in islice(layouts(Seen.of(case.before), series=7), 5):
        *on_the_way, end = map(unseen_count, accumulate(better, Position.play, initial=layout))
        assert set(on_the_way) == {unseen_count(layout)}
        assert end < unseen_count(layout)


def test_another_process_gives_the_same_judgement():
    script = (
        "import pickle, sys; from solitaire.solver.judging.judge import judge; "
        "sys.stdout.buffer.write(pickle.dumps(judge(*pickle.load(sys.stdin.buffer))))"
    )
    for seed in amount("1", "12"):
        answer = subprocess.run(
            [sys.executable, "-c", script],
            input=pickle.dumps(tuple(CARELESS)),
            env={**os.environ, "PYTHONHASHSEED": seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        )
        assert pickle.loads(answer.stdout) == once(judge, *CARELESS)


def test_hints_first_choice_is_judged_like_any_other_and_the_fault_is_owned(monkeypatch):
    rank_in_hints(monkeypatch, CARELESS, first=False)
    unhinted = judge(*CARELESS)
    rank_in_hints(monkeypatch, CARELESS, first=True)
    judgement = judge(*CARELESS)
    assert (judgement.mistake, unhinted.hinted) == (True, False)
    assert judgement == unhinted._replace(hinted=True)
    assert why_text(judgement).startswith(why_text(unhinted))
    assert "A hint" in why_text(judgement).removeprefix(why_text(unhinted))


def test_hints_move_counts_as_hints_on_any_pile_that_takes_it(monkeypatch):
    position = table("# KS / / / # KH / # KD / # KC /", 11)
    rank_in_hints(monkeypatch, Case(position, parse_moves("KS>2"), 1), first=True)
    assert judge(position, parse_moves("KS>3"), 1).hinted
    assert not judge(position, parse_moves("KH>2"), 1).hinted


def test_a_coin_toss_is_no_mistake_because_another_card_could_be_turned_up_first(monkeypatch):
    position = table("KS QH / # # # # JS / # # # # JC / # 9D / KH QS / KD QC / KC", 8, "JH")
    case = Case(position, parse_moves("JS>1"), 1)
    rank_in_hints(monkeypatch, case, first=False)
    judgement = judge(*case)
    assert judgement.sound
    waited = [p.play(*parse_moves("9D>F")) for p in islice(layouts(Seen.of(position)), 40)]
    assert share_winnable(waited) > judgement.played + MARGIN


def test_a_mistake_is_found_where_hint_knows_nothing_better(monkeypatch):
    monkeypatch.setattr(effort, "hints", lambda position, checked: [])
    monkeypatch.setattr(effort, "first_hint", lambda position, checked: None)
    judgement = judge(*LOST_GAMES[8])
    assert (judgement.mistake, judgement.played, judgement.advised) == (True, 0, 1)


def test_with_few_cards_unseen_the_chances_are_exact():
    position = table("KS QH / # JS / # # # JC / JH / KH QS / KD QC / KC", 9, "JD TD")
    case = Case(position, parse_moves("JS>1"), 1)
    seen, judgement = Seen.of(position), judge(*case)
    every = [seen.filled(cards).play(case.move) for cards in permutations(seen.unseen_cards)]
    assert (judgement.exact, judgement.layouts) == (True, 24)
    assert 0 < judgement.played == share_winnable(every) < 1


def test_a_mistake_stands_in_a_tenfold_sample(monkeypatch, small_samples):
    case = LOST_GAMES[7]
    rank_in_hints(monkeypatch, case, first=False)
    judgement = judge(*case)
    sample = Sample(Seen.of(case.before), case.move, Effort(lambda: False), series=1)
    for _ in range(10 * judgement.layouts):
        sample.deal()
    assert judgement.mistake
    assert sample.tally(judgement.better).gap >= MARGIN


@pytest.mark.parametrize(
    ("rescued", "spoiled", "doubtful", "layouts", "worse", "as_good"),
    [
        (12, 0, 0, 24, True, False),
        (4, 0, 0, 24, False, False),  # too few to tell
        (40, 0, 0, 240, True, False),
        (60, 60, 0, 240, False, True),
        (4, 4, 0, 16, False, False),
        (0, 0, 0, 24, False, True),
        (0, 0, 0, 4, False, False),
        (0, 0, 120, 240, False, False),  # a search that gives up neither convicts nor clears
    ],
)
def test_a_verdict_needs_enough_layouts(rescued, spoiled, doubtful, layouts, worse, as_good):
    pairs = [(LOST, WON)] * rescued + [(WON, LOST)] * spoiled + [(UNKNOWN, WON)] * doubtful
    tally = Tally.of(pairs + [(WON, WON)] * (layouts - len(pairs)), is_whole=False)
    assert (tally.is_clearly_worse(), tally.is_about_as_good()) == (worse, as_good)


def test_throwing_away_most_of_a_slim_chance_is_not_about_as_good():
    pairs = [(WON, WON)] * 2 + [(LOST, WON)] * 12 + [(LOST, LOST)] * 186
    tally = Tally.of(pairs, is_whole=False)
    assert not tally.is_clearly_worse()
    assert not tally.is_about_as_good()


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_any_move_can_be_judged(rules, small_samples):
    chance = random.Random(str(rules))
    position = opening = small_position(rules, chance)
    moves = []
    while len(moves) < amount(2, 5) and (legal := position.legal_moves()):
        moves.append(chance.choice(legal))
        position = position.play(moves[-1])
        judgement = judge(opening, moves, len(moves))
        assert judgement.move == len(moves)
        assert 0 <= judgement.played <= 1
        assert 0 <= judgement.advised <= 1
        assert judgement.mistake == bool(judgement.better) == bool(judgement.why)
        assert not (judgement.mistake and judgement.sound)
    assert moves


def test_a_forced_move_is_sound(small_samples):
    openings = (numbered_deal(number).opening(Rules(1)) for number in count(1))
    opening = next(opening for opening in openings if opening.legal_moves() == [DRAW])
    judgement = judge(opening, [DRAW], 1)
    assert judgement.sound
    assert judgement.played == judgement.advised


def test_the_move_that_wins_is_sound():
    position = table("KS / KH / KD / KC / / /", 12)
    judgement = judge(position, parse_moves("KS>F KH>F KD>F KC>F"), 4)
    assert (judgement.played, judgement.sound, judgement.exact) == (1, True, True)


def test_a_search_that_decides_nothing_gives_no_judgement(monkeypatch):
    monkeypatch.setattr(effort, "decide", lambda problem, states, stop: (None, states))
    assert judge(numbered_deal(1).opening(Rules(1, Scoring.VEGAS)), [DRAW], 1) is None


def test_progress_gives_chances_but_no_verdict():
    reports = []
    judgement = judge(*CARELESS, progress=reports.append)
    sizes = [report.layouts for report in [*reports, judgement]]
    assert len(reports) > 1
    assert sizes == sorted(set(sizes))
    assert not any(report.mistake or report.sound for report in reports)


def test_the_clock_and_cancelling_abandon_a_judgement():
    reports = []
    assert judge(*CARELESS, seconds=0) is None
    assert judge(*CARELESS, cancelled=lambda: bool(reports), progress=reports.append) is None
    assert len(reports) == 1


@pytest.mark.parametrize("number", [-1, 0, 2])
def test_a_move_that_was_not_made_is_refused(number):
    with pytest.raises(ValueError, match="no move"):
        judge(CARELESS.opening, [DRAW], number)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        judge(CARELESS.opening, parse_moves("KS>F"), 1)
