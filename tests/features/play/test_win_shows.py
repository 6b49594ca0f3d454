"""The animations of a win."""

import pytest

from solitaire.options import SURPRISE, WIN_SHOWS
from tests.examples import LAST_MOVE, ONE_MOVE_FROM_WINNING, deal

SMALL = {"window_width": 640, "window_height": 480}


def watching(launch, **options):
    player = launch(ONE_MOVE_FROM_WINNING, **SMALL, **options)
    player.play(LAST_MOVE)
    player.wait_until(lambda: player.screen.win_show)
    return player


@pytest.mark.parametrize("show", WIN_SHOWS)
def test_a_show_moves_with_nothing_over_it_and_ends_by_itself(launch, show):
    player, frames = watching(launch, win_show=show), set()
    for _ in range(3):
        player.wait(1)
        frames.add(player.picture(player.table.rect))
        assert (player.dialog, player.notice) == (None, None)
    player.resize(700, 500)
    assert (len(frames), player.picture_is_current()) == (3, True)
    player.wait_until(lambda: player.dialog)
    assert player.screen.win_show is None


@pytest.mark.parametrize("end", [lambda p: p.keys("x"), lambda p: p.click(p.felt)])
def test_any_key_or_click_leaves_the_result_on_a_clean_table(launch, end):
    player = watching(launch)
    player.wait(3)
    end(player)
    player.wait(0.1)
    above = player.table.rect.move_to(height=player.screen.dialog.rect.top - player.table.rect.top)
    assert (player.dialog, player.share_of((255, 255, 255), above, 30)) == ("You won!", 0)


def test_a_surprise_is_not_always_the_same_show(launch):
    player, seen = watching(launch, win_show=SURPRISE), set()
    for _ in range(15):
        seen.add(type(player.screen.win_show))
        player.keys("x", "ctrl+z", "ctrl+y")
        player.wait_until(lambda: player.screen.win_show)
    assert len(seen) > 1


def test_a_show_can_be_watched_from_appearance_and_leaves_the_game_alone(launch):
    player = launch(deal(1, "D"), **SMALL)
    player.keys("f7")
    player.choose("Winning", "Fireworks", "Watch this animation")
    player.wait(1)
    assert type(player.screen.win_show).__name__ == "Fireworks"
    player.keys("d")
    assert (player.dialog, player.screen.win_show) == ("Appearance", None)
    player.keys("escape")
    assert (player.moves, player.table.position) == ("D", player.position)
