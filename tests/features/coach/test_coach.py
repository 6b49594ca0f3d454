"""The coach, the worker process and the supply of deals, through the real loop."""

import os
import signal
import sys
from functools import partial

import pytest

from solitaire.features.play import pool
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.standing import standing
from solitaire.solver.grading.grades import Difficulty, starter_deals
from solitaire.solver.solve import solve
from solitaire.worker.jobs import IDLE_SECONDS
from tests.examples import ENDLESS, HOPELESS, WINNABLE, deal, thrown_away
from tests.scenes import drop


@pytest.fixture
def launch(launch):
    return partial(launch, ask_before_help=False)


def answer(player, keys):
    player.keys(keys)
    player.wait_until(lambda: not player.is_searching)
    return player.notice


@pytest.mark.real_worker
@pytest.mark.parametrize(("record", "word"), [(WINNABLE, "Yes"), (HOPELESS, "No")])
def test_can_i_still_win(launch, record, word):
    player = launch(record)
    assert player.app.worker.process is None
    assert answer(player, "ctrl+i").startswith(f"{word},")
    assert standing(player.stored_game()).is_assisted
    player.wait(IDLE_SECONDS + 0.1)
    assert player.app.worker.process is None


@pytest.mark.parametrize("show_verdict", [False, True])
def test_an_answer_for_an_earlier_position_is_never_shown(launch, show_verdict):
    record, losing = thrown_away()
    player = launch(record._replace(moves=record.moves[:losing]))
    # The question and the undo come in one turn of the loop, so no answer can slip in between.
    player.app.options.change(show_verdict=show_verdict)
    player.keys_at_once(*["ctrl+i"] * (not show_verdict), "ctrl+z")
    player.wait_until(lambda: not player.is_searching)
    assert not any(text.startswith("No:") for text in player.spoken)
    assert "Cannot be won" not in player.texts
    assert answer(player, "ctrl+i").startswith("Yes")


@pytest.mark.parametrize("keys", ["h", "ctrl+c", "f1", "ctrl+i"])
def test_nothing_but_cancel_ends_the_search_for_the_daily_deal(launch, keys):
    player = launch(deal(1))
    player.keys("ctrl+d", keys)
    player.wait_until(lambda: not player.is_searching)
    assert player.game.origin.day


def test_the_daily_deal_arrives_over_no_more_moves(launch):
    player = launch(thrown_away()[0])
    player.keys("ctrl+d", "h")
    player.wait_until(lambda: not player.is_searching)
    assert (bool(player.game.origin.day), player.dialog) == (True, None)


@pytest.mark.real_worker
def test_a_job_that_raises_is_logged_and_the_worker_goes_on(launch, home):
    player, failures = launch(WINNABLE), []
    player.app.worker.submit(partial(solve, "no position"), print, lambda: failures.append(1))
    process = player.app.worker.process
    player.wait_until(lambda: failures)
    assert "AttributeError" in (home / "error.log").read_text()
    assert answer(player, "ctrl+i").startswith("Yes")
    assert player.app.worker.process is process


def test_the_search_for_an_answer_ends_when_a_dialog_opens(launch):
    player = launch(WINNABLE)
    player.keys_at_once("ctrl+l", "p")
    player.wait_until(lambda: not player.is_searching)
    player.wait(5)
    assert player.moves == ""


def test_the_coach_shows_a_short_win_even_if_it_knew_a_longer_one(launch):
    record = deal(2, "", Rules(1))
    player = launch(record, animation="none", finishes_itself=False)
    assert answer(player, "ctrl+i").startswith("Yes")
    answer(player, "ctrl+l")
    player.wait(60)
    assert player.game.is_won
    assert player.game.cursor < len(solve(record.opening).moves)


def test_a_search_can_be_cancelled(launch):
    player = launch(WINNABLE)
    player.keys("ctrl+i")
    player.choose("Cancel")
    player.wait_until(lambda: player.app.worker.process is None)
    assert (player.spoken, player.notice) == (["Looking for a way to win…"], None)


@pytest.mark.real_worker
def test_if_the_worker_dies_the_game_goes_on(launch):
    player = launch(HOPELESS)
    answer(player, "ctrl+i")  # under Wine, one that dies as it starts leaves its pipe open
    drop(player, ENDLESS)
    player.keys("ctrl+i")
    os.kill(player.app.worker.process.pid, signal.SIGTERM)
    player.wait_until(lambda: not player.is_searching)
    assert "did not work" in player.notice
    drop(player, WINNABLE)
    assert answer(player, "ctrl+i").startswith("Yes")


@pytest.mark.real_worker
@pytest.mark.skipif(sys.platform == "win32", reason="no signal pauses a process")
@pytest.mark.timeout(10)
def test_a_worker_that_is_slow_to_read_does_not_hold_up_the_window(launch):
    player, answers = launch(WINNABLE), []
    worker, more_than_a_pipe_holds = player.app.worker, bytes(2**20)
    player.keys("ctrl+i")
    os.kill(worker.process.pid, signal.SIGSTOP)
    player.choose("Cancel")
    worker.submit(partial(solve, more_than_a_pipe_holds), print).cancel()
    worker.submit(partial(solve, WINNABLE.opening), answers.append)
    player.keys("d")
    assert (player.moves, answers) == ("D", [])
    os.kill(worker.process.pid, signal.SIGCONT)
    player.wait_until(lambda: answers)


def test_the_status_bar_follows_the_verdict(launch):
    record, losing = thrown_away()
    player = launch(record._replace(moves=record.moves[: losing - 1]), show_verdict=True)
    player.wait_until(lambda: "Can be won" in player.texts)
    player.play(record.moves[losing - 1])
    assert "Can be won" not in player.texts
    player.wait_until(lambda: "Cannot be won" in player.texts)
    player.keys("ctrl+z")
    assert ("Can be won" in player.texts, player.standing.is_assisted) == (True, True)


@pytest.mark.parametrize("send_safe_cards", [False, True])
def test_following_winning_moves_wins_with_one_search(launch, send_safe_cards):
    player = launch(WINNABLE, send_safe_cards=send_safe_cards, animation="none")
    for _ in range(250):
        if not player.game.is_won:
            assert answer(player, "ctrl+g").startswith("Winning move")
            player.play(player.table.ghost.move)
    assert player.game.is_won
    assert player.spoken.count("Looking for a way to win…") == 1


def test_watching_the_solution_stops_at_any_input(launch):
    player = launch(WINNABLE, animation="none")
    player.keys("ctrl+l")
    player.wait_until(lambda: player.game.cursor > 3)
    for stop in (lambda: player.click(player.stock), lambda: player.keys("d")):
        stop()
        stopped_at = player.game.cursor
        player.wait(5)
        assert player.game.cursor == stopped_at
        player.keys("ctrl+l")
    player.wait(100)
    assert (
        "A win with the coach lowers your win rate like a loss, and sets no record." in player.texts
    )


def test_back_to_the_last_winnable_position_and_redo_returns(launch):
    record, losing = thrown_away()
    player = launch(record)
    player.keys("ctrl+b")
    player.wait_until(lambda: player.game.cursor == losing - 1)
    assert standing(player.stored_game()).is_assisted
    player.keys("ctrl+y")
    assert player.game.record == record


@pytest.mark.parametrize("difficulty", Difficulty)
def test_new_games_need_no_search_and_do_not_repeat(launch, difficulty):
    rules, numbers = Rules(1, Scoring.VEGAS), set()
    for _ in range(2):
        player = launch(
            vegas_difficulty=difficulty.value, draw=1, scoring="vegas", animation="none"
        )
        for _ in range(10):
            player.keys("f2")
            numbers.add(player.game.deal.number)
        player.close()
    assert len(numbers) == 20
    assert numbers <= set(starter_deals(rules, difficulty))


def test_the_supply_does_not_run_out(launch, monkeypatch):
    monkeypatch.setattr(pool, "starter_deals", lambda *_: [])
    monkeypatch.setattr(pool, "FEW_DEALS", 2)
    player = launch(deal(1), difficulty="easy")
    answer(player, "f2")
    assert (player.game.origin.difficulty, player.game.deal.number != 1) == ("easy", True)

    def in_reserve():
        return player.read(lambda db: [int(n) for n, *_ in db.execute("SELECT * FROM reserve")])

    player.wait_until(lambda: len(in_reserve()) >= 2)
    waiting = in_reserve()
    player.keys("f2")
    assert player.game.deal.number in set(waiting) - set(in_reserve())
