"""The review's panel: its words beside the table, and the game's timeline under it."""

from functools import partial

from pygame import SRCALPHA, Event, Rect, Surface

from solitaire.cards import Card
from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.features.play.deck_order import DeckOrder
from solitaire.features.review import words
from solitaire.features.review.card_note import CardNote
from solitaire.features.review.haul_pages import with_haul
from solitaire.features.review.pages import Page, marked_pages, plain_page, result_at
from solitaire.features.review.timeline import Timeline
from solitaire.klondike.game import Game
from solitaire.klondike.position import Position
from solitaire.solver.judging.haul import Haul
from solitaire.solver.judging.missed import in_reach
from solitaire.solver.judging.values import Analysis, Stage
from solitaire.solver.verdict import Review, Verdict
from solitaire.ui.commands import Command
from solitaire.ui.table.sprites import BLUE, GOLD, RED
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.widgets.docked_panel import DockedPanel
from solitaire.ui.widgets.label import Label, Picture, read_out
from solitaire.ui.widgets.notice import BusyBar
from solitaire.ui.widgets.scroll_area import ScrollArea
from solitaire.ui.widgets.style import SMALL, Colour, Style, mix
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.moves import spaced

BLAMELESS = (186, 140, 255)  # the ring of a move that was played, and was no mistake
_HEIGHT_BELOW = 300  # in a window that is taller than it is wide
_SEARCHING = (Stage.FINDING, Stage.JUDGING)


class ReviewPanel(DockedPanel):
    """`then` is the command that leads away from this deal."""

    share = 0.28
    narrowest = 256  # Two buttons then share a line, which leaves room for the advice.
    yields_to = (Command.NEW_GAME, Command.RESTART)

    def __init__(self, game: Game, then: Command, timers: Timers) -> None:
        super().__init__(pgettext("noun", "Review"))
        self.page_changed, self.show_asked = Signal[[]](), Signal[[]]()
        self.stopped, self.longer_asked = Signal[[]](), Signal[[]]()
        self.practice_asked = Signal[[]]()
        self.taken_over, self.tried_again, self.went_on = Signal[[]](), Signal[[]](), Signal[[]]()
        self.analysis, self.page = Analysis(Review(None, None, ())), Page("")
        self._game = game
        self._pages: dict[int, Page] = {}
        self._haul: Haul | None = None
        self._awaits_haul = False
        self._was_moved = self._has_shown = False
        self._deck_rows = 0

        self.place = Label("", SMALL, "muted", bold=True, grows=True)
        close = Button(_("Close"), self.close, "flat", "close", "", small=True)
        self._badge = Picture("", (0, 54), self._render_badge)
        self.headline, self._deck_note = Label(bold=True), Label(tone="muted")
        self.played, self.reason, self.advice = CardNote(), CardNote(), CardNote(tone="gold")
        self._notes = self.played, self.reason, self.advice
        stop = Button(_("Cancel"), self.stopped.emit, small=True)
        self._working = Row(BusyBar(timers), stop)
        self._show = Button("", self.show_asked.emit, small=True)
        self._chances = Button(_("Chances of winning"), self._explain_chances, small=True)
        self._longer = Button(_("Keep checking"), self.longer_asked.emit, small=True)
        self._practice = Button(_("Practice with puzzles"), self.practice_asked.emit, small=True)
        self._jump = Button("", self._go_to_next_mark, small=True)
        self._take_over = Button(_("Play from this move"), self.taken_over.emit, small=True)
        self._try_again = Button(_("Try this deal again"), self.tried_again.emit, small=True)
        self._go_on = Button(command_name(then), self.went_on.emit, small=True)
        self.timeline = timeline = Timeline(game.cursor, self._on_move)
        back, forward = (
            Button(name, partial(timeline.scroll, step), symbol=symbol, caption="", small=True)
            for name, symbol, step in (
                (_("Previous move"), "previous", -1),
                (_("Next move"), "next", 1),
            )
        )
        self._decks = [(Label("", SMALL, "muted"), DeckOrder()) for _row in range(2)]

        self._words = self.add(
            ScrollArea(Column(self._badge, self.headline, *self._notes, self._deck_note, gap=7), 12)
        )
        evidence = self._show, self._chances, self._longer, self._jump
        steps = self._take_over, self._practice, self._try_again, self._go_on
        for button in (*evidence, *steps):
            button.grows = True
        self._actions = self.add(Row(*evidence, self._working, gap=5))
        self._steps = self.add(Row(*steps, gap=5, even=True))
        self._header = self.add(Row(self.place, close, wraps=False))
        self._controls = self.add(Row(back, timeline, forward, gap=10, wraps=False))
        for part in (part for row in self._decks for part in row):
            self.add(part)
        self.focus_on(timeline)
        self._turn_page()

    def show_analysis(self, analysis: Analysis) -> None:
        timeline, before = self.timeline, self.analysis
        self.analysis, timeline.review = analysis, analysis.review
        has_result = before.stage in _SEARCHING and analysis.stage not in _SEARCHING
        result = result_at(self._game, analysis)
        if has_result and not self._was_moved:
            timeline.moves_made = result
        self._mark_pages()
        if has_result:
            self.announce(_spoken(self._pages[result]))
        if analysis.other_mistakes and analysis.stage in (Stage.DONE, Stage.CANCELLED):
            self.announce(
                spaced(words.tally(analysis), _("Press Up or Down to go to each marked move."))
            )

    def await_haul(self, is_coming: bool) -> None:
        self._awaits_haul = is_coming
        self._offer_ways_on()

    def show_haul(self, haul: Haul) -> None:
        self._haul, self._awaits_haul = haul, False
        self._mark_pages()
        if self._pages:
            self.announce(self._pages[self._game.cursor].reason)

    @property
    def rings(self) -> dict[Card, Colour]:
        """Of the cards that the page's words are about, but for the card that was played."""
        evidence = self.page.evidence
        marked = ((evidence.needy, GOLD), (evidence.hidden, BLUE))
        return {card: colour for card, colour in marked if card}

    @property
    def played_colour(self) -> Colour:
        return RED if self.page.judgement and self.page.judgement.mistake else BLAMELESS

    def show_deck(self, position: Position) -> None:
        """The first row follows the moves that are shown."""
        if decks := self.page.evidence.decks:
            self._decks[0][1].show(position, self.rings, decks[0])

    def show_progress(self, played: int, *, is_playing: bool) -> None:
        """So many moves of the page's evidence are on the table."""
        made, evidence = self.timeline.moves_made, self.page.evidence
        if played:
            total = len(evidence.line if played <= len(evidence.line) else evidence.win)
            place = _("Showing {number} of {total}", number=played, total=total)
        elif made < self._game.cursor:
            place = _("Before move {number} of {total}", number=made + 1, total=self._game.cursor)
        else:
            place = _("After the last move")
        self.place.show(place, "gold" if played else "muted")
        self._has_shown |= is_playing
        caption = _("Show the rest") if played else _("Show me")
        _rename(self._show, _("Stop") if is_playing else caption)
        if played:
            can_win = played < len(evidence.win)
        else:
            is_over = self._game.snapshots[made].position.is_won
            can_win = self.analysis.review.verdict_at(made) is Verdict.WINNABLE and not is_over
        self._set_shown(self._take_over, can_win and self.analysis.stage not in _SEARCHING)
        self._offer_ways_on()

    def handle_key(self, event: Event) -> bool:
        is_scrolled = self._words.overflow and self._words.handle_key(event)
        return is_scrolled or self.timeline.handle_key(event) or super().handle_key(event)

    def scroll(self, rows: int) -> bool:
        return (self._words if self._words.overflow else self.timeline).scroll(rows)

    def place_in(self, window: Rect, style: Style) -> None:
        rest = self._take_side(window, style, _HEIGHT_BELOW)
        self._place_side()
        self._place_strip(rest)

    def _mark_pages(self) -> None:
        self._pages = marked_pages(self._game, self.analysis)
        if self._haul and self._pages:
            self._pages = with_haul(self._pages, self._game, self._haul)
        self.timeline.marks = {made: (page.symbol, page.tone) for made, page in self._pages.items()}
        # News of other moves must not disturb what is being shown.
        if self._page_here != self.page:
            self._turn_page()
        self._offer_ways_on()

    def _render_badge(self, style: Style, rect: Rect) -> Surface:
        image, colour = Surface(rect.size, SRCALPHA), getattr(style.palette, self.page.tone)
        disc = Rect(0, 0, style.px(48), style.px(48))
        paint.rounded(image, disc, mix(style.palette.panel, colour, 0.18), disc.width // 2)
        paint.symbol(image, self.page.symbol, disc.center, style.px(28), colour)
        return image

    def _place_side(self) -> None:
        style, px, is_roomy = self.style, self.style.px, self._is_roomy
        self._badge.visible = is_roomy and bool(self.page.symbol)
        margin, self.headline.size, size = self._sizes
        for note in self._notes:
            note.set_size(size)
        self._deck_note.size = size - 1
        self._words.padding = (margin, margin / 4)
        room = self._side.inflate(-2 * px(margin), -px(margin))
        header, actions, steps = (
            part.height_at(room.width, style) for part in (self._header, self._actions, self._steps)
        )
        gap = px(margin / 2)
        spare = room.height - header - actions - steps - 2 * gap
        height = min(self._words.height_at(self._side.width, style), spare)
        top = room.top + header
        self._header.arrange(Rect(room.x, room.y, room.width + px(5), header), style)
        self._words.arrange(Rect(self._side.x, top, self._side.width, height), style)
        self._actions.arrange(Rect(room.x, top + height + gap // 2, room.width, actions), style)
        self._steps.arrange(Rect(room.x, room.bottom - steps - gap // 2, room.width, steps), style)

    def _place_strip(self, area: Rect) -> None:
        """It never shrinks, as each change of height lays the table out anew."""
        style, px = self.style, self.style.px
        room = area.inflate(-2 * px(10), 0)
        height = self._controls.height_at(room.width, style)
        top = area.bottom - px(3) - height
        self._controls.arrange(Rect(room.x, top, room.width, height), style)
        indent = max(
            label.widths(style).natural for label, _deck in self._decks[: self._deck_rows or 1]
        )
        indent += px(8) if indent else 0
        for label, deck in reversed(self._decks[: self._deck_rows]):
            height, line = deck.height_at(room.width, style), label.height_at(indent + 1, style)
            top -= height + px(4)
            deck.arrange(Rect(room.x + indent, top, room.width - indent, height), style)
            label.arrange(Rect(room.x, top + (height - line) // 2, indent, line), style)
        top -= px(7 if self._deck_rows else 3)
        self._take_strip(area, top)

    @property
    def _page_here(self) -> Page:
        made = self.timeline.moves_made
        return self._pages.get(made) or plain_page(self._game, self.analysis, made)

    @property
    def _next_mark(self) -> int | None:
        """From a mark the next one, and from elsewhere the game's result."""
        if self.timeline.moves_made in self._pages:
            return self.timeline.mark_after(1) if len(self._pages) > 1 else None
        return result_at(self._game, self.analysis) if self._pages else None

    def _go_to_next_mark(self) -> None:
        if (made := self._next_mark) is not None:
            self.timeline.go_to(made)

    def _on_move(self, moves_made: int) -> None:
        self._was_moved = True
        self.timeline.moves_made = moves_made
        self._turn_page()
        self.announce(read_out(self.place.name, _spoken(self.page)))

    def _turn_page(self) -> None:
        self.page = page = self._page_here
        self._has_shown = False
        evidence = page.evidence
        self._badge.redraw()
        self.headline.show(page.headline)
        has_gray = any(
            len(in_reach(each)) < len(each.waste + each.stock) for each in evidence.decks
        )
        self._deck_note.show(_("You cannot draw the gray cards for now."))
        self._deck_note.set_visible(has_gray)
        self._show_notes()
        # Translators: the order of the deck now, and after a card has left it.
        captions = _("Deck"), _("After the move")
        for row, (label, deck) in enumerate(self._decks):
            label.visible = deck.visible = row < len(evidence.decks)
            label.name = captions[row]
            if deck.visible:
                deck.show(evidence.decks[row], self.rings, evidence.decks[0])
        self._deck_rows = max(self._deck_rows, len(evidence.decks))
        self.show_progress(0, is_playing=False)
        self.page_changed.emit()

    def _show_notes(self) -> None:
        """Each ringed card stands beside the words that say why it is ringed."""
        page, made = self.page, self.timeline.moves_made
        line, _win, needy, hidden, *_positions = page.evidence
        played = self._game.moves[made].card if page.played else None
        is_advised = any(move.card == needy for move in line)
        reason = (hidden, BLUE) if hidden else (None if is_advised else needy, GOLD)
        self.played.show(page.played, played, self.played_colour)
        self.reason.show(page.reason, *reason)
        self.advice.show(page.advice, needy if is_advised else None, GOLD)

    def _offer_ways_on(self) -> None:
        analysis, game, page = self.analysis, self._game, self.page
        is_searching, mark = analysis.stage in _SEARCHING, self._next_mark
        if mark is not None:
            is_move = mark < game.cursor
            jump = _("See move {number}", number=mark + 1) if is_move else _("See the result")
            _rename(self._jump, jump)
        is_result = self.timeline.moves_made == result_at(game, analysis) and not is_searching
        for widget, is_shown in (
            (self._working, is_searching or self._awaits_haul),
            (self._show, page.evidence.line),
            (self._chances, page.judgement),
            (self._practice, page.habit),
            (self._longer, is_result and page.symbol == "question" and not page.judgement),
            (self._jump, mark is not None),
            (self._try_again, analysis.review.first_lost != 0),
        ):
            self._set_shown(widget, bool(is_shown))
        ways = (self._show, self._take_over, self._try_again, self._go_on)
        offered = [way for way in ways if way.visible and not is_searching]
        if self._has_shown and self.page.evidence.win:
            offered.remove(self._show)
        self.default = next(iter(offered), None)
        for way in ways:
            way.look = "primary" if way is self.default else "plain"
        self.refit()

    def _set_shown(self, widget: Widget, is_shown: bool) -> None:
        if not is_shown and any(part.has_focus for part in widget.walk()):
            self.focus_on(self.timeline)
        widget.visible = is_shown

    def _explain_chances(self) -> None:
        if self.page.judgement:
            self.show_modal(
                Message(_("Chances of winning"), words.chances_text(self.page.judgement))
            )


def _rename(button: Button, name: str) -> None:
    button.name = button.caption = name


def _spoken(page: Page) -> str:
    return spaced(page.headline, page.played, page.reason, page.advice)
