"""Playing a game: dealing, leaving, hints, the end and what is said of it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from solitaire.commands import Command
from solitaire.current_game import Hold
from solitaire.features import GameKind, OpenDialog, Parts
from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.play.celebration import Celebration
from solitaire.features.play.endings import DeadEnd, FinishOffer
from solitaire.features.play.hints import HintControl
from solitaire.features.play.narrator import Narrator
from solitaire.features.play.new_games import BringBack, NewGames
from solitaire.features.play.options import choose_game, open_options, pause
from solitaire.features.play.sharing import Sharing
from solitaire.features.play.status import StatusReadout, VegasBalance, deal_title
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import ORDINARY
from solitaire.storage.statistics import Statistics, daily_streak, statistics
from solitaire.view.turn_animator import TurnAnimator


class Play(NamedTuple):
    """What the other areas and the input use."""

    new_games: NewGames
    status: StatusReadout
    animator: TurnAnimator
    celebration: Celebration
    open_deal_file: Callable[[str], None]
    just_left: Callable[[], Game | None]  # the game that Undo would bring back


def wire(parts: Parts, play_sound: Callable[[str], None]) -> Play:
    current, options, screen, timers = parts.current, parts.options, parts.screen, parts.timers
    commands, notice, read = parts.commands, screen.notice, parts.database.read
    current.game_replaced.connect(lambda _arrival, _left: screen.close_dialogs_about_the_game())
    current.on_new_position(notice.hide_news)
    screen.dialogs_changed.connect(lambda: current.hold_clock(Hold.DIALOG, bool(screen.dialogs)))

    def kind() -> GameKind:
        return parts.kinds[current.game.origin.slot]

    def win_dialog(game: Game, open_dialog: OpenDialog) -> None:
        from solitaire.dialogs.win import WinDialog
        from solitaire.rating.par import par_of

        def figures(db: Connection) -> tuple[Statistics, int]:
            return statistics(db, game.rules, game.id), daily_streak(db, date.today())

        def show(found: tuple[Statistics, int]) -> None:
            open_dialog(dialog := WinDialog(game, balance.total, *found, go_on))
            if dialog.par_note.visible:
                job = partial(par_of, game.deal, game.rules)
                handle = parts.worker.submit(job, dialog.show_par, dialog.par_note.show_failure)
                dialog.closed.connect(handle.cancel)

        then = Command.BACK_TO_GAME if new_games.has_game_waiting else Command.NEW_GAME
        go_on = then, partial(commands.run, then)
        read(figures, show)

    animator = TurnAnimator(current, options, screen.table, timers, play_sound)
    Narrator(current, screen.announce)
    balance = VegasBalance(current, parts.store, parts.database)
    status = StatusReadout(current, screen.status, animator, balance, lambda g: kind().title(g))
    search = AwaitedJob(parts.worker, notice)
    new_games = NewGames(current, options, parts.dealer, parts.store, search, notice)
    bring_back = BringBack(current, new_games, notice)
    sharing = Sharing(options, screen, new_games.open)
    dead_end = DeadEnd(current, commands, balance, screen, timers)
    hints = HintControl(current, dead_end, screen, parts.worker, timers)
    finish = FinishOffer(current, commands, notice)
    celebration = Celebration(
        current, options, screen, animator, timers, play_sound, lambda *a: kind().win_dialog(*a)
    )
    parts.kinds[ORDINARY] = GameKind(deal_title, win_dialog, new_games.redeal)
    parts.store_changed.connect(balance.read)
    parts.database.trouble_changed.connect(lambda: status.show_trouble(parts.database.trouble))
    for say_again in (notice.hide_news, status.show, dead_end.translate, finish.translate):
        parts.language_changed.connect(say_again)

    def in_play() -> bool:
        return not current.game.is_won

    bind = commands.bind
    bind(Command.NEW_GAME, new_games.new_game)
    bind(Command.CHOOSE_GAME, partial(choose_game, options, screen, new_games.new_game))
    bind(Command.BACK_TO_GAME, new_games.go_back, lambda: current.game.origin.slot != ORDINARY)
    bind(Command.RESTART, new_games.restart, lambda: not current.game.is_untouched)
    bind(Command.OPEN_DEAL, sharing.ask_for_deal)
    bind(Command.COPY_GAME, lambda: sharing.copy(current.game.record))
    bind(Command.PAUSE, partial(pause, screen), in_play)
    bind(Command.OPTIONS, lambda: open_options(current, options, screen, kind().redeal))
    bind(Command.UNDO, bring_back.undo, lambda: current.game.can_undo or bring_back.is_possible)
    bind(Command.REDO, current.redo, lambda: current.game.can_redo)
    bind(Command.BACK_TO_CHOICE, dead_end.go_back, lambda: current.game.can_undo and in_play())
    bind(Command.FINISH, finish.accept, lambda: finish.is_open)
    bind(Command.HINT, hints.hint, in_play)
    return Play(
        new_games, status, animator, celebration, sharing.open_file, lambda: bring_back.just_left
    )
