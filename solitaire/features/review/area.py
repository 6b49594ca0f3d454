"""Opens the review of a game, once the player has agreed to what it costs."""

from collections.abc import Callable

from solitaire.features.coach.area import CoachArea
from solitaire.features.parts import Parts
from solitaire.features.play.new_games import NewGames
from solitaire.features.review.analysis import GameAnalysis
from solitaire.features.review.haul_search import HaulSearch
from solitaire.features.review.next_steps import NextSteps
from solitaire.features.review.reviewer import Reviewer
from solitaire.klondike.game import Game
from solitaire.solver.judging.habits import Habit
from solitaire.ui.commands import Command


def review(
    parts: Parts,
    new_games: NewGames,
    coach: CoachArea,
    practice: Callable[[Habit], None],
    game: Game,
) -> None:
    def show() -> None:
        analysis = GameAnalysis(game, parts.worker, parts.database)
        steps = NextSteps(parts.current, new_games, coach.known)
        screen, timers = parts.screen, parts.timers
        reviewer = Reviewer(analysis, parts.current, coach.known, steps, practice, screen, timers)
        HaulSearch(analysis, reviewer.panel, parts.worker)

    coach.assistance.ask(Command.REVIEW, game, show)
