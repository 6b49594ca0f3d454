"""The review: steps the table through a game while the worker finds why it was lost."""

from functools import partial

from solitaire.commands import Command
from solitaire.current_game import CurrentGame
from solitaire.dealing.dealer import Dealer
from solitaire.dialogs.review import ReviewPanel
from solitaire.features.awaited_job import SEARCH_SECONDS
from solitaire.features.coach.assistance import Assistance
from solitaire.features.coach.known_verdicts import KnownVerdicts
from solitaire.klondike.game import Game
from solitaire.klondike.moves import STOCK, Move
from solitaire.klondike.record import Record
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.findings import cut_short
from solitaire.solver.judging.values import Analysis, Cause, Stage
from solitaire.storage import games
from solitaire.storage.database import Database
from solitaire.text.catalogue import _
from solitaire.text.moves import made_move_text
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from solitaire.view.sprites import RED, WHITE
from solitaire.view.table import Mark, Marking
from solitaire.worker.jobs import Worker

_LINE_INTERVAL = 0.8


class Reviewer:
    """One review, from opening its panel to closing it."""

    def __init__(
        self,
        game: Game,
        current: CurrentGame,
        known: KnownVerdicts,
        dealer: Dealer,
        assistance: Assistance,
        database: Database,
        worker: Worker,
        screen: Screen,
        timers: Timers,
    ) -> None:
        self._game, self._current, self._known, self._dealer = game, current, known, dealer
        self._table, self._assistance, self._database = screen.table, assistance, database
        self._announce, self._timers = screen.announce, timers
        self._line_played: tuple[Move, ...] = ()
        screen.set_cascade(None)
        self._panel = panel = ReviewPanel(game, timers)
        panel.moved.connect(self._show)
        panel.stopped.connect(self._stop)
        panel.line_asked.connect(self._start_line)
        panel.taken_over.connect(self._take_over)
        panel.closed.connect(self._on_close)
        screen.open(panel)
        assistance.note_review(game.deal)
        self._table.show(game.position, animate=False)
        job = partial(analyse, game.record.opening, game.moves, seconds=SEARCH_SECONDS)
        self._search = worker.submit(job, self._learn, self._stop, on_progress=self._learn)

    def _learn(self, analysis: Analysis) -> None:
        if self._game is self._current.game:
            self._known.learn_review(self._game, analysis.review)
        if analysis.stage is not Stage.CANCELLED:
            self._keep(analysis.cause)
        self._panel.show_analysis(analysis)

    def _keep(self, cause: Cause | None) -> None:
        """A review that ran out of time does not unsay an earlier one."""
        game, facts = self._game, self._game.facts
        if cause is None or cause == facts.cause or (facts.cause and cause is Cause.UNSURE):
            return
        if game is self._current.game:
            self._current.note(cause=cause.value)
        else:
            facts.cause = cause.value
            write = partial(games.note_cause, game_id=facts.id, cause=cause.value)
            self._database.write(("cause", facts.id), write)

    def _stop(self) -> None:
        self._search.cancel()
        self._learn(cut_short(self._panel.analysis))

    def _show(self) -> None:
        made, finding, table = self._panel.timeline.moves_made, self._panel.finding, self._table
        position = self._game.snapshots[made].position
        self._clear()
        table.show(position)
        table.suggest(next(iter(self._panel.line), None))
        if finding:
            card = self._game.snapshots[made + 1].move.card
            place, run = position.lift(card) if card else (STOCK, (card,))
            colour = RED if finding.cause is Cause.MISTAKE else WHITE
            table.marks[Marking.JUDGED_MOVE] = Mark(table.piles[place], -len(run), colour)

    def _start_line(self) -> None:
        self._clear()
        self._table.show(self._game.snapshots[self._panel.timeline.moves_made].position)
        self._timers.after(_LINE_INTERVAL / 2, self._play_line)

    def _play_line(self) -> None:
        line, before = self._panel.line, self._table.position
        move = line[len(self._line_played)]
        self._line_played += (move,)
        self._table.show(after := before.play(move))
        self._panel.show_line_at(len(self._line_played), after)
        self._announce(made_move_text(before, move, after))
        if self._line_played != line:
            self._timers.after(_LINE_INTERVAL, self._play_line)

    def _clear(self) -> None:
        self._timers.cancel(self._play_line)
        self._line_played = ()
        self._table.marks.pop(Marking.JUDGED_MOVE, None)

    def _take_over(self) -> None:
        """From what the table shows, which may be some way into the better line."""
        self._timers.cancel(self._play_line)
        game, current = self._game, self._current
        made, line = self._panel.timeline.moves_made, self._line_played

        def rewind() -> None:
            self._panel.close()
            self._announce(_("Playing on from move {number}.", number=made + len(line)))
            current.rewind(made)
            if line:
                current.play(*line)

        if game is current.game:
            self._assistance.ask(Command.REVIEW, rewind)
        else:
            self._panel.close()
            record = Record(game.deal, game.rules, game.moves[:made] + line)
            current.start(self._dealer.of_record(record, difficulty=game.facts.difficulty))
            self._assistance.give()
            self._known.learn_review(game, self._panel.analysis.review)

    def _on_close(self) -> None:
        self._search.cancel()
        self._clear()
        self._table.show(self._current.position, animate=False)
        self._assistance.warn_of_playing_on()
