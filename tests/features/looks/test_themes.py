"""The themes, and that the game stays clear on each of them."""

import shutil

import pytest

from solitaire.cards import Card
from solitaire.common.paths import ASSETS
from solitaire.features.looks import themes as theme_data
from solitaire.features.looks.themes import themes
from solitaire.klondike.moves import COLUMN_PLACES, STOCK
from solitaire.klondike.rules import Rules
from solitaire.options import Options, is_valid_option
from solitaire.ui.art.backs import is_own_back
from solitaire.ui.art.faces import OWN_CARD_SETS, render_face
from solitaire.ui.art.table import FELTS, scenes
from solitaire.ui.screen import palette_of
from tests.examples import SAMPLE, deal

each_theme = pytest.mark.parametrize("key", themes())
# How much red, green and blue count towards brightness, by the kind of sight.
SIGHTS = {
    "usual": (0.2126, 0.7152, 0.0722),
    "protanopia": (0.114, 0.795, 0.091),
    "deuteranopia": (0.278, 0.667, 0.055),
}
SMALL = {"window_width": 800, "window_height": 600, "animation": "none"}


def contrast(first, second):
    """WCAG's ratio, for the kind of sight that sees the least of it."""

    def light(colour, weights):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
        return sum(part * weight for part, weight in zip(linear, weights, strict=True)) + 0.05

    pairs = [(light(first, weights), light(second, weights)) for weights in SIGHTS.values()]
    return min(max(pair) / min(pair) for pair in pairs)


def row_beside(player, place):
    """The pixels from the felt into the left edge of the pile's top card."""
    spot, canvas = player.table.piles[place].rect_from(-1), player.app.window.canvas
    reach = player.table.images.reach
    return [canvas.get_at((x, spot.centery)) for x in range(spot.left - reach, spot.left + 3)]


@each_theme
def test_a_theme_names_only_what_the_game_has(key):
    options = themes()[key].options
    assert all(is_valid_option(name, value) for name, value in options.items())
    assert options["deck"] in OWN_CARD_SETS and is_own_back(options["back"])
    assert options["felt"] in (*FELTS, *scenes())


@pytest.mark.parametrize("change", [*(t.options for t in themes().values()), {"dark": False}])
def test_all_words_stand_out_from_what_they_lie_on(change):
    palette = palette_of(Options(**change))
    for ground in (palette.bar, palette.panel):
        for tone in ("text", "muted", "accent", "good", "bad", "gold"):
            assert contrast(getattr(palette, tone), ground) >= 4.5, tone
    assert contrast(palette.on_accent, palette.accent) >= 4.5


@pytest.mark.parametrize("card_set", OWN_CARD_SETS)
@pytest.mark.parametrize("suit", "SHDC")
def test_every_suit_stands_out_from_its_paper(card_set, suit):
    face = render_face(OWN_CARD_SETS[card_set], Card(suit, 3), (120, 168))
    assert contrast(face.get_at((60, 84)), face.get_at((10, 84))) >= 3


@each_theme
def test_a_hint_the_focus_and_an_empty_column_show_without_colour(launch, key):
    def most_change(before, after):
        return max(map(contrast, before, after))

    # With a limit on redeals, Hint points at a column before the deck has been seen.
    player = launch(SAMPLE._replace(rules=Rules(redeals=5)), **SMALL, **themes()[key].options)
    player.wait(1)
    focused, empty, hinted = COLUMN_PLACES[:3]
    plain = {place: row_beside(player, place) for place in (focused, empty, hinted)}
    assert max(contrast(plain[empty][0], pixel) for pixel in plain[empty]) >= 1.4
    player.hint()
    player.wait(0.2)
    assert most_change(plain[hinted], row_beside(player, hinted)) >= 2.5
    player.press_until("tab", lambda: player.screen.active is player.table.piles[focused])
    player.wait(0.2)
    assert most_change(plain[focused], row_beside(player, focused)) >= 2


def test_a_theme_is_added_without_code(launch, tmp_path, monkeypatch):
    shutil.copy(ASSETS / "themes.toml", tmp_path)
    with (tmp_path / "themes.toml").open("a") as file:
        file.write('[pond]\nname = "Pond"\nback = "frog"\nfelt = "teal"\nwin_show = "waves"\n')
    monkeypatch.setattr(theme_data, "ASSETS", tmp_path)
    themes.cache_clear()
    try:
        player = launch(deal(1), **SMALL)
        player.keys("f7")
        player.choose("Pond")
        assert player.widget("Pond").checked
    finally:
        themes.cache_clear()
    assert (player.options.back, player.options.win_show) == ("frog", "waves")


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("Palace", {"deck": "illustrated", "felt": "burgundy"}),
        ("Midnight", {"back": "stars", "felt": "blue"}),
    ],
)
def test_a_theme_that_was_chosen_in_3_0_0_is_still_in_use(launch, name, stored):
    player = launch(deal(1), **SMALL, **stored)
    player.keys("f7")
    assert player.widget(name).checked


def test_the_tabs_of_appearance_stay_put(launch):
    player = launch(deal(1), **SMALL)
    player.keys("f7")
    places = set()
    for tab in ("Card back", "Table", "Card set", "Winning", "Window"):
        player.click(player.screen.dialog.tabs.children[0].children[0].rect.center)
        player.keys(*["right"] * (1 + len(places)))
        assert player.screen.active.name == tab
        places.add((tab, *player.screen.dialog.tabs.rect))
    assert len({place[1:] for place in places}) == 1


@pytest.mark.parametrize(("animation", "looks"), [("normal", 4), ("none", 1)])
def test_a_back_moves_on_the_tick_of_the_clock(launch, animation, looks):
    player = launch(deal(1), back="windmill", animation=animation)
    player.keys("d")
    player.wait(2.5)
    seen = set()
    for _ in range(4):
        seen.add(player.picture(player.table.piles[STOCK].rect))
        player.wait(1)
        assert player.app.seconds_to_sleep > 0.1
    assert (len(seen), player.picture_is_current()) == (looks, True)
