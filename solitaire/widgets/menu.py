"""A menu that drops down from the bar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from solitaire.widgets import paint
from solitaire.widgets.button import text_width
from solitaire.widgets.command import Command, without_mnemonic
from solitaire.widgets.style import SMALL, Colour, Style
from solitaire.widgets.widget import Box, Role, Widget

_ITEM_HEIGHT, _GROUP_GAP, _PADDING, _SHADOW = 28, 9, 5, 12


class Menu(NamedTuple):
    label: str
    groups: Sequence[Sequence[Command]]

    @property
    def commands(self) -> list[Command]:
        return [command for group in self.groups for command in group]


def draw_label(
    canvas: Surface, label: str, style: Style, ink: Colour, rect: Rect, underline: bool
) -> None:
    font = style.font()
    drawn = paint.text(canvas, without_mnemonic(label), font, ink, rect)
    if underline and "&" in label:
        before, _, after = label.partition("&")
        left, right = font.size(before)[0], font.size(before + after[0])[0]
        y = drawn.y + font.get_ascent() + style.px(2)
        paint.fill(canvas, ink, Rect(drawn.x + left, y, right - left, style.px(1)))


class MenuItem(Widget):
    role = Role.MENU_ITEM

    def __init__(self, command: Command, box: Box, close: Callable[[], None]) -> None:
        super().__init__(command.name, box)
        self.command = command
        self.enabled = command.is_enabled()
        self._close = close

    def activate(self) -> None:
        if self.enabled:
            self._close()
            self.command.run()


class Dropdown(Widget):
    role = Role.MENU

    def __init__(self, menu: Menu, left: float, top: float, close: Callable[[], None]) -> None:
        super().__init__(without_mnemonic(menu.label))
        width = 52 + max(text_width(f"{c.label}    {c.shortcut}") for c in menu.commands)
        self.items: list[MenuItem] = []
        self.current: MenuItem | None = None
        self.shows_mnemonics = False
        self._rules: list[float] = []
        y = _PADDING - _GROUP_GAP
        for group in menu.groups:
            self._rules.append(y + _GROUP_GAP // 2)
            y += _GROUP_GAP
            for command in group:
                box = (_PADDING, y, width - 2 * _PADDING, _ITEM_HEIGHT)
                self.items.append(self.add(MenuItem(command, box, close)))
                y += _ITEM_HEIGHT
        self.box = (left, top, width, y + _PADDING)

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(3 * self.style.px(_SHADOW), 3 * self.style.px(_SHADOW))

    def point_at(self, item: MenuItem | None) -> None:
        if item is not self.current:
            self.current = item
            self.invalidate(self.rect)

    def focus_on(self, widget: Widget) -> None:
        self.point_at(widget if isinstance(widget, MenuItem) else None)

    def step(self, step: int) -> None:
        stops = [item for item in self.items if item.enabled or item is self.current]
        if stops:
            place = stops.index(self.current) + step if self.current else min(step, 0)
            self.point_at(stops[place % len(stops)])

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        paint.halo(
            canvas,
            self.rect.move(0, px(5)).inflate(-px(2), -px(4)),
            (0, 0, 0),
            px(8),
            px(_SHADOW),
            0.35,
        )
        paint.rounded(canvas, self.rect, theme.panel, px(8), theme.border, px(1))
        for y in self._rules[1:]:
            paint.fill(canvas, theme.border, self.area(12, y, self.box[2] - 24, 1))
        for item in self.items:
            if item is self.current and item.enabled:
                paint.rounded(canvas, item.rect, theme.hover, px(5))
            room = item.rect.inflate(-px(24), 0)
            ink, faint = (theme.text, theme.muted) if item.enabled else (theme.disabled,) * 2
            draw_label(canvas, item.command.label, self.style, ink, room, self.shows_mnemonics)
            paint.text(canvas, item.command.shortcut, self.style.font(SMALL), faint, room, "right")
