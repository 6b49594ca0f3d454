import pytest

from tests.examples import deal

pytestmark = pytest.mark.renders_ahead


def settled(launch, **options):
    player = launch(deal(1, "D"), **options)
    player.wait(30)  # until any notice has gone
    picture = player.picture()
    player.close()
    return picture


def test_cards_look_the_same_fresh_cached_or_with_a_damaged_cache(launch, home):
    fresh = settled(launch)
    files = sorted(home.glob("cache/*"))
    assert len(files) == 53
    assert settled(launch) == fresh
    for file in files:
        file.write_bytes(file.read_bytes()[:-9])
    assert settled(launch) == fresh


def test_another_look_replaces_the_cached_one(launch, home):
    assert settled(launch) != settled(launch, four_colour=True)
    assert len([*home.glob("cache/*")]) == 53


def test_a_resize_ends_as_sharp_as_a_launch_at_that_size(launch):
    player = launch(deal(1, "D"), window_width=700, window_height=500)
    player.resize(1000, 700)
    stretched = player.picture()
    player.wait(2)
    sharp = player.picture()
    player.close()
    assert stretched != sharp == settled(launch)
