"""Dialogs lay themselves out from measured text."""

import re
from gettext import NullTranslations
from itertools import combinations

import pytest

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.scroll_area import ScrollArea
from solitaire.ui.words import catalogue, languages
from tests.examples import deal
from tests.scenes import SCENES

SMALLEST = {"window_width": 640, "window_height": 480, "animation": "none"}


class Longer(NullTranslations):
    """Makes every word, and so every string, at least 40% longer."""

    def gettext(self, message):
        def lengthened(match):
            word = match[0]
            return word if word[0] in "{\n" else word + word[: len(word) // 2 + 1].lower()

        return re.sub(r"{.*?}|\nthe: |[^\W\d]+", lengthened, message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.fixture
def shortened(monkeypatch):
    """Every text that had to be cut short to fit."""
    texts = []
    monkeypatch.setattr(paint, "shortened", lambda words, *_: texts.append(words) or words)
    paint._line.cache_clear()
    return texts


def assert_nothing_is_clipped(player, shortened):
    dialog = player.screen.dialog
    player.screen.invalidate()
    player.wait(0.1)
    assert player.screen.rect.contains(dialog.rect)
    for widget in dialog.walk():
        shown = [child for child in widget.children if child.visible and child.rect]
        scrolls = any(isinstance(each, ScrollArea) for each in (widget, *shown))
        assert scrolls or widget.rect.height >= widget.height_at(widget.rect.width, widget.style)
        if not isinstance(widget, ScrollArea):
            assert [c.name for c in shown if not widget.rect.contains(c.rect)] == []
        assert not [
            (a.name, b.name) for a, b in combinations(shown, 2) if a.rect.colliderect(b.rect)
        ]
    for area in (w for w in dialog.walk() if isinstance(w, ScrollArea) and w.overflow):
        player.keys(*["page down"] * 5)
        for _ in range(2):  # a list within it goes to its end first
            area.scroll(99)
        player.wait(0.1)
        assert area.content.rect.bottom <= area.rect.bottom
    assert shortened == []


@pytest.mark.parametrize("scene", SCENES)
def test_with_every_string_longer_nothing_is_clipped(launch, monkeypatch, shortened, scene):
    monkeypatch.setattr(languages, "translations_for", lambda _language: Longer())
    player = launch(deal(1, "D"), **SMALLEST)
    assert len(catalogue._("Play from here")) >= 1.4 * len("Play from here")
    SCENES[scene](player)
    assert_nothing_is_clipped(player, shortened)


@pytest.mark.parametrize("scene", SCENES)
def test_in_the_narrowest_window_nothing_is_clipped(launch, shortened, scene):
    player = launch(deal(1, "D"), **SMALLEST | {"window_width": 480})
    SCENES[scene](player)
    assert_nothing_is_clipped(player, shortened)


@pytest.mark.parametrize("scene", SCENES)
def test_each_dialog_fits_scales_and_works_by_keys(launch, shortened, scene):
    player = launch(deal(1, "D"), **SMALLEST)
    SCENES[scene](player)
    assert_nothing_is_clipped(player, shortened)
    dialog, game, reached = player.screen.dialog, player.game, set()
    moves = game.moves
    scrolls = any(getattr(widget, "overflow", 0) for widget in dialog.walk())
    assert dialog.is_page or scene == "keys" or not scrolls
    small = dialog.rect.height
    player.keys("tab")
    while dialog.focused not in reached:
        assert dialog.focused.has_focus
        reached.add(dialog.focused)
        player.keys("tab")
    assert reached >= {widget for widget in dialog.walk() if widget.focusable and widget.enabled}
    player.resize(1920, 1080)
    assert dialog.rect.height > 1.2 * small
    player.keys("d", "escape")
    assert (dialog in player.screen.dialogs, game.moves) == (False, moves)
