"""A value over time, as a curve."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Surface

from solitaire.ui.art.svg import rasterise, svg_colour
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.widgets.widget import Role, Widget


class Chart(Widget):
    """The `marks` are its scale: values with their captions. With no values it shows its name."""

    role = Role.IMAGE
    grows = True

    def __init__(
        self, name: str, values: Sequence[float], marks: Mapping[float, str], height: int
    ) -> None:
        super().__init__(name)
        self._values, self._marks, self.units = values, marks, (110, height)

    def draw(self, canvas: Surface) -> None:
        px, palette, font = self.style.px, self.style.palette, self.style.font(11)
        self.draw_box(canvas, self.rect, palette.well, is_sunken=True)
        if not self._values:
            paint.paragraph(
                canvas, self.name, self.style.font(SMALL), palette.muted, self.rect, "centre"
            )
            return
        scale = max(paint.text_width(caption, font) for caption in self._marks.values()) + px(8)
        plot = Rect(
            scale + px(6), px(12), self.rect.width - scale - px(18), self.rect.height - px(24)
        )
        for mark, caption in self._marks.items():
            y = self.rect.y + round(self._y_of(mark, plot))
            paint.fill(canvas, palette.border, Rect(self.rect.x + plot.x, y, plot.width, 1))
            room = Rect(self.rect.x, y - px(8), scale, px(16))
            paint.text(canvas, caption, font, palette.muted, room, "right")
        canvas.blit(self._curve(plot), self.rect)

    def _y_of(self, value: float, plot: Rect) -> float:
        low, high = min(self._marks), max(self._marks)
        return plot.bottom - plot.height * (value - low) / (high - low)

    def _curve(self, plot: Rect) -> Surface:
        values = [*self._values] * (2 if len(self._values) == 1 else 1)
        points = " ".join(
            f"{plot.x + plot.width * place / (len(values) - 1)},{self._y_of(value, plot)}"
            for place, value in enumerate(values)
        )
        colour = svg_colour(self.style.palette.accent)
        markup = (
            f'<polygon points="{plot.x},{plot.bottom} {points} {plot.right},{plot.bottom}"'
            f' fill="{colour}" fill-opacity=".18"/><polyline points="{points}" fill="none"'
            f' stroke="{colour}" stroke-width="{2 * self.style.scale}" stroke-linejoin="round"/>'
        )
        return rasterise(markup, self.rect.size, self.rect.size)
