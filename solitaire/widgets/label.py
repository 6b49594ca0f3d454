"""Text that only stands there."""

from pygame import Rect, Surface

from solitaire.widgets import paint
from solitaire.widgets.style import BODY
from solitaire.widgets.widget import Box, Role, Widget

LINE_SPACING = 1.34


class Label(Widget):
    """One line, or a paragraph if its box has room. `tone` names a colour of the theme."""

    role = Role.LABEL

    def __init__(
        self,
        text: str,
        box: Box,
        size: int = BODY,
        tone: str = "text",
        align: paint.Align = "left",
        bold: bool = False,
    ) -> None:
        super().__init__(text, box)
        self.size, self.tone, self.align, self.bold = size, tone, align, bold

    def show(self, text: str, tone: str | None = None) -> None:
        if (text, tone or self.tone) != (self.name, self.tone):
            self.name, self.tone = text, tone or self.tone
            self.invalidate()

    def draw(self, canvas: Surface) -> None:
        font, colour = self.style.font(self.size, self.bold), getattr(self.style.theme, self.tone)
        if self.box[3] < 2 * LINE_SPACING * self.size:
            paint.text(canvas, self.name, font, colour, self.rect, self.align)
            return
        line = Rect(self.rect.topleft, (self.rect.width, self.style.px(LINE_SPACING * self.size)))
        for words in paint.wrapped(self.name, font, self.rect.width):
            if line.centery < self.rect.bottom:
                paint.text(canvas, words, font, colour, line, self.align)
            line.y += line.height


class Figure(Label):
    """A caption at the left and its value at the right."""

    def __init__(self, caption: str, figure: str, box: Box, bold: bool = False) -> None:
        super().__init__(f"{caption}: {figure}", box, bold=bold)
        self._caption, self._figure = caption, figure

    def draw(self, canvas: Surface) -> None:
        style, theme = self.style, self.style.theme
        caption_colour = theme.text if self.bold else theme.muted
        paint.text(canvas, self._caption, style.font(BODY, self.bold), caption_colour, self.rect)
        paint.text(canvas, self._figure, style.font(BODY, True), theme.text, self.rect, "right")


class Heading(Label):
    def __init__(self, text: str, x: float, y: float, width: float) -> None:
        super().__init__(text, (x, y, width, 20), size=13, tone="muted", bold=True)


class Symbol(Widget):
    role = Role.IMAGE

    def __init__(self, symbol: str, box: Box, tone: str = "text") -> None:
        super().__init__(symbol.title(), box)
        self._symbol, self._tone = symbol, tone

    def draw(self, canvas: Surface) -> None:
        colour = getattr(self.style.theme, self._tone)
        paint.symbol(canvas, self._symbol, self.rect.center, self.rect.width, colour)
