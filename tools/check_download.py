"""Unpacks the Linux download and plays it in a real window, with no Python on the path.

uv run python tools/check_download.py
"""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from download import ROOT
from download.archive import archive_path
from tests.desktop.rig import XScreen
from trial import AWKWARD_NAME, TrialError, expect, progress, steps
from trial.player import Player
from trial.program import Program


def check(cleanup: ExitStack) -> None:
    scratch = Path(cleanup.enter_context(TemporaryDirectory()))
    (folder := scratch / AWKWARD_NAME).mkdir()
    subprocess.run(["tar", "-xf", archive_path(), "-C", folder], check=True)
    desktop = XScreen(cleanup, scratch, (1400, 900))
    desktop.start_window_manager()
    command = [str(folder / "Solitaire" / "solitaire")]
    environment = {"PATH": "/nowhere", "DISPLAY": desktop.display, "HOME": str(folder)}
    # In another language than English, the window opens only if the catalogue is there.
    environment |= {"LANG": "C.UTF-8", "LANGUAGE": "nb"}
    home, cache = folder / ".local/share/solitaire", folder / ".cache/solitaire"
    program = Program(command, command, environment, home, cache, folder, scratch)
    player = Player(cleanup, desktop, program, ROOT / "build" / "screenshots" / "linux")

    steps.run_commands(program)
    steps.turn_the_sound_on(program)
    steps.ask_the_coach(player)
    player.kill()
    steps.play_kill_and_resume(player, to_the_end=False)
    loaded = Path(f"/proc/{player.pid}/maps").read_text()
    expect("accesskit" in loaded, "it has loaded accesskit")
    steps.try_every_theme(player)
    steps.drop_pictures_and_a_card_set(player)
    progress.make_and_keep(player)


if __name__ == "__main__":
    try:
        with ExitStack() as cleanup:
            check(cleanup)
    except TrialError as error:
        sys.exit(str(error))
