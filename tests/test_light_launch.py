"""What a launch does without."""

import os
import subprocess
import sys

import pygame

from solitaire.ui.art.table import Felt, render_felt

LAUNCH_AND_CLOSE = """
import sys
from solitaire.app import App
from solitaire.launch import launch

App.run = App.step
assert launch() == 0
print(*sys.modules)
"""


def test_a_launch_loads_no_area_but_play_and_no_library_that_it_does_not_use(tmp_path):
    settings = {"SOLITAIRE_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    loaded = subprocess.check_output(
        [sys.executable, "-c", LAUNCH_AND_CLOSE], env=os.environ | settings, text=True, timeout=60
    ).split()
    assert [name for name in loaded if name.endswith(".area")] == ["solitaire.features.play.area"]
    assert not {"PIL", "resvg_py", "tqdm", "solitaire.solver.hints"}.intersection(loaded)


def test_felt_that_is_drawn_in_pieces_shows_no_seam():
    size, canvas = (601, 403), pygame.Surface((610, 420))
    felt = Felt("green", size)
    for x in range(0, 610, 97):
        for y in range(0, 420, 53):
            canvas.set_clip(x, y, 97, 53)
            felt.draw(canvas, 3, 7)
    pieces, whole = canvas.subsurface((3, 7), size), render_felt("green", size)
    assert pygame.image.tobytes(pieces, "RGB") == pygame.image.tobytes(whole, "RGB")
