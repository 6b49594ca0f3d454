"""What all pages share, and the options that change every screen."""

import re

import pytest

from solitaire.ui.commands import MENUS, PAGES, Command
from solitaire.ui.words.commands import command_name
from tests.examples import deal
from tests.scenes import SCENES, win, win_daily
from tests.ui.test_layout import (
    assert_nothing_is_clipped,
    shortened,  # noqa: F401
)


def test_no_menu_has_more_than_nine_items():
    assert max(sum(map(len, groups)) for groups in MENUS.values()) <= 9


@pytest.mark.parametrize("page", [Command.TODAY, Command.PRACTICE, Command.PROGRESS])
@pytest.mark.parametrize("size", [(480, 800), (640, 480), (1280, 800)])
def test_a_page_is_one_click_from_the_table_and_esc_returns_there(launch, page, size):
    player = launch(deal(1, "D"), animation="none")
    player.resize(*size)
    player.click(player.screen.menu_bar.button_of(page).rect.center)
    assert (player.dialog, player.screen.dialog.rect.width) == (command_name(page), size[0])
    player.keys("escape")
    assert (player.dialog, player.moves, player.picture_is_current()) == (None, "D", True)


def test_each_page_leads_to_the_others_and_none_is_left_behind(launch):
    player = launch(deal(1), animation="none")
    player.keys(PAGES[-1])
    for page in PAGES:
        player.choose(command_name(page))
        assert [dialog.name for dialog in player.screen.dialogs] == [command_name(page)]


def test_new_game_offers_the_draw_the_scoring_and_the_difficulty(launch):
    player = launch(deal(1), animation="none")
    player.keys("shift+f2")
    player.choose("Draw one", "No scoring", "Easy", "Deal")
    player.wait_until(lambda: player.game.origin.difficulty)
    assert (*player.game.rules[:2], player.game.origin.difficulty) == (1, "none", "easy")


def test_the_text_size_doubles_the_bars_and_the_pages(launch):
    def heights():
        player.keys("f4")
        tab = player.widget("Trophies").rect.height
        player.keys("escape")
        return player.screen.menu_bar.rect.height, player.screen.status.rect.height, tab

    player = launch(deal(1), animation="none")
    player.resize(1600, 1100)
    before = heights()
    player.keys("f5")
    player.choose("Text size: 100%", "200%", "OK")
    assert all(new >= 1.75 * old for old, new in zip(before, heights(), strict=True))


@pytest.mark.parametrize("scene", ["today", "progress", "history", "appearance", "options", "win"])
def test_nothing_is_clipped_at_the_largest_text_size(launch, shortened, scene):  # noqa: F811
    player = launch(deal(1, "D"), text_size=200, animation="none")
    SCENES[scene](player)
    assert_nothing_is_clipped(player, shortened)


def test_relaxed_play_shows_no_score_time_streak_or_rating_but_keeps_the_games(launch):
    player, seen = launch(relaxed=True, animation="none"), []

    def look():
        player.wait_until(lambda: not player.is_searching)
        seen.extend(player.texts)

    for index, seconds in enumerate((300, 200, 100)):
        win(player, index, seconds)
        look()
        player.keys("escape")
        look()
    player.keys("ctrl+d")
    win_daily(player)
    look()
    player.keys("escape", "f4")
    for tab in ("Overview", "Trophies", "History"):
        player.choose(tab)
        look()
    assert "4 games" in player.texts
    shown = re.findall(
        r"(?i).*(?:score|\btimed?:|best time|streak|in a row|rating).*", "\n".join(seen)
    )
    assert shown == []
