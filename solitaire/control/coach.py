"""Help that sees the hidden cards. Using any of it marks the game as assisted."""

from collections.abc import Callable

from solitaire.control.desk import Desk
from solitaire.control.work import Work
from solitaire.klondike.game import Change, Game
from solitaire.klondike.position import Position
from solitaire.klondike.speech import describe_move
from solitaire.options import Options
from solitaire.solver.findings import conclusion
from solitaire.solver.jobs import Job
from solitaire.solver.proofs import Proofs
from solitaire.solver.verdict import Review, Solution, Verdict

_SEARCH_SECONDS = 10.0
_WATCH_INTERVAL, _WATCH_DRAW_INTERVAL = 0.5, 0.28
_ANSWERS = {
    Verdict.WINNABLE: ("Yes: this game can still be won.", "check", "good"),
    Verdict.UNWINNABLE: ("No: this game is lost from here.", "close", "bad"),
    Verdict.UNKNOWN: ("Not sure: the search could not decide in time.", "question", "gold"),
}


def review_arguments(game: Game) -> dict[str, object]:
    return {"opening": game.steps[0].position, "moves": game.moves, "seconds": _SEARCH_SECONDS}


def _solve_arguments(game: Game) -> dict[str, object]:
    return {"position": game.position, "seconds": _SEARCH_SECONDS}


class Coach:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._notice = desk, desk.screen.notice
        self._proofs = Proofs()
        self._search = Work(desk)
        self._status_job: Job | None = None
        self._is_guiding = False
        desk.seat.observers.append(self._on_change)
        desk.settings.observers.append(self._on_options)

    def can_i_win(self) -> None:
        self._with_verdict(self._tell)

    def show_winning_move(self) -> None:
        self._with_line(self._point_the_way)

    def watch_solution(self) -> None:
        self._with_line(self._start_watching)

    def back_to_winnable(self) -> None:
        game = self._desk.game
        game.mark_assisted()
        arguments = review_arguments(game)
        self._search.start(
            "Looking for the last winnable position…", "review", arguments, self._rewind
        )

    @property
    def is_watching(self) -> bool:
        return self._desk.timers.is_waiting(self._play_next)

    def stop_watching(self) -> None:
        self._desk.timers.cancel(self._play_next)
        self._notice.end_work(self.stop_watching)

    def is_guiding_to(self, position: Position) -> bool:
        return self._is_guiding and self._proofs.winning_move(position) is not None

    def learn(self, game: Game, review: Review) -> None:
        """Keep what was proved in a review of a game with the deal and rules now in play."""
        steps = game.steps
        if review.last_winnable is not None:
            self._proofs.learn_win(steps[review.last_winnable].position, review.moves)
        if review.first_lost is not None:
            for step in steps[review.first_lost :]:
                self._proofs.learn_loss(step.position)

    def _with_verdict(self, then: Callable[[Verdict], None]) -> None:
        game = self._desk.game
        game.mark_assisted()
        if (verdict := self._proofs.verdict(game.position)) is not Verdict.UNKNOWN:
            then(verdict)
            return
        arguments = _solve_arguments(game)
        self._search.start(
            "Looking for a win…", "solve", arguments, lambda found: then(self._keep(found))
        )

    def _with_line(self, then: Callable[[], None]) -> None:
        def on_verdict(verdict: Verdict) -> None:
            self._is_guiding = verdict is Verdict.WINNABLE
            if self._is_guiding:
                then()
            else:
                self._tell(verdict)

        self._with_verdict(on_verdict)

    def _keep(self, solution: Solution) -> Verdict:
        """Every change cancels the searches, so a solution is always for the present position."""
        position = self._desk.game.position
        if self._proofs.verdict(position) is Verdict.UNKNOWN:
            if solution.verdict is Verdict.WINNABLE:
                self._proofs.learn_win(position, solution.moves)
            elif solution.verdict is Verdict.UNWINNABLE:
                self._proofs.learn_loss(position)
        verdict = self._proofs.verdict(position)
        self._show_status(verdict)
        return verdict

    def _tell(self, verdict: Verdict) -> None:
        self._notice.say(*_ANSWERS[verdict])

    def _point_the_way(self) -> None:
        self._desk.presenter.catch_up()
        position = self._desk.game.position
        if move := self._proofs.winning_move(position):
            self._desk.table.suggest(move)
            self._notice.say(f"Winning move: {describe_move(position, move)}.", "hint", "gold")

    def _start_watching(self) -> None:
        self._notice.show_work(
            "Playing the solution. Any key or click stops it.", self.stop_watching, busy=False
        )
        self._play_next()

    def _play_next(self) -> None:
        game = self._desk.game
        if move := self._proofs.winning_move(game.position):
            game.play(move)
        if move and not game.is_won:
            interval = _WATCH_INTERVAL if move.card else _WATCH_DRAW_INTERVAL
            self._desk.timers.after(interval * max(self._desk.options.pace, 0.5), self._play_next)
        else:
            self.stop_watching()

    def _rewind(self, review: Review) -> None:
        game = self._desk.game
        self.learn(game, review)
        if review.last_winnable in (None, game.cursor):
            self._notice.say(conclusion(review, game.moves, game.is_won))
            return
        assert review.last_winnable is not None
        game.rewind(review.last_winnable)
        place = f"move {game.cursor}" if game.cursor else "the deal"
        known = "last winnable position" if review.proved else "last position known to be winnable"
        self._notice.say(f"Back at {place}, the {known}.", "check", "good")

    def _on_change(self, change: Change) -> None:
        if change is Change.NOTED:
            return
        self._search.stop()
        game = self._desk.game
        if change in (Change.DEALT, Change.RESUMED):
            self._proofs, self._is_guiding = Proofs(), False
        elif change is Change.PLAYED:
            before = game.steps[game.cursor - len(game.last_turn)].position
            if self._proofs.verdict(before) is Verdict.UNWINNABLE:
                self._proofs.learn_loss(game.position)
        if change is not Change.PLAYED:
            self.stop_watching()
        self._refresh_status()

    def _on_options(self, before: Options) -> None:
        if (
            before.show_verdict != self._desk.options.show_verdict
            or before.status_bar != self._desk.options.status_bar
        ):
            self._refresh_status()

    @property
    def _shows_status(self) -> bool:
        return self._desk.options.show_verdict and self._desk.options.status_bar

    def _refresh_status(self) -> None:
        desk = self._desk
        desk.jobs.cancel(self._status_job)
        verdict = self._proofs.verdict(desk.game.position)
        self._show_status(None if verdict is Verdict.UNKNOWN else verdict)
        if not self._shows_status:
            return
        desk.game.mark_assisted()
        if verdict is Verdict.UNKNOWN:
            arguments = _solve_arguments(desk.game)
            self._status_job = desk.jobs.submit(
                Job("solve", arguments, self._on_status, priority=-1)
            )

    def _on_status(self, solution: Solution | None) -> None:
        self._keep(solution or Solution(Verdict.UNKNOWN, (), 0))

    def _show_status(self, verdict: Verdict | None) -> None:
        self._desk.screen.status.show_verdict(verdict, self._shows_status)
