import re
from itertools import pairwise

import pygame
import pytest

from solitaire.cards import KING
from solitaire.features.hints.words import hint_text
from solitaire.klondike.autoplay import finish
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.hints import hints
from tests.examples import (
    LAST_MOVE,
    MOVES_TO_FINISH,
    ONE_MOVE_FROM_WINNING,
    WINNABLE,
    WINNING_LINE,
    costly_finish,
    deal,
    thrown_away,
)
from tests.scenes import win


def test_the_game_is_won_at_once_and_the_table_follows(launch):
    player = launch(ONE_MOVE_FROM_WINNING)
    player.play(LAST_MOVE)
    assert player.stored_game().is_won
    assert not player.table.position.is_won
    player.wait_until(lambda: player.screen.win_show)
    player.wait(0.2)
    assert [bouncer.card.face for bouncer in player.screen.win_show.bouncing] == [KING]


@pytest.mark.parametrize(
    "interrupt",
    [lambda p: p.click(p.felt), lambda p: p.keys("x"), lambda p: p.wait(60)],
    ids=["click", "key", "its end"],
)
def test_the_cascade_ends_in_the_offer_of_a_new_deal(launch, interrupt):
    player = launch(ONE_MOVE_FROM_WINNING, window_width=640, window_height=480)
    player.play(LAST_MOVE)
    player.keys("x")
    player.wait(1)
    assert (bool(player.screen.win_show), player.dialog) == (True, None)
    interrupt(player)
    assert player.dialog == "You won!"
    assert (
        "This game started in the middle, so it does not count in your statistics." in player.texts
    )
    assert not player.screen.is_moving
    player.wait(60)
    assert len(player.screen.dialogs) == 1
    player.keys("return")
    assert (player.moves, player.screen.win_show) == ("", None)


def test_the_result_gives_the_figures_and_tells_of_each_record(launch):
    player = launch(animation="none")
    both = {"Your best score yet!", "Your best time yet!"}
    # A first win breaks no record.
    for played, (wait, records) in enumerate([(100, set()), (50, both), (70, set())], 1):
        win(player, played, wait)
        game = player.game
        assert {
            f"Score: {game.score:,}",
            f"The score includes a time bonus of {700_000 // game.seconds:,}.",
            f"Moves: {game.cursor}",
        } <= set(player.texts)
        assert (f"{played} wins in a row" in player.texts) == (played > 1)
        told = {news.headline for news in player.screen.dialog.news}
        assert (told & both, "You won without undo or hints!" in told) == (records, True)


@pytest.mark.parametrize("keys", [["h"], ["d", "ctrl+z"]])
def test_a_win_with_a_hint_or_an_undo_is_not_called_clean(launch, keys):
    player = launch(WINNABLE, animation="none")
    player.keys(*keys)
    player.wait_until(lambda: not player.is_searching)
    player.close()
    player = launch()
    player.play(*WINNING_LINE)
    player.wait(1)
    assert not any("without" in news.headline for news in player.screen.dialog.news)
    player.keys("escape")
    player.open_statistics()
    assert "Won: 1" in player.texts
    assert not any(text.startswith("Won without") for text in player.texts)


@pytest.mark.parametrize("scoring", Scoring)
def test_the_copied_result_is_one_line_that_open_deal_reads_back(launch, scoring):
    player = launch(animation="none")
    record = win(player, 0, 40, Rules(3, scoring))
    player.choose("Copy result")
    result = pygame.scrap.get_text()
    assert (str(record.deal.number) in result, "Won in 0:4" in result) == (True, True)
    assert not re.search(r"\n|\b[2-9ATJQK][SHDC]\b", result)
    player.keys("escape", "ctrl+o", "ctrl+v", "return")
    assert player.game.record == record._replace(moves=())


def test_the_second_half_of_a_winning_double_click_does_not_hurry_the_finish(launch):
    player = launch(ONE_MOVE_FROM_WINNING)
    player.play(LAST_MOVE)
    player.click(player.felt, clicks=2)
    assert not player.table.position.is_won


def test_the_score_counts_up_with_the_cards(launch):
    player, shown = launch(ONE_MOVE_FROM_WINNING), []
    player.play(LAST_MOVE)
    for _ in range(100):
        if player.screen.win_show:
            break
        made = [snapshot.position for snapshot in player.game.snapshots].index(
            player.table.position
        )
        shown.append(player.game.snapshots[made].score)
        assert f"Score {shown[-1]}" in player.texts
        player.wait(0.2)
    assert player.screen.win_show
    assert len(set(shown)) > 5


def test_a_finish_that_costs_points_is_offered_with_its_price(launch):
    record = costly_finish()
    player = launch(record._replace(moves=record.moves[:-1]), timed=False)
    player.play(record.moves[-1])
    player.wait(2)
    assert (player.game.record, player.dialog) == (record, None)
    price = finish(player.position).price
    player.choose(f"Finish (costs {price} points)")
    scores = [snapshot.score for snapshot in player.game.snapshots[len(record.moves) :]]
    assert player.game.is_won
    assert sum(max(before - after, 0) for before, after in pairwise(scores)) == price >= 100


def test_undo_in_the_cascade_returns_to_the_game(launch):
    player = launch(ONE_MOVE_FROM_WINNING)
    player.play(LAST_MOVE)
    player.keys("x", "ctrl+z")
    player.wait(2)
    assert (player.game.cursor, player.screen.win_show, player.dialog) == (
        MOVES_TO_FINISH - 1,
        None,
        None,
    )


def test_no_more_moves_is_a_bar_that_is_said_once_and_leaves_the_table_in_play(launch):
    record, _ = thrown_away()
    player = launch(record._replace(moves=record.moves[:-1]))
    player.wait(1)
    assert player.notice is None
    player.play(record.moves[-1])
    player.wait(1)
    assert (player.notice, player.dialog) == ("No useful moves are left.", None)
    assert {"Back to try another move", "Review", "New game"} <= set(player.texts)
    player.keys("return", "escape", "escape", "d")
    player.wait(1)
    assert (player.notice, player.game.deal) == (None, record.deal)
    player.hint()
    player.choose("New game")
    assert (player.game.deal != record.deal, player.moves) == (True, "")


def test_the_way_back_from_no_more_moves_leads_to_a_real_choice(launch):
    record, _ = thrown_away()
    player = launch(record)
    player.keys("d", "d", "d")
    player.wait(1)
    player.choose("Back to try another move")
    player.wait(1)
    made = player.game.cursor
    other = next(hint for hint in hints(player.position) if hint.move == player.table.ghost.move)
    assert other.move.card != record.moves[made].card
    assert player.notice.startswith(f"Back before move {made + 1}, where you had another choice.")
    assert player.notice.endswith(hint_text(player.position, *other))
    assert not player.standing.is_assisted


def test_a_frame_is_owed_until_the_hints_ghost_has_been_painted_away(launch):
    player = launch(deal(1))
    player.wait(2)
    player.hint()
    player.wait(0.1)
    player.time += 3
    assert player.screen.is_moving
    player.wait(0.1)
    assert not player.screen.is_moving


def test_hint_shows_each_move_in_turn_and_is_no_assistance(launch):
    player = launch(deal(1))
    player.hint()
    first = player.table.ghost.move
    assert "uncovers a face-down card" in player.notice
    player.choose("Hint")
    assert player.table.ghost.move not in (first, None)
    player.play(first)
    assert (player.table.ghost, player.notice, player.standing.is_assisted) == (None, None, False)
