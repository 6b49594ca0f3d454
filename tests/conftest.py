import gc
import os
import sys

# Before pygame is imported. Tests with a real window give their child processes a display.
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from functools import lru_cache
from tempfile import TemporaryDirectory

import pygame
import pytest
from hypothesis import settings

from solitaire.ui import commands
from solitaire.ui.art.backs import is_own_back, render_back
from solitaire.ui.art.faces import render_face
from solitaire.ui.system.language import use_language
from solitaire.ui.table.card_images import CardImages
from solitaire.ui.widgets import keys
from solitaire.ui.words.region import players_region
from tests import amounts, sharing
from tests.driver import STORE_RETRY, Driver
from tests.stepped_worker import SteppedWorker

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=5, help="how often the game is killed in play")
    parser.addoption("--thorough", action="store_true", help="take more seeds and larger samples")
    parser.addoption("--as-mac", action="store_true", help="give the game a Mac's keys")


def pytest_xdist_auto_num_workers(config):
    """Files that are named run in this process, and the rest on every core."""
    # One worker more than there are cores keeps them busy while a test waits for a real window.
    return 0 if all(".py" in argument for argument in config.args) else os.cpu_count() + 1


def pytest_configure(config):
    # Without bytecode, each process that a test starts would compile every module again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    amounts.is_thorough = config.getoption("thorough")
    if config.getoption("as_mac"):
        commands.IS_MAC, keys.COMMAND_KEY = True, pygame.KMOD_GUI
    if not hasattr(config, "workerinput"):  # xdist's workers inherit the folder
        results = TemporaryDirectory(prefix="solitaire-tests-")
        os.environ[sharing.FOLDER_VARIABLE] = results.name
        config.add_cleanup(results.cleanup)


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so the collector need not look at them."""
    gc.freeze()
    gc.set_threshold(20_000)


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
    # An empty store is a first launch, whose offer of a lesson only the lesson's tests expect.
    monkeypatch.setattr("solitaire.features.lesson.offer.is_first_launch", lambda _db: False)
    yield folder
    use_language("en")


@pytest.fixture(autouse=True)
def without_wall_time(request, monkeypatch):
    """No outcome depends on how busy the machine is."""
    monkeypatch.setattr("solitaire.store.connection.BUSY_SECONDS", 0.02)
    monkeypatch.setattr("solitaire.store.database._RETRY_SECONDS", STORE_RETRY)
    monkeypatch.setattr("solitaire.app._WAIT_FOR_STORE", 60)
    monkeypatch.setattr("solitaire.ui.widgets.slow_picture._WAIT_SECONDS", 60)
    monkeypatch.setattr("solitaire.ui.table.card_images._SHARPEN_SECONDS", 0)  # one card a turn
    for module in (
        "coach.answers",
        "coach.verdicts",
        "review.analysis",
        "review.haul_search",
        "result.par",
    ):
        monkeypatch.setattr(f"solitaire.features.{module}.SEARCH_SECONDS", 3600)
    if not request.node.get_closest_marker("real_worker"):
        monkeypatch.setattr("solitaire.worker.process.WorkerProcess", SteppedWorker)


_face, _back = lru_cache(maxsize=600)(render_face), lru_cache(maxsize=60)(render_back)


@pytest.fixture(autouse=True)
def with_less_drawing(request, monkeypatch):
    """The game's own cards are rendered once, and only as they show, and frames are fewer."""

    def back(design, size):
        return _back(design, size).copy() if is_own_back(design) else render_back(design, size)

    monkeypatch.setattr("solitaire.ui.art.card_sets.render_face", lambda *face: _face(*face).copy())
    monkeypatch.setattr("solitaire.ui.art.card_sets.render_back", back)
    monkeypatch.setattr("solitaire.app._FRAME_SECONDS", 0.05)
    if not request.node.get_closest_marker("renders_ahead"):
        monkeypatch.setattr(CardImages, "render_ahead", lambda _images: False)


@pytest.fixture
def launch(home):
    """Opens the game in this process, as often as a test likes."""
    drivers = []

    def launch(record=None, **options):
        drivers.append(Driver(home, record, options))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()
