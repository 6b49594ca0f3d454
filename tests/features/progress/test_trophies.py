"""Trophies come from the stored games."""

import json
from datetime import date, timedelta

import pytest

from solitaire.cli import main
from solitaire.common.paths import ASSETS
from solitaire.features.progress.trophies import TROPHIES
from solitaire.features.progress.trophy_words import trophy_words
from solitaire.klondike.play_log import Event, EventKind
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.grades import Level
from tests.examples import deal
from tests.scenes import meet_challenge, open_challenge, win
from tests.store.faults import execute, past_game, store_games
from tests.store.test_migrations import DATA

HELP, HINT = Event(EventKind.COACH, 0, "0 0"), Event(EventKind.HINT, 0, "")
ORDINARY_WIN = (600, 900, 140)  # its score, seconds and moves


@pytest.fixture
def stats(capsys):
    def stats():
        assert main(["stats", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return stats


@pytest.fixture
def earned(stats):
    return lambda: {trophy["key"] for trophy in stats()["trophies"] if trophy["earned"]}


def won(number, *events, figures=ORDINARY_WIN, **origin):
    return past_game(number, "w", *events, figures=figures, **{"difficulty": "medium"} | origin)


def test_each_trophy_has_its_own_medal_and_words():
    assert len({trophy_words(trophy) for trophy in TROPHIES}) == len(TROPHIES) >= 24
    assert all((ASSETS / "trophies" / f"{trophy.key}.svg").exists() for trophy in TROPHIES)


@pytest.mark.parametrize(
    ("game", "more"),
    [
        ({}, set()),
        ({"difficulty": "expert"}, {"expert-deal"}),
        ({"figures": (600, 240, 140), "timed": True}, {"quick"}),
        ({"figures": (600, 241, 116), "timed": True}, set()),
        ({"figures": (600, 100, 140), "timed": False}, set()),
        (
            {"figures": (5000, 150, 115), "timed": True},
            {"quick", "lightning", "few-moves", "high-score"},
        ),
    ],
)
def test_what_one_win_earns(home, earned, game, more):
    store_games(home, [won(1, HINT, **game)])
    assert earned() == {"first-win", "draw-three", *more}


def test_help_earns_nothing_and_breaks_a_streak(home, earned):
    store_games(home, [won(1, HELP, kind=DAILY, day=date(2026, 5, 1), difficulty="hard")])
    assert earned() == set()
    store_games(home, [won(2), won(3), won(4, HELP), won(5), won(6)])
    assert "streak" not in earned()
    store_games(home, [won(7)])
    assert "streak" in earned()


def test_a_year_of_crowns_needs_twelve_months_and_a_week_needs_the_days_themselves(home, earned):
    def crown(day, dealt_on):
        return won(day.toordinal(), kind=DAILY, day=day, dealt_on=dealt_on)

    week = [date(2025, 1, 10) + timedelta(n) for n in range(7)]
    store_games(home, [crown(day, week[-1]) for day in week])
    store_games(home, [crown(date(2025, month, 1), week[0]) for month in range(2, 12)])
    assert not {"week-of-crowns", "year-of-crowns"} & earned()
    days = [date(2025, 12, 10) + timedelta(n) for n in range(7)]
    store_games(home, [crown(day, day) for day in days])
    assert {"week-of-crowns", "year-of-crowns"} <= earned()


def test_old_games_earn_trophies_and_a_reset_keeps_them(home, launch, earned):
    execute(home, (DATA / "store-format-3-played.sql").read_text())
    before = earned()
    player = launch()
    player.reset_statistics()
    player.close()
    assert "first-win" in before
    assert earned() == before


def test_a_result_leads_with_new_trophies_only_once(launch):
    player = launch(animation="none")
    win(player, 0, 500)
    assert player.screen.dialog.news[0].headline.endswith("new trophies!")
    win(player, 1, 600)
    assert not any("First win" in news.detail for news in player.screen.dialog.news)


def test_the_page_shows_how_near_the_next_trophies_are(home, launch):
    store_games(home, [won(number, HINT) for number in range(1, 9)])
    player = launch(deal(20))
    player.choose("Progress")
    assert "Ten wins, Win 10 games. 8 of 10" in player.texts
    player.choose("Trophies")
    assert f"Trophies earned: 4 of {len(TROPHIES)}" in player.texts


def test_the_command_counts_challenges_and_puzzles(launch, stats):
    player = launch(animation="none")
    for _try in range(2):
        open_challenge(player, Level.EASY)
        meet_challenge(player)
        player.keys("escape")
    player.close()
    assert (stats()["challenges_met"], stats()["puzzles_solved"]) == (1, 0)
