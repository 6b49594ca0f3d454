import os
import shutil
from contextlib import ExitStack

import pytest

from tests.desktop.desktop import Desktop


def unavailable(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        unavailable(", ".join(missing))


@pytest.fixture
def desktop(home):
    """A screen of its own, with a window manager."""
    require("Xvfb", "openbox", "xdotool")
    with ExitStack() as processes:
        yield Desktop(processes, home)
