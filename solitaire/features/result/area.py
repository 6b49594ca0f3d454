"""Gathers the figures for the dialog after a win."""

from datetime import date
from functools import partial
from sqlite3 import Connection

from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.area import PlayArea
from solitaire.features.progress.statistics import Statistics, daily_streak, statistics
from solitaire.features.result.dialog import WinDialog
from solitaire.features.result.par import par_of
from solitaire.klondike.game import Game
from solitaire.ui.commands import Command


def show_result(parts: Parts, play: PlayArea, game: Game, open_dialog: OpenDialog) -> None:
    def figures(db: Connection) -> tuple[Statistics, int]:
        return statistics(db, game.rules, game.id), daily_streak(db, date.today())

    def show(found: tuple[Statistics, int]) -> None:
        open_dialog(dialog := WinDialog(game, play.balance.total, *found, go_on))
        if dialog.par_note.visible:
            job = partial(par_of, game.deal, game.rules)
            handle = parts.worker.submit(job, dialog.show_par, dialog.par_note.show_failure)
            dialog.closed.connect(handle.cancel)

    then = Command.BACK_TO_GAME if play.new_games.has_game_waiting else Command.NEW_GAME
    go_on = then, partial(parts.commands.run, then)
    parts.database.read(figures, show)
