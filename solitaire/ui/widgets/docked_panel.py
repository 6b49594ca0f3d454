"""Words at the side of the table, with a strip under it. The table shrinks to make room."""

from pygame import Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.widgets.style import BODY, SMALL, TITLE, Style

_WIDEST, _ROOMY = 350, 300  # The width of the side, in units.


class DockedPanel(Modal):
    is_docked = is_about_the_game = True
    share: float  # of the window's width
    narrowest = 220  # in units

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._side = self._strip = Rect(0, 0, 0, 0)
        self._is_roomy = self._is_below = False

    @property
    def extent(self) -> Rect:
        return self.rect

    def draw(self, canvas: Surface) -> None:
        paint.fill(canvas, self.style.palette.panel, self._side)
        paint.fill(canvas, self.style.palette.bar, self._strip)

    def _take_side(self, window: Rect, style: Style, height_below: int) -> Rect:
        """Returns the rest of the window. In a tall window, the words go under the table."""
        px = style.px
        self.arrange(window, style)
        width = max(px(self.narrowest), min(px(_WIDEST), round(self.share * window.width)))
        self._is_below = window.height > window.width
        self._is_roomy = width > px(_ROOMY) and not self._is_below
        self._side, rest = window.copy(), window.copy()
        if self._is_below:
            self._side.height = min(px(height_below), window.height // 2)
            rest.height -= self._side.height
            self._side.top = rest.bottom
        else:
            rest.width -= width
            self._side.left, self._side.width = rest.right, width
        return rest

    def _take_strip(self, rest: Rect, top: int) -> None:
        self._strip = Rect(rest.x, top, rest.width, rest.bottom - top)
        self.leaves = Rect(rest.x, rest.y, rest.width, top - rest.y)

    @property
    def _sizes(self) -> tuple[int, int, int]:
        """The margin, and the sizes of the headline and of the other words."""
        if self._is_below:
            return 12, BODY + 3, BODY
        return (20, TITLE + 1, BODY + 2) if self._is_roomy else (12, BODY + 1, SMALL + 1)
