"""The review: steps the table through a game, and plays what bears its words out."""

from collections.abc import Callable, Iterator

from solitaire.common.timers import Timers
from solitaire.features.coach.verdicts import KnownVerdicts
from solitaire.features.play.playback import Playback
from solitaire.features.review.analysis import GameAnalysis
from solitaire.features.review.next_steps import NextSteps
from solitaire.features.review.panel import ReviewPanel
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.moves import STOCK, Move
from solitaire.klondike.position import Position
from solitaire.solver.judging.habits import Habit
from solitaire.solver.judging.values import Analysis
from solitaire.ui.screen import Screen
from solitaire.ui.table.table import Mark, Marking
from solitaire.ui.words.moves import made_move_text

_INTERVAL, _QUICK_INTERVAL, _LAST_LOOK = 0.9, 0.35, 2.5


class Reviewer:
    """One review, from opening its panel to closing it."""

    def __init__(
        self,
        analysis: GameAnalysis,
        current: CurrentGame,
        known: KnownVerdicts,
        steps: NextSteps,
        practice: Callable[[Habit], None],
        screen: Screen,
        timers: Timers,
    ) -> None:
        self._game, self._current, self._known, self._steps = analysis.game, current, known, steps
        self._table, self._announce, self._timers = screen.table, screen.announce, timers
        self._practice = practice
        self._played: tuple[Move, ...] = ()  # of the page's evidence
        self._playback = Playback(timers)
        screen.set_win_show(None)
        self.panel = panel = ReviewPanel(self._game, steps.way_out, timers)
        analysis.progressed.connect(self._learn)
        panel.page_changed.connect(self._show_page)
        panel.show_asked.connect(self._play_or_stop)
        panel.stopped.connect(analysis.stop)
        panel.longer_asked.connect(analysis.look_longer)
        panel.practice_asked.connect(self._open_chapter)
        panel.taken_over.connect(self._take_over)
        panel.tried_again.connect(lambda: steps.try_again(self._game, panel))
        panel.went_on.connect(lambda: steps.go_on(self._game, panel))
        panel.closed.connect(analysis.cancel)
        panel.closed.connect(self._on_close)
        screen.open(panel)
        self._table.show(self._game.position, animate=False)

    @property
    def _position(self) -> Position:
        return self._game.snapshots[self.panel.timeline.moves_made].position

    def _learn(self, analysis: Analysis) -> None:
        if self._game is self._current.game:
            self._known.learn_review(self._game, analysis.review)
        self.panel.show_analysis(analysis)

    def _show_page(self) -> None:
        page, table, position = self.panel.page, self._table, self._position
        self._clear()
        self._show(position)
        first = None if page.evidence.start else next(iter(page.evidence.line), None)
        table.suggest(first)
        if first:  # Its card has the suggestion's glow.
            table.rings = {card: ring for card, ring in table.rings.items() if card != first.card}
        if page.played:
            card = self._game.snapshots[self.panel.timeline.moves_made + 1].move.card
            place, run = position.lift(card) if card else (STOCK, (card,))
            colour = self.panel.played_colour
            table.marks[Marking.MOVE_IN_QUESTION] = Mark(table.piles[place], -len(run), colour)
        self.panel.show_progress(0, is_playing=False)

    def _show(self, position: Position) -> None:
        evidence = self.panel.page.evidence
        self._table.show(position, turned_up=evidence.hidden)
        self._table.rings = self.panel.rings
        self.panel.show_deck(position)

    def _play_or_stop(self) -> None:
        if not self._playback.is_on:
            self._table.marks.pop(Marking.MOVE_IN_QUESTION, None)
            if self._timers.is_waiting(self._show_page):
                self._show_page()
            else:
                self._playback.start(self._play_evidence())
        elif self.panel.page.evidence.win:
            self._playback.stop()
            self.panel.show_progress(len(self._played), is_playing=False)
        else:
            self._show_page()

    def _play_evidence(self) -> Iterator[float]:
        """It stops where the point is made. After the very last move, the table goes back."""
        evidence = self.panel.page.evidence
        moves = evidence.win or evidence.line
        if evidence.start:
            self._show(evidence.start)
            yield _INTERVAL
        for move in moves[len(self._played) :]:
            before = self._table.position
            self._played += (move,)
            self._show(after := before.play(move))
            is_the_rest = evidence.start or len(self._played) > len(evidence.line)
            if not is_the_rest:  # The rest of the win comes far faster than it could be spoken.
                self._announce(made_move_text(before, move, after))
            is_last = self._played == moves
            has_made_the_point = self._played == evidence.line and not is_last
            self.panel.show_progress(len(self._played), is_playing=not has_made_the_point)
            if is_last:
                self._timers.after(_LAST_LOOK, self._show_page)
            if is_last or has_made_the_point:
                return
            yield _QUICK_INTERVAL if is_the_rest or not move.card else _INTERVAL

    def _clear(self) -> None:
        self._playback.stop()
        self._timers.cancel(self._show_page)
        self._played = ()
        self._table.marks.pop(Marking.MOVE_IN_QUESTION, None)
        self._table.rings = {}

    def _open_chapter(self) -> None:
        if habit := self.panel.page.habit:
            self.panel.close()
            self._practice(habit)

    def _take_over(self) -> None:
        """From what the table shows, which may be some way into the win."""
        panel, played = self.panel, self._played
        if self._playback.is_on:
            self._play_or_stop()
        self._steps.try_from(self._game, panel.timeline.moves_made, played, panel)

    def _on_close(self) -> None:
        self._clear()
        self._table.show(self._current.position, animate=False)
