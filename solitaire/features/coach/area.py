"""The coach's commands. Each first asks what the help would cost."""

from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.coach.answers import Coach
from solitaire.features.coach.assistance import Assistance
from solitaire.features.coach.stakes import Gate
from solitaire.features.coach.verdicts import KnownVerdicts, VerdictInStatusBar
from solitaire.features.parts import Parts
from solitaire.features.play.area import PlayArea
from solitaire.ui.commands import Command


class CoachArea:
    def __init__(self, parts: Parts, play: PlayArea) -> None:
        current, options, screen, worker = parts.current, parts.options, parts.screen, parts.worker
        self._current = current
        self.gate = Gate(current, parts.database, lambda: play.bring_back.just_left)
        self.assistance = Assistance(current, options, parts.database, self.gate, screen.open)
        self.known = KnownVerdicts(current)
        search = AwaitedJob(worker, screen.notice)
        self.coach = Coach(current, self.known, search, play.solution, screen.table, screen.notice)
        self.verdict_in_bar = VerdictInStatusBar(
            current, options, self.known, worker, self.assistance, play.status.show_verdict
        )
        # An answer is only ever for a player who is looking at the table.
        screen.dialog_opening.connect(self.assistance.forget_request)
        screen.dialog_opening.connect(search.cancel)

    def run(self, command: Command) -> None:
        answers = {
            Command.CAN_I_WIN: self.coach.can_i_win,
            Command.WINNING_MOVE: self.coach.show_winning_move,
            Command.WATCH_SOLUTION: self.coach.watch_solution,
            Command.BACK_TO_WINNABLE: self.coach.back_to_winnable,
        }
        self.assistance.ask(command, self._current.game, answers[command])
