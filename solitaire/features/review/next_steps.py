"""Where a review leads: to a new game, another try at the deal, or play from one of its moves."""

from collections.abc import Callable
from functools import partial

from solitaire.features.coach.verdicts import KnownVerdicts
from solitaire.features.play.new_games import NewGames
from solitaire.features.review.panel import ReviewPanel
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.standing import Result, standing
from solitaire.klondike.terms import ORDINARY
from solitaire.ui.commands import Command
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.words.catalogue import _


class NextSteps:
    def __init__(self, current: CurrentGame, new_games: NewGames, known: KnownVerdicts) -> None:
        self._current, self._new_games, self._known = current, new_games, known

    @property
    def way_out(self) -> Command:
        return Command.BACK_TO_GAME if self._new_games.has_game_waiting else Command.NEW_GAME

    def go_on(self, game: Game, panel: ReviewPanel) -> None:
        if self._new_games.has_game_waiting:
            panel.closing(self._new_games.go_back)()
        else:
            self._start(game, ORDINARY, panel, self._new_games.new_game)

    def try_again(self, game: Game, panel: ReviewPanel) -> None:
        self._start(game, game.origin.slot, panel, partial(self._new_games.try_again, game))

    def try_from(self, game: Game, made: int, more: tuple[Move, ...], panel: ReviewPanel) -> None:
        """It plays a copy, so that the reviewed game stays as it was played."""

        def start_a_copy() -> None:
            self._new_games.try_again(game, moves)
            self._known.learn_review(game, panel.analysis.review)

        moves = game.moves[:made] + more
        if game is self._current.game and moves == game.moves:
            panel.close()
        else:
            self._start(game, game.origin.slot, panel, start_a_copy)

    def _start(self, game: Game, slot: str, panel: ReviewPanel, start: Callable[[], None]) -> None:
        """It asks first if that would lose a game other than the one under review."""
        other = self._current.in_slots.get(slot)
        if other and other.id != game.id and standing(other).counts_as is Result.PLAYING:
            text = _("You have another game in progress. If you leave it, it counts as a loss.")
            choice = _("Leave the game"), panel.closing(start)
            panel.show_modal(Message(_("Leave your game?"), text, choice))
        else:
            panel.closing(start)()
