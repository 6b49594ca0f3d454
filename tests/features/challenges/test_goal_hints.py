"""Hints toward a challenge's goal."""

from datetime import date
from itertools import islice

import pytest

from solitaire.features.challenges import goal_hints as module
from solitaire.features.challenges.goal_hints import Situation, goal_hints
from solitaire.features.challenges.making import challenge_of
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.goal import Goal, GoalKind
from solitaire.klondike.moves import DRAW
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import Level
from solitaire.solver.seen import Seen, layouts


@pytest.fixture(autouse=True)
def with_few_layouts(monkeypatch):
    monkeypatch.setattr(module, "_LAYOUTS", 8)


def opening_of(challenge):
    opening = numbered_deal(challenge.number).opening(Rules(challenge.draw))
    return Situation(challenge.goal, opening, 0, 0)


@pytest.mark.parametrize("day", [1, 2, 3])
def test_following_the_hints_meets_an_easy_goal(day):
    now, earlier = opening_of(challenge_of(date(2026, 3, day), Level.EASY)), set()
    while not now.is_met:
        earlier.add(now.position)
        now = now.after((goal_hints(now, earlier)[0].move,))


def test_they_are_the_same_however_the_unseen_cards_lie():
    challenge = challenge_of(date(2026, 3, 1), Level.HARD)
    for made in range(0, challenge.par, 12):
        now = opening_of(challenge).after(challenge.moves[:made])
        for layout in islice(layouts(Seen.of(now.position), series=5), 2):
            assert goal_hints(now._replace(position=layout), ()) == goal_hints(now, ())


def test_none_goes_over_the_limit():
    goal = Goal(GoalKind.SCORE, score=300, max_redeals=0)
    now = Situation(goal, numbered_deal(1).opening(Rules(3)), 0, 0).after((DRAW,) * 8)
    assert DRAW not in [hint.move for hint in goal_hints(now, ())]
    assert not goal_hints(now._replace(goal=Goal(max_moves=8)), ())
