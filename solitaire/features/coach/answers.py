"""Help that sees the hidden cards. Using any of it marks the game as assisted."""

from collections.abc import Callable
from functools import partial

from solitaire.features.awaited_job import AwaitedJob
from solitaire.features.coach.verdicts import KnownVerdicts, solving, solving_briefly
from solitaire.features.play.solution import SolutionPlayer
from solitaire.features.progress.causes import conclusion
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.position import Position
from solitaire.solver.review import review
from solitaire.solver.verdict import Review, Solution, Verdict
from solitaire.ui.table.table import Table
from solitaire.ui.widgets.notice import Notice
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.moves import Clause, move_text
from solitaire.worker.jobs import SEARCH_SECONDS, Job


class Coach:
    def __init__(
        self,
        current: CurrentGame,
        known: KnownVerdicts,
        search: AwaitedJob,
        solution: SolutionPlayer,
        table: Table,
        notice: Notice,
    ) -> None:
        self._current, self._known, self._search = current, known, search
        self._solution, self._table, self._notice = solution, table, notice
        self._is_guiding = False
        # An answer is only ever for the position on the table.
        current.on_new_position(search.cancel)
        current.game_replaced.connect(lambda _arrival, _left: self._stop_guiding())

    def can_i_win(self) -> None:
        if (verdict := self._known.verdict) is Verdict.UNKNOWN:
            self._look(solving, lambda found: self._tell(self._known.learn(found)))
        else:
            self._tell(verdict)

    def show_winning_move(self) -> None:
        self._with_line(self._point_the_way)

    def watch_solution(self) -> None:
        self._with_line(partial(self._solution.start, self._known.winning_move))

    def back_to_winnable(self) -> None:
        game = self._current.game
        job = partial(review, game.record.opening, game.moves, seconds=SEARCH_SECONDS)
        self._search.start(_("Looking for the last point where you could win…"), job, self._rewind)

    def is_guiding_to(self, position: Position) -> bool:
        return self._is_guiding and self._known.winning_move(position) is not None

    def _stop_guiding(self) -> None:
        self._is_guiding = False

    def _look(
        self, job_for: Callable[[Position], Job[Solution]], then: Callable[[Solution], None]
    ) -> None:
        self._search.start(_("Looking for a way to win…"), job_for(self._current.position), then)

    def _with_line(self, then: Callable[[], None]) -> None:
        def on_verdict(verdict: Verdict) -> None:
            self._is_guiding = verdict is Verdict.WINNABLE
            if self._is_guiding:
                then()
            else:
                self._tell(verdict)

        if self._known.is_line_short or self._known.verdict is Verdict.UNWINNABLE:
            on_verdict(self._known.verdict)
        else:
            self._look(solving_briefly, lambda found: on_verdict(self._known.learn_short(found)))

    def _tell(self, verdict: Verdict) -> None:
        match verdict:
            case Verdict.WINNABLE:
                self._notice.say(_("Yes, you can still win this game."), "check", "good")
            case Verdict.UNWINNABLE:
                self._notice.say(_("No, you cannot win from here."), "close", "bad")
            case Verdict.UNKNOWN:
                self._notice.say(
                    _("The coach ran out of time before it found the answer."), "question", "gold"
                )

    def _point_the_way(self) -> None:
        position = self._current.position
        if move := self._known.winning_move(position):
            self._table.suggest(move)
            self._notice.say(
                _("Winning move: {move}", move=Clause(move_text(position, move))), "hint", "gold"
            )

    def _rewind(self, review: Review) -> None:
        game, made = self._current.game, review.last_winnable
        self._known.learn_review(game, review)
        if made is None or made == game.cursor:
            self._notice.say(conclusion(review, game.record))
            return
        self._current.rewind(made)
        if not made:
            text = _("Back at the start. You can win from here.")
        elif review.proved:
            text = _("Back at move {number}, the last point where you can still win.", number=made)
        else:
            text = _(
                "Back at move {number}, the last point where the coach is sure you can win.",
                number=made,
            )
        self._notice.say(text, "check", "good")
