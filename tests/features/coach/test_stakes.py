"""Help never improves a figure."""

import random
from datetime import date
from functools import partial

import pygame
import pytest

from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress import history, statistics
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.standing import standing
from solitaire.solver.grading.daily import daily_deal
from solitaire.solver.grading.grades import Level
from solitaire.store.games import read_game
from tests.amounts import amount
from tests.examples import deal, easy_win
from tests.scenes import drop, open_challenge, win, win_daily

VEGAS = Rules(3, Scoring.VEGAS)
QUICK = {"animation": "none", "window_width": 640, "window_height": 480}


def figures(player):
    return player.read(lambda db: statistics.statistics(db, statistics.Scope(3, Scoring.STANDARD)))


def balance(player):
    return player.read(vegas_balance)


def play_out(player, record):
    player.play(*record.moves[:1])
    player.app.current.play(*record.moves[1:])
    player.wait(1)
    player.keys("escape")


def test_asking_the_coach_and_then_leaving_is_a_loss(launch):
    player = launch(ask_before_help=False, **QUICK)
    win(player, 0), win(player, 1)
    player.keys("f2", *["d", "ctrl+i", "f2"] * 3)
    assert (figures(player)[:4], figures(player).win_rate) == ((5, 2, 3, -3), 0.4)


def review_it(player, _launch):
    player.keys("d", "f8", "escape", "ctrl+r")


def watch_it(player, _launch):
    player.keys("ctrl+l")
    player.wait_until(lambda: player.game.cursor > 2)
    player.keys("ctrl+r")


def review_an_earlier_try(player, _launch):
    player.keys("d", "ctrl+r", "f6", "return", "escape")


def review_from_a_second_window(player, launch):
    player.keys("d", "ctrl+z")
    player.stored_game()
    second = launch()
    second.keys("f6", "return", "escape")
    second.close()


@pytest.mark.parametrize(
    "get_help", [review_it, watch_it, review_an_earlier_try, review_from_a_second_window]
)
def test_help_belongs_to_the_deal(launch, get_help):
    record = easy_win(0)
    player = launch(record._replace(moves=()), ask_before_help=False, **QUICK)
    get_help(player, launch)
    play_out(player, record)
    assert (player.standing.result, figures(player).won) == ("assisted win", 0)
    assert figures(player).later_wins == 0
    assert figures(player).records[1:] == (None, None)


def test_a_review_in_a_second_window_just_before_the_last_move_counts(launch):
    record = easy_win(0)
    player = launch(record._replace(moves=()), ask_before_help=False, **QUICK)
    review_from_a_second_window(player, launch)
    player.app.current.play(*record.moves)
    assert (figures(player).won, figures(player).assisted_won) == (0, 1)


def test_help_after_a_win_does_not_take_it_away(launch):
    player = launch(ask_before_help=False, **QUICK)
    win(player)
    player.keys("ctrl+z", "ctrl+i", "ctrl+y")
    assert (figures(player).won, figures(player).assisted_played) == (1, 0)


@pytest.mark.parametrize("confirmation", ["return", "ctrl+i"])
def test_the_coach_asks_once_in_a_game_and_names_what_is_at_stake(launch, confirmation):
    player = launch(**QUICK)
    win(player)
    player.keys("escape", "ctrl+d")
    player.wait_until(lambda: not player.is_searching)
    player.keys("ctrl+i")
    at_stake = {"Your winning streak of 1 game will end.", "You will not earn today's crown."}
    assert at_stake <= set(player.texts)
    player.keys("escape")
    assert not (player.standing.is_helped or player.is_searching)
    player.keys("ctrl+i", confirmation, "ctrl+g")
    assert (player.dialog, player.standing.is_assisted) == (None, True)
    player.keys("f2", "ctrl+i")
    player.choose("Don't ask again", "Ask the coach")
    player.close()
    player = launch(deal(1))
    player.keys("ctrl+i")
    assert (player.dialog, player.standing.is_assisted) == (None, True)


@pytest.mark.parametrize("keys", ["f8", "f6 return"])
def test_the_review_of_a_game_in_play_asks_first(launch, keys):
    player = launch(**QUICK)
    win(player)
    player.keys("f2", "d", "d", *keys.split())
    assert "Your winning streak of 1 game will end." in player.texts
    player.keys("escape", "d")
    assert not (player.standing.is_helped or player.is_searching)
    player.keys(*keys.split(), "return", "escape", "d")
    assert player.standing.is_assisted


def test_the_review_of_a_game_in_another_window_asks_first(launch):
    launch(deal(1), **QUICK).keys("d")
    second = launch()
    second.keys("f6", "return")
    assert second.dialog == "Review this game?"


def test_the_review_of_a_lost_game_asks_nothing_and_costs_nothing(launch):
    player = launch(deal(1), **QUICK)
    lost = player.game
    player.keys("d", "f2")
    win(player)
    before = figures(player)
    player.keys("escape")
    player.go_to_game(lost.id)
    player.keys("return")
    assert (player.is_searching, figures(player)) == (True, before)


def test_an_assisted_vegas_hand_banks_what_it_stood_at(launch):
    player = launch(deal(1, "", VEGAS), cumulative=True, ask_before_help=False)
    player.play("AS>F")
    player.keys("ctrl+i")
    player.play("AH>F")
    assert {"This game -$42", "Balance -$47"} <= set(player.texts)
    player.close()
    player = launch()
    player.keys("ctrl+r")
    player.play("AS>F")
    assert (balance(player), "Score -$47" in player.texts) == (-47, True)


def test_an_assisted_daily_win_has_no_crown_and_no_streak(launch):
    player = launch(ask_before_help=False, **QUICK)
    player.keys("ctrl+d")
    player.wait_until(lambda: not player.is_searching)
    player.keys("ctrl+i", "return", "ctrl+r")
    win_daily(player)
    assert player.game.is_won
    today = date.today()
    assert player.read(lambda db: statistics.daily_streak(db, today)) == 0
    assert player.read(lambda db: statistics.crowned_days(db)) == set()


def merits(player):
    """Each figure, such that more is better."""
    found = player.read(lambda db: statistics.statistics(db, player.game.rules))
    scores, seconds, moves = found.records
    return (
        found.won,
        found.win_rate or 0,
        max(found.current_streak, 0),
        found.longest_winning_streak,
        -(seconds or 10**6),
        -(moves or 10**6),
        max((best.score for best in scores), default=-52),
        balance(player),
    )


@pytest.mark.parametrize("seed", range(amount(2, 8)))
def test_no_help_raises_a_figure_whatever_follows_it(launch, seed):
    chance, rules = random.Random(seed), VEGAS if seed % 2 else Rules()
    options = {"scoring": rules.scoring.value, "cumulative": True, "ask_before_help": False}
    player = launch(**options, **QUICK)
    record, place = easy_win(0, rules), chance.randrange(4)
    for index in range(4):
        if index == place:
            drop(player, record._replace(moves=()))
            player.app.current.play(*record.moves[: chance.randint(1, 20)])
        else:
            win(player, index + 1, chance.randint(30, 90), rules)

    def take_up():
        listed = player.read(lambda db: history.list_games(db, 0, 99))
        tries = [
            game.id
            for game in listed
            if player.read(partial(read_game, game_id=game.id)).deal[:2] == record.deal[:2]
        ]
        player.keys("escape", "escape")
        player.go_to_game(chance.choice(tries))
        player.choose(
            "Continue this game" if player.widget("Continue this game").enabled else "Try again"
        )

    def follow_the_win(count):
        player.keys("escape", "escape")
        if not player.game.is_won and (rest := record.moves[player.game.cursor :][:count]):
            player.app.current.play(*rest)

    # Left for good, the game is a loss, and its score is what it stood at.
    player.keys("escape", "escape", "f2")
    before = merits(player)
    take_up()
    player.keys(*chance.choice([["ctrl+i"], ["ctrl+g"], ["f8", "escape"]]))
    for _ in range(12):
        action = chance.choice(["win", "play", "undo", "restart", "resume", "relaunch", "other"])
        if action in ("win", "play"):
            follow_the_win(999 if action == "win" else 9)
        elif action in ("undo", "restart") and not player.game.is_untouched:
            player.keys("escape", "escape", "ctrl+z" if action == "undo" else "ctrl+r")
        elif action == "resume":
            take_up()
        elif action == "relaunch" and not player.game.is_won:
            player.close()
            player = launch()
        elif action == "other":
            player.send(pygame.WINDOWFOCUSGAINED)
        player.wait(1)
        assert all(now <= then for now, then in zip(merits(player), before, strict=True)), action


def test_the_review_of_a_friends_daily_deal_asks_first(launch):
    player = launch(deal(daily_deal(date.today(), Rules()), "D D"))
    player.keys("f8")
    assert "You will not earn today's crown." in player.texts


def test_the_verdict_is_not_shown_for_a_copy_of_the_daily_deal(launch):
    player = launch(deal(daily_deal(date.today(), Rules()), "D D"), show_verdict=True)
    assert not player.standing.is_helped


def test_the_review_of_a_copy_of_a_challenge_asks_first(launch):
    player = launch()
    player.play(open_challenge(player, Level.EASY).moves[0])
    challenge = player.game
    drop(player, challenge.record.for_sharing)
    player.keys("f8")
    assert (player.dialog, standing(challenge).is_helped) == ("Review this game?", False)


def test_the_review_of_a_game_that_undo_would_bring_back_asks_first(launch):
    player = launch(deal(1), **QUICK)
    player.keys("d", "f2", "f6", "return")
    assert player.dialog == "Review this game?"
    player.keys("escape", "ctrl+z")
    assert (player.game.record, player.standing.is_helped) == (deal(1, "D"), False)


def test_a_try_is_final_once_another_has_begun(launch):
    record = easy_win(0)
    player = launch(record._replace(moves=()), **QUICK)
    player.play(record.moves[0])
    first = player.game
    player.keys("ctrl+r")
    play_out(player, record)
    log = [*first.log]
    player.go_to_game(first.id)
    player.choose("Continue this game")
    assert player.notice == "That game stays a loss. You are playing a copy of it."
    player.app.current.play(*record.moves[1:])
    assert (player.game.is_won, figures(player)[:3]) == (True, (1, 0, 1))
    assert player.read(partial(read_game, game_id=first.id)).log == log
