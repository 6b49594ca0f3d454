"""Text and symbols that take no input."""

from collections.abc import Callable, Iterator

from pygame import Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.style import BODY, SMALL, Style
from solitaire.ui.widgets.widget import Role, Widget, Widths
from solitaire.ui.words.catalogue import _, listed

_NARROWEST = 110  # units; a paragraph is not squeezed below this while there is another way
_SENTENCE_ENDS = tuple(".?!…\u3002\uff1f\uff01")


def captioned(caption: str, figure: str) -> str:
    # Translators: a figure and its caption, as a screen reader says them.
    return _("{caption}: {figure}", caption=caption, figure=figure)


def read_out(*lines: str) -> str:
    """Join the lines so that a screen reader pauses after each."""
    text = ""
    for line in filter(None, lines):
        if text.endswith(_SENTENCE_ENDS):
            text = _("{first} {second}", first=text, second=line)
        else:
            text = listed(filter(None, (text, line)))
    return text


def text_of(widget: Widget) -> str:
    """The widget's static text, less the titles that a screen reader says with their controls."""
    titles = {each.name for each in widget.walk() if each.focusable or each is widget}
    return read_out(*(line for line in _lines(widget) if line not in titles))


def _lines(widget: Widget) -> Iterator[str]:
    if widget.summary is not None:
        yield widget.summary
    elif widget.role in (Role.LABEL, Role.IMAGE) and widget.is_spoken:
        yield widget.name
    else:
        yield from (line for child in widget.children if child.visible for line in _lines(child))


class Label(Widget):
    """Wrapping text, with room for at least `lines` lines. `tone` names a colour of the palette."""

    role = Role.LABEL
    indent = 0

    def __init__(
        self,
        text: str = "",
        size: int = BODY,
        tone: str = "text",
        align: paint.Align = "left",
        *,
        bold: bool = False,
        lines: int = 1,
        grows: bool = False,
    ) -> None:
        super().__init__(text)
        self.size, self.tone, self.align, self.bold = size, tone, align, bold
        self._lines, self.grows = lines, grows

    def show(self, text: str, tone: str | None = None) -> None:
        if (text, tone or self.tone) != (self.name, self.tone):
            self.name, self.tone = text, tone or self.tone
            self.refit()

    def widths(self, style: Style) -> Widths:
        font, indent = style.font(self.size, self.bold), style.px(self.indent)
        natural = paint.text_width(self.name, font)
        word = min(paint.widest_word(self.name, font), style.px(300))  # a long path may be broken
        return Widths(indent + min(natural, max(word, style.px(_NARROWEST))), indent + natural)

    def height_at(self, width: int, style: Style) -> int:
        font = style.font(self.size, self.bold)
        needed = paint.paragraph_height(self.name, font, width - style.px(self.indent))
        return max(needed, self._lines * paint.line_height(font))

    @property
    def text_rect(self) -> Rect:
        """Where the text goes: at the top, or centred in a control, which may be taller."""
        rect = self.rect.move(self.style.px(self.indent), 0).clip(self.rect)
        font = self.style.font(self.size, self.bold)
        rect.height = paint.paragraph_height(self.name, font, rect.width)
        if self.focusable:
            rect.y += (self.rect.height - rect.height) // 2
        return rect

    def draw(self, canvas: Surface) -> None:
        font = self.style.font(self.size, self.bold)
        colour = getattr(self.style.palette, self.tone if self.enabled else "disabled")
        paint.paragraph(canvas, self.name, font, colour, self.text_rect, self.align)


def heading(text: str) -> Label:
    return Label(text, SMALL, "muted", bold=True)


class Figure(Row):
    """A caption at the left and its value at the right."""

    role = Role.LABEL

    def __init__(self, caption: str, figure: str, *, bold: bool = False) -> None:
        words = Label(caption, tone="text" if bold else "muted", bold=bold, grows=True)
        super().__init__(words, Label(figure, align="right", bold=True), gap=10, wraps=False)
        self.name = captioned(caption, figure)
        self.summary = None if any(map(str.isalnum, figure)) else ""  # a dash says nothing
        for part in self.children:
            part.is_spoken = False


class Picture(Widget):
    """An image of so many units, in the middle of whatever room it is given."""

    role = Role.IMAGE

    def __init__(
        self, name: str, size: tuple[float, float], render: Callable[[Style, Rect], Surface]
    ) -> None:
        super().__init__(name)
        self.units, self._render = size, render
        self._image: tuple[object, Surface] | None = None

    def redraw(self) -> None:
        self._image = None
        self.invalidate()

    def draw(self, canvas: Surface) -> None:
        if not self._image or self._image[0] != (self.style, self.rect.size):
            self._image = (self.style, self.rect.size), self._render(self.style, self.rect)
        canvas.blit(self._image[1], self._image[1].get_rect(center=self.rect.center))


def symbol_picture(symbol: str, side: float, tone: str) -> Picture:
    """A symbol that only adorns the words beside it, and so has no name for a screen reader."""

    def render(style: Style, _rect: Rect) -> Surface:
        return paint.symbol_image(symbol, style.px(side), getattr(style.palette, tone))

    return Picture("", (side, side), render)
