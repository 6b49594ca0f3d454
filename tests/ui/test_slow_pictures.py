"""No frame waits for a picture that is slow to render."""

import threading

import pytest

from solitaire.ui.art.table import Cloth
from solitaire.ui.table.card_images import CardImages
from tests.examples import deal
from tests.looks import photograph


@pytest.fixture
def may_render(monkeypatch):
    def render(cloth, size):
        assert event.wait(10)
        return usual(cloth, size)

    event, usual = threading.Event(), Cloth.render
    monkeypatch.setattr(Cloth, "render", render)
    monkeypatch.setattr("solitaire.ui.widgets.slow_picture._WAIT_SECONDS", 0)
    yield event
    event.set()


def comes_later(player, may_render, monkeypatch, area):
    player.wait(0.05)
    without = player.picture(area)
    monkeypatch.setattr("solitaire.ui.widgets.slow_picture._WAIT_SECONDS", 60)
    may_render.set()
    player.wait(0.05)
    return player.picture(area) != without and player.picture_is_current()


def test_the_game_plays_until_the_tables_photo_comes(launch, home, may_render, monkeypatch):
    (home / "pictures").mkdir(parents=True)
    felt = photograph(home / "pictures" / "felt-1.jpg").name
    player = launch(deal(1), felt=felt, animation="none")
    player.keys("d")
    assert player.moves == "D"
    assert comes_later(player, may_render, monkeypatch, player.table.rect.move_to(height=4))


def test_appearance_opens_before_its_pictures(launch, may_render, monkeypatch):
    player = launch(deal(1), animation="none")
    player.keys("f7")
    assert player.dialog == "Appearance"
    assert comes_later(player, may_render, monkeypatch, player.widget("Green felt").rect)


@pytest.mark.renders_ahead
def test_cards_that_come_with_a_new_size_are_not_all_rendered_in_its_frame(launch, monkeypatch):
    player, rendered, usual = launch(deal(1), animation="none"), [], CardImages._render
    player.wait(1)
    monkeypatch.setattr(CardImages, "_render", lambda *a: rendered.append(a[1]) or usual(*a))
    player.app.current.start(player.app.wiring.dealer.deal(deal(2)))
    player.resize(800, 600)
    at_once = len(rendered)
    player.wait(1)
    assert at_once == 0
    assert {column[-1] for column in player.position.columns} <= {*rendered}
    assert not player.table.images._stretched
