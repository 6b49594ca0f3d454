"""The review: steps the table through a game, and plays what bears its words out."""

from solitaire.common.timers import Timers
from solitaire.features.coach.verdicts import KnownVerdicts
from solitaire.features.review.analysis import GameAnalysis
from solitaire.features.review.next_steps import NextSteps
from solitaire.features.review.panel import ReviewPanel
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.moves import STOCK, Move
from solitaire.klondike.position import Position
from solitaire.solver.judging.values import Analysis
from solitaire.ui.screen import Screen
from solitaire.ui.table.sprites import BLUE, GOLD, RED
from solitaire.ui.table.table import Mark, Marking
from solitaire.ui.words.moves import made_move_text

BLAMELESS = (186, 140, 255)  # the glow of a move that was played, and was no mistake
_INTERVAL, _QUICK_INTERVAL, _LAST_LOOK = 0.9, 0.35, 2.5
_MARKINGS = (Marking.MOVE_IN_QUESTION, Marking.NEEDED_CARD, Marking.UNLUCKY_CARD)


class Reviewer:
    """One review, from opening its panel to closing it."""

    def __init__(
        self,
        analysis: GameAnalysis,
        current: CurrentGame,
        known: KnownVerdicts,
        steps: NextSteps,
        screen: Screen,
        timers: Timers,
    ) -> None:
        self._game, self._current, self._known, self._steps = analysis.game, current, known, steps
        self._table, self._announce, self._timers = screen.table, screen.announce, timers
        self._played: tuple[Move, ...] = ()  # of the page's evidence
        screen.set_cascade(None)
        self._panel = panel = ReviewPanel(self._game, steps.way_out, timers)
        analysis.progressed.connect(self._learn)
        panel.page_changed.connect(self._show_page)
        panel.show_asked.connect(self._play_or_stop)
        panel.stopped.connect(analysis.stop)
        panel.longer_asked.connect(analysis.look_longer)
        panel.taken_over.connect(self._take_over)
        panel.tried_again.connect(lambda: steps.try_again(self._game, panel))
        panel.went_on.connect(lambda: steps.go_on(self._game, panel))
        panel.closed.connect(analysis.cancel)
        panel.closed.connect(self._on_close)
        screen.open(panel)
        self._table.show(self._game.position, animate=False)

    @property
    def _position(self) -> Position:
        return self._game.snapshots[self._panel.timeline.moves_made].position

    def _learn(self, analysis: Analysis) -> None:
        if self._game is self._current.game:
            self._known.learn_review(self._game, analysis.review)
        self._panel.show_analysis(analysis)

    def _show_page(self) -> None:
        page, table, position = self._panel.page, self._table, self._position
        self._clear()
        self._show(position)
        table.suggest(first := next(iter(page.evidence.line), None))
        if first and first.card == page.evidence.needy:  # it has the suggestion's glow
            table.marks.pop(Marking.NEEDED_CARD, None)
        if page.played:
            card = self._game.snapshots[self._panel.timeline.moves_made + 1].move.card
            place, run = position.lift(card) if card else (STOCK, (card,))
            colour = RED if page.judgement and page.judgement.mistake else BLAMELESS
            table.marks[Marking.MOVE_IN_QUESTION] = Mark(table.piles[place], -len(run), colour)
        self._panel.show_progress(0, is_playing=False)

    def _show(self, position: Position) -> None:
        evidence = self._panel.page.evidence
        self._table.show(position, turned_up=evidence.hidden)
        self._table.mark_card(Marking.NEEDED_CARD, evidence.needy, GOLD)
        self._table.mark_card(Marking.UNLUCKY_CARD, evidence.hidden, BLUE)

    def _play_or_stop(self) -> None:
        if not self._timers.is_waiting(self._play_next):
            self._table.marks.pop(Marking.MOVE_IN_QUESTION, None)
            if self._timers.is_waiting(self._show_page):
                self._show_page()
            else:
                self._play_next()
        elif self._panel.page.evidence.win:
            self._timers.cancel(self._play_next)
            self._panel.show_progress(len(self._played), is_playing=False)
        else:
            self._show_page()

    def _play_next(self) -> None:
        """It stops where the point is made. With no more to show, the table goes back."""
        evidence, before = self._panel.page.evidence, self._table.position
        moves = evidence.win or evidence.line
        move = moves[len(self._played)]
        self._played += (move,)
        self._show(after := before.play(move))
        is_the_rest = len(self._played) > len(evidence.line)
        if not is_the_rest:  # the rest comes far faster than it could be spoken
            self._announce(made_move_text(before, move, after))
        is_playing = self._played != evidence.line or self._played == moves
        if self._played == moves:
            self._timers.after(_LAST_LOOK, self._show_page)
        elif is_playing:
            is_quick = is_the_rest or not move.card
            self._timers.after(_QUICK_INTERVAL if is_quick else _INTERVAL, self._play_next)
        self._panel.show_progress(len(self._played), is_playing=is_playing)

    def _clear(self) -> None:
        self._timers.cancel(self._play_next)
        self._timers.cancel(self._show_page)
        self._played = ()
        for marking in _MARKINGS:
            self._table.marks.pop(marking, None)

    def _take_over(self) -> None:
        """From what the table shows, which may be some way into the win."""
        panel, played = self._panel, self._played
        if self._timers.is_waiting(self._play_next):
            self._play_or_stop()
        self._steps.try_from(self._game, panel.timeline.moves_made, played, panel)

    def _on_close(self) -> None:
        self._clear()
        self._table.show(self._current.position, animate=False)
