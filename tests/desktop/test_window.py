import signal
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from solitaire.klondike.moves import DRAW
from solitaire.storage.options import write_option
from solitaire.storage.schema import FILE_NAME, open_to_write
from tests.desktop.conftest import require
from tests.desktop.desktop import Desktop, eventually
from tests.examples import MOVES_TO_FINISH, SAMPLE, WINNABLE, WINNING_LINE, deal


@pytest.mark.parametrize("size", [(1280, 800), (700, 500)])
def test_a_whole_game_by_drag_and_drop(desktop, size):
    desktop.open_game(WINNABLE)
    desktop.resize(*size)
    desktop.play(WINNABLE.opening, WINNING_LINE[:MOVES_TO_FINISH])
    eventually(lambda: desktop.show().get("won"))


def test_six_quick_clicks_draw_six_times(desktop):
    desktop.open_game(deal(1))
    desktop.play(deal(1).opening, [DRAW] * 6)
    eventually(lambda: len(desktop.show().get("waste", ())) == 18)


def test_a_killed_game_resumes_with_its_clock_and_undo_history(desktop):
    desktop.open_game(WINNABLE)
    desktop.play(WINNABLE.opening, SAMPLE.moves[:-1])
    time.sleep(1.5)
    desktop.xdotool("key", "d")
    before = eventually(
        lambda: (shown := desktop.show()).get("waste", [0])[-1:] == ["3D"] and shown
    )
    desktop.game.kill()
    desktop.game.wait()
    assert desktop.show() == before
    desktop.open_game()
    desktop.xdotool("key", *["ctrl+z"] * len(SAMPLE.moves))
    after = eventually(
        lambda: (
            len((shown := desktop.show())["stock"]) == 24
            and shown["hidden"] == [*range(7)]
            and shown
        )
    )
    assert after["seconds"] >= before["seconds"] >= 1


def test_the_window_has_a_title_and_a_class_and_ctrl_c_closes_it(desktop):
    desktop.open_game()
    assert desktop.xdotool("search", "--name", "^Solitaire$") == desktop.window
    assert desktop.xdotool("search", "--class", "^solitaire$") == desktop.window
    desktop.game.send_signal(signal.SIGINT)
    assert desktop.game.wait(30) == 0


def test_the_worker_is_nice_and_does_not_outlive_a_killed_game(desktop):
    def status(process):
        """The fields after the name: state, parent, and so on."""
        try:
            return (process / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            return ["gone", ""]

    def worker():
        processes = Path("/proc").glob("[0-9]*")
        return next((p for p in processes if status(p)[1] == str(desktop.game.pid)), None)

    desktop.open_game(WINNABLE)
    desktop.xdotool("key", "ctrl+i", "Return")
    child = eventually(worker)
    eventually(lambda: status(child)[16:17] == ["19"])
    desktop.game.kill()
    eventually(lambda: status(child)[0] in ("gone", "Z"))


def test_the_window_opens_where_it_was(desktop):
    def geometry():
        return desktop.xdotool("getwindowgeometry", desktop.window).partition("\n")[2]

    desktop.open_game(deal(1))
    desktop.resize(700, 500)
    desktop.xdotool("windowmove", "--sync", desktop.window, 211, 133)
    time.sleep(0.5)
    before = geometry()
    for _ in range(2):
        desktop.xdotool("key", "ctrl+q")
        desktop.game.wait(30)
        desktop.open_game()
        assert geometry() == before


def test_a_first_window_that_is_too_tall_is_fitted_and_centred(desktop):
    from Xlib.display import Display  # installed only on Linux

    with closing(open_to_write(desktop.home / FILE_NAME)) as db, db:
        write_option(db, "window_height", 2000)
    desktop.open_game(deal(1))
    with closing(Display(desktop.env["DISPLAY"])) as display:
        window = display.create_resource_object("window", int(desktop.window))
        frame = window.query_tree().parent.get_geometry()
    above, below = frame.y, 900 - frame.y - frame.height
    assert min(above, below) > 0
    assert abs(above - below) < 20


def test_a_deal_is_typed_in(desktop):
    desktop.open_game(deal(1))
    desktop.xdotool("key", "--delay", 100, "ctrl+o", "4", "2", "Return")
    eventually(lambda: desktop.show().get("number") == 42)


def copied(desktop):
    paste = ["xclip", "-out", "-selection", "clipboard"]
    return subprocess.run(paste, env=desktop.env, capture_output=True, encoding="utf-8").stdout


@pytest.mark.parametrize(("layout", "acute"), [("de", "21"), ("no", "108+21")])
def test_a_dead_key_types_an_accent(desktop, layout, acute):
    require("setxkbmap", "xclip")
    subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
    desktop.open_game(deal(1))
    desktop.xdotool("key", "--delay", 100, "ctrl+o", acute, "e", "ctrl+a", "ctrl+c")
    assert eventually(lambda: copied(desktop)) == "é"


def test_a_shortcut_types_no_letter_on_a_russian_layout(desktop):
    require("setxkbmap", "xclip")
    subprocess.run(["setxkbmap", "ru"], env=desktop.env, check=True)
    desktop.open_game(deal(1))
    ctrl_o, ctrl_a, ctrl_x, ctrl_v, four = "37+32", "37+38", "37+53", "37+55", "13"
    desktop.xdotool("key", "--delay", 100, ctrl_o, four, ctrl_a, ctrl_x, ctrl_v, ctrl_v, "Return")
    eventually(lambda: desktop.show().get("number") == 44)


def test_the_first_window_and_the_mouse_follow_xft_dpi(home):
    require("Xvfb", "openbox", "xdotool")
    from Xlib import Xatom
    from Xlib.display import Display

    with ExitStack() as cleanup:
        desktop = Desktop(cleanup, home, (2880, 1800))
        with closing(Display(desktop.display)) as display:
            root = display.screen().root
            root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, b"Xft.dpi:\t192\n")
            display.sync()
        desktop.open_game(deal(1))
        assert desktop.place_of(int(desktop.window)).size == (2560, 1600)
        desktop.resize(1280, 1000, density=2)
        desktop.play(deal(1).opening, deal(1, "AS>F D").moves)
        eventually(lambda: desktop.show().get("waste"))
        assert desktop.show()["hidden"][6] == 5


def test_letter_keys_work_on_a_russian_layout(desktop):
    require("setxkbmap")
    subprocess.run(["setxkbmap", "ru"], env=desktop.env, check=True)
    desktop.open_game(deal(1))
    draw, undo = "40", "37+52"  # the key codes of D, and of Ctrl+Z
    desktop.xdotool("key", draw, draw, draw, undo)
    eventually(lambda: len(desktop.show().get("waste", ())) == 6)
    time.sleep(0.5)
    assert len(desktop.show()["waste"]) == 6


def test_leaving_full_screen_restores_a_maximised_window(desktop):
    def size():
        return desktop.xdotool("getwindowgeometry", desktop.window).rpartition(" ")[2]

    with closing(open_to_write(desktop.home / FILE_NAME)) as db, db:
        write_option(db, "maximised", True)
    desktop.open_game(deal(1))
    maximised = eventually(lambda: size().startswith("1400x") and size())
    desktop.xdotool("key", "F11")
    eventually(lambda: size() == "1400x900")
    desktop.xdotool("key", "F11")
    eventually(lambda: size() != "1400x900")
    time.sleep(1)
    assert size() == maximised


def test_leaving_full_screen_while_cards_fly(desktop):
    def geometry():
        return desktop.xdotool("getwindowgeometry", desktop.window).rpartition(" ")[2]

    desktop.open_game(deal(1))
    for size in ("1400x900", "1280x800") * 2:
        desktop.xdotool("key", "ctrl+r", "F11")
        eventually(lambda size=size: geometry() == size)
    desktop.xdotool("key", "d")
    eventually(lambda: desktop.show().get("waste"))
    assert desktop.game.poll() is None
