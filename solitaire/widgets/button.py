"""Push buttons and check boxes."""

from collections.abc import Callable
from typing import Literal

from pygame import Rect, Surface

from solitaire.widgets import paint
from solitaire.widgets.style import BODY, Colour, font, mix
from solitaire.widgets.widget import Box, Role, Widget

_SYMBOL_SIDE, _SYMBOL_GAP = 18, 6


def text_width(text: str) -> int:
    """In units, with room for fonts that do not scale exactly."""
    return round(1.04 * font(BODY, True).size(text)[0]) + 2


class Button(Widget):
    role = Role.BUTTON
    focusable = True

    def __init__(
        self,
        name: str,
        box: Box,
        action: Callable[[], object],
        look: Literal["plain", "primary", "flat"] = "plain",
        symbol: str = "",
        caption: str | None = None,
    ) -> None:
        super().__init__(name, box)
        self.look, self._action, self._symbol = look, action, symbol
        self._caption = name if caption is None else caption

    def set_enabled(self, enabled: bool) -> None:
        if enabled != self.enabled:
            self.enabled = enabled
            self.invalidate()

    def activate(self) -> None:
        if self.enabled:
            self._action()

    def draw(self, canvas: Surface) -> None:
        px, rect = self.style.px, self.rect
        face, border, ink = self._colours()
        if face:
            paint.rounded(canvas, rect, face, px(6), border, px(1))
        label_font = self.style.font(BODY, self.look == "primary")
        words = label_font.size(self._caption)[0]
        lead = px(_SYMBOL_SIDE + _SYMBOL_GAP * bool(words)) if self._symbol else 0
        left = rect.centerx - (lead + words) // 2
        if self._symbol:
            side = px(_SYMBOL_SIDE)
            paint.symbol(canvas, self._symbol, (left + side // 2, rect.centery), side, ink)
        if words:
            paint.text(
                canvas,
                self._caption,
                label_font,
                ink,
                Rect(left + lead, rect.y, words, rect.height),
            )
        self.draw_focus(canvas, rect)

    def _colours(self) -> tuple[Colour | None, Colour | None, Colour]:
        theme = self.style.theme
        if not self.enabled:
            framed = self.look != "flat"
            return (
                (theme.panel, theme.border, theme.disabled)
                if framed
                else (None, None, theme.disabled)
            )
        if self.look == "primary":
            shade = 0.25 if self.pressed else 0.12 if self.hovered else 0
            return (
                mix(theme.accent, theme.on_accent if self.pressed else theme.text, shade),
                None,
                theme.on_accent,
            )
        face = theme.well if self.pressed else theme.hover if self.hovered else None
        if self.look == "flat":
            return face, None, theme.text
        return face or theme.control, theme.border, theme.text


class CheckBox(Widget):
    role = Role.CHECK_BOX
    focusable = True

    def __init__(
        self, name: str, box: Box, checked: bool, on_change: Callable[[bool], object]
    ) -> None:
        super().__init__(name, box)
        self.checked = checked
        self._on_change = on_change

    def activate(self) -> None:
        if self.enabled:
            self.checked = not self.checked
            self.invalidate()
            self._on_change(self.checked)

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        square = Rect(self.rect.x, 0, px(18), px(18))
        square.centery = self.rect.centery
        if self.checked:
            paint.rounded(canvas, square, theme.accent if self.enabled else theme.disabled, px(4))
            paint.symbol(canvas, "check", square.center, px(16), theme.on_accent)
        else:
            face = theme.hover if self.hovered and self.enabled else theme.well
            paint.rounded(
                canvas, square, face, px(4), theme.muted if self.enabled else theme.border, px(1)
            )
        words = Rect(self.rect.x + px(27), self.rect.y, self.rect.width - px(27), self.rect.height)
        paint.text(
            canvas,
            self.name,
            self.style.font(),
            theme.text if self.enabled else theme.disabled,
            words,
        )
        self.draw_focus(canvas, square, 4)
