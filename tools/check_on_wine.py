"""Plays a game, a puzzle and a challenge under Wine at 1920x1080, at each scale and in each locale.

It tries this checkout with a Windows Python that has the game's dependencies, or else a Windows
download. Screenshots go to build/screenshots/.
"""

import os
import shutil
import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from download import ROOT
from tests.desktop.rig import XScreen
from trial import AWKWARD_NAME, OUTER_ENVIRONMENT, TrialError, eventually, expect, progress, steps
from trial.player import Player
from trial.program import Program
from trial.wine import Wine, windows_path

_RUNS = ["100:en_US", "150:nb_NO"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    copy = parser.add_mutually_exclusive_group(required=True)
    copy.add_argument("--python", type=PureWindowsPath, help=r"such as C:\Python312\python.exe")
    copy.add_argument("--download", type=Path, metavar="ZIP")
    parser.add_argument("--wine", default=os.environ.get("WINELOADER", "wine"))
    parser.add_argument("--wineserver", default=os.environ.get("WINESERVER", "wineserver"))
    parser.add_argument(
        "runs",
        nargs="*",
        metavar="PERCENT:LOCALE",
        default=_RUNS,
        help=f"default: {' '.join(_RUNS)}",
    )
    flags = parser.parse_args()
    for program in (flags.wine, flags.wineserver, "Xvfb", "openbox", "xdotool"):
        if not shutil.which(program):
            parser.error(f"cannot find {program}")
    for run in flags.runs:
        percent, _, locale = run.partition(":")
        if not (percent.isdecimal() and locale):
            parser.error(f"{run!r} is not like {_RUNS[0]}")
        print(f"At {percent}% in {locale}", flush=True)
        try:
            with ExitStack() as cleanup:
                check(player_under_wine(cleanup, flags, int(percent), locale))
        except TrialError as error:
            sys.exit(str(error))


def player_under_wine(cleanup: ExitStack, flags: Namespace, percent: int, locale: str) -> Player:
    scratch = Path(cleanup.enter_context(TemporaryDirectory()))
    (folder := scratch / AWKWARD_NAME).mkdir()
    desktop, home = XScreen(cleanup, scratch, (1920, 1080)), folder / "home"
    desktop.start_window_manager()
    environment = OUTER_ENVIRONMENT | {"DISPLAY": desktop.display, "LC_ALL": f"{locale}.UTF-8"}
    wine = Wine(flags.wine, flags.wineserver, environment)
    cleanup.enter_context(wine.running_at(percent))
    environment = wine.environment | {"SOLITAIRE_HOME": windows_path(home)}
    if flags.download:
        shutil.unpack_archive(flags.download, folder)
        programs = (folder / "Solitaire" / f"{n}.exe" for n in ("Solitaire", "solitaire-console"))
        windowed, console = ([wine.loader, windows_path(program)] for program in programs)
    else:
        pythons = flags.python.with_name("pythonw.exe"), flags.python
        windowed, console = ([wine.loader, str(each), "-P", "-m", "solitaire"] for each in pythons)
        environment["PYTHONPATH"] = windows_path(ROOT)
    # As by a double click, which gives it no console and no streams.
    windowed[1:1] = ["start", "/wait"]
    program = Program(
        windowed, console, environment, home, home / "cache", wine.documents, scratch, windows_path
    )
    album = ROOT / "build" / "screenshots" / f"wine-{percent}-{locale}"
    return Player(cleanup, desktop, program, album, percent / 100)


def check(player: Player) -> None:
    steps.run_commands(player.program)
    check_refusal(player)
    steps.turn_the_sound_on(player.program)
    steps.ask_the_coach(player)
    check_first_place(player)
    player.kill()
    steps.play_kill_and_resume(player, to_the_end=True)
    steps.try_every_theme(player)
    steps.drop_pictures_and_a_card_set(player)
    check_remembered_place(player)
    check_large_windows(player)
    progress.make_and_keep(player)


def check_refusal(player: Player) -> None:
    player.start("play", "bad.txt")
    expect(player.place.height < 400, "with no console, a refusal is shown in a box")
    time.sleep(1)
    player.photograph("refusal")
    player.keys("Return")
    expect(player.wait_for_the_end() == 2, "and its status is 2")


def check_first_place(player: Player) -> None:
    place, screen, title_bar = player.place, player.desktop.rect, round(20 * player.density)
    expect(screen.contains(place.union(place.move(0, -title_bar))), f"{place} is on the screen")
    off_centre = abs(place.centerx - screen.centerx), abs(place.centery - screen.centery)
    expect(max(off_centre) < 2 * title_bar, "and in its middle")


def check_remembered_place(player: Player) -> None:
    player.desktop.xdotool("windowsize", player.window, 1200, 840)
    eventually(lambda: player.place.size == (1200, 840), "it can be resized")
    player.desktop.xdotool("windowmove", "--sync", player.window, 210, 120)
    time.sleep(2)
    place = player.place
    steps.close(player)
    player.open()
    player.photograph("reopened")
    # A place is kept in points, each of which may be more than a pixel.
    error = max(abs(then - now) for then, now in zip(place, player.place, strict=True))
    expect(error < player.density, f"it was left at {place}, and opens at {player.place}")


def check_large_windows(player: Player) -> None:
    """`steps.close` fails on any logged error, and so if accesskit did not attach."""

    def reopen(state: str) -> None:
        player.open()
        eventually(lambda: player.place.width == player.desktop.rect.width, f"it opens {state}")
        expect(has_loaded_accesskit(player), "with accesskit loaded")
        player.photograph(state)

    steps.close(player)
    steps.set_option(player.program, "maximised", True)
    reopen("maximised")
    steps.close(player)
    reopen("maximised again")
    player.keys("F11")
    eventually(lambda: player.place.size == player.desktop.rect.size, "it fills the screen")
    steps.close(player)
    reopen("in full screen")
    steps.close(player)
    for option in ("maximised", "full_screen"):
        steps.set_option(player.program, option, False)
    player.open()


def has_loaded_accesskit(player: Player) -> bool:
    return "accesskit" in Path(f"/proc/{player.pid}/maps").read_text()


if __name__ == "__main__":
    main()
