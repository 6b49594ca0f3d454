from datetime import date

import pygame
import pytest

from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress import statistics
from solitaire.klondike.play_log import Event, EventKind
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.terms import DAILY
from solitaire.ui.commands import Command
from solitaire.ui.words.commands import shortcut_text
from tests.examples import (
    LAST_MOVE,
    ONE_MOVE_FROM_WINNING,
    WINNABLE,
    WINNING_LINE,
    deal,
    easy_win,
    thrown_away,
)
from tests.scenes import drop, win
from tests.store.faults import disk_full, looking_at, past_game, store_games

HELP = Event(EventKind.COACH, 0, "0 0")
VEGAS = Rules(3, Scoring.VEGAS)
GO_BACK = f"Go back to that game ({shortcut_text(Command.UNDO)})"


def figures(player):
    return player.read(lambda db: statistics.statistics(db, player.game.rules))


def store(home, outcomes, *events, first=100, **origin):
    """Past games, oldest first: "w" for a win and "l" for a loss."""
    past = [
        past_game(
            first + n, each, *events, figures=(1000 + n, 300 - n, 120 + n), timed=True, **origin
        )
        for n, each in enumerate(outcomes)
    ]
    store_games(home, past)


def test_a_game_counts_from_its_first_move_and_is_lost_only_when_left(launch):
    player = launch(deal(1))
    player.keys("f2")
    assert figures(player)[:3] == (0, 0, 0)
    player.keys("d", "ctrl+z")
    player.close()
    player = launch()
    assert figures(player)[:3] == (1, 0, 0)
    player.close()
    assert figures(launch(deal(2)))[:3] == (1, 0, 1)


def test_undoing_a_win_and_winning_again_is_one_win(launch):
    player = launch(WINNABLE, animation="none")
    player.play(*WINNING_LINE)
    player.keys("ctrl+z")
    player.play(LAST_MOVE)
    player.keys("ctrl+z", "f2")
    assert figures(player)[:3] == (1, 1, 0)


def test_a_game_opened_with_moves_is_in_history_and_in_no_figure(launch):
    player = launch(WINNABLE._replace(moves=WINNING_LINE))
    player.keys("ctrl+z", "ctrl+y")
    drop(player, ONE_MOVE_FROM_WINNING)
    player.play(LAST_MOVE)
    drop(player, deal(1, "D"))
    player.keys("d", "f2", "f6")
    results = [
        text.split("Result: ")[1].split(",")[0] for text in player.texts if "Result:" in text
    ]
    assert results == ["Lost", "Won", "Won"]
    assert (figures(player)[:3], figures(player).records) == ((0, 0, 0), ([], None, None))


def test_a_vegas_game_opened_with_moves_stays_out_of_the_balance(launch):
    player = launch(deal(1, "AS>F", VEGAS), cumulative=True)
    player.play("AH>F")
    assert player.read(vegas_balance) == 0


def test_an_untimed_win_sets_no_best_time(launch):
    player = launch(timed=False, animation="none")
    win(player)
    assert figures(player).records[1:] == (None, player.game.cursor)


def test_streaks_records_and_assisted_games(launch, home):
    store(home, "wwwllwllllww", difficulty="hard")
    player = launch()
    assert figures(player)[:6] == (12, 6, 6, 2, 3, 4)
    store(home, "w", HELP, first=200)
    assert figures(player)[:6] == (13, 6, 6, 0, 3, 4)
    store(home, "ll", HELP, first=300)
    assert figures(player)[:6] == (15, 6, 8, -2, 3, 4)
    assert figures(player).trend[2:5] == [1, 3 / 4, 3 / 5]
    player.open_statistics()
    expected = {
        "Win rate: 40%",
        "Best time: 4:49",
        "Fewest moves: 120",
        "With the coach: Won 1 of 3",
    }
    expected |= {"Average time: 4:55", "Average moves: 125", "Hard: 6 of 12"}
    assert expected <= set(player.texts)
    assert [best.score for best in figures(player).records.best_scores] == [
        1011,
        1010,
        1005,
        1002,
        1001,
    ]


def test_reset_asks_first_and_keeps_the_history(launch, home):
    store(home, "wl")
    player = launch()
    player.open_statistics()
    player.choose("Reset…")
    player.keys("return")
    assert "Played: 2" in player.texts
    player.choose("Reset…", "Reset")
    assert "Played: 0" in player.texts
    player.keys("escape", "f6")
    assert "2 games" in player.texts


def test_the_vegas_balance_carries_over_and_survives_a_restart(launch):
    player = launch(deal(1, "", VEGAS), scoring="vegas", cumulative=True)
    player.play("AS>F")
    player.keys("f2")
    player.close()
    player = launch()
    assert {"This game -$52", "Balance -$99"} <= set(player.texts)
    player.reset_statistics()
    assert "Balance -$52" in player.texts


def test_the_balance_on_screen_is_the_stored_one_with_two_windows_and_a_full_disk(launch, home):
    first = launch(deal(1, "", VEGAS), scoring="vegas", cumulative=True)
    first.play("AS>F")
    first.stored_game()
    second = launch()
    second.stored_game()
    first.send(pygame.WINDOWFOCUSGAINED)
    assert "Balance -$99" in first.texts
    with disk_full(home):
        first.keys("f2", "f2")
        assert "Balance -$203" in first.texts
    first.wait_until(lambda: not first.database.trouble)
    second.send(pygame.WINDOWFOCUSGAINED)
    assert "Balance -$203" in second.texts
    with looking_at(home) as db:
        assert vegas_balance(db) == -203


def test_there_is_a_total_over_all_rules(launch):
    player = launch(animation="none")
    win(player, rules=Rules(1))
    drop(player, deal(1, "", VEGAS))
    player.keys("d", "f2")
    player.open_statistics()
    player.choose("Both", "All")
    assert {"Played: 2", "Won: 1", "Win rate: 50%", "Won without undo or hints: 1"} <= set(
        player.texts
    )


@pytest.mark.parametrize("leaving", [["f2"], ["ctrl+r"], ["f2", "f2"]])
@pytest.mark.parametrize("by_key", [True, False])
def test_a_game_left_by_a_slip_is_brought_back_with_no_loss(launch, leaving, by_key):
    player = launch(deal(1))
    player.keys("d", "d", *leaving[:1])
    assert (figures(player)[:3], "counts as a loss" in player.notice) == ((1, 0, 1), True)
    player.keys(*leaving[1:])
    player.keys("ctrl+z") if by_key or leaving[1:] else player.choose(GO_BACK)
    assert (player.game.record, figures(player)[:3]) == (deal(1, "D D"), (1, 0, 0))
    player.keys("f2", "d", "ctrl+z", "ctrl+z")
    assert player.game.deal.number != 1


def test_bringing_a_game_back_is_no_way_to_a_free_vegas_deal(launch):
    player = launch(deal(1, "", VEGAS), scoring="vegas", cumulative=True)
    player.play("AS>F")
    player.keys("f2", "ctrl+z")
    assert {"This game -$47", "Balance -$99"} <= set(player.texts)


@pytest.mark.parametrize(("today", "streak"), [(5, 3), (6, 3), (7, 0)])
def test_the_daily_streak(home, today, streak):
    for day, outcome in ((1, "w"), (2, "l"), (3, "w"), (4, "lw"), (5, "w")):
        when = date(2027, 3, day)
        store(home, outcome, first=10 * day, kind=DAILY, day=when, dealt_on=when)
    with looking_at(home) as db:
        assert statistics.daily_streak(db, date(2027, 3, today)) == streak


def test_history_resumes_a_game_that_was_left_and_replays_any(launch, home):
    store(home, "w" * 300)
    player = launch(deal(7))
    player.keys("d", "d", "f2", "f6")
    player.choose("Continue this game")
    assert player.game.record == deal(7, "D D")
    assert figures(player)[:3] == (301, 300, 0)
    player.keys("f6", "end")
    assert not player.widget("Continue this game").enabled
    player.choose("Try again")
    assert player.game.record == deal(100)


def test_only_the_first_try_at_a_deal_counts(launch):
    player = launch(scoring="vegas", cumulative=True, animation="none")
    player.keys("d")
    record = win(player, rules=VEGAS)
    before = figures(player), player.read(vegas_balance)
    player.keys("escape", "ctrl+r")
    assert any("Replay" in text for text in player.texts)
    player.app.current.play(*record.moves)
    player.wait(1)
    assert any(text.startswith("This was a replay.") for text in player.texts)
    assert (figures(player), player.read(vegas_balance)) == before
    assert (before[0][:3], before[1]) == ((2, 1, 1), 208 - 52)


def test_statistics_shows_the_deals_that_were_won_on_a_later_try(launch):
    player = launch(easy_win(0)._replace(moves=()), animation="none")
    player.keys("d")
    player.open_statistics()
    assert not any("later try" in text for text in player.texts)
    player.keys("escape", "f2", "d")
    win(player, 0), player.keys("escape"), win(player, 0)
    player.keys("escape")
    player.open_statistics()
    assert {"Played: 2", "Won: 0", "Deals won on a later try: 1"} <= set(player.texts)


def test_a_loss_keeps_its_place(launch):
    player = launch(animation="none")
    win(player, 0), win(player, 1)
    drop(player, easy_win(2)._replace(moves=()))
    player.keys("d", "ctrl+z")
    lost = player.game
    win(player, 3), win(player, 4)
    player.keys("escape")
    player.go_to_game(lost.id)
    player.choose("Continue this game")
    assert figures(player)[:6] == (5, 4, 0, 2, 2, 1)
    player.keys("f2", "ctrl+z", "f2")
    assert figures(player)[:6] == (5, 4, 1, 2, 2, 1)
    player.keys("ctrl+z")
    player.app.current.play(*easy_win(2).moves)
    assert figures(player)[:6] == (5, 5, 0, 3, 3, 1)


def resume_another(player, _launch):
    player.keys("f6", "end")
    player.choose("Continue this game")
    return player


def drop_a_record(player, _launch):
    drop(player, deal(5, "D D D"))
    return player


def play_from_the_command_line(player, launch):
    player.close()
    return launch(deal(5, "D"))


@pytest.mark.parametrize("leave", [resume_another, drop_a_record, play_from_the_command_line])
@pytest.mark.parametrize("by_key", [True, False])
def test_every_way_of_leaving_offers_the_game_back(launch, home, leave, by_key):
    store(home, "l")
    player = launch(deal(1))
    player.keys("d", "d")
    player = leave(player, launch)
    assert player.notice == "The game you left counts as a loss."
    player.keys("ctrl+z") if by_key else player.choose(GO_BACK)
    assert (player.game.record, figures(player)[:4]) == (deal(1, "D D"), (2, 0, 1, -1))


def test_once_the_offer_has_gone_undo_takes_back_a_records_moves(launch):
    player = launch(deal(1))
    player.keys("d")
    drop_a_record(player, launch).wait(30)
    player.keys("ctrl+z")
    assert player.moves == "D D"


@pytest.mark.parametrize(("rules", "scores"), [(Rules(), []), (VEGAS, [-47])])
def test_best_scores_lists_wins_only_except_in_vegas(launch, rules, scores):
    player = launch(deal(1, "", rules), scoring=rules.scoring.value)
    player.play("AS>F")
    player.keys("f2")
    assert [best.score for best in figures(player).records.best_scores] == scores


def test_the_clock_stops_when_no_useful_move_is_left(launch):
    record = thrown_away()[0]
    player = launch(record._replace(moves=()))
    player.app.current.play(*record.moves)
    player.wait(60)
    assert player.game.seconds == 0
    player.keys("ctrl+k")
    player.wait(10)
    assert player.game.seconds == 10


@pytest.mark.parametrize("how", [[], ["d", "ctrl+r"]])
def test_changing_the_draw_keeps_a_deal_that_the_player_chose(launch, how):
    player = launch(deal(7))
    player.keys(*how)
    player.close()
    player = launch()
    player.keys("f5")
    player.choose("Draw one", "OK")
    assert player.game.record == deal(7, "", Rules(1))


def test_a_loss_from_before_a_reset_is_no_free_try(launch):
    player = launch(deal(1))
    lost = player.game.id
    player.keys("d", "f2")
    player.database.write("reset", statistics.reset)
    player.go_to_game(lost)
    player.choose("Continue this game")
    assert player.game.id == lost
    assert player.read(lambda db: statistics.statistics(db, statistics.Scope())).played == 0


def test_a_visit_to_the_daily_deal_keeps_the_way_back(launch):
    player = launch(deal(1))
    player.keys("d", "f2", "ctrl+d")
    player.wait_until(lambda: player.game.origin.day)
    player.keys("d", Command.BACK_TO_GAME, "ctrl+z")
    assert (player.game.record, player.standing.times_left) == (deal(1, "D"), 0)
