"""The frame of the pages, which lie on the bare table. Esc always returns to the game."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import Rect, Surface

from solitaire.ui.commands import ENTRIES, PAGES, Command
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column, Gap, Row, measuring_once
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.scroll_area import ScrollArea, ScrollingModal
from solitaire.ui.widgets.style import Style
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import command_name

_WIDEST, _MARGIN = 1040, 14  # of the content, in units
_ROOMY, _LARGER = 860, 1.12  # In a window so many units wide, the type is so much larger.


class Page(ScrollingModal):
    """A bar that leads to the game and the other pages, any `tabs`, and a `body` that scrolls.

    The body lies on the table's picture, so its words belong on tiles.
    """

    is_page = hides_cards = True

    def __init__(self, command: Command, run_command: Callable[[Command], object]) -> None:
        super().__init__(command_name(command))
        others = [other for other in PAGES if other is not command]
        self.yields_to = (*others, Command.HISTORY, Command.NEW_GAME, Command.DAILY_DEAL)
        back = Button(_("Back to the table"), self.cancel, "flat", "previous")
        self._links = [back]
        for other in PAGES:
            go = self.closing(partial(run_command, other)) if other in others else lambda: None
            look: Literal["flat", "plain"] = "flat" if other in others else "plain"
            self._links.append(Button(command_name(other), go, look, ENTRIES[other].symbol))
        self._here = self._links[1 + PAGES.index(command)]
        self._here.focusable = False
        self._nav = Row(back, Gap(), *self._links[1:], gap=4, wraps=False)
        self.tabs = Column()
        self._head = self.add(Column(self._nav, self.tabs))
        self.body = Column(gap=12)
        self.body.stretches, self.body.padding = True, (0, 7)
        self._scroll = self.add(ScrollArea(self.body, _MARGIN))

    @measuring_once()
    def place_in(self, window: Rect, style: Style) -> None:
        if window.width > style.px(_ROOMY):
            style = style._replace(scale=style.scale * _LARGER)
        self.arrange(window, style)
        side = max(_MARGIN, (window.width / style.scale - _WIDEST) / 2)
        self._head.padding, self._scroll.padding = (side, 7), (side, self._scroll.padding[1])
        self.tabs.visible = bool(self.tabs.children)
        self._fit_links(window.width - 2 * style.px(side), style)
        head = Rect(window.topleft, (window.width, self._head.height_at(window.width, style)))
        self._head.arrange(head, style)
        self._scroll.arrange(
            Rect(head.bottomleft, (head.width, window.bottom - head.bottom)), style
        )

    def draw(self, canvas: Surface) -> None:
        palette, head = self.style.palette, self._head.rect
        paint.fill(canvas, palette.bar, head)
        if palette.has_bevels:
            self.draw_box(canvas, head.inflate(self.style.px(8), 0), palette.bar)

    def _fit_links(self, width: int, style: Style) -> None:
        """The links give up their captions as the window narrows, and this page's does so last."""
        for captioned in (self._links, [self._links[0], self._here], [self._here], []):
            for link in self._links:
                link.caption = link.name if link in captioned else ""
            if sum(link.widths(style).natural + style.px(6) for link in self._links) <= width:
                break
