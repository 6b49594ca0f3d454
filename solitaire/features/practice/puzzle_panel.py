"""A puzzle's words and buttons beside the table or under it, and the deck's order."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Event, Rect

from solitaire.cards import Card
from solitaire.features.play.deck_order import DeckOrder
from solitaire.features.practice.explanations import PuzzlePage
from solitaire.features.practice.stars import Stars
from solitaire.features.review.card_note import CardNote
from solitaire.klondike.position import Position
from solitaire.solver.ways import seen_deck
from solitaire.ui.commands import PAGES, Command
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.docked_panel import DockedPanel
from solitaire.ui.widgets.label import Label, read_out
from solitaire.ui.widgets.notice import Actions
from solitaire.ui.widgets.scroll_area import ScrollArea
from solitaire.ui.widgets.style import SMALL, Colour, Style
from solitaire.ui.widgets.widget import Point, Role, Widget
from solitaire.ui.words.catalogue import _, listed

_HEIGHT_BELOW = 248  # in a window that is taller than it is wide


class PuzzlePanel(DockedPanel):
    """As a dialog it takes the keys, and its last button is the default.

    With `draw_to` it is no dialog, and the player may choose a card in the deck's row.
    """

    share = 0.27
    yields_to = (*PAGES, Command.BACK_TO_GAME, Command.UNDO, Command.RESTART)

    def __init__(
        self, title: Sequence[str], start: Position, draw_to: Callable[[Card], object] | None = None
    ) -> None:
        super().__init__(_("Puzzle"))
        self.role = Role.GROUP if draw_to else Role.DIALOG
        self._title_parts = title
        self._title = Label(listed(title), SMALL, "muted", bold=True, grows=True)
        self._header, self._headline = Row(wraps=False), Label(bold=True)
        self._notes, self._asides = Column(gap=8), Column(gap=4)
        words = Column(self._header, self._headline, self._notes, self._asides, gap=8)
        self._words = self.add(ScrollArea(words, 12))
        self._buttons = self.add(Row(gap=6, even=True))
        self._deck = self.add(DeckOrder(draw_to))
        self._deck.least_height = 36  # Its cards are pressed here, and not only read.
        self._deck.visible = bool(start.waste or start.stock)

    @property
    def spoken(self) -> str:
        parts = [self._headline, *self._notes.children, *self._asides.children]
        if self.role is Role.GROUP:
            parts = [self._title, *parts, self._deck]
        else:
            parts += self._header.children[1:]
        return read_out(*(part.name for part in parts if part.visible))

    def show(self, page: PuzzlePage, actions: Actions, stars: int | None) -> None:
        is_dialog, focused = self.role is Role.DIALOG, self.focused and self.focused.name
        self._header.replace([self._title] if stars is None else [self._title, Stars(stars, 22)])
        self._headline.show(page.headline, page.tone)
        self._notes.replace([CardNote(*remark) for remark in page.remarks])
        self._asides.replace([Label(text, tone="muted") for text in page.asides])
        buttons = [Button(name, action) for name, action in actions]
        for button in buttons:
            button.focusable, button.grows = is_dialog, True  # Else the keys stay with the table.
        self._buttons.replace(buttons)
        self._words.swipe(-self._words.overflow)  # back to the top
        if is_dialog:
            self.default, buttons[-1].look = buttons[-1], "primary"
            self.focus_on(next((each for each in buttons if each.name == focused), buttons[-1]))

    def show_deck(self, position: Position, rings: Mapping[Card, Colour]) -> None:
        self._deck.show(seen_deck(position), rings)

    def handle_key(self, event: Event) -> bool:
        return super().handle_key(event) or self._words.handle_key(event)

    def scroll(self, rows: int) -> bool:
        return self._words.scroll(rows)

    def widget_at(self, point: Point) -> Widget | None:
        return None if self.leaves.collidepoint(point) else super().widget_at(point)

    def place_in(self, window: Rect, style: Style) -> None:
        px, rest, side = style.px, self._take_side(window, style, _HEIGHT_BELOW), self._side
        margin, self._headline.size, size = self._sizes
        self._title.name = (" · " if self._is_below else "\n").join(self._title_parts)
        self._title.size = size - 1
        for part in (*self._notes.children, *self._asides.children):
            if isinstance(part, CardNote):
                part.set_size(size + 1 if self._is_roomy else size)
            elif isinstance(part, Label):
                part.size = size - 1
        self._words.padding = (margin, margin * 2 / 3)
        room = side.inflate(-2 * px(margin), -px(margin * 4 / 3))
        top = room.bottom - self._buttons.height_at(room.width, style)
        self._buttons.arrange(Rect(room.x, top, room.width, room.bottom - top), style)
        self._words.arrange(Rect(side.x, side.y, side.width, top - side.y - px(4)), style)

        row = rest.inflate(-2 * px(8), 0)
        row.height = self._deck.height_at(row.width, style)
        row.bottom = rest.bottom - px(5)
        self._deck.arrange(row, style)
        self._take_strip(rest, row.top - px(5) if self._deck.visible else rest.bottom)
