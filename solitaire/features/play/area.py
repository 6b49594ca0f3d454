"""The parts of play that every launch needs."""

from collections.abc import Callable

from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.balance import VegasBalance
from solitaire.features.play.bring_back import BringBack
from solitaire.features.play.celebration import Celebration
from solitaire.features.play.dealer import Dealer
from solitaire.features.play.endings import DeadEnd, FinishOffer
from solitaire.features.play.game_kind import GameKind
from solitaire.features.play.narrator import Narrator
from solitaire.features.play.new_games import NewGames
from solitaire.features.play.solution import SolutionPlayer
from solitaire.features.play.status import StatusReadout
from solitaire.klondike.current_game import Hold
from solitaire.klondike.game import Game
from solitaire.ui.sound import Sounds
from solitaire.ui.table.turn_animator import TurnAnimator


class PlayArea:
    def __init__(self, parts: Parts, dealer: Dealer, kind_of: Callable[[Game], GameKind]) -> None:
        current, options, screen, timers = parts.current, parts.options, parts.screen, parts.timers
        commands, notice, database = parts.commands, screen.notice, parts.database
        current.game_replaced.connect(lambda _arrival, _left: screen.close_dialogs_about_the_game())
        current.on_new_position(notice.hide_news)
        screen.dialogs_changed.connect(
            lambda: current.hold_clock(Hold.DIALOG, bool(screen.dialogs))
        )

        self.sounds = sounds = Sounds(options, timers)
        parts.cleanup.callback(sounds.close)
        screen.table.refused.connect(lambda _why: sounds.play("refuse"))
        self.animator = TurnAnimator(current, options, screen.table, timers, sounds)
        Narrator(current, screen.announce)
        self.balance = VegasBalance(current, options, parts.store, database)
        self.status = StatusReadout(
            current, options, screen.status, self.animator, self.balance, kind_of
        )
        search = AwaitedJob(parts.worker, notice)
        self.new_games = NewGames(current, options, dealer, parts.store, search, notice)
        self.bring_back = BringBack(current, options, self.new_games, notice)
        self.dead_end = DeadEnd(current, commands, self.balance, screen, timers)
        self.finish = FinishOffer(current, commands, notice)
        self.celebration = Celebration(
            current, options, screen, self.animator, self.status, timers, sounds.play, kind_of
        )
        self.solution = SolutionPlayer(current, options, notice, timers)
        screen.dialog_opening.connect(self.solution.interrupt)

        current.clock_ticked.connect(screen.table.tick)
        parts.store_changed.connect(self.balance.read)
        database.trouble_changed.connect(lambda: self.status.show_trouble(database.trouble))
        parts.language_changed.connect(notice.hide_news)
        parts.language_changed.connect(self.status.show)
        parts.language_changed.connect(self.dead_end.translate)
        parts.language_changed.connect(self.finish.translate)


class OrdinaryGames(GameKind):
    """New games, deals that the player chose, and games that were opened partway."""

    def __init__(
        self, new_games: NewGames, show_result: Callable[[Game, OpenDialog], None]
    ) -> None:
        self._new_games, self._show_result = new_games, show_result

    def show_ending(self, game: Game, open_dialog: OpenDialog) -> None:
        self._show_result(game, open_dialog)

    def redeal(self, game: Game) -> None:
        self._new_games.redeal(game)
