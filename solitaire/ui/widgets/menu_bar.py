"""The bar along the top: menus at the left, a few buttons at the right."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Event, Rect, Surface

from solitaire.ui.commands import MENU_KEY, Chord, Command
from solitaire.ui.widgets import paint
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.keys import letters_of
from solitaire.ui.widgets.menu import Dropdown, Menu, MenuPart, draw_highlight, draw_label, mnemonic
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Point, Role, Widget, Widths
from solitaire.ui.words.catalogue import _, listed

_INSET = 4
_ROW_HEIGHT, _GAP = 36, 1
_LESSER = {Command.CHOOSE_GAME, Command.REDO}
# The buttons that keep their captions, and those that are left out, as the bar narrows.
_WAYS_TO_FIT: list[tuple[set[Command], set[Command]]] = [
    (set(Command), set()),
    (set(Command) - {Command.REDO, Command.NEW_GAME}, set()),
    ({Command.UNDO, Command.HINT, Command.TODAY, Command.BACK_TO_GAME}, set()),
    ({Command.UNDO, Command.HINT, Command.BACK_TO_GAME}, _LESSER),
    ({Command.BACK_TO_GAME}, set()),
    (set(), set()),
    (set(), _LESSER),
]


class BarButton(Button):
    """A command's button, which shows only its symbol when the bar is full."""

    def __init__(
        self,
        command: Command,
        name: str,
        caption: str,
        symbol: str,
        run: Callable[[], object],
        is_enabled: Callable[[], bool],
    ) -> None:
        super().__init__(name, run, "flat", symbol, caption, small=True)
        self.command, self.full_caption, self.is_enabled = command, caption, is_enabled
        self._plain_name, self._has_mark = name, False

    def mark(self, meaning: str | None) -> None:
        """Put a dot on the symbol, or with None remove it. A screen reader says its meaning."""
        self.name = listed(filter(None, (self._plain_name, meaning)))
        if self._has_mark != bool(meaning):
            self._has_mark = bool(meaning)
            self.invalidate()

    def widths(self, style: Style) -> Widths:
        arrow = style.target(style.px(20))
        return super().widths(style) if self.symbol != "down" else Widths(arrow, arrow)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        if self._has_mark:
            px, palette = self.style.px, self.style.palette
            left = self.rect.x + px(20) if self.caption else self.rect.centerx + px(2)
            dot = Rect(left, self.rect.centery - px(12), px(10), px(10))
            paint.rounded(canvas, dot, palette.gold, px(5), palette.bar, px(1))


def _width_of(buttons: Sequence[BarButton], style: Style) -> int:
    return sum(b.widths(style).natural + style.px(_GAP) for b in buttons) + style.px(_INSET)


class _MenuTitle(MenuPart):
    def __init__(self, menu: Menu, bar: "MenuBar", drop: Callable[[], None]) -> None:
        super().__init__(menu.label, drop)
        self.menu, self.shown, self._bar = menu, menu.label.replace("&", ""), bar

    def hover(self) -> None:
        if self._bar.dropdown and self is not self._bar.current:
            self.activate()

    def press(self, point: Point, clicks: int) -> None:
        if self._bar.dropdown and self is self._bar.current:
            self._bar.close()
        else:
            self.activate()


class MenuBar(Widget):
    """While `is_active`, the bar takes all input."""

    role = Role.MENU_BAR

    def __init__(self) -> None:
        super().__init__()
        self.dropdown: Dropdown | None = None
        self._titles: list[_MenuTitle] = []
        self._buttons: list[BarButton] = []
        self.current: _MenuTitle | None = None
        self._by_keyboard = False

    def fill(self, menus: Sequence[Menu], buttons: Sequence[BarButton]) -> None:
        self.close()
        self.name = _("Menu bar")
        self._titles = [
            self.add(_MenuTitle(menu, self, partial(self._select, place, True)))
            for place, menu in enumerate(menus)
        ]
        self._buttons = [*map(self.add, buttons)]
        self.refresh()
        self.refit()

    def button_of(self, command: Command) -> BarButton:
        return next(button for button in self._buttons if button.command is command)

    def refresh(self) -> None:
        for button in self._buttons:
            button.set_enabled(button.is_enabled())

    def height_at(self, width: int, style: Style) -> int:
        """In a narrow window, the buttons get a row of their own."""
        rows = (
            1
            if not self._buttons or self._fit_buttons(width - self._titles_width(style), style)
            else 2
        )
        return rows * style.target(style.px(_ROW_HEIGHT))

    def arrange(self, rect: Rect, style: Style) -> None:
        super().arrange(rect, style)
        px, row = style.px, style.target(style.px(_ROW_HEIGHT))
        height = style.target(row - 2 * px(_INSET))
        top, left = rect.top + (row - height) // 2, px(_INSET + 2)
        for title in self._titles:
            title.arrange(Rect(left, top, self._title_width(title, style), height), style)
            left = title.rect.right
        room = rect.width if rect.height > row else rect.width - self._titles_width(style)
        buttons = self._fit_buttons(room, style) or self._buttons_that_fit(room, style)
        right = rect.right - px(_INSET)
        for button in reversed(buttons):
            width = button.widths(style).natural
            right -= width + px(_GAP)
            button.arrange(Rect(right, top + rect.height - row, width, height), style)
        self.children = [*self._titles, *buttons, *filter(None, [self.dropdown])]
        if self.dropdown and self.current and self.parent:
            corner = (self.current.rect.x, rect.top + row - px(1))
            self.dropdown.hang_from(corner, self.parent.rect, style)

    @property
    def is_active(self) -> bool:
        return self.current is not None

    @property
    def active(self) -> Widget:
        return (self.dropdown and self.dropdown.current) or self.current or self

    @property
    def extent(self) -> Rect:
        return self.rect.union(self.dropdown.extent) if self.dropdown else self.rect

    def close(self) -> None:
        if self.current:
            self.current, self.dropdown, self._by_keyboard = None, None, False
            self.refit()

    def take_key(self, event: Event, chord: Chord) -> bool:
        """Return whether the key was the bar's. A shortcut works in an open menu too."""
        if chord.is_for_a_command or not (self.is_active or chord.alt or chord.key == MENU_KEY.key):
            return False
        self._by_keyboard = True
        self.invalidate()
        if not self.current and chord.key == MENU_KEY.key:
            self._select(0, False)
        elif not self.current:
            self._follow_mnemonic(letters_of(event), chord)
        elif chord.key in ("escape", MENU_KEY.key):
            self.close()
        elif chord.key in ("left", "right"):
            step = 1 if chord.key == "right" else -1
            self._select(self._titles.index(self.current) + step, bool(self.dropdown))
        elif chord.key in ("up", "down") and self.dropdown:
            self.dropdown.step(1 if chord.key == "down" else -1)
        elif chord.key in ("return", "space", "down"):
            self.active.activate()
        elif len(chord.key) <= 1:
            self._follow_mnemonic(letters_of(event), chord)
        else:
            return False
        self._by_keyboard = self.is_active
        return True

    def widget_at(self, point: Point) -> Widget | None:
        """While a menu is open, only its parts are within reach."""
        found = (self.dropdown and self.dropdown.widget_at(point)) or super().widget_at(point)
        return None if self.is_active and found in (self, *self._buttons) else found

    def draw(self, canvas: Surface) -> None:
        px, palette = self.style.px, self.style.palette
        paint.fill(canvas, palette.bar, self.rect)
        if palette.has_bevels:
            self.draw_box(canvas, self.rect.inflate(px(8), 0), palette.bar)
        for title in self._titles:
            ink = palette.text
            if title is self.current or (title.hovered and not self.current):
                ink = draw_highlight(canvas, title.rect, self.style)
            room = title.rect.copy()
            room.x += (room.width - self.style.font().size(title.shown)[0]) // 2
            draw_label(canvas, title.menu.label, self.style, ink, room, self._by_keyboard)

    def _title_width(self, title: _MenuTitle, style: Style) -> int:
        return style.target(paint.text_width(title.shown, style.font()) + style.px(16))

    def _titles_width(self, style: Style) -> int:
        return sum(self._title_width(title, style) for title in self._titles) + style.px(16)

    def _fit_buttons(self, room: int, style: Style) -> list[BarButton]:
        """Take captions away, and then lesser buttons, until the rest fit. Else return none."""
        for captioned, left_out in _WAYS_TO_FIT:
            buttons = [b for b in self._buttons if b.visible and b.command not in left_out]
            for button in buttons:
                button.caption = button.full_caption if button.command in captioned else ""
            if _width_of(buttons, style) <= room:
                return buttons
        return []

    def _buttons_that_fit(self, room: int, style: Style) -> list[BarButton]:
        buttons = [b for b in self._buttons if b.visible and b.command not in _LESSER]
        while _width_of(buttons, style) > room and buttons:
            del buttons[0]
        return buttons

    def _follow_mnemonic(self, letters: set[str], chord: Chord) -> None:
        parts: list[MenuPart] = [*self.dropdown.items] if self.dropdown else []
        if chord.alt or not self.dropdown:
            parts += self._titles
        if part := next((part for part in parts if mnemonic(part.label) in letters), None):
            part.activate()

    def _select(self, place: int, drop: bool) -> None:
        self.current = title = self._titles[place % len(self._titles)]
        self.dropdown = (
            self.add(Dropdown(title.menu, self.close, self._by_keyboard)) if drop else None
        )
        self.refit()
        if self.dropdown and self._by_keyboard:
            self.dropdown.step(1)
