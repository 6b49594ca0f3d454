import errno
import io
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from solitaire import __version__
from solitaire.cli import main
from solitaire.klondike.deals import Deal
from solitaire.klondike.notation import parse_moves
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.solve import solve
from tests.examples import (
    CARELESS_GAME,
    HOPELESS,
    ONE_MOVE_FROM_WINNING,
    SAMPLE_TEXT,
    UNLUCKY_GAME,
    WINNABLE,
    WINNING_LINE,
    deal,
    thrown_away,
)
from tests.known_deals import KNOWN_DEALS

SOLITAIRE = [sys.executable, "-m", "solitaire"]


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            returned = main(arguments)
        except SystemExit as leaving:
            returned = leaving.code
        out, err = capsys.readouterr()
        assert returned == status, err
        return err if status else out

    return run


def test_show_prints_a_record_and_its_position(run):
    assert run("show", "-", stdin=SAMPLE_TEXT) == SAMPLE_TEXT
    shown = json.loads(run("show", "-", "--json", "--draw", "1", stdin=SAMPLE_TEXT))
    assert shown["tableau"][0] == ["3H", "2C"]
    assert shown["hidden"] == [0, 0, 1, 3, 0, 4, 5]
    assert (shown["stock"][0], shown["waste"]) == ("TC", ["AC", "2S", "5H", "TD", "3D"])
    assert shown["foundations"] == {"S": 1, "H": 0, "D": 0, "C": 0}
    assert (shown["score"], shown["won"], shown["draw"]) == (55, False, 3)


def test_flags_count_before_or_after_the_command(run):
    shown = run("--draw", "1", "show", "7", "--scoring", "Vegas")
    assert shown == f"{deal(7, '', Rules(1, Scoring.VEGAS))}\n"


def test_house_rules_go_from_flags_to_a_record_and_to_json(run):
    record = run("--face-up", "show", "7", "--redeals", "1")
    assert record == f"{deal(7, '', Rules(redeals=1, face_up=True))}\n"
    shown = run("show", "-", "--json", "--redeals", "4", stdin=record)
    assert [json.loads(shown)[key] for key in ("max_redeals", "redeals", "face_up")] == [1, 0, True]
    assert run("show", "-", stdin=shown) == record
    vegas = str(deal(7, "", Rules(1, Scoring.VEGAS)))
    assert "Redeals: unlimited" in run("show", "-", "--redeals", "unlimited", stdin=vegas)


def test_a_day_has_the_same_deal_under_house_rules(run):
    day = "pick", "--date", "2027-02-03"
    assert run(*day, "--redeals", "2", "--face-up") == run(*day)


def test_solve_gives_a_shorter_win_when_asked(run):
    plain, short = (
        json.loads(run("solve", "-", "--json", *flags, stdin=str(ONE_MOVE_FROM_WINNING)))["moves"]
        for flags in ([], ["--short", "--seconds", "600"])
    )
    assert ONE_MOVE_FROM_WINNING.position.after(parse_moves(short)).is_won
    assert len(short) <= len(plain)


def test_solve_finds_the_most_cards(run):
    answer = json.loads(run("solve", "14", "--scoring", "vegas", "--most-cards", "--json"))
    assert (answer["cards"], answer["proved"], answer["verdict"]) == (7, True, "unwinnable")
    assert deal(14, answer["moves"], Rules(3, Scoring.VEGAS)).position.cards_up == 7
    assert run("solve", "14", "--scoring", "vegas", "--most-cards").startswith("7 proved ")


def test_the_review_of_a_vegas_game_counts_the_money(run):
    record = str(deal(14, "", Rules(3, Scoring.VEGAS)))
    answer = json.loads(run("review", "-", "--json", stdin=record))
    assert (answer["cards"], answer["most_cards"]["cards"], answer["cards_left"]) == (0, 7, 7)
    text = run("review", "-", stdin=record)
    assert "You finished with -$52. The best possible result was -$17." in text
    assert "not your fault" not in text


def test_show_and_stats_see_the_game_in_an_open_window(run, launch):
    player = launch(deal(1))
    player.play("AS>F3", "D")
    player.stored_game()
    assert run("show") == f"{deal(1, 'AS>F3 D')}\n"
    assert [line.split() for line in run("stats").splitlines()] == [
        ["Played", "1,", "won", "0"],
        [],
        ["Draw", "three,", "Standard"],
        ["Played", "1", "(1", "in", "progress)"],
        ["Won", "0"],
    ]
    standard = json.loads(run("stats", "--json"))["rule_sets"][0]
    assert (standard["draw"], standard["played"], standard["lost"]) == (3, 1, 0)


def test_reading_commands_leave_no_files_behind(run, home):
    assert json.loads(run("stats", "--json"))["played"] == 0
    assert "no game has been played yet" in run("show", status=2)
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("show 0", "start at 1"),
        ("play nowhere.txt", "nowhere.txt"),
        ("solve 1 2x", "deal 2 of 2"),
        ("solve 1 --seconds nan", "seconds above 0"),
        ("show 1 --draw 2", "--draw"),
        ("show 1 --redeals 6", "--redeals"),
        ("solve 1 --most-cards --no-peek", "not allowed with"),
        ("pick --count 0", "above 0"),
        ("pick --date 2027-02-30", "not a date"),
        ("pick --date 2027-02-03 --count 2", "one deal"),
        ("--draw 1", "go with a deal"),
        ("review 1 --move 1", "no move 1"),
        ("review 1 --move 0", "above 0"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, cause):
    message = run(*arguments.split(), status=2)
    assert cause in message
    assert message.count("\n") == 1


def test_solve_answers_each_deal_in_order(run):
    lines = run("solve", KNOWN_DEALS[1].deal, KNOWN_DEALS[2].deal, "--json", "--seconds", "60")
    lost, won = map(json.loads, lines.splitlines())
    assert (lost["verdict"], lost["moves"], won["verdict"]) == ("unwinnable", "", "winnable")
    assert WINNABLE._replace(moves=parse_moves(won["moves"])).position.is_won


def test_solve_answers_every_deal_of_a_file_and_the_others_name_the_second(run, tmp_path):
    (path := tmp_path / "deals.txt").write_text("Draw one\n101\n102\n103\n")
    verdicts = [line.split()[0] for line in run("solve", str(path)).splitlines()]
    assert verdicts == ["unwinnable", "winnable", "unwinnable"]
    for command in ("show", "review", "play"):
        assert "deals.txt: Line 3: Deal 102 is a second" in run(command, str(path), status=2)


def test_what_show_prints_as_json_is_read_back(run):
    shown = run("show", "#7", "--json", "--draw", "1")
    assert run("show", "-", stdin=shown) == f"{deal(7, '', Rules(1))}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")
@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("show 1 >/dev/full", 1, "solitaire: cannot write the output: No space left on device\n"),
        ("solve 1 >/dev/full", 1, "solitaire: cannot write the output: No space left on device\n"),
        ("solve 2 >&-", 0, ""),
        ("solve 1 2 >/dev/null 2>&-", 0, ""),
        ("show - <&-", 2, "solitaire: standard input is closed\n"),
        ("show 0 2>/dev/full", 1, ""),
    ],
)
def test_a_full_or_closed_stream_ends_in_a_line_or_in_silence(command, status, message):
    done = subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *SOLITAIRE], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr.decode()) == (status, b"", message)


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_in_silence(monkeypatch, code):
    class ClosedPipe(io.StringIO):
        def write(self, _text):
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    monkeypatch.setattr(sys, "stderr", errors := io.StringIO())
    assert (main(["show", "1"]), errors.getvalue()) == (141, "")


def test_solve_starts_where_the_moves_end(run):
    record = WINNABLE._replace(moves=WINNING_LINE[:-2])
    verdict, *moves = run("solve", "-", stdin=str(record)).split()
    assert (verdict, sorted(moves)) == ("winnable", ["KC>F", "KS>F"])


def test_no_peek_says_unknown_with_the_moves_made(run):
    answer = json.loads(run("solve", KNOWN_DEALS[1].deal, "--no-peek", "--json"))
    assert answer["verdict"] == "unknown"
    assert KNOWN_DEALS[1].opening.play(parse_moves(answer["moves"])[0])


def test_review_names_the_losing_move(run):
    record, losing = thrown_away()
    found = json.loads(run("review", "-", "--json", "--seconds", "120", stdin=str(record)))
    assert (found["last_winnable"], found["proved"]) == (losing - 1, True)
    moves = (*record.moves[: losing - 1], *parse_moves(found["moves"]))
    assert record._replace(moves=moves).position.is_won
    assert "impossible to win" in run("review", KNOWN_DEALS[1].deal, "--seconds", "120")


def reviewed(run, record, *flags):
    return json.loads(run("review", "-", "--json", "--seconds", "120", *flags, stdin=str(record)))


def test_review_judges_the_losing_move(run):
    found = reviewed(run, CARELESS_GAME)
    judgement = found["judgement"]
    assert [*found][:6] == ["last_winnable", "first_lost", "moves", "proved", "cause", "judgement"]
    assert (found["most_cards"], found["costliest"]) == (None, None)
    assert [*judgement] == ["move", "played", "advised", "mistake", "better", "why"]
    assert (found["cause"], judgement["move"], judgement["mistake"]) == ("mistake", 52, True)
    assert 0 <= judgement["played"] < judgement["advised"] - 0.2 < 1
    assert judgement["why"] == "The jack of spades was the only place to put the 10 of hearts."
    better = (*CARELESS_GAME.moves[:51], *parse_moves(judgement["better"]))
    assert CARELESS_GAME._replace(moves=better).position != CARELESS_GAME.position


@pytest.mark.parametrize(
    ("record", "cause", "is_judged"),
    [(UNLUCKY_GAME, "luck", True), (HOPELESS, "deal", False), (WINNABLE, None, False)],
)
def test_review_gives_each_game_its_cause(run, record, cause, is_judged):
    found = reviewed(run, record)
    assert (found["cause"], found["judgement"] is not None) == (cause, is_judged)


def from_move(record, made):
    """The same game, posted as a board from the middle of it."""
    position = record._replace(moves=record.moves[:made]).position
    return Record(Deal.of(position), record.rules, record.moves[made:])


def test_a_board_from_the_middle_of_a_game_is_solved_and_reviewed(run):
    board = from_move(CARELESS_GAME, 45)
    verdict, *moves = run("solve", "-", stdin=str(board._replace(moves=()))).split()
    assert verdict == "winnable"
    assert board._replace(moves=parse_moves(" ".join(moves))).position.is_won
    found = reviewed(run, board)
    assert (found["first_lost"], found["cause"]) == (52 - 45, "mistake")


def test_review_judges_the_move_that_is_asked_for(run):
    found = reviewed(run, CARELESS_GAME, "--move", "29")
    assert (found["first_lost"], found["cause"]) == (52, "mistake")
    assert (found["judgement"]["move"], found["judgement"]["mistake"]) == (29, True)
    words = run("review", "-", "--move", "3", "--seconds", "120", stdin=str(CARELESS_GAME))
    assert "Move 3 was AH>F." in words
    assert "A better way" not in words


def test_pick_prints_distinct_winnable_deals(run):
    numbers = set(run("pick", "--count", "2", "--difficulty", "easy", "--draw", "1").split())
    assert len(numbers) == 2
    for number in numbers:
        assert solve(deal(int(number), "", Rules(1)).opening, seconds=60).verdict == "winnable"


def test_only_the_window_loads_pygame():
    script = (
        "import sys; from solitaire.cli import main\n"
        "for command in ('show 1', 'stats', 'solve 1', 'review 1', 'pick --difficulty easy'):\n"
        "    assert main(command.split()) == 0\n"
        "print('pygame' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("False\n")


def test_version_and_help():
    assert (
        subprocess.check_output([*SOLITAIRE, "--version"], text=True)
        == f"solitaire {__version__}\n"
    )
    assert "review" in subprocess.check_output([*SOLITAIRE, "--help"], text=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_many_deals_show_progress_on_a_terminal_and_ctrl_c_ends_them():
    import termios

    terminal, line = os.openpty()
    termios.tcsetwinsize(line, (24, 80))
    with subprocess.Popen(
        [*SOLITAIRE, "solve", *map(str, range(1, 500))],
        stdout=subprocess.PIPE,
        stderr=line,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as solver:
        assert solver.stdout.readline().startswith(b"winnable")
        solver.send_signal(signal.SIGINT)
        solver.communicate()
    shown = os.read(terminal, 65536)
    os.close(terminal), os.close(line)
    assert (solver.returncode, b"/499" in shown, b"Traceback" in shown) == (130, True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")
class TestOnLinux:
    @pytest.mark.parametrize("display", [{}, {"DISPLAY": "/nowhere:0"}])
    def test_with_no_display_it_says_so_in_one_line(self, home, display):
        done = subprocess.run(
            SOLITAIRE,
            env={"SOLITAIRE_HOME": str(home)} | display,
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert (done.returncode, done.stdout) == (1, "")
        assert re.fullmatch(r"solitaire: there is no display.*\n", done.stderr)

    def test_add_to_menu(self, run, tmp_path, monkeypatch):
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        entry = Path(run("add-to-menu").removeprefix("Added ").strip())
        assert entry == tmp_path / "applications" / "solitaire.desktop"
        assert f'Exec="{sys.executable}" -P -m solitaire\n' in entry.read_text()
        assert (tmp_path / "icons/hicolor/scalable/apps/solitaire.svg").is_file()


def test_a_real_launch_plays_sound_and_does_without_an_accesskit_that_does_not_load(home, tmp_path):
    (tmp_path / "accesskit.py").write_text("raise ImportError('DLL load failed')")
    script = (
        "import sys, time\n"
        "from solitaire import launch\n"
        "import pygame\n"
        "from solitaire.app import App\n"
        "def run(app):\n"
        "    app.options.change(sound=True)\n"
        "    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_d, mod=0))\n"
        "    app.step()\n"
        "    while pygame.mixer.get_busy(): time.sleep(0.01)\n"
        "    print(app.current.game.cursor)\n"
        "App.run, pygame.display.get_driver = run, lambda: 'windows'\n"
        "sys.exit(launch.launch())"
    )
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "heard.raw"}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path, env=env
    )
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "1")
    assert "Traceback" not in done.stderr
    assert any((tmp_path / "heard.raw").read_bytes())


def test_with_no_console_an_unexpected_error_is_told_in_one_box(home):
    script = (
        "import sys, pygame\n"
        "from solitaire import app, launch\n"
        "app.App.run = lambda _app: 1 / 0\n"
        "app.App._attach_screen_reader = lambda _app: None\n"
        "pygame.display.get_driver = lambda: 'windows'\n"
        "launch.complain = pygame.display.message_box = lambda *words: print('box:', *words[:2])\n"
        "sys.stderr = None\n"
        "sys.exit(launch.launch())"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout.count("box:")) == (1, 1)
    assert "Sorry, an unexpected error" in done.stdout


def test_an_unexpected_error_leaves_a_log_and_loses_no_move(run, home):
    script = (
        "import sys, pygame\n"
        "from solitaire.cli import main\n"
        "from solitaire.ui.table.turn_animator import TurnAnimator\n"
        "TurnAnimator._show_next = lambda *_: 1 / 0\n"
        "pygame.display.init()\n"
        "pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_d, mod=0, scancode=0))\n"
        "pygame.event.post(pygame.Event(pygame.QUIT))\n"
        "sys.exit(main(['play', '1']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "ZeroDivisionError" in (home / "error.log").read_text()
    assert run("show").endswith("Moves: D\n")
