"""A panel that takes all input, with keyboard focus among its controls."""

from abc import ABC, abstractmethod

import pygame
from pygame import Event, Rect

from solitaire.common.signals import Signal
from solitaire.common.timers import Action
from solitaire.ui.commands import Command
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Role, Widget, next_stop

_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_FOCUS_STEPS = {pygame.K_UP: -1, pygame.K_LEFT: -1, pygame.K_DOWN: 1, pygame.K_RIGHT: 1}


class Modal(Widget, ABC):
    role = Role.DIALOG
    yields_to: tuple[Command, ...] = ()  # whose shortcuts close it and run
    confirmed_by: tuple[Command, ...] = ()  # whose shortcuts press its default button
    is_about_the_game = False  # it closes when another game comes to the table
    dims = True  # what lies behind it
    is_docked = False  # it lies beside the table instead of over it
    is_page = False  # it takes the whole window above the status bar
    hides_cards = False
    leaves: Rect  # for the table, once a docked one is placed

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.focused: Widget | None = None
        self.default: Widget | None = None
        self.closed, self.cancelled = Signal[[]](), Signal[[]]()

    @abstractmethod
    def place_in(self, window: Rect, style: Style) -> None: ...

    def closing(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def close(self) -> None:
        if self.parent:
            self.parent.remove(self)
            self.closed.emit()

    def cancel(self) -> None:
        self.close()
        self.cancelled.emit()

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
        if stop := next_stop((w for w in self.walk() if w.focusable), self.focused, step):
            self.focus_on(stop)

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
            (focused if focused.role is Role.BUTTON else self.default or self).activate()
        else:
            return False
        return True

    def type_text(self, text: str) -> None:
        if self.focused:
            self.focused.type_text(text)

    def compose_text(self, text: str) -> None:
        if self.focused:
            self.focused.compose_text(text)
