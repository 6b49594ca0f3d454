"""A modal panel that sizes itself to its content."""

from pygame import Rect, Surface

from solitaire.common.timers import Action
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Gap, Row, measuring_once
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.scroll_area import ScrollArea, ScrollingModal
from solitaire.ui.widgets.style import TITLE, Style
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _

MARGIN = 22
_WINDOW_MARGIN = 6


class _TitleBar(Row):
    """Among bevels it is a blue bar with white words."""

    padding = (MARGIN, 6)

    def __init__(self, title: str, cross: Button) -> None:
        self._title, self._cross = Label(title, TITLE, bold=True, grows=True), cross
        super().__init__(self._title, cross, wraps=False)

    def arrange(self, rect: Rect, style: Style) -> None:
        has_bevels = style.palette.has_bevels
        self._title.tone = "on_accent" if has_bevels else "text"
        self._cross.look = "plain" if has_bevels else "flat"
        super().arrange(rect.move(0, -style.px(5)) if has_bevels else rect, style)

    def draw(self, canvas: Surface) -> None:
        if self.style.palette.has_bevels:
            paint.fill(canvas, self.style.palette.accent, self.rect.inflate(-self.style.px(8), 0))


class Dialog(ScrollingModal):
    """A title, a `body` and a `footer`. It is at least `width` by `height` units if the window
    allows, grows as its text needs, and scrolls its body once the window is full."""

    reach = 33

    def __init__(
        self, title: str, width: int, height: int = 0, *, shows_title: bool = True
    ) -> None:
        super().__init__(title)
        self.hangs_from: Widget | None = None
        self._least_size = (width, height)
        cross = Button(_("Close"), self.cancel, "flat", "close", "", small=True)
        cross.focusable = False
        header = _TitleBar(title, cross)
        self.body = Column(gap=10)
        self.body.stretches = True
        self._scroll = ScrollArea(self.body, MARGIN)
        self.footer = Row(align="right" if shows_title else "centre")
        self.footer.padding = (MARGIN, 6)
        self._parts = self.add(
            Column(header if shows_title else Gap(12), self._scroll, self.footer, gap=0)
        )
        self._parts.padding = (0, 9)

    def add_button(self, name: str, action: Action, *, default: bool = False) -> Button:
        button = self.footer.add(Button(name, action, "primary" if default else "plain"))
        if default:
            self.default = button
        return button

    @measuring_once()
    def place_in(self, window: Rect, style: Style) -> None:
        px = style.px
        room = window.inflate(-2 * px(_WINDOW_MARGIN), -2 * px(_WINDOW_MARGIN))
        buttons = [child for child in self.footer.children if isinstance(child, Button)]
        in_one_row = sum(b.widths(style).natural + px(8) for b in buttons) + 2 * px(MARGIN)
        width = max(px(self._least_size[0]), in_one_row, self._scroll.widths(style).least)
        if self._parts.height_at(min(width, room.width), style) > room.height:
            width = max(width, px(720))
        width = min(width, room.width)
        height = min(max(self._parts.height_at(width, style), px(self._least_size[1])), room.height)
        rect = Rect(0, 0, width, height)
        rect.center = window.center
        if self.hangs_from:
            rect.midtop = self.hangs_from.rect.move(0, px(8)).midbottom
            rect.clamp_ip(room)
        self.arrange(rect, style)
        self._parts.arrange(rect, style)

    def draw(self, canvas: Surface) -> None:
        self.draw_panel(canvas, 12)


class Message(Dialog):
    """A few sentences. With a `choice`, they are a question, and Enter declines."""

    def __init__(self, title: str, text: str, choice: tuple[str, Action] | None = None) -> None:
        super().__init__(title, 420)
        self.body.add(Label(text, lines=2))
        if choice:
            self.add_button(choice[0], self.closing(choice[1]))
        self.focus_on(self.add_button(_("Cancel") if choice else _("OK"), self.close, default=True))
