import os

# Before pygame is imported. Tests with a real window give their child processes a display.
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest
from hypothesis import settings

from solitaire.system.language import use_language
from solitaire.text.region import players_region
from tests.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=5, help="how often the game is killed in play")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees the games of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLITAIRE_HOME", str(folder))
    # Nor the decks that are installed there.
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path / "share"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_TIME", "C")
    monkeypatch.delenv("LC_ALL", raising=False)
    players_region.cache_clear()
    monkeypatch.setattr("solitaire.storage.schema.BUSY_SECONDS", 0.02)
    # An empty store is a first launch, whose offer of a lesson only the lesson's tests expect.
    monkeypatch.setattr("solitaire.features.lesson.is_first_launch", lambda _db: False)
    monkeypatch.setattr("solitaire.app._WAIT_FOR_STORE", 10)
    yield folder
    use_language("en")


@pytest.fixture
def launch(home, monkeypatch):
    """Opens the game in this process, as often as a test likes."""
    # On a slow machine, the coach would give up on what the tests expect it to prove.
    for feature in ("coach", "verdicts", "analysis"):
        monkeypatch.setattr(f"solitaire.features.coach.{feature}.SEARCH_SECONDS", 150)
    drivers = []

    def launch(record=None, **options):
        drivers.append(Driver(home, record, options))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()
