"""The review: steps the table through a game while its analysis comes in."""

from solitaire.current_game import CurrentGame
from solitaire.dealing.dealer import Dealer
from solitaire.dialogs.review import ReviewPanel
from solitaire.features.coach.analysis import GameAnalysis
from solitaire.features.coach.verdicts import KnownVerdicts
from solitaire.klondike.moves import STOCK, Move
from solitaire.klondike.record import Record
from solitaire.solver.judging.values import Analysis, Cause
from solitaire.text.catalogue import _
from solitaire.text.moves import made_move_text
from solitaire.timers import Timers
from solitaire.view.screen import Screen
from solitaire.view.sprites import RED, WHITE
from solitaire.view.table import Mark, Marking

_LINE_INTERVAL = 0.8


class Reviewer:
    """One review, from opening its panel to closing it."""

    def __init__(
        self,
        analysis: GameAnalysis,
        current: CurrentGame,
        known: KnownVerdicts,
        dealer: Dealer,
        screen: Screen,
        timers: Timers,
    ) -> None:
        self._game, self._current, self._known, self._dealer = analysis.game, current, known, dealer
        self._table, self._announce, self._timers = screen.table, screen.announce, timers
        self._line_played: tuple[Move, ...] = ()
        screen.set_cascade(None)
        self._panel = panel = ReviewPanel(self._game, timers)
        analysis.progressed.connect(self._learn)
        panel.moved.connect(self._show)
        panel.stopped.connect(analysis.stop)
        panel.line_asked.connect(self._start_line)
        panel.taken_over.connect(self._take_over)
        panel.closed.connect(analysis.cancel)
        panel.closed.connect(self._on_close)
        screen.open(panel)
        self._table.show(self._game.position, animate=False)

    def _learn(self, analysis: Analysis) -> None:
        if self._game is self._current.game:
            self._known.learn_review(self._game, analysis.review)
        self._panel.show_analysis(analysis)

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
        self._panel.close()
        if game is current.game:
            self._announce(_("Continuing from move {number}.", number=made + len(line)))
            current.rewind(made)
            if line:
                current.play(*line)
        else:
            record = Record(game.deal, game.rules, game.moves[:made] + line)
            current.start(self._dealer.deal(record, difficulty=game.origin.difficulty))
            self._known.learn_review(game, self._panel.analysis.review)

    def _on_close(self) -> None:
        self._clear()
        self._table.show(self._current.position, animate=False)
