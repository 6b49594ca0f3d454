"""What each command does, and when it can be used. Only running one loads its area."""

from datetime import date
from functools import partial

import pygame

from solitaire import lazy
from solitaire.features.areas import Areas
from solitaire.features.parts import Parts
from solitaire.features.play.pause import PauseDialog
from solitaire.klondike.terms import ORDINARY
from solitaire.ui.commands import Command
from solitaire.ui.input.moves import MoveInput


def bind_commands(parts: Parts, areas: Areas, moves: MoveInput) -> None:
    current, options, screen, bind = parts.current, parts.options, parts.screen, parts.commands.bind
    play, new_games = areas.play, areas.play.new_games

    def in_play() -> bool:
        return not current.game.is_won

    def can_go_back() -> bool:
        return current.game.can_undo and in_play()

    def can_undo() -> bool:
        return current.game.can_undo or play.bring_back.is_possible

    def open_options() -> None:
        lazy.options.open_options(current, options, screen, areas.kind_of(current.game).redeal)

    def ask_the_coach(command: Command) -> None:
        areas.coach.run(command)

    bind(Command.NEW_GAME, new_games.new_game)
    bind(Command.CHOOSE_GAME, lambda: lazy.options.choose_game(options, screen, new_games.new_game))
    bind(Command.DAILY_DEAL, lambda: areas.daily.play(date.today()))
    bind(Command.TODAY, lambda: areas.daily.open_today())
    bind(Command.RESTART, new_games.restart, lambda: not current.game.is_untouched)
    bind(Command.OPEN_DEAL, lambda: areas.sharing.ask_for_deal())
    bind(Command.COPY_GAME, lambda: areas.sharing.copy(current.game.record))
    bind(Command.PAUSE, lambda: screen.open(PauseDialog()), in_play)
    bind(Command.PROGRESS, lambda: areas.progress.open())
    bind(Command.HISTORY, lambda: areas.progress.open_history())
    bind(Command.SAVE_OR_LOAD, lambda: areas.saving.ask())
    bind(Command.OPTIONS, open_options)
    bind(Command.APPEARANCE, lambda: areas.looks.open())
    bind(Command.SOUND, lambda: options.change(sound=not options.values.sound))
    bind(Command.FULL_SCREEN, lambda: options.change(full_screen=not options.values.full_screen))
    bind(Command.EXIT, lambda: pygame.event.post(pygame.Event(pygame.QUIT)))

    bind(Command.BACK_TO_GAME, new_games.go_back, lambda: current.game.origin.slot != ORDINARY)
    bind(Command.UNDO, play.bring_back.undo, can_undo)
    bind(Command.REDO, current.redo, lambda: current.game.can_redo)
    bind(Command.BACK_TO_CHOICE, lambda: areas.hints.go_back(), can_go_back)
    bind(Command.HINT, lambda: areas.hints.hint(), in_play)
    bind(Command.SEND_ALL_UP, moves.send_everything_up, in_play)
    bind(Command.FINISH, play.finish.accept, lambda: play.finish.is_open)

    for command in (Command.CAN_I_WIN, Command.WINNING_MOVE, Command.WATCH_SOLUTION):
        bind(command, partial(ask_the_coach, command), in_play)
    bind(Command.BACK_TO_WINNABLE, partial(ask_the_coach, Command.BACK_TO_WINNABLE), can_go_back)
    bind(Command.REVIEW, lambda: areas.review(current.game), lambda: current.game.can_undo)
    bind(Command.PRACTICE, lambda: areas.practice.open())

    bind(Command.HELP, lambda: lazy.help.open_help(screen))
    bind(Command.LESSON, lambda: areas.lesson.start())
    bind(Command.ABOUT, lambda: lazy.help.open_about(screen))
