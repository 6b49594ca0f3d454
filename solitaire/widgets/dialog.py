"""A modal panel, with keyboard focus among its controls."""

from collections.abc import Callable, Mapping

import pygame
from pygame import Event, Rect, Surface

from solitaire.widgets import paint
from solitaire.widgets.button import Button, text_width
from solitaire.widgets.label import Label
from solitaire.widgets.style import TITLE, Style
from solitaire.widgets.widget import Point, Role, Widget

MARGIN = 22
_BUTTON_HEIGHT, _BUTTON_GAP, _SHADOW = 32, 8, 22
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_FOCUS_STEPS = {pygame.K_UP: -1, pygame.K_LEFT: -1, pygame.K_DOWN: 1, pygame.K_RIGHT: 1}
Actions = Mapping[str, Callable[[], object]]


def _button_width(name: str) -> int:
    return max(84, text_width(name) + 26)


def _row_width(actions: Actions) -> int:
    return sum(map(_button_width, actions)) + _BUTTON_GAP * (len(actions) - 1)


class Dialog(Widget):
    """At most 620 by 460 units, so that it fits the smallest window."""

    role = Role.DIALOG
    # Commands, by name, whose shortcuts close the dialog and run.
    yields_to: tuple[str, ...] = ()
    # A docked dialog lies under the rest of the window instead of over it.
    is_docked = False

    def __init__(self, title: str, width: int, height: int) -> None:
        super().__init__(title, (0, 0, width, height))
        self.width, self.height = width, height
        self.focused: Widget | None = None
        self.default: Button | None = None
        self.on_close: list[Callable[[], object]] = []

    def add_title(self) -> None:
        self.add(Label(self.name, (MARGIN, 14, self.width - 80, 32), TITLE, bold=True))
        cross = Button("Close", (self.width - 44, 15, 30, 30), self.cancel, "flat", "close", "")
        self.add(cross).focusable = False

    def add_buttons(self, actions: Actions, default: str = "") -> dict[str, Button]:
        """A row of buttons that ends at the bottom right."""
        x = self.width - MARGIN - _row_width(actions)
        buttons = {}
        for name, action in actions.items():
            width = _button_width(name)
            box = (x, self.button_top, width, _BUTTON_HEIGHT)
            buttons[name] = self.add(
                Button(name, box, action, "primary" if name == default else "plain")
            )
            x += width + _BUTTON_GAP
        self.default = buttons.get(default)
        return buttons

    @property
    def button_top(self) -> int:
        return self.height - 18 - _BUTTON_HEIGHT

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def close(self) -> None:
        if self.parent:
            self.parent.remove(self)
            for callback in self.on_close:
                callback()

    def cancel(self) -> None:
        self.close()

    def rearrange(self) -> None:
        """Place children that were added while the dialog is open."""
        self.arrange(self.rect, self.style)
        self.invalidate()

    def place_in(self, window: Rect, style: Style) -> None:
        rect = Rect(0, 0, style.px(self.width), style.px(self.height))
        rect.center = window.center
        self.arrange(rect, style)

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(3 * self.style.px(_SHADOW), 3 * self.style.px(_SHADOW))

    @property
    def active(self) -> Widget:
        return self.focused.active if self.focused else self

    def focus_on(self, widget: Widget) -> None:
        if widget.focusable and widget.enabled:
            for changed in filter(None, (self.focused, widget)):
                changed.has_focus = changed is widget
                changed.invalidate()
            self.focused = widget

    def move_focus(self, step: int) -> None:
        stops = [w for w in self.walk() if w.focusable and (w.enabled or w is self.focused)]
        if stops:
            place = stops.index(self.focused) + step if self.focused in stops else 0
            self.focus_on(stops[place % len(stops)])

    def handle_key(self, event: Event) -> bool:
        focused = self.focused or self
        if event.key == pygame.K_ESCAPE:
            self.cancel()
        elif event.key == pygame.K_TAB:
            self.move_focus(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif focused is not self and focused.handle_key(event):
            pass
        elif event.key in _FOCUS_STEPS:
            self.move_focus(_FOCUS_STEPS[event.key])
        elif event.key == pygame.K_SPACE:
            focused.activate()
        elif event.key in _ENTER:
            (focused if isinstance(focused, Button) else self.default or self).activate()
        else:
            return False
        return True

    def scroll(self, rows: int) -> None:
        for child in self.children:
            child.scroll(rows)

    def type_text(self, text: str) -> None:
        if self.focused:
            self.focused.type_text(text)

    def draw(self, canvas: Surface) -> None:
        px, theme = self.style.px, self.style.theme
        paint.halo(
            canvas, self.rect.move(0, px(6)).inflate(0, -px(4)), (0, 0, 0), px(12), px(_SHADOW), 0.4
        )
        paint.rounded(canvas, self.rect, theme.panel, px(12), theme.border, px(1))


class Page(Widget):
    """A group of texts that a dialog replaces as a whole. It shares the dialog's coordinates."""

    def __init__(self, name: str, dialog: Dialog) -> None:
        super().__init__(name, (0, 0, dialog.width, dialog.height))

    def widget_at(self, point: Point) -> None:
        return None


class Message(Dialog):
    """A few sentences, and buttons that each close the dialog."""

    def __init__(self, title: str, text: str, actions: Actions, default: str) -> None:
        width = max(420, _row_width(actions) + 2 * MARGIN)
        room = width - 2 * MARGIN
        lines = len(paint.wrapped(text, Style().font(), round(0.95 * room)))
        text_height = max(21 * lines, 42)
        super().__init__(title, width, 122 + text_height)
        self.add_title()
        self.add(Label(text, (MARGIN, 54, room, text_height)))
        closing = {name: self.closing(action) for name, action in actions.items()}
        self.focus_on(self.add_buttons(closing, default)[default])
