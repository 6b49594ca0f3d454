"""Hands each feature what it uses, and gives each command its action.

Listeners hear a signal in the order in which they are made here.
"""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame

from solitaire.commands import Command, Commands
from solitaire.current_game import Arrival, CurrentGame, Hold
from solitaire.dealing.dealer import Dealer
from solitaire.dealing.pool import DealPool
from solitaire.dialogs.about import AboutDialog
from solitaire.dialogs.help import HelpDialog
from solitaire.dialogs.win import WinDialog
from solitaire.error_log import log_error
from solitaire.features.autosave import Autosave
from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.coach.assistance import Assistance
from solitaire.features.coach.coach import Coach
from solitaire.features.coach.known_verdicts import KnownVerdicts
from solitaire.features.coach.solution import SolutionPlayer
from solitaire.features.coach.standing_verdict import StandingVerdict
from solitaire.features.daily import DailyDeals
from solitaire.features.history import open_history
from solitaire.features.looks.appearance import Appearance
from solitaire.features.play.balance import VegasBalance
from solitaire.features.play.bring_back import BringBack
from solitaire.features.play.celebration import Celebration
from solitaire.features.play.dead_end import DeadEnd
from solitaire.features.play.finish import FinishOffer
from solitaire.features.play.hints import HintControl
from solitaire.features.play.narrator import Narrator
from solitaire.features.play.new_games import NewGames
from solitaire.features.play.options import choose_game, open_options
from solitaire.features.play.pause import pause
from solitaire.features.play.sharing import Sharing
from solitaire.features.play.status import StatusReadout
from solitaire.features.statistics import open_statistics
from solitaire.features.store_news import StoreNews
from solitaire.input.keyboard import KeyboardInput
from solitaire.input.mouse import MouseInput
from solitaire.input.moves import MoveInput
from solitaire.input.router import Router
from solitaire.klondike.game import Game
from solitaire.klondike.record import Record
from solitaire.options import CurrentOptions, Options
from solitaire.paths import Folders
from solitaire.storage.database import Database
from solitaire.storage.game_store import GameStore
from solitaire.storage.statistics import daily_streak, statistics
from solitaire.system.sound import Sounds
from solitaire.system.window import wake
from solitaire.timers import Timers
from solitaire.view.menus import fill_menu_bar
from solitaire.view.screen import Screen
from solitaire.view.turn_animator import TurnAnimator
from solitaire.worker.jobs import Worker

# Someone else's drawing may never finish.
_PATIENCE_SECONDS = 180


class Wired(NamedTuple):
    """The parts that the loop calls."""

    current: CurrentGame
    worker: Worker
    art_worker: Worker
    router: Router
    store_news: StoreNews
    open_file: Callable[[str], None]
    start: Callable[[], None]


def wire(
    stored: Game | None,
    record: Record | None,
    options: CurrentOptions,
    store: GameStore,
    database: Database,
    screen: Screen,
    folders: Folders,
    timers: Timers,
    cleanup: ExitStack,
) -> Wired:
    log = partial(log_error, folders.data)
    worker, art_worker = Worker(timers, wake, log), Worker(timers, wake, log, _PATIENCE_SECONDS)
    sounds = Sounds(options, timers)
    for close in (worker.stop, art_worker.stop, sounds.close):
        cleanup.callback(close)
    dealer = Dealer(options, DealPool(database, worker), timers)
    first = (
        dealer.of_record(record) if record else stored or dealer.next_in_hand() or dealer.random()
    )
    # A stored game makes way for the one that was asked for, as it would in play.
    current = CurrentGame(stored or first, timers)
    start = partial(current.start, first, Arrival.RESUMED if first is stored else Arrival.DEALT)

    commands, table, notice = Commands(), screen.table, screen.notice
    # The store hears of each move first, so that no error in another listener can lose it.
    autosave = Autosave(current, options, store, database)
    current.game_replaced.connect(lambda _arrival, _left: screen.close_dialogs_about_the_game())
    current.on_new_position(notice.hide_news)
    screen.dialogs_changed.connect(lambda: current.hold_clock(Hold.DIALOG, bool(screen.dialogs)))
    animator = TurnAnimator(current, options, table, timers, sounds.play)
    Narrator(current, screen.announce)
    store_news = StoreNews(current, options, store, database, screen, timers)
    assistance = Assistance(current, options, database, screen)
    balance = VegasBalance(current, database)
    status = StatusReadout(current, screen.status, animator, balance)

    new_games = NewGames(current, options, dealer, store, AwaitedJob(worker, notice), notice)
    bring_back = BringBack(current, new_games.resume, database, notice)
    daily = DailyDeals(current, options, database, screen, new_games.daily_game)
    sharing = Sharing(current, options, screen, new_games.open)
    appearance = Appearance(options, folders, art_worker, screen, timers)
    dead_end = DeadEnd(current, commands, balance, notice, timers)
    hints, finish = HintControl(current, dead_end, screen), FinishOffer(current, notice)

    known = KnownVerdicts(current)
    solution = SolutionPlayer(current, options, notice, timers)
    coach = Coach(current, known, AwaitedJob(worker, notice), solution, screen, assistance)
    StandingVerdict(current, options, known, worker, assistance, status.show_verdict)

    if not (stored or record):
        store_news.became_readable.connect(partial(new_games.resume_in_place_of, first))
    store_news.trouble_changed.connect(status.show_trouble)
    store_news.changed_elsewhere.connect(assistance.follow_deal)
    store_news.changed_elsewhere.connect(lambda _has_just_moved: balance.read())
    store_news.changed_elsewhere.connect(lambda _has_just_moved: daily.mark())
    current.on_new_position(screen.menu_bar.refresh)
    # Last, or the store's thread and the other listeners would wake each other in turns.
    current.clock_ticked.connect(autosave.on_tick)

    def review(game: Game) -> None:
        from solitaire.features.coach.review import Reviewer

        Reviewer(game, current, known, dealer, assistance, database, worker, screen, timers)

    def open_file(path: str) -> None:
        if not appearance.take_file(path):
            sharing.open_file(path)

    def win_dialog() -> WinDialog:
        game = current.game
        figures = database.read(lambda db: statistics(db, game.rules, game.facts.id))
        streak = database.read(lambda db: daily_streak(db, date.today()))
        return WinDialog(game, balance.total, figures, streak, new_games.new_game)

    celebration = Celebration(current, options, screen, animator, timers, sounds.play, win_dialog)
    moves = MoveInput(current, options, table, coach.is_guiding_to)
    mouse, keyboard = (
        MouseInput(current, options, screen, moves),
        KeyboardInput(current, table, moves),
    )

    def in_play() -> bool:
        return not current.game.is_won

    def has_moves() -> bool:
        return current.game.can_undo

    history = partial(
        open_history,
        current,
        store,
        database,
        screen,
        review=review,
        replay=new_games.replay,
        resume=new_games.resume,
    )
    bind = commands.bind
    bind(Command.NEW_GAME, new_games.new_game)
    bind(Command.CHOOSE_GAME, partial(choose_game, options, screen, new_games.new_game))
    bind(Command.DAILY_DEAL, lambda: daily.play(date.today()))
    bind(Command.CALENDAR, daily.open_calendar)
    bind(Command.RESTART, new_games.restart)
    bind(Command.OPEN_DEAL, sharing.ask_for_deal)
    bind(Command.COPY_GAME, sharing.copy_game)
    bind(Command.PAUSE, partial(pause, screen), in_play)
    bind(
        Command.STATISTICS,
        lambda: open_statistics(current.game.rules, database, screen, balance.read),
    )
    bind(Command.HISTORY, history)
    bind(Command.OPTIONS, partial(open_options, current, options, screen, new_games.redeal))
    bind(Command.APPEARANCE, appearance.open)
    bind(Command.FULL_SCREEN, lambda: options.change(full_screen=not options.values.full_screen))
    bind(Command.EXIT, lambda: pygame.event.post(pygame.Event(pygame.QUIT)))
    bind(Command.UNDO, bring_back.undo, lambda: has_moves() or bring_back.is_possible)
    bind(Command.REDO, current.redo, lambda: current.game.can_redo)
    bind(Command.BACK_TO_CHOICE, dead_end.back_to_last_choice, lambda: has_moves() and in_play())
    bind(Command.FINISH, finish.accept, lambda: finish.is_open)
    bind(Command.HINT, hints.hint, in_play)
    bind(Command.SEND_ALL_UP, moves.send_everything_up, in_play)
    bind(Command.CAN_I_WIN, coach.can_i_win, in_play)
    bind(Command.WINNING_MOVE, coach.show_winning_move, in_play)
    bind(Command.WATCH_SOLUTION, coach.watch_solution, in_play)
    bind(Command.BACK_TO_WINNABLE, coach.back_to_winnable, lambda: has_moves() and in_play())
    bind(Command.REVIEW, lambda: review(current.game), has_moves)
    bind(Command.HELP, lambda: screen.open(HelpDialog()))
    bind(Command.ABOUT, lambda: screen.open(AboutDialog()))
    fill_menu_bar(screen.menu_bar, commands)

    def follow_language(before: Options, after: Options) -> None:
        if before.language != after.language:
            fill_menu_bar(screen.menu_bar, commands)
            notice.hide_news()
            for retell in (
                status.show,
                daily.mark,
                dead_end.retell,
                finish.retell,
                assistance.retell,
            ):
                retell()

    options.changed.connect(follow_language)

    router = Router(
        screen, commands, mouse, keyboard, animator, solution=solution, celebration=celebration
    )
    return Wired(current, worker, art_worker, router, store_news, open_file, start)
