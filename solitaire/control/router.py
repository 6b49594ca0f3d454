"""Hands each input to whatever has the player's attention: a dialog, a menu or the table."""

from collections.abc import Sequence

import pygame
from pygame import Event

from solitaire.control.celebration import Celebration
from solitaire.control.coach import Coach
from solitaire.control.desk import Desk
from solitaire.control.keyboard import KeyboardControl
from solitaire.control.mouse import MouseControl
from solitaire.control.player import Player
from solitaire.piles.card_pile import CardPile, FaceUpCard
from solitaire.widgets.command import COMMAND_KEY, Command, chord
from solitaire.widgets.menu import Menu
from solitaire.widgets.pointer import Pointer
from solitaire.widgets.widget import Point, Widget

_ALT_KEYS = (pygame.K_LALT, pygame.K_RALT)
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_REPEATING_KEYS = (
    *range(pygame.K_RIGHT, pygame.K_UP + 1),
    pygame.K_TAB,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
)
_ALWAYS_AT_HAND = ("Exit", "Full screen")
_DURING_CELEBRATION = ("New game", "Undo", *_ALWAYS_AT_HAND)


class Router:
    def __init__(
        self,
        desk: Desk,
        player: Player,
        coach: Coach,
        celebration: Celebration,
        menus: Sequence[Menu],
    ) -> None:
        self._desk, self._screen, self._bar = desk, desk.screen, desk.screen.menu_bar
        self._coach, self._celebration = coach, celebration
        self._mouse, self._keyboard = MouseControl(desk, player), KeyboardControl(desk, player)
        self._pointer = Pointer()
        self._shortcuts = {keys: c for menu in menus for c in menu.commands for keys in c.shortcuts}
        self._key_held: int | None = None
        self._alt_alone = False
        desk.screen.before_dialog += [self.let_go, self._keyboard.hide]

    def let_go(self) -> None:
        """End any gesture, as when the window loses the focus or changes size."""
        self._mouse.cancel()
        self._pointer.reset()
        self._alt_alone = False

    def leave(self) -> None:
        if not self._pointer.held:
            self._pointer.reset()

    def button_down(self, button: int, point: Point, clicks: int) -> None:
        screen, is_left = self._screen, button == pygame.BUTTON_LEFT
        if not is_left and button != pygame.BUTTON_RIGHT:
            return
        self._alt_alone = False
        was_watching = self._coach.is_watching
        self._coach.stop_watching()
        if screen.dialog:
            if is_left:
                self._pointer.press(screen.dialog.widget_at(point), point, clicks)
        elif self._celebration.is_on:
            # The second half of the double click that won the game is no interruption.
            if clicks != 2:
                self._celebration.interrupt()
        else:
            self._desk.presenter.catch_up()
            if self._bar.handle_press(point):
                self._mouse.cancel()
            elif (target := self._widget_at(point)) is not screen.table:
                if is_left:
                    self._pointer.press(target, point, clicks)
            elif not was_watching:
                self._keyboard.hide()
                if is_left:
                    self._mouse.press(point, clicks)
                else:
                    self._mouse.right_press(point)

    def motion(self, point: Point) -> None:
        self._mouse.move(point)
        if self._bar.is_active:
            self._bar.handle_motion(point)
        elif not self._screen.table.carry:
            target = self._widget_at(point)
            self._pointer.move(target if target and target.reacts_to_hover else None, point)

    def button_up(self, button: int, point: Point) -> None:
        if button == pygame.BUTTON_LEFT:
            self._bar.handle_release(point)
            self._pointer.release(point)
            self._mouse.release(point)

    def wheel(self, rows: int) -> None:
        if dialog := self._screen.dialog:
            dialog.scroll(rows)

    def key_down(self, event: Event) -> None:
        is_repeat, self._key_held = event.key == self._key_held, event.key
        if not is_repeat:
            self._alt_alone = event.key in _ALT_KEYS
        command = self._shortcuts.get(chord(event))
        may_repeat = event.key in _REPEATING_KEYS or (command and command.repeats)
        if event.key in _MODIFIER_KEYS or (is_repeat and not may_repeat):
            return
        was_watching = self._coach.is_watching
        self._coach.stop_watching()
        if dialog := self._screen.dialog:
            if not dialog.handle_key(event) and command:
                if command.name in dialog.yields_to and command.is_enabled():
                    dialog.close()
                    command.run()
                elif command.name in _ALWAYS_AT_HAND:
                    command.run()
        elif self._celebration.is_on:
            if command and command.name in _DURING_CELEBRATION:
                command.run()
            else:
                self._celebration.interrupt()
        elif command or not was_watching:
            self._key_at_table(event, command)

    def key_up(self, event: Event) -> None:
        if event.key == self._key_held:
            self._key_held = None
        if event.key in _ALT_KEYS and self._alt_alone:
            self._alt_alone = False
            if not (self._screen.dialog or self._celebration.is_on):
                self._toggle_menu_bar()

    def text(self, text: str) -> None:
        if self._screen.dialog:
            self._screen.dialog.type_text(text)

    def perform(self, widget: Widget, verb: str, value: str | float | None) -> None:
        """Carry out a screen reader's request to "focus", "click" or set a "value"."""
        dialog = self._screen.dialog
        if not widget.enabled or (dialog and widget not in dialog.walk()):
            return
        self._coach.stop_watching()
        if self._celebration.is_on and not dialog:
            self._celebration.interrupt()
            return
        if not dialog:
            self._mouse.cancel()
            self._desk.presenter.catch_up()
        pile = widget.parent if isinstance(widget, FaceUpCard) else widget
        if isinstance(pile, CardPile):
            self._bar.close()
            self._keyboard.focus_on(pile, pile.number_of(widget))
            if verb == "click":
                self._keyboard.confirm()
            return
        widget.focus_on(widget)
        if verb == "click":
            widget.activate()
        elif value is not None:
            widget.enter_value(value)

    def _key_at_table(self, event: Event, command: Command | None) -> None:
        self._mouse.cancel()
        self._desk.presenter.catch_up()
        if event.key == pygame.K_F10:
            self._toggle_menu_bar()
        elif self._bar.is_active and self._bar.handle_key(event):
            pass
        elif self._bar.is_active and event.key < pygame.K_DELETE and not event.mod & COMMAND_KEY:
            pass  # a letter that is no mnemonic must not reach the game behind the menu
        elif command:
            self._bar.close()
            command.run()
        elif event.mod & pygame.KMOD_ALT:
            self._bar.open_by_mnemonic(pygame.key.name(event.key))
        elif event.key == pygame.K_ESCAPE and self._screen.notice.shows_work:
            self._screen.notice.cancel()
        elif not (self._bar.is_active or event.mod & COMMAND_KEY):
            self._keyboard.handle_key(event)

    def _toggle_menu_bar(self) -> None:
        self._mouse.cancel()
        self._coach.stop_watching()
        if self._bar.is_active:
            self._bar.close()
        else:
            self._bar.take_keyboard()

    def _widget_at(self, point: Point) -> Widget | None:
        return (self._screen.dialog or self._screen).widget_at(point)
