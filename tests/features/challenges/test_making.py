import json
import random
import zlib
from datetime import date, timedelta

import pytest

from solitaire.cli import main
from solitaire.features.challenges.making import challenges_of, met_at
from solitaire.features.challenges.tester import NEVER, play
from solitaire.features.progress.badges import Badge, Month, next_open
from solitaire.features.progress.days import TaskState
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.goal import Goal, GoalKind, parse_goal
from solitaire.klondike.notation import format_moves, parse_card
from solitaire.klondike.play_log import Event, EventKind, Origin
from solitaire.klondike.rules import Rules
from solitaire.klondike.standing import standing
from solitaire.klondike.terms import CHALLENGE, POSTED
from solitaire.solver.grading.grades import Level
from tests.examples import ONE_MOVE_FROM_WINNING, WINNABLE, WINNING_LINE

FEBRUARY = [date(2027, 2, 1) + timedelta(offset) for offset in range(28)]
PINNED = {
    "2000-01-01": [
        (7083852520, 1, "kind=card card=4H", 45),
        (6781219616, 1, "kind=card card=7C max_moves=85", 84),
        (4677795159, 3, "kind=rank rank=4 count=3 max_moves=75", 70),
    ],
    "2027-01-01": [
        (9747853252, 1, "kind=score score=175", 48),
        (4975002787, 3, "kind=card card=9D", 80),
        (9491008714, 1, "kind=win max_redeals=2", 133),
    ],
    "2040-02-29": [
        (9367498798, 1, "kind=score score=175", 41),
        (7661123040, 1, "kind=card card=6H max_redeals=1", 85),
        (6386905244, 1, "kind=uncover max_redeals=1", 83),
    ],
}


def replayed(number, draw, moves):
    log = [Event(EventKind.MOVE, 0, str(move)) for move in moves]
    return Game(Origin(POSTED, numbered_deal(number), Rules(draw)), log).snapshots


def first_met(goal, snapshots):
    met = (n for n, each in enumerate(snapshots) if goal.is_met(each.position, each.score, n))
    return next(met, NEVER)


def challenge_game(goal, record=WINNABLE):
    return Game(Origin(CHALLENGE, record.deal, record.rules, timed=True, task=str(goal)))


@pytest.mark.parametrize("day", PINNED)
def test_a_date_keeps_its_challenges_in_every_version(day):
    found = challenges_of(date.fromisoformat(day))
    assert [(c.number, c.draw, str(c.goal), c.par) for c in found] == PINNED[day]


def test_a_month_keeps_its_moves_and_shares_in_every_version():
    found = (c for day in FEBRUARY for c in challenges_of(day))
    lines = [f"{c.number} {c.draw} {c.goal} {c.share:.2f} {format_moves(c.moves)}" for c in found]
    assert zlib.crc32("\n".join(lines).encode()) == 2716508204


def test_each_challenge_is_met_by_its_last_move_and_its_share_gives_its_level():
    found = [c for day in FEBRUARY for c in challenges_of(day)]
    for c in found:
        assert first_met(c.goal, replayed(c.number, c.draw, c.moves)) == c.par
        assert parse_goal(str(c.goal)) == c.goal
    for easy, medium, hard in map(challenges_of, FEBRUARY):
        assert easy.share > medium.share > hard.share > 0
        assert hard.goal.has_limit > easy.goal.has_limit
    assert {c.goal.kind for c in found} == {*GoalKind}
    assert len({c.number for c in found}) == len(found)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_tester_plays_and_scores_by_the_rules(draw):
    goals = [
        *(Goal(GoalKind.SCORE, score=score) for score in (150, 300, 450)),
        Goal(GoalKind.CARD, card=parse_card("5H"), max_redeals=1),
        Goal(GoalKind.RANK, rank=3, count=3, max_moves=60),
        Goal(GoalKind.UNCOVER),
        Goal(),
    ]
    met = set()
    for number in range(1, 30):
        played = play(numbered_deal(number), draw, random.Random(number).random)
        snapshots = replayed(number, draw, played.moves)
        assert [snapshots[at].score for at, _ in played.scores] == [s for _, s in played.scores]
        assert [met_at(g, played) for g in goals] == [first_met(g, snapshots) for g in goals]
        met |= {goal.kind for goal in goals if met_at(goal, played) < NEVER}
    assert met == {*GoalKind}


@pytest.mark.parametrize("draw", [1, 3])
def test_the_tester_cannot_see_hidden_cards(draw):
    """With a face-down card and one of the deck swapped, it plays alike until either shows."""
    for number in range(1, 30):
        deal = numbered_deal(number)
        swapped = {deal.columns[6][number % 6], deal.stock[-1 - number % 9]}

        def swap(pile, swapped=swapped):
            return tuple((swapped - {card}).pop() if card in swapped else card for card in pile)

        other = deal._replace(columns=tuple(map(swap, deal.columns)), stock=swap(deal.stock))
        first, second = (play(d, draw, random.Random(0).random).moves for d in (deal, other))
        seen = [each.seen_before for each in replayed(number, draw, first)[1:]]
        alike = sum(swapped.isdisjoint(cards) for cards in seen)
        assert alike > 1
        assert first[:alike] == second[:alike]


def test_a_goal_is_met_on_the_last_move_allowed_and_not_after():
    goal = Goal(GoalKind.SCORE, score=100)
    game = challenge_game(goal)
    game.play(*WINNING_LINE)
    needed = game.cursor
    assert game.score >= 100 > game.score_after(needed - 1)
    for most, is_met in ((needed, True), (needed - 1, False)):
        game = challenge_game(goal._replace(max_moves=most))
        game.play(*WINNING_LINE[:needed])
        assert (game.is_won, standing(game).earns_points) == (is_met, is_met)
        assert (standing(game).counts_as, game.origin.timed) == (None, False)


def test_the_game_finishes_by_itself_only_if_that_meets_the_goal():
    moves = WINNING_LINE[: len(ONE_MOVE_FROM_WINNING.moves) + 1]
    free, limited = challenge_game(Goal()), challenge_game(Goal(max_moves=len(moves) + 1))
    for game in (free, limited):
        game.play(*moves)
    assert (free.is_won, limited.is_won, limited.cursor) == (True, False, len(moves))


def test_badges_take_a_share_of_the_months_points():
    def month(points):
        return Month(date(2027, 4, 1), points)

    assert [*map(month(0).needed_for, Badge)] == [180, 540, 1080, 1800]
    assert [month(points).badge for points in (170, 180, 1790, 1800)] == [
        None,
        Badge.BRONZE,
        Badge.GOLD,
        Badge.PERFECT,
    ]


def test_the_next_open_day_stays_in_the_month_and_skips_what_cannot_be_earned():
    today, marks = date(2027, 3, 2), {(day, Level.EASY): TaskState.EARNED for day in FEBRUARY}
    marks[FEBRUARY[3], Level.EASY], marks[FEBRUARY[20], Level.EASY] = (
        TaskState.TRIED,
        TaskState.HELPED,
    )
    assert next_open(marks, [Level.EASY], FEBRUARY[9], today) == (FEBRUARY[3], Level.EASY)
    marks[FEBRUARY[3], Level.EASY] = marks[today, Level.EASY] = TaskState.EARNED
    assert next_open(marks, [Level.EASY], FEBRUARY[9], today) == (date(2027, 3, 1), Level.EASY)
    marks[date(2027, 3, 1), Level.EASY] = TaskState.EARNED
    assert next_open(marks, [Level.EASY], today, today) is None


def test_pick_prints_a_days_challenges(capsys):
    assert main(["pick", "--date", "2040-02-29", "--challenges", "--json"]) == 0
    printed = [*map(json.loads, capsys.readouterr().out.splitlines())]
    assert {line["level"]: line["goal"] for line in printed} == {
        "easy": {"kind": "score", "score": 175},
        "medium": {"kind": "card", "card": "6H", "max_redeals": 1},
        "hard": {"kind": "uncover", "max_redeals": 1},
    }
    medium = printed[1]
    last = replayed(medium["number"], medium["draw"], medium["moves"].split())[medium["par"]]
    assert (last.position.heights["H"], str(last.move)) == (6, "6H>F")
    assert main(["pick", "--date", "2040-02-29", "--challenges"]) == 0
    assert "easy: deal 9367498798, draw 1, par 41. Reach a score of 175." in capsys.readouterr().out
    assert main(["pick", "--challenges", "--draw", "1"]) == 2
