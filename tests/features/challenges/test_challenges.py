import subprocess
import sys
from datetime import date, datetime, timedelta

import pygame
import pytest

from solitaire.features.challenges.making import challenge_of
from solitaire.features.progress.statistics import Scope, statistics
from solitaire.klondike.game import Game
from solitaire.klondike.goal import Goal
from solitaire.klondike.play_log import Origin
from solitaire.klondike.reading.source import only_deal, read_deals
from solitaire.klondike.terms import CHALLENGE, ORDINARY
from solitaire.solver.grading.grades import Level
from solitaire.store.games import count_games
from solitaire.ui.commands import Command
from tests.examples import CARELESS_GAME, STANDARD, deal, thrown_away
from tests.scenes import meet_challenge, open_challenge, win_daily
from tests.store.faults import spoil, store_in
from tests.store.window import Window
from tests.ui.test_layout import (
    SMALLEST,
    assert_nothing_is_clipped,
    shortened,  # noqa: F401
)

EASY, MEDIUM, HARD = Level
DAILY_TILE = "Daily deal, Win this deal to earn the day's crown."


@pytest.fixture(autouse=True)
def calendar(time_machine):
    """That day: the 4 of clubs; a score of 225 in 70 moves; all fours in 80 moves."""
    time_machine.move_to(datetime(2027, 2, 2, 12).timestamp())
    return time_machine


def calendar_says(player, *keys):
    player.keys("f3", *keys)
    player.wait(0.2)
    texts = player.texts
    player.keys("escape")
    return texts


def test_the_goal_and_the_progress_are_in_view_and_meeting_it_ends_the_game(launch):
    player = launch(deal(1, "D"), **SMALLEST, send_safe_cards=True)
    challenge = open_challenge(player, EASY)
    assert player.notice == "Move the 4 of clubs to its foundation."
    player.play(*challenge.moves[:-1])
    assert ("3 of 4" in player.texts, player.game.origin.timed) == (True, False)
    assert "Move the 4 of clubs to its foundation. (3 of 4)" in player.texts
    player.play(challenge.moves[-1])
    player.wait(0.2)
    assert player.dialog == "Challenge complete!"
    assert {"Moves: 43", "Par: 43", "10 points", "150 more points for bronze"} <= {*player.texts}
    player.choose("Copy result")
    copied = pygame.scrap.get_text()
    assert "its foundation. · 43 moves, par 43" in copied
    assert only_deal(read_deals(copied, STANDARD)) == player.game.record._replace(moves=())
    player.choose("Play: Medium challenge")
    assert player.notice == "Reach a score of 225. Use at most 70 moves."
    meet_challenge(player)
    player.keys("escape")
    assert player.game.record == deal(1, "D")
    assert (player.read(count_games), player.read(lambda db: statistics(db, Scope())).won) == (1, 0)


def test_the_celebration_is_small_and_lets_the_loop_sleep_again(launch):
    player = launch()
    challenge = open_challenge(player, EASY)
    player.play(*challenge.moves)
    player.wait(1)
    assert (player.dialog, player.screen.win_show) == ("Challenge complete!", None)
    sparks = player.picture()
    player.wait(3)
    assert player.picture() != sparks
    assert (player.picture_is_current(), player.app.seconds_to_sleep) == (True, None)


def test_with_no_status_bar_the_goal_stays_on_the_table(launch):
    player = launch(status_bar=False)
    open_challenge(player, MEDIUM)
    player.keys("d")
    player.wait(60)
    assert {"Reach a score of 225.", "0 of 225", "Moves left: 69"} <= {*player.texts}


def test_a_limit_that_runs_out_is_told_and_another_try_costs_nothing(launch):
    player = launch(animation="none", send_safe_cards=True)
    open_challenge(player, MEDIUM)
    player.keys(*"d" * 69)
    goal = "Reach a score of 225. Use at most 70 moves."
    assert (player.notice, "Moves left: 1" in player.texts) == (goal, True)
    player.keys("d")
    assert player.notice == "You are out of moves."
    player.keys("ctrl+z")
    assert player.notice == goal
    player.keys("d")
    player.choose("Try again")
    assert (player.moves, player.game.origin.timed) == ("", False)
    meet_challenge(player)
    assert "You earned 20 points." in [news.detail for news in player.screen.dialog.news]
    player.keys("ctrl+r")
    meet_challenge(player)
    assert {"You already earned these points.", "20 points"} <= {*player.texts}


def test_a_redeal_too_many_is_told(launch):
    player = launch(animation="none")
    assert open_challenge(player, MEDIUM, 1).goal.max_redeals == 1
    player.keys(*"d" * 17)
    assert "Deck turns left: 0" in player.texts
    player.keys("d")
    assert player.notice == "You turned the deck over too often."


@pytest.mark.parametrize("is_limited", [False, True])
def test_a_dead_end_is_told(launch, is_limited):
    player = launch(animation="none")
    cards, rules, moves = CARELESS_GAME if is_limited else thrown_away()[0]
    goal = Goal(max_redeals=CARELESS_GAME.position.redeals if is_limited else None)
    origin = Origin(CHALLENGE, cards, rules, difficulty=HARD, day=date.today(), task=str(goal))
    player.app.current.start(Game(origin).set_up(moves))
    player.keys(*"d" * -(-len(player.position.stock) // 3))
    limited = "You may not turn the deck over again, and no useful move is left."
    assert player.notice == (limited if is_limited else "No useful moves are left.")


def test_watching_asks_first_and_forfeits_the_points_for_good(launch):
    player = launch(animation="none")
    challenge = open_challenge(player, MEDIUM)
    player.keys("d", "d", "ctrl+l")
    assert "If you watch, this challenge can no longer earn its 20 points." in player.texts
    player.keys("return")
    assert (player.moves, player.standing.is_helped) == ("D D", False)
    player.keys("ctrl+l")
    player.choose("Watch")
    player.wait(30)
    assert (player.dialog, player.game.moves) == ("Completed with the coach", challenge.moves)
    player.close()
    player = launch()
    open_challenge(player, MEDIUM)
    meet_challenge(player)
    assert {"No points, because you used the coach.", "0 points"} <= {*player.texts}


def test_watching_after_the_points_are_earned_costs_nothing(launch):
    player = launch(animation="none")
    open_challenge(player, EASY)
    meet_challenge(player)
    player.keys("ctrl+r", "ctrl+l")
    player.wait(30)
    assert (player.dialog, "10 points" in player.texts) == ("Completed with the coach", True)


def test_hint_is_offered_in_every_challenge_and_the_coach_never(launch, calendar):
    calendar.shift(timedelta(6))
    player = launch(show_verdict=True)
    enabled = player.app.parts.commands.is_enabled
    for level in (EASY, MEDIUM, HARD):
        open_challenge(player, level)
        player.keys("d")
        player.hint()
        assert player.table.ghost.move in player.position.legal_moves()
        assert not any(map(enabled, (Command.CAN_I_WIN, Command.WINNING_MOVE, Command.REVIEW)))
        assert not player.standing.is_helped
    player.keys("ctrl+j")
    assert all(map(enabled, (Command.HINT, Command.CAN_I_WIN)))


def test_each_challenge_goes_on_where_it_was_left_and_is_no_daily_deal(launch):
    player = launch(animation="none")
    for presses, level in enumerate(Level, 1):
        open_challenge(player, level)
        player.keys(*"d" * presses)
    assert "Today, the daily deal is waiting" in player.texts
    player.keys("ctrl+j")
    for presses, level in enumerate(Level, 1):
        open_challenge(player, level)
        assert player.game.cursor == presses
    texts = calendar_says(player)
    assert any(text.endswith("today, tried") for text in texts)
    assert f"{DAILY_TILE} Draw three, Standard, Play for the crown" in texts
    goal = "Move 4 fours to the foundations. Use at most 80 moves."
    assert f"Hard challenge, {goal} Draw one, Keep trying" in texts


def test_options_change_no_challenge(launch):
    player = launch()
    challenge = open_challenge(player, EASY)
    for choice in ((), ("Vegas",)):
        player.keys("f5")
        player.choose(*choice, "OK")
        game = player.game
        assert (game.deal.number, game.rules.draw) == (challenge.number, challenge.draw)
        assert (game.rules.scoring, game.origin.timed) == ("standard", False)


def test_each_finish_offers_what_is_left_of_the_day_and_the_last_is_celebrated(launch):
    player = launch(animation="none", draw=1)
    open_challenge(player, MEDIUM)
    meet_challenge(player)
    player.choose("Play: Hard challenge")
    meet_challenge(player)
    player.choose("Play: Daily deal")
    win_daily(player)
    assert "You finished the whole day!" not in player.texts
    player.choose("Play: Easy challenge")
    meet_challenge(player)
    assert player.screen.dialog.news[0].headline == "You finished the whole day!"
    player.keys("return")
    assert player.game.origin.slot == ORDINARY
    player.app.options.change(draw=3)
    today = {*calendar_says(player)}
    assert {f"{DAILY_TILE} Draw one, Standard, Completed", "Nothing is left for this day."} <= today
    last_month = calendar_says(player, "page up")
    assert f"{DAILY_TILE} Draw three, Standard, Play for the crown" in last_month


def test_a_launch_loads_nothing_of_the_challenges(home):
    script = (
        "import sys; from pathlib import Path; from tests.driver import Driver;"
        "Driver(Path(sys.argv[1]), None, {}).close();"
        "print(*(name for name in sys.modules if 'challenge' in name or 'badge' in name))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, home], text=True)
    assert printed.splitlines()[-1] == ""


def test_a_month_with_midnights_kills_and_a_restored_backup(launch, home, calendar, shortened):  # noqa: F811
    calendar.move_to(datetime(2027, 2, 1, 23, 59).timestamp())
    player, badges = launch(deal(1, "D"), **SMALLEST), {}
    for day in range(1, 29):
        challenge = open_challenge(player, EASY)
        assert challenge == challenge_of(date(2027, 2, day), EASY)
        player.app.current.play(*challenge.moves[:9])
        player.play(challenge.moves[9])
        calendar.shift(timedelta(1))
        if day in (5, 20):
            player.close()
            with Window(home) as window:
                window.press("ctrl+z")
                window.kill()
            player = launch()
            assert player.game.moves == challenge.moves[:9]
        elif day == 12:
            player.close()
            spoil(store_in(home), 1)
            player = launch()
            assert any("restored" in text for text in player.texts)
            player.keys("escape")
            assert player.game.moves == challenge.moves[:10]
        for level in Level:
            assert player.game.origin.difficulty == level
            meet_challenge(player)
            if earned := [text for text in player.texts if text.endswith("badge!")]:
                badges[day] = earned[0]
                assert_nothing_is_clipped(player, shortened)
            player.keys("escape" if level is HARD else "return")
        assert (player.game.origin.slot, player.moves) == (ORDINARY, "D")
    assert badges == {
        3: "You earned the bronze badge!",
        9: "You earned the silver badge!",
        17: "You earned the gold badge!",
        28: "You earned the perfect badge!",
    }
    assert {"1,680 points", "All challenges completed"} <= {*calendar_says(player, "page up")}
    player.keys("f3")
    assert "0 points" in player.texts
    player.choose("Progress", "Trophies")
    assert {"February 2027", "1,680 points"} <= {*player.texts}
    assert_nothing_is_clipped(player, shortened)
    assert (player.read(count_games), shortened) == (1, [])
