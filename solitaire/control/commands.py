"""The one table of commands. It feeds the menus, the buttons, the keys and the help."""

import pygame

from solitaire.control.adviser import Adviser
from solitaire.control.coach import Coach
from solitaire.control.dealer import Dealer
from solitaire.control.desk import Desk
from solitaire.control.host import Host
from solitaire.control.player import Player
from solitaire.dialogs.help import AboutDialog, HelpDialog
from solitaire.widgets.command import Command
from solitaire.widgets.menu import Menu


def build_menus(
    desk: Desk, player: Player, dealer: Dealer, adviser: Adviser, coach: Coach, host: Host
) -> list[Menu]:
    def in_play() -> bool:
        return not desk.game.is_won

    def has_moves() -> bool:
        return desk.game.can_undo

    def toggle_full_screen() -> None:
        desk.settings.change(full_screen=not desk.options.full_screen)

    def leave() -> None:
        pygame.event.post(pygame.Event(pygame.QUIT))

    def show_help() -> None:
        desk.screen.open(HelpDialog([command for menu in menus for command in menu.commands]))

    # macOS keeps Cmd+H, Cmd+M and Cmd+W for itself, so no command uses them.
    redo_keys = ("Ctrl+Y", "Ctrl+Shift+Z")
    game = [
        [
            Command("&New game", dealer.new_game, ("F2", "Ctrl+N"), symbol="new"),
            Command("&Daily deal", dealer.daily_game, ("Ctrl+D",)),
            Command("&Restart this deal", dealer.restart, ("Ctrl+R",)),
            Command("Op&en deal…", host.open_deal, ("Ctrl+O",)),
            Command("&Copy game", host.copy_game, ("Ctrl+C",)),
        ],
        [Command("&Pause", host.pause, ("P",), in_play)],
        [
            Command("&Statistics…", host.statistics, ("F4",)),
            Command("&History…", host.history, ("F6",)),
        ],
        [
            Command("&Options…", host.options, ("F5",)),
            Command("&Appearance…", host.appearance, ("F7",)),
            Command("&Full screen", toggle_full_screen, ("F11",)),
        ],
        [Command("E&xit", leave, ("Ctrl+Q",))],
    ]
    move = [
        [
            Command(
                "&Undo", lambda: desk.game.undo(), ("Ctrl+Z",), has_moves, "undo", repeats=True
            ),
            Command(
                "&Redo",
                lambda: desk.game.redo(),
                redo_keys,
                lambda: desk.game.can_redo,
                "redo",
                repeats=True,
            ),
        ],
        [
            Command("&Hint", adviser.hint, ("H",), in_play, "hint"),
            Command("Send &all cards up", player.send_everything_up, ("A",), in_play),
        ],
    ]
    coaching = [
        [
            Command("&Can I still win?", coach.can_i_win, ("Ctrl+I",), in_play),
            Command("Show winning &move", coach.show_winning_move, ("Ctrl+G",), in_play),
            Command("&Watch solution", coach.watch_solution, ("Ctrl+L",), in_play),
            Command(
                "&Back to last winnable position",
                coach.back_to_winnable,
                ("Ctrl+B",),
                lambda: has_moves() and in_play(),
            ),
        ],
        [Command("&Review game…", host.review, ("F8",), has_moves)],
    ]
    helping = [
        [
            Command("&How to play…", show_help, ("F1",)),
            Command("&About…", lambda: desk.screen.open(AboutDialog())),
        ]
    ]
    menus = [
        Menu("&Game", game),
        Menu("&Move", move),
        Menu("&Coach", coaching),
        Menu("&Help", helping),
    ]
    return menus
