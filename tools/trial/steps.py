"""What a copy of the game must do. No step reads a word, so any language will do."""

import json
from contextlib import closing
from functools import partial
from itertools import accumulate

from PIL import Image

from solitaire import __version__
from solitaire.cards import CardDeck
from solitaire.common import error_log
from solitaire.features.looks.themes import Theme, themes
from solitaire.klondike.autoplay import free_finish
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.solver.solve import solve
from solitaire.store import connection
from solitaire.store.connection import open_to_write
from solitaire.store.options import read_options, write_option
from solitaire.ui.widgets.style import DARK, WHITE
from trial import eventually, expect
from trial.player import Player
from trial.program import Program

_LOST_DEAL = ("101", "--draw", "1")
_WINNABLE_DEAL, _FIRST_MOVES = 3, 12
# A picture for each codec that is bundled.
_TABLES = {
    "table.png": (120, 60, 0),
    "table.webp": (20, 20, 120),
    "table.tif": (120, 0, 0),
    "table.jpg": (120, 20, 120),
}
_BACK = (0, 0, 220)
_SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
_COURTS = {11: "jack", 12: "queen", 13: "king"}


def run_commands(program: Program) -> None:
    expect(program.output_of("--version") == f"solitaire {__version__}\n", "it tells its version")
    for words in ("stats", "review 1", "pick --date 2027-01-31"):
        expect(program.output_of(*words.split()), f"it answers {words!r}")
    with program.start_command("solve", *map(str, range(1, 30))) as command:
        assert command.stdout and command.stderr
        expect(command.stdout.readline().startswith("winnable "), "it solves a deal")
        command.stdout.close()
        ending = command.stderr.read(), command.wait()
        expect(ending == ("", 141), "a closed pipe ends in silence")


def set_option(program: Program, name: str, value: object) -> None:
    """It is this checkout that writes the option, so the two must share their store."""
    with closing(open_to_write(program.home / connection.FILE_NAME)) as db, db:
        write_option(db, name, value)


def turn_the_sound_on(program: Program) -> None:
    set_option(program, "sound", True)
    file = program.spelling(program.scratch / "sound.raw")
    program.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=file)


def ask_the_coach(player: Player) -> None:
    """About a lost deal, as nothing else in the window has the colour of that answer."""
    player.open("play", *_LOST_DEAL)
    player.open_dialog("ctrl+i")
    player.photograph("asked")
    before = player.count_of(DARK.bad)
    player.keys("Return")
    eventually(lambda: player.count_of(DARK.bad) > before + 5, "the coach answers")
    player.photograph("answered")


def play_kill_and_resume(player: Player, *, to_the_end: bool) -> None:
    program, record = player.program, Record(numbered_deal(_WINNABLE_DEAL), Rules())
    line = solve(record.opening, states=500_000).moves
    positions = [*accumulate(line, Position.play, initial=record.opening)]

    def has_saved(made: int) -> bool:
        return program.output_of("show") == f"{record._replace(moves=line[:made])}\n"

    player.open("play", str(_WINNABLE_DEAL))
    player.play(record.opening, line[:_FIRST_MOVES])
    heard = program.scratch / "sound.raw"
    eventually(lambda: heard.exists() and any(heard.read_bytes()), "it makes sound")
    eventually(lambda: has_saved(_FIRST_MOVES), "it plays and saves the moves")
    player.photograph("begun")
    player.kill()
    player.open()
    player.keys("ctrl+z")
    made = _FIRST_MOVES - 1
    eventually(lambda: has_saved(made), "it resumes after a kill, and can undo")
    player.photograph("resumed")
    if to_the_end:
        last = next(n for n, position in enumerate(positions) if free_finish(position))
        player.play(positions[made], line[made:last])
        eventually(lambda: json.loads(program.output_of("show", "--json"))["won"], "it is won")
        strewn = player.place.width * player.place.height // 4
        eventually(lambda: player.count_of(WHITE, within=30) > strewn, "it celebrates")
        player.photograph("cascade")
        player.open_dialog("Escape")
        player.photograph("won")
        player.keys("Return")
        eventually(lambda: player.count_of(DARK.panel) < 10_000, "it deals again")


def try_every_theme(player: Player) -> None:
    """The arrow key goes through them all, and ends on the first again."""

    def is_in_use(theme: Theme) -> bool:
        return theme.is_in_use(player.program.read(read_options))

    first, *others = themes().items()
    player.open_dialog("F7")
    player.keys("Tab")
    for key, theme in (*others, first):
        player.keys("Right")
        eventually(partial(is_in_use, theme), f"it uses the theme {key}")
        player.wait_until_still()
        player.photograph(f"theme-{key}")
    player.close_dialog("Escape")


def drop_pictures_and_a_card_set(player: Player) -> None:
    folder = player.program.scratch

    def drop_picture(name: str, colour: tuple[int, int, int]) -> None:
        Image.new("RGB", (400, 300), colour).save(folder / name)
        player.drop(folder / name)
        player.wait_for_a_dialog()
        player.keys("Return")
        eventually(lambda: player.count_of(colour, within=12) > 50_000, "it makes it the table")

    for name, colour in _TABLES.items():
        drop_picture(name, colour)
    (folder / "cards.svg").write_text(_plain_card_set())
    player.drop(folder / "cards.svg")
    eventually(lambda: player.count_of(_BACK, within=12) > 2000, "it uses that card set")
    player.photograph("dropped")


def close(player: Player) -> None:
    player.keys("ctrl+q")
    expect(player.wait_for_the_end() == 0, "it closes")
    log = player.program.home / error_log.FILE_NAME
    expect(not log.exists(), log.read_text("utf-8") if log.exists() else "it has logged no error")


def _plain_card_set() -> str:
    names = [f"{_COURTS.get(card.face, card.face)}_{_SUITS[card.suit]}" for card in CardDeck()]
    fills = dict.fromkeys(names, "white") | {"back": f"rgb{_BACK}"}
    cards = (f'<rect id="{n}" width="10" height="14" fill="{fill}"/>' for n, fill in fills.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 14">{"".join(cards)}</svg>'
