"""What a launch does without."""

import os
import subprocess
import sys

import pygame
import pytest

from solitaire.art.table import Felt, render_felt

LAUNCH_AND_CLOSE = """
import sys
from solitaire.launch import launch

def on_import(event, arguments):
    if event == "import" and arguments[0] == "solitaire.wiring":
        pygame = sys.modules["pygame"]
        pygame.event.post(pygame.Event(pygame.QUIT))

sys.addaudithook(on_import)
assert launch() == 0
print(*sys.modules)
import platformdirs.unix, pygame.mixer
assert platformdirs.unix.gettempdir() == sys.modules["tempfile"].gettempdir()
assert isinstance(pygame.mixer.Sound, type)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems load other modules")
def test_a_launch_loads_no_dialog_and_no_library_that_it_does_not_use(tmp_path):
    settings = {"SOLITAIRE_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    loaded = subprocess.check_output(
        [sys.executable, "-c", LAUNCH_AND_CLOSE], env=os.environ | settings, text=True, timeout=60
    ).split()
    assert "solitaire.wiring" in loaded
    unused = {"difflib", "json", "platform", "shutil", "tempfile", "zipfile", "PIL", "dataclasses"}
    assert not unused.intersection(loaded)
    dialogs = {name for name in loaded if name.startswith("solitaire.dialogs.")}
    assert dialogs <= {"solitaire.dialogs.saving"}  # closing looks for unsaved moves


def test_felt_that_is_drawn_in_pieces_shows_no_seam():
    size, canvas = (601, 403), pygame.Surface((610, 420))
    felt = Felt("green", size)
    for x in range(0, 610, 97):
        for y in range(0, 420, 53):
            canvas.set_clip(x, y, 97, 53)
            felt.draw(canvas, 3, 7)
    pieces, whole = canvas.subsurface((3, 7), size), render_felt("green", size)
    assert pygame.image.tobytes(pieces, "RGB") == pygame.image.tobytes(whole, "RGB")
