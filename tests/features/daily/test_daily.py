from datetime import date, datetime, timedelta

import pytest

from solitaire.features.progress.statistics import Scope, daily_streak, statistics
from solitaire.klondike.rules import Rules
from solitaire.klondike.terms import DAILY
from solitaire.solver.grading.daily import daily_deal
from tests.examples import deal
from tests.scenes import win_daily
from tests.store.faults import past_game, store_games

NOON = datetime(2027, 3, 10, 12)


@pytest.fixture(autouse=True)
def calendar(time_machine):
    time_machine.move_to(NOON.timestamp())
    return time_machine


def is_waiting(player):
    return "Today, the daily deal is waiting" in player.texts


def test_a_win_on_each_day_makes_a_streak_and_the_mark_comes_back(launch, calendar):
    player = launch(animation="none")
    for streak in ("1 day", "2 days"):
        assert is_waiting(player)
        player.keys("ctrl+d")
        win_daily(player)
        assert player.game.deal.number == daily_deal(date.today(), Rules())
        assert "Today's crown is yours!" in player.texts
        player.keys("escape", "f3")
        assert f"Streak: {streak}" in player.texts
        player.keys("escape", "ctrl+j")
        assert not is_waiting(player)
        calendar.shift(timedelta(1))
        player.keys("d")


def test_past_days_win_crowns_but_no_streak(launch):
    player = launch(animation="none")
    for back in (1, 2, 3):
        player.go_to_day(date(2027, 3, 10 - back))
        player.keys("return")
        win_daily(player)
        assert player.game.deal.number == daily_deal(date(2027, 3, 10 - back), Rules())
        assert "This day's crown is yours!" in player.texts
        player.keys("escape")
    player.keys("ctrl+d")
    win_daily(player)
    player.keys("escape", "f3")
    assert {"Streak: 1 day", "4 crowns this month", "March 7, 2027, crown earned"} <= set(
        player.texts
    )
    player.keys("escape", "f6")
    assert any("Daily, 2027-03-07" in text for text in player.texts)


def test_a_past_days_deal_stays_that_days_when_it_is_restarted(launch, calendar):
    player = launch(animation="none")
    player.keys("ctrl+d")
    player.wait_until(lambda: not player.is_searching)
    calendar.shift(timedelta(1))
    player.keys("d", "ctrl+r")
    win_daily(player)
    player.keys("escape", "f3")
    assert "March 10, 2027, crown earned" in player.texts
    assert not any(text.startswith("Streak") for text in player.texts)


def test_choosing_a_day_that_is_won_says_so_first(launch):
    player = launch(animation="none")
    player.keys("ctrl+d")
    win_daily(player)
    player.keys("escape", "ctrl+j", "ctrl+d")
    assert "You already won the daily deal for March 10, 2027." in player.texts
    player.keys("return")
    assert not (player.game.origin.day or player.is_searching)
    player.keys("ctrl+d")
    player.choose("Try again")
    player.wait_until(lambda: player.game.origin.day)


def test_no_day_to_come_can_be_played_and_a_full_month_has_a_badge(launch, home):
    store_games(home, [past_game(d, "w", kind=DAILY, day=date(2027, 2, d)) for d in range(1, 29)])
    player = launch()
    player.keys("f3", "right", "down", "page down")
    player.choose("March 11, 2027")
    assert player.screen.active.name == "March 10, 2027, today"
    assert "You won every day of this month" not in player.texts
    player.choose("Previous month")
    assert "You won every day of this month" in player.texts


def open_daily(player):
    player.keys("ctrl+d")
    player.wait_until(lambda: not player.is_searching)


def figures(player):
    return player.read(lambda db: statistics(db, Scope()))[:3]


def test_a_deal_begun_before_midnight_counts_for_its_day(launch, calendar):
    player = launch(animation="none")
    open_daily(player)
    player.keys("d")
    player.close()
    calendar.shift(timedelta(1))
    player = launch()
    win_daily(player)
    player.keys("escape", "f3")
    assert {"Streak: 1 day", "March 10, 2027, crown earned"} <= set(player.texts)


def test_a_later_try_without_the_coach_wins_the_crown(launch):
    player = launch(animation="none")
    open_daily(player)
    player.keys("d", "ctrl+r")
    win_daily(player)
    assert "Today's crown is yours!" in player.texts
    assert figures(player) == (1, 0, 1)


def test_the_daily_deal_sits_beside_the_ordinary_game(launch):
    player = launch(deal(1), animation="none")
    player.keys("d", "d")
    assert "Back to my game" not in player.texts
    open_daily(player)
    player.keys("d")
    daily = player.game.record
    player.choose("Back to my game")
    assert player.game.record == deal(1, "D D")
    player.keys("ctrl+d")
    player.close()
    player = launch()
    assert (player.game.record, figures(player)) == (daily, (2, 0, 0))
    win_daily(player)
    player.choose("Close", "Back to my game")
    assert (player.game.record, figures(player)) == (deal(1, "D D"), (2, 1, 0))


@pytest.mark.parametrize("keys", ["f8", "f6 return", "ctrl+r f6 return", "ctrl+j f6 return"])
def test_nothing_of_a_daily_deal_without_its_crown_is_shown_without_a_question(launch, keys):
    player = launch(animation="none")
    open_daily(player)
    player.keys("d", *keys.split())
    assert (player.dialog, "You will not earn today's crown." in player.texts) == (
        "Review this game?",
        True,
    )
    player.keys("escape", "ctrl+d")
    win_daily(player)
    assert player.standing.has_crown


def test_a_daily_deal_that_was_left_asks_before_its_review_too(launch):
    player = launch(animation="none")
    open_daily(player)
    player.keys("d")
    player.go_to_day(date(2027, 3, 9))
    player.keys("return")
    player.wait_until(lambda: not player.is_searching)
    player.keys("f6", "return")
    assert "You will not earn today's crown." in player.texts


def test_the_verdict_in_the_status_bar_never_costs_a_crown(launch):
    player = launch(animation="none", show_verdict=True)
    open_daily(player)
    assert "Can be won" not in player.texts
    win_daily(player)
    assert player.standing.has_crown


def test_a_restart_after_midnight_keeps_the_day_in_the_streak(launch, calendar):
    calendar.move_to(NOON.replace(hour=23, minute=55).timestamp())
    player = launch(animation="none")
    open_daily(player)
    player.keys("d")
    calendar.shift(timedelta(minutes=10))
    player.keys("ctrl+r")
    win_daily(player)
    assert player.read(lambda db: daily_streak(db, date.today())) == 1


def test_a_deal_that_was_only_opened_on_its_day_earns_a_crown_and_no_streak(launch, calendar):
    player = launch(animation="none")
    open_daily(player)
    calendar.shift(timedelta(2))
    win_daily(player)
    assert player.standing.has_crown
    assert player.read(lambda db: daily_streak(db, NOON.date())) == 0


@pytest.mark.parametrize("is_relaunched", [False, True])
def test_opening_todays_deal_puts_yesterdays_away_unlost(launch, calendar, is_relaunched):
    player = launch(animation="none")
    open_daily(player)
    player.keys("d", "d")
    yesterdays = player.game
    calendar.shift(timedelta(1))
    open_daily(player)
    assert (player.game.origin.day, figures(player)) == (date.today(), (1, 0, 0))
    if is_relaunched:
        player.close()
        player = launch()
    player.go_to_day(NOON.date())
    player.keys("return")
    assert (player.game.id, player.moves) == (yesterdays.id, "D D")
    win_daily(player)
    assert figures(player) == (1, 1, 0)
    assert player.read(lambda db: daily_streak(db, date.today())) == 1


def test_a_crown_is_asked_about_even_after_dont_ask_again(launch):
    player = launch(animation="none", ask_before_help=False)
    open_daily(player)
    player.keys("ctrl+i")
    assert "You will not earn today's crown." in player.texts
    assert "Don't ask again" not in player.texts
