import locale

import pygame
import pytest

from solitaire.klondike.moves import STOCK
from solitaire.klondike.rules import Rules, Scoring
from solitaire.ui.table.sprites import KeyCap, Tint
from solitaire.ui.widgets.notice import Note
from solitaire.ui.widgets.widget import Verb
from tests.amounts import amount
from tests.driver import FRAME
from tests.examples import SAMPLE, SAMPLE_TEXT, WINNABLE, deal, thrown_away


def test_new_rules_apply_to_the_next_deal_and_are_kept(launch):
    player = launch(deal(1))
    player.keys("d", "f5")
    player.go_to("Draw one"), player.go_to("Vegas")
    player.keys("return")
    assert player.game.rules == Rules(3)
    player.resize(900, 700)
    player.close()
    player = launch()
    assert (player.game.rules, player.screen.rect.size) == (Rules(3), (900, 700))
    player.keys("f2")
    assert player.game.rules == Rules(1, Scoring.VEGAS)
    assert {"Draw 1", "Deck 24", "Deck turns left 0", "Score -$52"} <= set(player.texts)
    assert player.game.origin.difficulty is None


def test_new_rules_redeal_an_untouched_deal_at_once(launch):
    player = launch()
    player.keys("f5")
    player.go_to("Draw one")
    player.keys("return")
    assert (player.game.rules, player.game.origin.difficulty) == (Rules(1), "medium")
    player.keys("ctrl+o")
    player.type("7")
    player.keys("return", "f5")
    player.choose("Draw three", "Timed game", "OK")
    assert (player.game.record, player.game.origin.timed) == (deal(7), False)


def test_the_quick_choice_deals_and_vegas_has_a_difficulty_of_its_own(launch):
    player = launch(deal(1, "D"))
    player.choose("New game with options", "Draw one", "Hard", "Deal")
    assert (player.game.rules, player.game.origin.difficulty) == (Rules(1), "hard")
    player.keys("f5")
    player.choose("Vegas")
    assert player.widget("Random").checked
    player.choose("Easy", "OK")
    assert (player.game.origin.difficulty, player.options.difficulty) == ("easy", "hard")


@pytest.mark.parametrize(
    ("away", "back"),
    [
        *(
            (lambda p, key=key: p.keys(key), lambda p: p.keys("escape"))
            for key in ("f1", "f4", "f8")
        ),
        (lambda p: p.send(pygame.WINDOWFOCUSLOST), lambda p: p.send(pygame.WINDOWFOCUSGAINED)),
    ],
    ids=["help", "statistics", "review", "another window"],
)
def test_the_clock_and_its_penalty_stop_while_the_player_is_away(launch, away, back):
    player = launch(deal(1))
    player.play("AS>F")
    away(player)
    player.wait(60)
    back(player)
    player.wait(2)
    assert (player.game.seconds, player.game.score) == (2, 15)


@pytest.mark.parametrize("timed", [True, False])
def test_the_clock_does_not_count_the_computers_sleep(launch, timed):
    player = launch(deal(1), timed=timed)
    player.play("AS>F")
    player.time += 3600
    player.keys("d")
    assert (player.game.seconds <= 5, player.game.score) == (True, 15)


def test_a_screen_reader_cannot_play_behind_a_dialog(launch):
    player = launch(deal(1))
    stock = player.table.piles[STOCK]
    for moves in ("D", "D"):
        player.app.wiring.router.perform(stock, Verb.CLICK, None)
        assert player.moves == moves
        player.keys("f1")


def test_copy_game_includes_the_deals_number(launch):
    player = launch(deal(1234567, "D"))
    player.keys("ctrl+c", "f2", "ctrl+o", "ctrl+v")
    assert player.screen.dialog.field.value.startswith("Deal: 1234567\n")
    player.keys("return")
    assert player.game.record == deal(1234567, "D")


def test_cancel_changes_no_option(launch):
    player = launch(deal(1))
    before = player.options
    player.keys("f5")
    player.choose("Sound", "Cancel")
    assert player.options == before


@pytest.mark.parametrize(
    "names",
    [
        ["Classic"],
        ["Palace"],
        ["Card back", "Casino"],
        ["Table", "Royal blue"],
        ["Card set", "Illustrated"],
        ["Card set", "Large print"],
        ["Card set", "Four-color suits"],
        ["Window", "Light"],
        ["Window", "Left-handed layout"],
    ],
    ids="-".join,
)
def test_appearance_shows_at_once_and_can_be_undone(launch, names):
    player = launch(deal(1), animation="none", window_width=1000, window_height=760)
    before, options = player.picture(), player.options
    player.keys("f7")
    player.choose(*names)
    assert player.options != options
    player.choose("Undo my changes", "Back to the table")
    player.move_to(player.felt)
    player.wait(1)
    assert player.picture() == before
    player.keys("f7")
    player.choose(*names)
    player.keys("escape")
    player.wait(1)
    assert player.picture() != before


def test_the_classic_theme_is_one_click(launch):
    player = launch(deal(1), deck="illustrated")
    player.keys("f7")
    player.choose("Classic", "Back to the table")
    assert (player.options.deck, player.options.dark) == ("plain", False)
    player.wait(2)
    assert player.share_of((0, 128, 0), player.table.rect, within=0) > 0.6


def test_the_focus_ring_and_the_column_numbers_wait_for_the_keyboard(launch):
    player = launch(deal(1), animation="none")
    player.choose("Game", "Options")
    assert not player.screen.dialog.focused.shows_focus
    player.keys("tab")
    assert player.screen.dialog.focused.shows_focus
    player.keys("escape")
    plain = player.picture()
    player.keys("7")
    assert {type(sprite) for sprite in player.table._sprites} == {KeyCap, Tint}
    player.click(player.felt)
    assert player.picture() == plain


@pytest.mark.parametrize("size", [(480, 480), *amount([], [(640, 480), (1280, 800)])])
def test_a_notice_covers_no_card_and_no_figure(launch, size):
    player = launch(WINNABLE, animation="none", window_width=size[0], window_height=size[1])
    player.screen.notice.post(
        Note("A long sentence that has to go somewhere. " * 2, actions=[("OK", print)])
    )
    for move in thrown_away()[0].moves:
        player.app.current.play(move)
        player.wait(FRAME)
        taken = [pile.rect for pile in player.table.piles.values()] + [player.screen.status.rect]
        assert player.screen.notice.rect.collidelist(taken) < 0
        assert player.screen.rect.contains(player.screen.notice.rect)


def test_pause_hides_the_cards_blocks_moves_and_stops_the_clock(launch):
    player = launch(deal(1))
    player.play("D")
    ace, table = player.at("AS"), player.table.rect
    player.wait(5)
    cards = player.picture(table)
    assert player.share_of("white", table) > 0.1
    player.keys("p")
    player.wait(60)
    player.click(ace)
    player.keys("d", "ctrl+z", "h")
    assert player.share_of("white", table, within=140) < 0.005  # dimmed cards would count
    player.keys("p")
    assert (player.moves, player.game.seconds) == ("D", 5)
    assert player.picture(table) == cards


def test_the_clock_stops_while_minimised_and_the_loop_sleeps(launch):
    player = launch(deal(1))
    player.play("D")
    player.send(pygame.WINDOWMINIMIZED)
    player.wait(60)
    assert player.app.seconds_to_sleep is None
    player.send(pygame.WINDOWRESTORED)
    player.wait(2)
    assert "Time 0:02" in player.texts


def test_copy_game_then_paste_it(launch):
    player = launch(SAMPLE)
    player.keys("ctrl+c", "f2", "ctrl+o", "ctrl+v")
    assert player.screen.dialog.field.value == SAMPLE_TEXT
    player.keys("return")
    assert (player.game.record, player.game.origin.kind) == (SAMPLE, "posted")


def test_typing_and_editing_a_deal_number(launch):
    player = launch(deal(1))
    player.keys("ctrl+o")
    player.type("x9457")
    player.keys("backspace", "home", "delete", "shift+right")
    player.type("123")
    player.keys("return")
    assert player.game.deal.number == 12345


def test_a_refused_deal_leaves_the_game_as_it_was(launch, tmp_path):
    player = launch(deal(1, "D"))
    bad = SAMPLE_TEXT.replace("2C>1", "2C>3")
    player.keys("ctrl+o")
    player.type(bad)
    player.keys("return")
    assert (
        "Line 11, move 2: The 2 of clubs cannot go to column 3."
        in player.screen.dialog.refusal.name
    )
    player.keys("escape")
    (path := tmp_path / "bad.txt").write_text(bad)
    player.send(pygame.DROPFILE, file=str(path))
    assert any("bad.txt: Line 11" in text for text in player.texts)
    assert player.game.record == deal(1, "D")


def test_a_dropped_file_opens_even_over_a_dialog(launch, tmp_path):
    player = launch(deal(1))
    (path := tmp_path / "partie d'été.txt").write_text(SAMPLE_TEXT)
    player.keys("p")
    player.send(pygame.DROPFILE, file=str(path))
    assert (player.game.record, player.dialog) == (SAMPLE, None)


def test_sound_plays_and_then_lets_the_mixer_go(launch):
    player = launch(deal(1), sound=True)
    player.play("D")
    assert pygame.mixer.get_busy()
    player.wait(10)
    assert not pygame.mixer.get_init()


def test_the_window_opens_where_the_locale_cannot_be_set_by_its_own_name(launch, monkeypatch):
    def norwegian_windows(_category, name=None):
        if name not in (None, "C"):
            raise locale.Error("unsupported locale setting")
        return name or "Norwegian Bokmål_Norway.1252"

    monkeypatch.setattr(locale, "setlocale", norwegian_windows)
    assert launch(deal(1, "D")).moves == "D"


def test_no_audio_device_is_no_error(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    player = launch(deal(1), sound=True)
    player.play("D")
    assert (player.moves, pygame.mixer.get_init()) == ("D", None)
