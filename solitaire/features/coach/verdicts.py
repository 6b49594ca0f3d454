"""What has been proved of the game on the table, so that nothing is searched twice."""

from collections.abc import Callable
from functools import partial

from solitaire.common.signals import Signal
from solitaire.features.coach.assistance import Assistance
from solitaire.features.coach.stakes import Stakes
from solitaire.klondike.current_game import Change, CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.play_log import EventKind
from solitaire.klondike.position import Position
from solitaire.klondike.standing import standing
from solitaire.klondike.terms import ORDINARY
from solitaire.options import CurrentOptions
from solitaire.solver.proofs import Proofs
from solitaire.solver.short_win import short_win
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Review, Solution, Verdict
from solitaire.worker.jobs import SEARCH_SECONDS, Handle, Job, Priority, Worker

_SHORTENING_STATES = 15_000  # under half a second in plain Python


def solving(position: Position) -> Job[Solution]:
    return partial(solve, position, seconds=SEARCH_SECONDS)


def solving_briefly(position: Position) -> Job[Solution]:
    return partial(short_win, position, seconds=SEARCH_SECONDS, shortening=_SHORTENING_STATES)


class KnownVerdicts:
    def __init__(self, current: CurrentGame) -> None:
        self.learned = Signal[[Verdict]]()
        self._current, self._proofs = current, Proofs()
        self._short = Proofs()  # the wins that are worth showing
        current.game_replaced.connect(lambda _arrival, _left: self._forget())
        current.position_changed.connect(self._on_position)

    @property
    def verdict(self) -> Verdict:
        if self.is_line_short:
            return Verdict.WINNABLE
        return self._proofs.verdict(self._current.position)

    def winning_move(self, position: Position) -> Move | None:
        return self._short.winning_move(position) or self._proofs.winning_move(position)

    def learn(self, solution: Solution) -> Verdict:
        """Keep a solution of the position on the table. A search must be cancelled at each move."""
        if self.verdict is Verdict.UNKNOWN:
            if solution.verdict is Verdict.WINNABLE:
                self._proofs.learn_win(self._current.position, solution.moves)
            elif solution.verdict is Verdict.UNWINNABLE:
                self._proofs.learn_loss(self._current.position)
        self.learned.emit(self.verdict)
        return self.verdict

    @property
    def is_line_short(self) -> bool:
        """Whether the win that is known from the position on the table is a short one."""
        return self._short.winning_move(self._current.position) is not None

    def learn_short(self, solution: Solution) -> Verdict:
        """As `learn`, for a short win. That takes the place of any longer one."""
        if solution.verdict is Verdict.WINNABLE:
            self._short.learn_win(self._current.position, solution.moves)
        return self.learn(solution)

    def learn_review(self, game: Game, review: Review) -> None:
        """Keep what was proved of a game with the deal and rules now in play."""
        if review.last_winnable is not None:
            self._proofs.learn_win(game.snapshots[review.last_winnable].position, review.moves)
        if review.first_lost is not None:
            for snapshot in game.snapshots[review.first_lost :]:
                self._proofs.learn_loss(snapshot.position)

    def _forget(self) -> None:
        self._proofs, self._short = Proofs(), Proofs()

    def _on_position(self, change: Change) -> None:
        game = self._current.game
        if change is Change.PLAYED:
            before = game.snapshots[game.cursor - len(game.last_turn)].position
            if self._proofs.verdict(before) is Verdict.UNWINNABLE:
                self._proofs.learn_loss(game.position)


class VerdictInStatusBar:
    """The option to have "can I still win?" always answered."""

    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        known: KnownVerdicts,
        worker: Worker,
        assistance: Assistance,
        show: Callable[[Verdict | None, bool], None],
    ) -> None:
        self._current, self._options, self._known, self._worker = current, options, known, worker
        self._assistance, self._show_in_bar = assistance, show
        self._search: Handle | None = None
        known.learned.connect(self._show)

    @property
    def _is_shown(self) -> bool:
        return self._options.values.shows_verdict and standing(self._current.game).is_helped

    def _help_unless_prize(self, game: Game, stakes: Stakes | None) -> None:
        """The option never costs a crown or points."""
        is_wanted = game is self._current.game and self._options.values.shows_verdict
        if is_wanted and not (stakes and stakes.has_prize):
            self._assistance.give(game, EventKind.COACH)
            self.refresh()

    def refresh(self) -> None:
        if self._search:
            self._search.cancel()
        is_known = self._known.verdict is not Verdict.UNKNOWN
        self._show(self._known.verdict if is_known else None)
        if not self._is_shown:
            game = self._current.game
            if self._options.values.shows_verdict and game.origin.slot == ORDINARY:
                self._assistance.gate.check(game, partial(self._help_unless_prize, game))
            return
        self._assistance.give(self._current.game, EventKind.COACH)
        if not is_known:
            self._search = self._worker.submit(
                solving(self._current.position),
                self._known.learn,
                lambda: self._show(Verdict.UNKNOWN),
                priority=Priority.UNASKED,
            )

    def _show(self, verdict: Verdict | None) -> None:
        self._show_in_bar(verdict, self._is_shown)
