"""A copy of the game keeps a puzzle and a challenge through a kill, damage and a move."""

import shutil
from datetime import date
from itertools import accumulate
from pathlib import Path
from sqlite3 import Connection

from solitaire.features.challenges.making import challenge_of
from solitaire.features.practice.puzzle_panel import PuzzlePanel
from solitaire.features.practice.puzzles.course import chapters
from solitaire.features.practice.queries import MOST_STARS, read_practice
from solitaire.features.progress.days import TaskState, marks
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.habits import Habit
from solitaire.store import connection, games
from solitaire.store.backups import backups_in
from solitaire.ui.commands import MENUS, Command, MenuId
from trial import eventually, expect, steps
from trial.player import Player

# Back to the easy challenge. The arrow to the next month is disabled, and so is no stop.
_STOPS_FROM_THE_CALENDAR = 4


def make_and_keep(player: Player) -> None:
    """It takes an open window, and closes it."""
    _solve_a_puzzle(player)
    _meet_a_challenge(player)
    steps.close(player)
    _restore_the_backup(player)
    _move_to_a_new_computer(player)


def _solve_a_puzzle(player: Player) -> None:
    _number, _habit, example, (puzzle, *_others) = chapters()[Habit.DIG]
    read, start = player.program.read, puzzle.record.position
    player.open_dialog("F9")
    player.keys("Return")
    eventually(lambda: read(_last_record).position == example.record.position, "a chapter opens")
    player.wait_for_a_dialog()
    player.keys("shift+Tab")
    player.close_dialog("Return")
    eventually(lambda: read(_last_record).position == start, "it sets a puzzle")
    panel = PuzzlePanel([], start)
    player.photograph("puzzle")
    player.play(start, puzzle.right[0], beside=panel)
    solved = {puzzle.key: {date.today(): MOST_STARS}}
    eventually(lambda: read(read_practice).tries == solved, "the puzzle is solved")
    player.wait_for_a_dialog()
    player.photograph("puzzle-solved")
    player.close_dialog("Escape")


def _meet_a_challenge(player: Player) -> None:
    read, challenge = player.program.read, challenge_of(date.today(), Level.EASY)
    record = Record(numbered_deal(challenge.number), Rules(challenge.draw))
    positions = [*accumulate(challenge.moves, Position.play, initial=record.opening)]
    player.open_dialog("F3")
    player.keys(*["shift+Tab"] * _STOPS_FROM_THE_CALENDAR)
    player.close_dialog("Return")
    eventually(lambda: read(_last_record) == record, "it deals today's challenge")
    player.wait_until_still()
    half = challenge.par // 2
    player.play(record.opening, challenge.moves[:half])
    eventually(lambda: read(_last_record).position == positions[half], "it saves half of that")
    player.kill()
    player.open()
    player.photograph("challenge")
    player.play(positions[half], challenge.moves[half:])
    earned = {(challenge.day, Level.EASY): TaskState.EARNED}
    eventually(lambda: read(marks) == earned, "it resumes the challenge, which earns its points")
    player.wait_for_a_dialog()
    player.photograph("challenge-met")
    player.close_dialog("Escape")


def _restore_the_backup(player: Player) -> None:
    program = player.program
    before = program.read(_progress)
    expect(backups_in(program.home), "it has made a backup")
    (program.home / connection.FILE_NAME).write_bytes(b"not a store " * 1000)
    player.start()
    player.wait_for_a_dialog()
    expect([*program.home.glob("damaged-*")], "it sets a damaged store aside")
    expect(program.read(_progress) == before, "and restores the backup")
    player.photograph("restored")
    steps.close(player)


def _move_to_a_new_computer(player: Player) -> None:
    program = player.program
    before, others = program.read(_progress), {*program.documents.glob("solitaire-*.zip")}
    player.open()
    commands = [entry.command for group in MENUS[MenuId.GAME] for entry in group]
    player.keys("F10", "Down", *["Up"] * (len(commands) - commands.index(Command.SAVE_OR_LOAD)))
    player.open_dialog("Return")
    player.keys("Return", "Tab", "Tab", "Return")
    (saved,) = eventually(
        lambda: {*program.documents.glob("solitaire-*.zip")} - others, "it saves all to a file"
    )
    carried = Path(shutil.move(saved, program.scratch))
    steps.close(player)
    program.home.rename(program.scratch / "old computer")
    player.open("play", "1")
    player.drop(carried)
    player.wait_for_a_dialog()
    player.keys("Left", "Return")
    eventually(lambda: program.read(_progress) == before, "it loads that file into a new store")
    player.photograph("loaded")
    steps.close(player)


def _last_record(db: Connection) -> Record:
    game = games.read_game(db, games.last_played(db) or 0)
    assert game
    return game.record


def _progress(db: Connection) -> set[object]:
    """Each game that was moved in, each challenge's mark and each puzzle that was tried."""
    played = [games.read_game(db, game) for (game,) in db.execute("SELECT id FROM games")]
    records = {str(game.record) for game in played if game and game.record.moves}
    return {*records, *marks(db).items(), *read_practice(db).tries}
