"""A puzzle's words and buttons beside the table, and the deck's order under it."""

from collections.abc import Sequence

from pygame import Event, Rect

from solitaire.cards import Card
from solitaire.features.practice.puzzles.ways import seen_deck
from solitaire.features.practice.words import PuzzlePage
from solitaire.features.review.deck_order import DeckOrder
from solitaire.klondike.position import Position
from solitaire.ui.commands import Command
from solitaire.ui.table.sprites import GOLD
from solitaire.ui.widgets.boxes import Column
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.docked_panel import DockedPanel
from solitaire.ui.widgets.label import Label, heading, read_out
from solitaire.ui.widgets.notice import Actions
from solitaire.ui.widgets.scroll_area import ScrollArea
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Point, Role, Widget
from solitaire.ui.words.catalogue import _, listed


class PuzzlePanel(DockedPanel):
    """As a dialog it takes the keys, and its last button is the default."""

    share = 0.26
    yields_to = (Command.BACK_TO_GAME, Command.PRACTICE, Command.UNDO, Command.RESTART)

    def __init__(self, title: Sequence[str], start: Position, *, is_dialog: bool) -> None:
        super().__init__(_("Puzzle"))
        self.role = Role.DIALOG if is_dialog else Role.GROUP
        self._title, self._headline = heading(listed(title)), Label(bold=True)
        self._prose, self._buttons = Column(gap=8), Column(gap=6)
        self._words = self.add(ScrollArea(Column(self._title, self._headline, self._prose), 12))
        self.add(self._buttons)
        self._deck = self.add(DeckOrder())
        self._deck.visible = bool(start.waste or start.stock)

    @property
    def spoken(self) -> str:
        lines = [self._headline, *self._prose.children]
        if self.role is Role.GROUP:
            lines.append(self._deck)
        return read_out(*(line.name for line in lines if line.visible))

    def show(self, page: PuzzlePage, actions: Actions) -> None:
        is_dialog, focused = self.role is Role.DIALOG, self.focused and self.focused.name
        self._headline.show(page.headline, page.tone)
        self._prose.replace(
            [Label(text) for text in page.paragraphs if text]
            + [Label(text, tone="muted") for text in page.asides if text]
        )
        buttons = [Button(name, action, small=True) for name, action in actions]
        for button in buttons:
            button.focusable = is_dialog  # else the keys stay with the table
        self._buttons.replace(buttons)
        if is_dialog:
            self.default, buttons[-1].look = buttons[-1], "primary"
            self.focus_on(next((each for each in buttons if each.name == focused), buttons[-1]))

    def show_deck(self, position: Position, marked: Card | None = None) -> None:
        self._deck.show(seen_deck(position), {marked: GOLD} if marked else {})

    def handle_key(self, event: Event) -> bool:
        return super().handle_key(event) or self._words.handle_key(event)

    def scroll(self, rows: int) -> bool:
        return self._words.scroll(rows)

    def widget_at(self, point: Point) -> Widget | None:
        return None if self.leaves.collidepoint(point) else super().widget_at(point)

    def place_in(self, window: Rect, style: Style) -> None:
        px, rest, side = style.px, self._take_side(window, style), self._side
        margin, self._headline.size, size = self._sizes
        for label in self._prose.children:
            if isinstance(label, Label):
                label.size = size
        self._words.padding = (margin, margin * 2 / 3)
        room = side.inflate(-2 * px(margin), -2 * px(margin))
        top = room.bottom - self._buttons.height_at(room.width, style)
        self._buttons.arrange(Rect(room.x, top, room.width, room.bottom - top), style)
        self._words.arrange(Rect(side.x, side.y, side.width, top - side.y - px(4)), style)

        row = Rect(window.x + px(8), 0, side.left - window.x - px(16), 0)
        row.height = self._deck.height_at(row.width, style)
        row.bottom = window.bottom - px(5)
        self._deck.arrange(row, style)
        self._take_strip(rest, row.top - px(5) if self._deck.visible else window.bottom)
