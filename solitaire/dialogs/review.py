"""The review's panel, which lies under the table like an analysis board's."""

from functools import partial

from pygame import Event, Rect, Surface

from solitaire.commands import Command
from solitaire.dialogs.timeline import Timeline
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.signals import Signal
from solitaire.solver.judging.findings import Finding
from solitaire.solver.judging.values import Analysis, Cause, Stage
from solitaire.solver.verdict import Verdict
from solitaire.text import review as words
from solitaire.text.catalogue import _, pgettext
from solitaire.text.moves import Clause, report_text, spaced
from solitaire.timers import Timers
from solitaire.widgets import paint
from solitaire.widgets.boxes import Column, Row
from solitaire.widgets.button import Button
from solitaire.widgets.label import Label
from solitaire.widgets.modal import Modal
from solitaire.widgets.notice import BusyBar
from solitaire.widgets.style import BODY, SMALL, Style
from solitaire.widgets.widget import Widget

_SIDE, _RIM = 16, 8
_ENDS = (Stage.DONE, Stage.CANCELLED)
_TONES = {Verdict.WINNABLE: "good", Verdict.UNWINNABLE: "bad", Verdict.UNKNOWN: "muted"}


def _place_text(made: int, total: int, verdict: Verdict) -> str:
    state = {
        # Translators: it follows both "At the start:" and "Move 3 of 9:".
        Verdict.WINNABLE: pgettext("position", "can be won"),
        Verdict.UNWINNABLE: pgettext("position", "cannot be won"),
        Verdict.UNKNOWN: pgettext("position", "not sure"),
    }[verdict]
    if not made:
        return _("At the start: {state}", state=state)
    return _("Move {number} of {total}: {state}", number=made, total=total, state=state)


class ReviewPanel(Modal):
    is_docked = is_about_the_game = True
    yields_to = (Command.NEW_GAME, Command.RESTART)

    def __init__(self, game: Game, timers: Timers) -> None:
        super().__init__(pgettext("noun", "Review"))
        self.moved = Signal[[]]()
        self.stopped, self.line_asked, self.taken_over = Signal[[]](), Signal[[]](), Signal[[]]()
        self._game = game
        self._was_moved = False
        self._height = 0
        self.headline = Label("", BODY + 1, bold=True, grows=True)
        self.tally = Label("", SMALL, "muted", "right")
        self.explanation, self.chances = Label("", SMALL + 1), Label("", SMALL, "muted")
        self.played, self.better = Label("", SMALL + 1), Label("", SMALL + 1, "gold")
        self._watch = Button(_("Show the moves"), self.line_asked.emit, symbol="play", small=True)
        self._stop = Button(_("Cancel"), self.stopped.emit, small=True)
        self._working = Row(BusyBar(timers), self._stop, wraps=False)
        self.timeline = timeline = Timeline(game.cursor, self._on_move)
        steppers = [
            Button(name, partial(timeline.scroll, step), symbol=symbol, caption="")
            for name, symbol, step in (
                (_("First move"), "first", -game.cursor),
                (_("Previous move"), "previous", -1),
                (_("Next move"), "next", 1),
                (_("Last move"), "last", game.cursor),
            )
        ]
        self.place = Label(bold=True, grows=True)
        self.default = self._play = Button(_("Play from here"), self.taken_over.emit, "primary")
        moves = Column(self.played, self.better, gap=0, grows=True)
        self._words = self.add(
            Column(
                Row(self.headline, self.tally, self._working, wraps=False),
                self.explanation,
                Row(moves, self._watch, wraps=False),
                self.chances,
                gap=2,
            )
        )
        ways_out = Row(self._play, Button(_("Close"), self.close), wraps=False)
        controls = Row(Row(*steppers, gap=4, wraps=False), self.place, ways_out, align="right")
        self._controls = self.add(Column(timeline, controls))
        self.focus_on(timeline)
        self._describe()

    @property
    def analysis(self) -> Analysis:
        return self.timeline.analysis

    @property
    def finding(self) -> Finding | None:
        """What there is to say of the move that comes next."""
        return self.timeline.marks.get(self.timeline.moves_made)

    @property
    def line(self) -> tuple[Move, ...]:
        """What the player is advised to have played here. Hindsight is no advice after bad luck."""
        finding, review = self.finding, self.analysis.review
        if finding and finding.judgement and finding.cause is Cause.MISTAKE:
            return finding.judgement.better
        is_open = not finding or finding.cause is Cause.UNSURE
        return review.moves if is_open and self.timeline.moves_made == review.last_winnable else ()

    def show_analysis(self, analysis: Analysis) -> None:
        timeline, shown = self.timeline, self._on_show
        headline, tally = self.headline.name, self.tally.name
        timeline.analysis = analysis
        made = analysis.review.last_winnable
        if not self._was_moved and made is not None and analysis.stage is not Stage.FINDING:
            timeline.moves_made = made
        self._set_shown(self._working, analysis.stage not in _ENDS)
        if shown != self._on_show:
            self.moved.emit()
            self._describe()
        else:
            self._sum_up()
        if analysis.stage not in (Stage.FINDING, Stage.JUDGING) and headline != self.headline.name:
            self.announce(spaced(self.headline.name, *self._details))
        if analysis.stage in _ENDS and self.tally.name not in ("", tally):
            self.announce(self.tally.name)

    def show_line_at(self, made: int, position: Position) -> None:
        text = _("A better way: move {number} of {total}", number=made, total=len(self.line))
        self.place.show(text, "gold")
        self._play.set_enabled(not position.is_won)

    def handle_key(self, event: Event) -> bool:
        return self.timeline.handle_key(event) or super().handle_key(event)

    def place_in(self, window: Rect, style: Style) -> None:
        """It never shrinks in one window, as each change of height lays the table out anew."""
        room, rim = window.inflate(-2 * style.px(_SIDE), 0), style.px(_RIM)
        text, controls = (p.height_at(room.width, style) for p in (self._words, self._controls))
        is_same_window = (window.width, style) == (self.rect.width, self.style)
        self._height = max(text + controls + 3 * rim, self._height if is_same_window else 0)
        self.arrange(Rect(0, window.bottom - self._height, window.width, self._height), style)
        self._words.arrange(Rect(room.x, self.rect.y + rim, room.width, text), style)
        top = window.bottom - rim - controls
        self._controls.arrange(Rect(room.x, top, room.width, controls), style)

    @property
    def extent(self) -> Rect:
        return self.rect

    def draw(self, canvas: Surface) -> None:
        paint.fill(canvas, self.style.theme.panel, self.rect)

    @property
    def _on_show(self) -> object:
        """While this holds, news of other moves must not disturb a line that is being played."""
        made = self.timeline.moves_made
        return made, self.analysis.review.verdict_at(made), self.finding, self.line

    @property
    def _details(self) -> list[str]:
        return [label.name for label in (self.explanation, self.played, self.better, self.chances)]

    def _on_move(self, moves_made: int) -> None:
        self._was_moved = True
        self.timeline.moves_made = moves_made
        self.moved.emit()
        self._describe()
        lead = self.headline.name if self.finding and self.finding.lost_the_game else ""
        self.announce(spaced(_("{label}.", label=self.place.name), lead, *self._details))

    def _set_shown(self, widget: Widget, is_shown: bool) -> None:
        if not is_shown and any(part.has_focus for part in widget.walk()):
            self.focus_on(self.timeline)
        widget.set_visible(is_shown)

    def _say(self, label: Label, text: str, tone: str | None = None) -> None:
        label.show(text, tone)
        label.set_visible(bool(text))

    def _sum_up(self) -> None:
        game, analysis = self._game, self.analysis
        self.headline.show(words.headline(analysis, game.cursor, game.is_won))
        has_keys = analysis.other_mistakes and analysis.stage in _ENDS
        keys = _("Press Up or Down to jump between them.") if has_keys else ""
        self._say(self.tally, spaced(words.tally(analysis), keys))
        self.invalidate()

    def _describe(self) -> None:
        made, game, finding = self.timeline.moves_made, self._game, self.finding
        position, verdict = game.snapshots[made].position, self.analysis.review.verdict_at(made)
        self.place.show(_place_text(made, game.cursor, verdict), _TONES[verdict])
        is_mistake = bool(finding and finding.cause is Cause.MISTAKE)
        played = better = ""
        if made < game.cursor:
            played = report_text(position, game.snapshots[made + 1].move)
        if self.line:
            line = Clause(words.line_text(position, self.line))
            # Translators: {move} is advice. Write {move:lower} to start it with a small letter.
            better = (
                _("Better move: {move}", move=line)
                if is_mistake
                else _("Winning move: {move}", move=line)
            )
        judgement = finding and finding.cause and finding.judgement
        self._say(self.explanation, words.explanation(finding) if finding else "")
        # The colours are those of the cards' glows on the table.
        self._say(self.played, played, "bad" if is_mistake else "muted")
        self._say(self.better, better)
        self._say(self.chances, words.chances_text(judgement) if judgement else "")
        self._set_shown(self._watch, is_mistake)
        self._play.set_enabled(not position.is_won)
        self._sum_up()
