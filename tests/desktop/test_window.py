import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from solitaire.klondike.moves import DRAW
from tests.amounts import amount
from tests.desktop.conftest import require
from tests.desktop.desktop import Desktop, eventually, processes
from tests.desktop.rig import first_line
from tests.examples import ENDLESS, MOVES_TO_FINISH, SAMPLE, WINNABLE, WINNING_LINE, deal


@pytest.mark.parametrize("size", amount([(700, 500)], [(700, 500), (1280, 800)]))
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
    before = desktop.shown(lambda game: game["waste"][-1:] == ["3D"])
    desktop.game.kill()
    desktop.game.wait()
    assert desktop.shown() == before
    desktop.open_game()
    desktop.xdotool("key", *["ctrl+z"] * len(SAMPLE.moves))
    after = desktop.shown(lambda game: (len(game["stock"]), game["hidden"]) == (24, [*range(7)]))
    assert after["seconds"] >= before["seconds"] >= 1


def test_the_window_has_a_title_and_a_class_and_ctrl_c_closes_it(desktop):
    desktop.open_game()
    assert desktop.xdotool("search", "--name", "^Solitaire$") == desktop.window
    assert desktop.xdotool("search", "--class", "^solitaire$") == desktop.window
    desktop.game.send_signal(signal.SIGINT)
    eventually(lambda: desktop.game.poll() == 0)


def test_the_worker_is_nice_and_does_not_outlive_a_killed_game(desktop):
    def nice_children():
        wanted = desktop.game.pid, 19
        return [pid for pid, each in processes().items() if (each.parent, each.niceness) == wanted]

    desktop.open_game(ENDLESS, ask_before_help=False)
    desktop.xdotool("key", "ctrl+i")
    (worker,) = eventually(nice_children)
    desktop.game.kill()
    eventually(lambda: (left := processes().get(worker)) is None or left.state == "Z")


def test_the_window_opens_where_it_was(desktop):
    def geometry():
        return desktop.xdotool("getwindowgeometry", desktop.window).partition("\n")[2]

    desktop.open_game(deal(1))
    desktop.resize(700, 500)
    desktop.xdotool("windowmove", "--sync", desktop.window, 211, 133)
    before = geometry()
    for _ in range(2):
        desktop.xdotool("key", "ctrl+q")
        eventually(lambda: desktop.game.poll() == 0)
        desktop.open_game()
        eventually(lambda: geometry() == before)


def test_a_first_window_that_is_too_tall_is_fitted_and_centred(desktop):
    from Xlib.display import Display  # installed only on Linux

    desktop.open_game(deal(1), window_height=2000)
    with closing(Display(desktop.env["DISPLAY"])) as display:
        window = display.create_resource_object("window", int(desktop.window))
        frame = window.query_tree().parent.get_geometry()
    above, below = frame.y, 900 - frame.y - frame.height
    assert min(above, below) > 0
    assert abs(above - below) < 20


def test_a_deal_is_typed_in(desktop):
    desktop.open_game(deal(1))
    desktop.open_dialog("ctrl+o")
    desktop.xdotool("key", "--delay", 100, "4", "2", "Return")
    eventually(lambda: desktop.show().get("number") == 42)


def copied(desktop):
    paste = ["xclip", "-out", "-selection", "clipboard"]
    return subprocess.run(paste, env=desktop.env, capture_output=True, encoding="utf-8").stdout


@pytest.mark.parametrize(("layout", "acute"), [("de", "21"), ("no", "108+21")])
def test_a_dead_key_types_an_accent(desktop, layout, acute):
    require("setxkbmap", "xclip")
    subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
    desktop.open_game(deal(1))
    desktop.open_dialog("ctrl+o")
    desktop.xdotool("key", "--delay", 100, acute, "e", "ctrl+a", "ctrl+c")
    assert eventually(lambda: copied(desktop)) == "é"


def test_a_shortcut_types_no_letter_on_a_russian_layout(desktop):
    require("setxkbmap", "xclip")
    subprocess.run(["setxkbmap", "ru"], env=desktop.env, check=True)
    desktop.open_game(deal(1))
    ctrl_o, ctrl_a, ctrl_x, ctrl_v, four = "37+32", "37+38", "37+53", "37+55", "13"
    desktop.open_dialog(ctrl_o)
    desktop.xdotool("key", "--delay", 100, four, ctrl_a, ctrl_x, ctrl_v, ctrl_v, "Return")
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
        assert desktop.shown(lambda game: game["waste"])["hidden"][6] == 5


def test_letter_keys_work_on_a_russian_layout(desktop):
    require("setxkbmap")
    subprocess.run(["setxkbmap", "ru"], env=desktop.env, check=True)
    desktop.open_game(deal(1))
    draw, undo, aces = "40", "37+52", "38"  # the key codes of D, Ctrl+Z and A
    desktop.xdotool("key", draw, draw, draw, undo, aces)
    assert len(desktop.shown(lambda game: game["foundations"]["S"])["waste"]) == 6


def test_leaving_full_screen_restores_a_maximised_window(desktop):
    def size():
        return desktop.xdotool("getwindowgeometry", desktop.window).rpartition(" ")[2]

    desktop.open_game(deal(1), maximised=True)
    maximised = eventually(lambda: size().startswith("1400x") and size())
    desktop.xdotool("key", "F11")
    eventually(lambda: size() == "1400x900")
    desktop.xdotool("key", "F11")
    eventually(lambda: size() == maximised)
    desktop.xdotool("key", "d")
    desktop.shown(lambda game: game["waste"])
    assert size() == maximised


TELL_FIRST_FRAME = """
from solitaire.launch import launch
from solitaire.ui.system.window import Window

Window.present = lambda window, _areas: print(window.canvas.get_width(), flush=True)
launch()
"""


def test_the_first_frame_of_a_maximised_window_fills_it(desktop):
    desktop.open_game(deal(1, "D"), maximised=True)
    desktop.shown()
    desktop.game.terminate()
    desktop.game.wait()
    game = desktop.start(
        "env", "PYGAME_HIDE_SUPPORT_PROMPT=1", sys.executable, "-c", TELL_FIRST_FRAME
    )
    assert first_line(game) == "1400"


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
