"""Ways to bring up every dialog, whatever language it is in."""

from datetime import date, timedelta

import pygame

from solitaire.features.challenges.making import challenge_of
from solitaire.features.lesson.script import BASICS
from solitaire.features.looks.picture_dialogs import PictureBrowser
from solitaire.features.progress.statistics import crowned_days
from solitaire.features.saving.dialogs import UnsavedDialog, recovery_message
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.grading.grades import Level
from solitaire.solver.solve import solve
from solitaire.store.faults import Trouble
from solitaire.store.store_file import Recovery
from solitaire.ui.commands import Command
from solitaire.ui.words.catalogue import _
from tests.examples import CARELESS_GAME, SAMPLE_TEXT, STANDARD, deal, easy_win
from tests.sharing import once


def drop(player, text):
    (path := player.folder / "dropped.txt").write_text(str(text))
    player.send(pygame.DROPFILE, file=str(path))


def by_keys(*keys):
    return lambda player: player.keys(*keys)


def page(command, name, *keys):
    def show(player):
        player.keys(command)
        player.wait(1)  # until it has filled in
        player.go_to(name())
        player.keys(*keys)

    return show


def by_menu(command):
    return lambda player: player.app.parts.commands.run(command)


def win(player, index=0, seconds=0, rules=STANDARD):
    """Opens one of the easy deals, and wins it in about that time."""
    record = easy_win(index, rules)
    drop(player, record._replace(moves=()).for_sharing)
    player.play(record.moves[0])
    player.wait(seconds)
    player.app.current.play(*record.moves[1:])
    player.wait(1)
    return record


def win_daily(player):
    """Wins the deal that is being looked for."""
    player.wait_until(lambda: not player.is_searching)
    player.app.current.play(*once(solve, player.position, states=500_000).moves)
    player.wait(1)


def choose_a_day(player):
    """One that has not been won yet."""
    player.go_to_day(date.today() - timedelta(1 + len(player.read(crowned_days))))
    player.keys("return")


def second_win(player):
    win(player, 1, 100)
    player.keys("escape")
    choose_a_day(player)
    win_daily(player)


def after_some_games(show):
    def play_and_show(player):
        second_win(player)
        player.keys("escape", "f2", "d", "f2")
        show(player)
        player.wait_until(lambda: not player.is_searching)

    return play_and_show


def asked_about_reset(player):
    page(Command.PROGRESS, lambda: _("Statistics"))(player)
    player.go_to(_("{command}…", command=_("Reset")))
    player.keys("return")


def asked_about_help(player):
    win(player)
    player.keys("escape")
    choose_a_day(player)
    player.wait_until(lambda: not player.is_searching)
    player.keys("ctrl+i")


def review(player):
    drop(player, CARELESS_GAME)
    player.keys("f8")
    player.wait_until(lambda: player.screen.dialog.analysis.cause)


def history(player):
    for record in (deal(9876543210, "D", Rules(1, Scoring.VEGAS)), SAMPLE_TEXT, deal(5, "D")):
        drop(player, record)
        player.keys("d")
    player.keys("f6")


def refused_deal(player):
    player.keys("ctrl+o")
    player.type(SAMPLE_TEXT.replace("3H\n<4D> TS", "<4D> 3H\nTS"))
    player.keys("return")


def open_challenge(player, level, days_back=0):
    """By the keyboard, from the calendar."""
    player.go_to_day(date.today() - timedelta(days_back))
    player.wait(1)  # until the goals are listed
    tile = player.screen.dialog.tiles[level]
    player.press_until("tab", lambda: tile.has_focus)
    player.keys("return")
    return challenge_of(player.game.origin.day, level)


def meet_challenge(player):
    """Plays the rest of its own moves."""
    origin = player.game.origin
    *moves, last = challenge_of(origin.day, Level(origin.difficulty)).moves[player.game.cursor :]
    player.app.current.play(*moves)
    player.play(last)
    player.wait(0.2)


def met_challenge(player):
    open_challenge(player, Level.HARD)
    meet_challenge(player)


def asked_about_watching(player):
    open_challenge(player, Level.EASY, 1)
    player.keys("ctrl+l")


def answered_puzzle(player):
    player.keys(Command.PRACTICE, "return")
    player.choose(_("Start the puzzles"))
    player.keys(*[Command.HINT] * 4)
    player.wait(30)  # until it has been shown


def finished_lesson(player):
    player.app.parts.commands.run(Command.LESSON)
    player.play(*(step.move for step in BASICS.steps))
    player.wait_until(lambda: player.dialog)


SCENES = {
    "rules": by_keys("f1"),
    "mouse": page(Command.HELP, lambda: _("Mouse")),
    "keys": page(Command.HELP, lambda: _("Keyboard")),
    "scoring": page(Command.HELP, lambda: _("Scoring")),
    "results": page(Command.HELP, lambda: _("Results")),
    "about": by_menu(Command.ABOUT),
    "no progress": by_keys("f4"),
    "progress": after_some_games(by_keys("f4")),
    "trophies": after_some_games(page(Command.PROGRESS, lambda: _("Trophies"))),
    "statistics": after_some_games(page(Command.PROGRESS, lambda: _("Statistics"))),
    "reset": asked_about_reset,
    "options": by_keys("f5"),
    "more rules": page(Command.OPTIONS, lambda: _("{command}…", command=_("More rules")), "return"),
    "appearance": by_keys("f7"),
    "backs": page(Command.APPEARANCE, lambda: _("Card back")),
    "card sets": page(Command.APPEARANCE, lambda: _("Card set")),
    "winning": page(Command.APPEARANCE, lambda: _("Winning")),
    "window": page(Command.APPEARANCE, lambda: _("Window")),
    "pictures": lambda player: player.screen.open(
        PictureBrowser(player.folder, print, lambda *_asked: lambda: None)
    ),
    "picture": lambda player: player.send(pygame.DROPFILE, file="holiday.jpg"),
    "pause": by_keys("p"),
    "history": history,
    "review": review,
    "win": second_win,
    "help": asked_about_help,
    "today": by_keys("f3"),
    "challenge": met_challenge,
    "watch": asked_about_watching,
    "learn": by_keys(Command.PRACTICE),
    "chapter": by_keys(Command.PRACTICE, "tab", "return"),
    "choose": by_keys("shift+f2"),
    "refused deal": refused_deal,
    "refused file": lambda player: drop(player, "junk"),
    "replaced": lambda player: player.screen.open(recovery_message(Recovery(was_replaced=True))),
    "restored": lambda p: p.screen.open(
        recovery_message(Recovery(5, p.folder / "damaged.sqlite3"))
    ),
    "save or load": by_menu(Command.SAVE_OR_LOAD),
    "unsaved": lambda p: p.screen.open(UnsavedDialog([], Trouble.OUT_OF_REACH, print)),
    "lesson": finished_lesson,
    "puzzle": answered_puzzle,
}
