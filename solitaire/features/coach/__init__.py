"""Help that sees the hidden cards."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.commands import Command
from solitaire.features import Parts
from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.coach.assistance import Assistance
from solitaire.features.coach.coach import Coach
from solitaire.features.coach.solution import SolutionPlayer
from solitaire.features.coach.stakes import Gate
from solitaire.features.coach.verdicts import KnownVerdicts, VerdictInStatusBar
from solitaire.features.play import Play
from solitaire.klondike.game import Game
from solitaire.klondike.position import Position


class Coaching(NamedTuple):
    """What the other areas and the input use."""

    review: Callable[[Game], None]
    is_guiding_to: Callable[[Position], bool]
    solution: SolutionPlayer
    gate: Gate


def wire(parts: Parts, playing: Play) -> Coaching:
    current, options, screen, worker = parts.current, parts.options, parts.screen, parts.worker
    new_games, gate = playing.new_games, Gate(current, parts.database, playing.just_left)
    assistance = Assistance(current, options, parts.database, gate, screen.open)
    known = KnownVerdicts(current)
    solution = SolutionPlayer(current, options, screen.notice, parts.timers)
    search = AwaitedJob(worker, screen.notice)
    coach = Coach(current, known, search, solution, screen.table, screen.notice)
    VerdictInStatusBar(current, options, known, worker, assistance, playing.status.show_verdict)
    # An answer is only ever for a player who is looking at the table.
    screen.dialog_opening.connect(assistance.forget_request)
    screen.dialog_opening.connect(search.cancel)
    screen.dialog_opening.connect(solution.interrupt)

    def review(game: Game) -> None:
        def show() -> None:
            from solitaire.features.coach.analysis import GameAnalysis
            from solitaire.features.coach.next_steps import NextSteps
            from solitaire.features.coach.review import Reviewer

            analysis = GameAnalysis(game, worker, parts.database)
            steps = NextSteps(current, new_games, known)
            Reviewer(analysis, current, known, steps, screen, parts.timers)

        assistance.ask(Command.REVIEW, game, show)

    def bind(command: Command, action: Callable[[], None], *, needs_moves: bool = False) -> None:
        parts.commands.bind(
            command,
            lambda: assistance.ask(command, current.game, action),
            lambda: not current.game.is_won and (current.game.can_undo or not needs_moves),
        )

    bind(Command.CAN_I_WIN, coach.can_i_win)
    bind(Command.WINNING_MOVE, coach.show_winning_move)
    bind(Command.WATCH_SOLUTION, coach.watch_solution)
    bind(Command.BACK_TO_WINNABLE, coach.back_to_winnable, needs_moves=True)
    parts.commands.bind(Command.REVIEW, lambda: review(current.game), lambda: current.game.can_undo)
    return Coaching(review, coach.is_guiding_to, solution, gate)
