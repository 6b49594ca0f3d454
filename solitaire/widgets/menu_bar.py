"""The bar along the top: menus at the left, a few buttons at the right."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from solitaire.widgets import paint
from solitaire.widgets.button import Button, text_width
from solitaire.widgets.command import Command, mnemonic, without_mnemonic
from solitaire.widgets.menu import Dropdown, Menu, MenuItem, draw_label
from solitaire.widgets.style import Style
from solitaire.widgets.widget import Box, Point, Role, Widget

HEIGHT = 36
_INSET = 4


class _Title(Widget):
    role = Role.MENU_ITEM

    def __init__(self, menu: Menu, box: Box, drop: Callable[[], None]) -> None:
        super().__init__(without_mnemonic(menu.label), box)
        self.menu = menu
        self._drop = drop

    def activate(self) -> None:
        self._drop()


class MenuBar(Widget):
    """While `is_active`, the bar takes all input."""

    role = Role.MENU_BAR

    def __init__(self) -> None:
        super().__init__("Menu bar")
        self.dropdown: Dropdown | None = None
        self._titles: list[_Title] = []
        self._buttons: dict[Button, Command] = {}
        self._current: _Title | None = None
        self._by_keyboard = False

    def fill(self, menus: Sequence[Menu]) -> None:
        x = _INSET + 2
        for place, menu in enumerate(menus):
            box = (x, _INSET, text_width(without_mnemonic(menu.label)) + 18, HEIGHT - 2 * _INSET)
            self._titles.append(self.add(_Title(menu, box, partial(self._select, place, True))))
            x += box[2]
        for command in (c for menu in menus for c in menu.commands if c.symbol):
            caption = command.name.split()[0]
            box = (0, _INSET, text_width(caption) + 44, HEIGHT - 2 * _INSET)
            button = Button(command.name, box, command.run, "flat", command.symbol, caption)
            self._buttons[self.add(button)] = command
        self.arrange(self.rect, self.style)
        self.refresh()
        self.invalidate()

    def refresh(self) -> None:
        for button, command in self._buttons.items():
            button.set_enabled(command.is_enabled())

    def arrange(self, rect: Rect, style: Style) -> None:
        right = rect.width / style.scale - _INSET
        for button in reversed(self._buttons):
            right -= button.box[2] + 2
            button.box = (right, *button.box[1:])
        super().arrange(rect, style)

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

    def open_by_mnemonic(self, letter: str) -> bool:
        for place, title in enumerate(self._titles):
            if mnemonic(title.menu.label) == letter:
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
        elif dropdown and not event.mod & pygame.KMOD_CTRL:
            letter = pygame.key.name(event.key)
            item = next((i for i in dropdown.items if mnemonic(i.command.label) == letter), None)
            if not item:
                return bool(event.mod & pygame.KMOD_ALT) and self.open_by_mnemonic(letter)
            item.activate()
        else:
            return not event.mod & pygame.KMOD_CTRL and self.open_by_mnemonic(
                pygame.key.name(event.key)
            )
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
            room.x += (room.width - self.style.font().size(title.name)[0]) // 2
            draw_label(canvas, title.menu.label, self.style, theme.text, room, self._by_keyboard)

    def _title_at(self, point: Point) -> _Title | None:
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
            self.dropdown = self.add(Dropdown(title.menu, title.box[0], HEIGHT - 1, self.close))
            self.dropdown.arrange(self.area(*self.dropdown.box), self.style)
            self.dropdown.shows_mnemonics = self._by_keyboard
            if self._by_keyboard:
                self.dropdown.step(1)
        self.invalidate()
