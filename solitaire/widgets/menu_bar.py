"""The bar along the top: menus at the left, a few buttons at the right."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from solitaire.commands import Command
from solitaire.text.catalogue import _, listed
from solitaire.text.commands import without_mnemonic
from solitaire.widgets import paint
from solitaire.widgets.button import Button
from solitaire.widgets.keys import chord_of, letters_of
from solitaire.widgets.menu import Dropdown, Menu, MenuItem, draw_label, mnemonic
from solitaire.widgets.style import Style
from solitaire.widgets.widget import Point, Role, Widget, Widths

HEIGHT = 36
_INSET = 4
_CAPTIONED_LONGEST = {Command.NEW_GAME, Command.UNDO, Command.HINT}


class BarButton(Button):
    """It keeps only its symbol when the bar is full."""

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
        """A dot on the symbol. A screen reader says its meaning."""
        self.name = listed(filter(None, (self._plain_name, meaning)))
        if self._has_mark != bool(meaning):
            self._has_mark = bool(meaning)
            self.invalidate()

    def widths(self, style: Style) -> Widths:
        return super().widths(style) if self.full_caption else Widths(style.px(20), style.px(20))

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        if self._has_mark:
            px, theme = self.style.px, self.style.theme
            dot = Rect(
                self.rect.x + px(20 if self.caption else 17), self.rect.y + px(2), px(10), px(10)
            )
            paint.rounded(canvas, dot, theme.gold, px(5), theme.bar, px(1))


class _MenuTitle(Widget):
    role = Role.MENU_ITEM

    def __init__(self, menu: Menu, drop: Callable[[], None]) -> None:
        super().__init__(without_mnemonic(menu.label))
        self.menu = menu
        self.shown = menu.label.replace("&", "")
        self._drop = drop

    def activate(self) -> None:
        self._drop()


class MenuBar(Widget):
    """While `is_active`, the bar takes all input."""

    role = Role.MENU_BAR

    def __init__(self) -> None:
        super().__init__()
        self.dropdown: Dropdown | None = None
        self._titles: list[_MenuTitle] = []
        self._buttons: list[BarButton] = []
        self._current: _MenuTitle | None = None
        self._by_keyboard = False

    def fill(self, menus: Sequence[Menu], buttons: Sequence[BarButton]) -> None:
        self.close()
        self.name, self.children = _("Menu bar"), []
        self._titles = [
            self.add(_MenuTitle(menu, partial(self._select, place, True)))
            for place, menu in enumerate(menus)
        ]
        self._buttons = [*map(self.add, buttons)]
        self.arrange(self.rect, self.style)
        self.refresh()
        self.invalidate()

    def button_of(self, command: Command) -> BarButton:
        return next(button for button in self._buttons if button.command is command)

    def refresh(self) -> None:
        for button in self._buttons:
            button.set_enabled(button.is_enabled())

    def arrange(self, rect: Rect, style: Style) -> None:
        super().arrange(rect, style)
        px = style.px
        top, height, left = rect.y + px(_INSET), rect.height - 2 * px(_INSET), px(_INSET + 2)
        for title in self._titles:
            width = paint.text_width(title.shown, style.font()) + px(22)
            title.arrange(Rect(left, top, width, height), style)
            left += width
        for keeping in (set(Command), _CAPTIONED_LONGEST, set()):
            right = rect.right - px(_INSET)
            for button in reversed(self._buttons):
                button.caption = button.full_caption if button.command in keeping else ""
                width = button.widths(style).natural
                right -= width + px(2 if button.full_caption else 6)
                button.arrange(Rect(right, top, width, height), style)
                if not button.full_caption:  # an arrow, which belongs to the button before it
                    right += px(6)
            if right >= left + px(30):
                break
        for button in self._buttons:
            button.visible = button.rect.left >= left
        if self.dropdown and self._current:
            self.dropdown.hang_from((self._current.rect.x, rect.bottom - px(1)), rect, style)

    @property
    def is_active(self) -> bool:
        return self._current is not None

    @property
    def active(self) -> Widget:
        return (self.dropdown and self.dropdown.current) or self._current or self

    @property
    def extent(self) -> Rect:
        return self.rect.union(self.dropdown.extent) if self.dropdown else self.rect

    def take_keyboard(self) -> None:
        self._by_keyboard = True
        self._select(0, False)

    def open_by_mnemonic(self, letters: set[str]) -> bool:
        for place, title in enumerate(self._titles):
            if mnemonic(title.menu.label) in letters:
                self._by_keyboard = True
                self._select(place, True)
                return True
        return False

    def close(self) -> None:
        if self._current:
            self._fold()
            self._current, self._by_keyboard = None, False
            self.invalidate()

    def handle_key(self, event: Event) -> bool:
        assert self._current
        place, dropdown = self._titles.index(self._current), self.dropdown
        self._by_keyboard = True
        self.invalidate()
        if event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._select(place + (1 if event.key == pygame.K_RIGHT else -1), bool(dropdown))
        elif event.key == pygame.K_ESCAPE:
            self.close()
        elif event.key in (pygame.K_UP, pygame.K_DOWN) and dropdown:
            dropdown.step(1 if event.key == pygame.K_DOWN else -1)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_DOWN):
            self.active.activate()
        elif dropdown and not chord_of(event).is_for_a_command:
            letters = letters_of(event)
            item = next((i for i in dropdown.items if mnemonic(i.entry.label) in letters), None)
            if not item:
                return bool(event.mod & pygame.KMOD_ALT) and self.open_by_mnemonic(letters)
            item.activate()
        else:
            return not chord_of(event).is_for_a_command and self.open_by_mnemonic(letters_of(event))
        return True

    def handle_press(self, point: Point) -> bool:
        """Open, keep or close a menu. Return whether the press was the bar's."""
        title, was_active = self._title_at(point), self.is_active
        if title and not (title is self._current and self.dropdown):
            self._by_keyboard = False
            title.activate()
        elif not (self.dropdown and self.dropdown.rect.collidepoint(point)):
            self.close()
        return was_active or self.is_active

    def handle_motion(self, point: Point) -> None:
        if self.dropdown:
            self.dropdown.point_at(self._item_at(point))
            if (title := self._title_at(point)) and title is not self._current:
                self._by_keyboard = False
                title.activate()

    def handle_release(self, point: Point) -> None:
        if item := self._item_at(point):
            item.activate()

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        paint.fill(canvas, theme.bar, self.rect)
        for title in self._titles:
            if title is self._current or (title.hovered and not self._current):
                paint.rounded(canvas, title.rect, theme.hover, px(6))
            room = title.rect.copy()
            room.x += (room.width - self.style.font().size(title.shown)[0]) // 2
            draw_label(canvas, title.menu.label, self.style, theme.text, room, self._by_keyboard)

    def _title_at(self, point: Point) -> _MenuTitle | None:
        return next((title for title in self._titles if title.rect.collidepoint(point)), None)

    def _item_at(self, point: Point) -> MenuItem | None:
        items = self.dropdown.items if self.dropdown else []
        return next((item for item in items if item.rect.collidepoint(point)), None)

    def _fold(self) -> None:
        if self.dropdown:
            self.remove(self.dropdown)
            self.dropdown = None

    def _select(self, place: int, drop: bool) -> None:
        self._fold()
        self._current = title = self._titles[place % len(self._titles)]
        if drop:
            self.dropdown = self.add(Dropdown(title.menu, self.close))
            self.arrange(self.rect, self.style)
            self.dropdown.shows_mnemonics = self._by_keyboard
            if self._by_keyboard:
                self.dropdown.step(1)
        self.invalidate()
