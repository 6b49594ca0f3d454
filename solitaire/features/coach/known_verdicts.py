"""What has been proved of the game on the table, so that nothing is searched twice."""

from functools import partial

from solitaire.current_game import Change, CurrentGame
from solitaire.features.awaited_job import SEARCH_SECONDS
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.signals import Signal
from solitaire.solver.proofs import Proofs
from solitaire.solver.verdict import Review, Solution, Verdict
from solitaire.worker.jobs import Job


def solving(position: Position) -> Job[Solution]:
    from solitaire.solver.solve import solve  # no launch needs the search

    return partial(solve, position, seconds=SEARCH_SECONDS)


class KnownVerdicts:
    def __init__(self, current: CurrentGame) -> None:
        self.learned = Signal[[Verdict]]()
        self._current, self._proofs = current, Proofs()
        current.game_replaced.connect(lambda _arrival, _left: self._forget())
        current.position_changed.connect(self._on_position)

    @property
    def verdict(self) -> Verdict:
        return self._proofs.verdict(self._current.position)

    def winning_move(self, position: Position) -> Move | None:
        return self._proofs.winning_move(position)

    def learn(self, solution: Solution) -> Verdict:
        """It must be for the position on the table: whoever searches cancels at each change."""
        if self.verdict is Verdict.UNKNOWN:
            if solution.verdict is Verdict.WINNABLE:
                self._proofs.learn_win(self._current.position, solution.moves)
            elif solution.verdict is Verdict.UNWINNABLE:
                self._proofs.learn_loss(self._current.position)
        self.learned.emit(self.verdict)
        return self.verdict

    def learn_review(self, game: Game, review: Review) -> None:
        """Keep what was proved of a game with the deal and rules now in play."""
        if review.last_winnable is not None:
            self._proofs.learn_win(game.snapshots[review.last_winnable].position, review.moves)
        if review.first_lost is not None:
            for snapshot in game.snapshots[review.first_lost :]:
                self._proofs.learn_loss(snapshot.position)

    def _forget(self) -> None:
        self._proofs = Proofs()

    def _on_position(self, change: Change) -> None:
        game = self._current.game
        if change is Change.PLAYED:
            before = game.snapshots[game.cursor - len(game.last_turn)].position
            if self._proofs.verdict(before) is Verdict.UNWINNABLE:
                self._proofs.learn_loss(game.position)
