"""A menu that drops down from the bar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from solitaire.ui.widgets import paint
from solitaire.ui.widgets.boxes import Column
from solitaire.ui.widgets.scroll_area import ScrollArea
from solitaire.ui.widgets.style import SMALL, Colour, Style
from solitaire.ui.widgets.widget import Point, Role, Widget, Widths, next_stop
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import without_mnemonic

_GROUP_GAP = 9


class MenuEntry(NamedTuple):
    label: str  # "&" stands before the mnemonic
    shortcut: str
    run: Callable[[], object]
    is_enabled: Callable[[], bool]
    opens_dialog: bool
    is_chosen: bool = False

    @property
    def shown(self) -> str:
        # Translators: a command in a menu that opens a dialog.
        return _("{command}…", command=self.label) if self.opens_dialog else self.label


class Menu(NamedTuple):
    label: str
    groups: Sequence[Sequence[MenuEntry]]


def mnemonic(label: str) -> str:
    return label.partition("&")[2][:1].lower()


def draw_label(
    canvas: Surface, label: str, style: Style, ink: Colour, rect: Rect, underline: bool
) -> None:
    font = style.font()
    drawn = paint.text(canvas, label.replace("&", ""), font, ink, rect)
    if underline and "&" in label:
        before, _mark, after = label.partition("&")
        left, right = font.size(before)[0], font.size(before + after[0])[0]
        y = drawn.y + font.ascent(label) + style.px(2)
        paint.fill(canvas, ink, Rect(drawn.x + left, y, right - left, style.px(1)))


def draw_highlight(canvas: Surface, rect: Rect, style: Style) -> Colour:
    """Behind the chosen part of a menu. Returns the colour for its words."""
    palette = style.palette
    if palette.has_bevels:
        paint.fill(canvas, palette.accent, rect)
        return palette.on_accent
    paint.rounded(canvas, rect, palette.hover, style.px(5))
    return palette.text


class MenuPart(Widget):
    """A menu's title or item. A press on one part may be released on another."""

    role = Role.MENU_ITEM

    def __init__(self, label: str, action: Callable[[], object]) -> None:
        super().__init__(without_mnemonic(label), action)
        self.label = label

    def release(self, point: Point) -> None:
        bar = self.parent
        while bar and bar.role not in (Role.MENU_BAR, Role.DIALOG):
            bar = bar.parent
        if bar and isinstance(item := bar.widget_at(point), MenuItem):
            item.activate()


class MenuItem(MenuPart):
    units = (0, 27)

    def __init__(self, entry: MenuEntry, close: Callable[[], None], underline: bool) -> None:
        super().__init__(entry.label, self._run)
        self.entry, self.description, self._underline = entry, entry.shortcut, underline
        self.enabled, self._close = entry.is_enabled(), close

    def _run(self) -> None:
        self._close()
        self.entry.run()

    def hover(self) -> None:
        self.focus_on(self)

    def widths(self, style: Style) -> Widths:
        width = paint.text_width(self.entry.shown.replace("&", ""), style.font()) + style.px(52)
        width += paint.text_width(self.entry.shortcut, style.font(SMALL))
        return Widths(width, width)

    def draw(self, canvas: Surface) -> None:
        style, palette = self.style, self.style.palette
        room = self.rect.inflate(-style.px(24), 0)
        ink, faint = (palette.text, palette.muted) if self.enabled else (palette.disabled,) * 2
        if self.has_focus and self.enabled:
            ink = faint = draw_highlight(canvas, self.rect, style)
        draw_label(canvas, self.entry.shown, style, ink, room, self._underline)
        paint.text(canvas, self.entry.shortcut, style.font(SMALL), faint, room, "right")
        if self.entry.is_chosen:
            paint.symbol(canvas, "check", room.move(-style.px(6), 0).midright, style.px(16), ink)


class Dropdown(ScrollArea):
    role = Role.MENU
    reach = 18

    def __init__(self, menu: Menu, close: Callable[[], None], underline: bool) -> None:
        groups = [[MenuItem(entry, close, underline) for entry in group] for group in menu.groups]
        super().__init__(Column(*(Column(*group, gap=0) for group in groups), gap=_GROUP_GAP), 5)
        self.name = without_mnemonic(menu.label)
        self.items = [item for group in groups for item in group]
        self.current: Widget | None = None

    def hang_from(self, corner: Point, window: Rect, style: Style) -> None:
        width = self.widths(style).natural
        height = min(self.height_at(width, style), window.bottom - corner[1])
        self.arrange(Rect(corner, (width, height)).clamp(window), style)

    def focus_on(self, widget: Widget) -> None:
        self.current = widget if widget in self.items else None
        for item in self.items:
            item.has_focus = item is widget
        self.invalidate(self.rect)

    def step(self, step: int, among: Sequence[Widget] = ()) -> None:
        if item := next_stop(among or self.items, self.current, step):
            self.focus_on(item)
            self.bring_into_view(item)

    def draw(self, canvas: Surface) -> None:
        px = self.style.px
        self.draw_panel(canvas, 8)
        for group in self.content.children[1:]:
            rule = Rect(group.rect.x, group.rect.y - px(_GROUP_GAP / 2), group.rect.width, px(1))
            paint.fill(canvas, self.style.palette.border, rule.inflate(-px(14), 0).clip(self.rect))
