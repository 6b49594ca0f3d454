"""Opens the Progress page."""

from collections.abc import Callable
from functools import partial

from solitaire.features.parts import Parts
from solitaire.features.play.new_games import NewGames
from solitaire.features.progress.page import PastGameActions, ProgressPage, Tab
from solitaire.klondike.game import Game


class ProgressArea:
    def __init__(self, parts: Parts, new_games: NewGames, review: Callable[[Game], None]) -> None:
        self._parts = parts
        self._actions = PastGameActions(
            review=partial(new_games.with_game, review),
            replay=partial(new_games.with_game, new_games.try_again),
            resume=new_games.continue_game,
        )

    def open(self, tab: Tab = Tab.OVERVIEW) -> None:
        self._parts.screen.open(ProgressPage(self._parts, self._actions, tab))

    def open_history(self) -> None:
        self.open(Tab.HISTORY)
