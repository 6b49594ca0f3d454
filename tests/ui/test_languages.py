import os
import re
import subprocess
import sys

import pygame
import pytest

from solitaire.ui.widgets import fonts, keys, paint, system_fonts
from solitaire.ui.words.languages import ENGLISH, IDEOGRAPHIC, LANGUAGES, best_language
from tests.amounts import amount
from tests.desktop.conftest import unavailable
from tests.driver import Driver
from tests.examples import WINNABLE, WINNING_LINE, deal
from tests.scenes import SCENES
from tests.ui.test_layout import (
    SMALLEST,
    assert_nothing_is_clipped,
    shortened,  # noqa: F401
)

TRANSLATED = sorted(LANGUAGES.keys() - {ENGLISH})


@pytest.fixture(autouse=True)
def system_font():
    if not all(map(fonts.has_font_for, IDEOGRAPHIC)):
        unavailable("a font for Chinese and Japanese")


@pytest.fixture
def drawn(monkeypatch):
    """Each character that is drawn, with the font that draws it."""
    characters, render = {}, fonts.Font.render

    def spy(font, text, colour):
        characters.update({(c, font._face(text) is font._own): font._face(text) for c in text})
        return render(font, text, colour)

    monkeypatch.setattr(fonts.Font, "render", spy)
    paint._line.cache_clear()
    return characters


def missing_glyphs(drawn):
    def picture(face, character):
        return pygame.image.tobytes(face.render(character, True, "white"), "RGBA")

    return [c for (c, _), face in drawn.items() if picture(face, c) == picture(face, "\U0010fffd")]


# German has the longest words, and Japanese needs another font.
@pytest.mark.parametrize("language", amount(["de", "ja"], TRANSLATED))
def test_every_dialog_fits_and_has_all_its_glyphs(home, language, shortened, drawn):  # noqa: F811
    player = Driver(home, deal(1, "D"), SMALLEST | {"language": language})
    try:
        for show in SCENES.values():
            show(player)
            assert_nothing_is_clipped(player, shortened)
            player.screen.cancel_dialogs()
            player.keys("f2", "d")
        for _ in range(4):
            player.keys(*(["right"] if player.screen.menu_bar.is_active else ["f10", "down"]))
            player.wait(0.1)
            assert player.screen.rect.contains(player.screen.menu_bar.dropdown.rect)
    finally:
        player.close()
    assert (len(drawn) > 60, missing_glyphs(drawn), shortened) == (True, [], [])


def test_a_missing_glyph_is_noticed(drawn):
    pygame.font.init()
    fonts.font(15).render("a\u0e01", (0, 0, 0))
    assert missing_glyphs(drawn) == ["\u0e01"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_whole_game_is_spoken_and_shown_without_english(launch, language):
    player = launch(WINNABLE, language=language, animation="none")
    for made, move in enumerate(WINNING_LINE):
        if made % amount(12, 1) == 0 and not player.game.is_won:
            player.hint()
        if not player.game.is_won:
            player.app.current.play(move)
    player.wait(1)
    assert player.game.is_won
    everything = " ".join(player.spoken + player.texts)
    assert not re.findall(r"\b(?:the|of|card|your|and)\b|[{}]", everything)


@pytest.mark.parametrize(
    ("locales", "language"),
    [
        (["sv", "no_NO", "de"], "nb"),
        (["nn_NO.UTF-8"], "nb"),
        (["pt_PT"], "pt_BR"),
        (["zh_SG"], "zh_CN"),
        (["zh-Hans_HK"], "zh_CN"),
        (["zh_TW", "ja_JP"], "ja"),
        (["en_GB", "fr"], "en"),
        (["", "C.UTF-8"], "en"),
    ],
)
def test_the_first_preference_that_we_speak_wins(locales, language):
    assert best_language(locales) == language


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system is asked")
@pytest.mark.parametrize(("preferred", "menu"), [("", "Spiel"), ("fi:fr", "Partie")])
def test_the_language_follows_the_environment(launch, monkeypatch, preferred, menu):
    for name in ("LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANGUAGE", preferred)
    monkeypatch.setenv("LANG", "de_AT.UTF-8")
    assert menu in launch(deal(1)).texts


def test_a_change_applies_at_once_and_cancel_takes_it_back(launch):
    player = launch(deal(1))
    english = player.texts
    player.keys("f5")
    player.choose("Sound", "Language: Automatic", "Русский")
    assert not {"Options", "Cancel"} & set(player.texts)
    assert player.screen.active.name == "Язык: Русский"
    assert set(english) & {w.name for w in player.screen.walk()} <= {"Solitaire"}
    player.keys("escape")
    assert (player.texts, player.options.sound) == (english, False)
    player.keys("f5")
    player.choose("Sound", "Language: Automatic", "Deutsch", "OK")
    player.close()
    player = launch()
    assert ("Spiel" in player.texts, player.options.sound) == (True, True)


def test_records_json_and_the_store_are_the_same_in_every_language(launch):
    player = launch(deal(1), language="ru")
    player.play("AS>F")
    player.keys("ctrl+c")
    assert pygame.scrap.get_text() == f"Deal: 1\n{deal(1, 'AS>F')}\n"
    player.close()
    assert launch(language="ja").game.record == deal(1, "AS>F")
    command = [sys.executable, "-m", "solitaire", "stats"]
    printed = subprocess.check_output(command, env=os.environ | {"LANGUAGE": "de"}, text=True)
    assert "Draw three, Standard" in printed


def test_with_no_font_the_game_says_so_in_english(launch, monkeypatch):
    monkeypatch.setattr(system_fonts, "face_for", lambda *_: None)
    player = launch(deal(1), language="zh_CN")
    assert (player.notice.startswith("Chinese needs a font"), "Game" in player.texts) == (
        True,
        True,
    )
    player.keys("f5")
    player.choose("Language: Chinese")
    assert {"Chinese", "Japanese"} <= set(player.texts)


def test_chinese_and_japanese_each_have_their_own_forms_of_a_character(launch):
    pictures = set()
    for language in IDEOGRAPHIC:
        launch(deal(1), language=language)
        pictures.add(pygame.image.tobytes(fonts.font(40).render("直", (0, 0, 0)), "RGBA"))
    assert len(pictures) == 2


def test_chinese_and_japanese_lines_break_by_their_own_rules():
    pygame.font.init()
    text = "这局牌「无法」获胜。ショートカット（Ctrl+Z）で、元に戻せます。"
    for width in range(90, 300, 7):
        lines = paint.wrapped(text, fonts.font(15), width)
        assert ("".join(lines), len(lines) > 1) == (text, True)
        assert not [line for line in lines if line[0] in "。、」）ョーッ" or line[-1] in "「（"]
        assert all(any(word in line for line in lines) for word in ("Ctrl+Z", "ショート"))


def press(player, letter, scancode, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        player.send(kind, key=ord(letter), scancode=scancode, mod=mod)


@pytest.mark.parametrize("letters", ["вяпщй", "δζγο;"], ids=["Russian", "Greek"])
def test_shortcuts_and_mnemonics_work_on_any_layout(launch, letters):
    player, (d, z, g, o, q) = launch(deal(1)), letters
    press(player, d, pygame.KSCAN_D), press(player, d, pygame.KSCAN_D)
    press(player, z, pygame.KSCAN_Z, keys.COMMAND_KEY)
    press(player, g, pygame.KSCAN_G, pygame.KMOD_LALT), press(player, o, pygame.KSCAN_O)
    assert (player.moves, player.dialog) == ("D", "Options")
    press(player, q, pygame.KSCAN_Q, keys.COMMAND_KEY)
    assert not player.app.is_running


@pytest.mark.parametrize("letter", "иb")
def test_a_russian_mnemonic_works_on_a_russian_and_a_latin_layout(launch, letter):
    player = launch(deal(1), language="ru")
    press(player, letter, pygame.KSCAN_B, pygame.KMOD_LALT)
    assert player.screen.menu_bar.dropdown.name == "Игра"


def test_the_games_name_follows_the_language(launch):
    player = launch(deal(1), language="ru")
    assert player.app.window.native.title == player.screen.name != "Solitaire"
    player.app.options.change(language="en")
    assert player.app.window.native.title == player.screen.name == "Solitaire"
