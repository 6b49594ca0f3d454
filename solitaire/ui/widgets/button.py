"""Push buttons and check boxes."""

from collections.abc import Callable
from typing import Literal

from pygame import Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.fonts import Font
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import BODY, Colour, Style, mix
from solitaire.ui.widgets.widget import Role, Widget, Widths

_SYMBOL_SIDE, _SYMBOL_GAP = 18, 6


class Button(Widget):
    """`caption` is shown in place of the name. A `small` one is for a bar."""

    role = Role.BUTTON
    focusable = True

    def __init__(
        self,
        name: str,
        action: Callable[[], object],
        look: Literal["plain", "primary", "flat"] = "plain",
        symbol: str = "",
        caption: str | None = None,
        *,
        small: bool = False,
    ) -> None:
        super().__init__(name, action)
        self.look, self.symbol, self._small = look, symbol, small
        self.caption = name if caption is None else caption

    def widths(self, style: Style) -> Widths:
        width = paint.text_width(self.caption, self._font(style)) + self._frame(style)
        width = style.target(max(width, style.px(84 if self.caption and not self._small else 0)))
        return Widths(width, width)

    def height_at(self, width: int, style: Style) -> int:
        words = paint.paragraph_height(self.caption, self._font(style), width - self._frame(style))
        return words + style.px(8 if self._small else 12)

    def draw(self, canvas: Surface) -> None:
        style, rect, font = self.style, self.rect, self._font(self.style)
        face, border, ink = self._colours()
        if style.palette.has_bevels:
            ink = self._draw_bevels(canvas)
        elif face:
            paint.rounded(canvas, rect, face, style.px(6), border, style.px(1))
        words = min(paint.text_width(self.caption, font), rect.width - self._frame(style))
        left = rect.centerx - (self._lead(style) + words) // 2
        if self.symbol:
            side = style.px(_SYMBOL_SIDE)
            paint.symbol(canvas, self.symbol, (left + side // 2, rect.centery), side, ink)
        if self.caption:
            room = Rect(left + self._lead(style), rect.y, words, rect.height)
            paint.paragraph(canvas, self.caption, font, ink, room, "centre")
        self.draw_focus(canvas, rect)

    def _draw_bevels(self, canvas: Surface) -> Colour:
        """Returns the colour for the words."""
        palette, rect = self.style.palette, self.rect
        if self.look == "primary":
            paint.fill(canvas, palette.text, rect)
            rect = rect.inflate(-2 * self.style.px(1), -2 * self.style.px(1))
        if self.look != "flat" or (self.enabled and (self.hovered or self.pressed)):
            self.draw_box(canvas, rect, palette.control, is_sunken=self.pressed)
        return palette.text if self.enabled else palette.disabled

    def _font(self, style: Style) -> Font:
        return style.font(BODY, self.look == "primary")

    def _lead(self, style: Style) -> int:
        """The width that the symbol takes before the caption."""
        if not self.symbol:
            return 0
        return style.px(_SYMBOL_SIDE + _SYMBOL_GAP if self.caption else _SYMBOL_SIDE)

    def _frame(self, style: Style) -> int:
        """The width of all but the words."""
        padding = 14 if self.caption else 10
        if self._small:
            padding -= 4
        return self._lead(style) + 2 * style.px(padding)

    def _colours(self) -> tuple[Colour | None, Colour | None, Colour]:
        """The colours of the face, the border and the caption."""
        palette = self.style.palette
        face = palette.well if self.pressed else palette.hover if self.hovered else None
        if self.look == "flat":
            return (face, None, palette.text) if self.enabled else (None, None, palette.disabled)
        if not self.enabled:
            return palette.panel, palette.border, palette.disabled
        if self.look == "primary":
            if self.pressed:
                face = mix(palette.accent, palette.on_accent, 0.25)
            else:
                face = mix(palette.accent, palette.text, 0.12 if self.hovered else 0)
            return face, None, palette.on_accent
        return face or palette.control, palette.border, palette.text


class CheckBox(Label):
    role = Role.CHECK_BOX
    focusable = True
    indent = 27

    def __init__(self, name: str, checked: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(name)
        self.checked = checked
        self._on_change = on_change

    def activate(self) -> None:
        if self.enabled:
            self.checked = not self.checked
            self.invalidate()
            self._on_change(self.checked)

    def height_at(self, width: int, style: Style) -> int:
        return super().height_at(width, style) + style.px(2)

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        square = Rect(self.rect.x, self.text_rect.y + px(1), px(18), px(18))
        if palette.has_bevels:
            self.draw_box(canvas, square, palette.well, is_sunken=True)
            if self.checked:
                paint.symbol(canvas, "check", square.center, px(16), palette.text)
        elif self.checked:
            face = palette.accent if self.enabled else palette.disabled
            paint.rounded(canvas, square, face, px(4))
            paint.symbol(canvas, "check", square.center, px(16), palette.on_accent)
        else:
            face = palette.hover if self.hovered and self.enabled else palette.well
            border = palette.muted if self.enabled else palette.border
            paint.rounded(canvas, square, face, px(4), border, px(1))
        super().draw(canvas)
        self.draw_focus(canvas, square, 4)
