"""Hands each input to whatever has the player's attention: a dialog, a menu or the table."""

from typing import NamedTuple, Protocol

import pygame
from pygame import Event

from solitaire.piles import CardPile, FaceUpCard
from solitaire.ui.commands import MENU_KEY, STATUS_KEY, Chord, Command, Commands, entry_for
from solitaire.ui.input.keyboard import KeyboardInput
from solitaire.ui.input.mouse import MouseInput
from solitaire.ui.input.touch import TouchInput
from solitaire.ui.screen import Screen
from solitaire.ui.table.turn_animator import TurnAnimator
from solitaire.ui.widgets.keys import chord_of
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.widgets.pointer import Pointer
from solitaire.ui.widgets.widget import Point, Verb, Widget
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import command_name

_ALT_KEYS = (pygame.K_LALT, pygame.K_RALT)
_OTHER_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_SHIFT | pygame.KMOD_GUI
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_KEYPAD = range(pygame.K_KP_DIVIDE, pygame.K_KP_PERIOD + 1)
_ARROWS = ("left", "right", "up", "down")
_REPEATING_KEYS = (*_ARROWS, "tab", "page up", "page down", "backspace", "delete")
_ALWAYS_AT_HAND = (Command.EXIT, Command.FULL_SCREEN)
_DURING_CELEBRATION = (Command.NEW_GAME, Command.UNDO, *_ALWAYS_AT_HAND)


class Show(Protocol):
    """Something that plays by itself until the player steps in."""

    @property
    def is_on(self) -> bool: ...

    def interrupt(self) -> None: ...


class _PointerPress(NamedTuple):
    point: Point
    clicks: int
    is_left: bool


class _Key(NamedTuple):
    event: Event
    chord: Chord


class _ReaderAction(NamedTuple):
    """What a screen reader asks of a widget."""

    widget: Widget
    verb: Verb
    value: str | float | None


_Input = _PointerPress | _Key | _ReaderAction


class Router:
    def __init__(
        self,
        screen: Screen,
        commands: Commands,
        mouse: MouseInput,
        keyboard: KeyboardInput,
        animator: TurnAnimator,
        *,
        solution: Show,
        celebration: Show,
    ) -> None:
        self._screen, self._bar, self._commands = screen, screen.menu_bar, commands
        self._mouse, self._keyboard, self._animator = mouse, keyboard, animator
        self._solution, self._celebration = solution, celebration
        self._pointer = Pointer()
        self._touch = TouchInput(screen, self._button_down, self._motion, self._finger_up)
        self._is_shortcut_held = False
        self._key_held: int | None = None
        self._alt_alone = False
        screen.dialog_opening.connect(self.let_go)
        screen.dialog_opening.connect(keyboard.hide)
        screen.dialog_opening.connect(mouse.deselect)

    def without_stale_repeats(self, events: list[Event]) -> list[Event]:
        """While the game is held up, pygame repeats a key that has long been let go."""
        for place, event in enumerate(events):
            if event.type == pygame.KEYUP and event.key == self._key_held:
                repeat = pygame.KEYDOWN, event.key
                earlier = [e for e in events[:place] if (e.type, e.dict.get("key")) != repeat]
                return earlier + events[place:]
        return events

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                self._touch.handle(event)
            case _ if event.dict.get("touch"):
                pass  # SDL tells of each touch a second time, as if from a mouse
            case pygame.MOUSEMOTION:
                self._motion(self._pixel(event))
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                is_left = event.button == pygame.BUTTON_LEFT
                self._button_down(self._pixel(event), event.clicks, is_left=is_left)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._button_up(self._pixel(event))
            case pygame.MOUSEWHEEL if self._screen.grabbing:
                self._screen.grabbing.scroll(-event.y)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._key_up(event)
            # On a layout with no Latin letters, X11 types the letter of a shortcut too.
            case pygame.TEXTINPUT if self._screen.dialog and not self._is_shortcut_held:
                self._screen.dialog.type_text(event.text)
            case pygame.TEXTEDITING if self._screen.dialog:
                self._screen.dialog.compose_text(event.text)
            case pygame.WINDOWLEAVE if not self._pointer.held:
                self._pointer.reset()
            case pygame.WINDOWFOCUSLOST:
                self.let_go()
                self._bar.close()

    def perform(self, widget: Widget, verb: Verb, value: str | float | None) -> None:
        """Carry out a screen reader's request."""
        if widget.enabled:
            self._route(_ReaderAction(widget, verb, value))

    def let_go(self) -> None:
        """End any gesture, as when the window loses the focus or changes size."""
        self._mouse.cancel()
        self._pointer.reset()
        self._touch.cancel()
        self._alt_alone = False

    def _route(self, given: _Input) -> None:
        """Offer the input in turn to a dialog, the cascade, controls, commands and the table."""
        self._animator.catch_up()
        self._screen.table.peeked = None
        entry = entry_for(given.chord) if isinstance(given, _Key) else None
        command = entry.command if entry else None
        if stops_solution := self._solution.is_on:
            self._solution.interrupt()
        if dialog := self._screen.dialog:
            self._to_dialog(dialog, given, command)
        elif self._celebration.is_on and command not in _DURING_CELEBRATION:
            self._celebration.interrupt()
        elif self._to_controls(given):
            self._mouse.cancel()
        elif command:
            self._run(command)
        elif not stops_solution:
            self._to_table(given)

    def _to_dialog(self, dialog: Modal, given: _Input, command: Command | None) -> None:
        match given:
            case _PointerPress(point, clicks, is_left=True):
                self._pointer.press(dialog.widget_at(point), point, clicks)
            case _ReaderAction(widget) if widget in dialog.walk():
                widget.perform(given.verb, given.value)
            case _Key(event):
                if dialog.handle_key(event) or not command:
                    pass
                elif command in dialog.confirmed_by and dialog.default:
                    dialog.default.activate()
                elif command in dialog.yields_to and self._commands.is_enabled(command):
                    dialog.close()
                    self._commands.run(command)
                elif command in _ALWAYS_AT_HAND:
                    self._commands.run(command)

    def _to_controls(self, given: _Input) -> bool:
        """Offer the input to the menus, the bars and the notice. Return whether one took it."""
        bar = self._bar
        match given:
            case _PointerPress(point, clicks, is_left):
                target = self._screen.target_at(point)
                if not target:
                    bar.close()
                elif is_left and target is not self._screen.table:
                    self._pointer.press(target, point, clicks)
                return target is not self._screen.table
            case _ReaderAction(widget, verb, value) if not isinstance(
                widget, CardPile | FaceUpCard
            ):
                widget.perform(verb, value)
                return True
            case _Key(event, chord):
                return bar.take_key(event, chord)
        return False

    def _run(self, command: Command) -> None:
        self._mouse.deselect()
        self._bar.close()
        if not self._commands.is_enabled(command):
            # Translators: a screen reader says this for the key of a command that is greyed.
            self._screen.announce(
                _("“{command}” is not available right now.", command=command_name(command))
            )
        self._commands.run(command)

    def _to_table(self, given: _Input) -> None:
        match given:
            case _PointerPress(point, clicks, is_left):
                self._keyboard.hide()
                if is_left:
                    self._mouse.press(point, clicks)
                else:
                    self._mouse.right_press(point)
            case _ReaderAction(widget, verb):
                self._mouse.cancel()
                self._bar.close()
                self._keyboard.focus_on_widget(widget)
                if verb is Verb.CLICK:
                    self._keyboard.confirm()
            case _Key(chord=chord):
                is_idle = not (self._mouse.is_in_use or self._keyboard.is_in_use)
                self._mouse.deselect()
                if chord == STATUS_KEY:
                    self._screen.announce(self._screen.status.text)
                elif chord.key == "escape" and self._screen.notice.escape():
                    pass
                elif chord.key == "escape" and is_idle and self._screen.is_full_screen:
                    self._commands.run(Command.FULL_SCREEN)
                elif not (self._bar.is_active or chord.alt or chord.is_for_a_command):
                    self._keyboard.handle_key(chord)

    def _button_down(self, point: Point, clicks: int, *, is_left: bool) -> None:
        self._alt_alone = False
        self._screen.note_device(is_keyboard=False)
        # The second half of the double click that won the game must not end the cascade.
        if not (self._celebration.is_on and clicks == 2):
            self._route(_PointerPress(point, clicks, is_left))

    def _button_up(self, point: Point) -> None:
        self._pointer.release(point)
        self._mouse.release(point)

    def _finger_up(self, point: Point) -> None:
        self._button_up(point)
        self._pointer.reset()

    def _motion(self, point: Point) -> None:
        self._mouse.move(point)
        if not self._screen.table.carry:
            target = self._screen.target_at(point)
            self._pointer.move(target if target and target.reacts_to_hover else None, point)

    def _key_down(self, event: Event) -> None:
        if self._screen.shares_keypad and event.key in _KEYPAD and not event.mod & pygame.KMOD_NUM:
            return  # Orca's keys for reading the window reach the game too
        is_repeat, self._key_held = event.key == self._key_held, event.key
        if not is_repeat:
            # With another modifier, Alt belongs to VoiceOver or switches the keyboard's layout.
            self._alt_alone = event.key in _ALT_KEYS and not event.mod & _OTHER_MODIFIERS
        entry = entry_for(chord := chord_of(event))
        self._is_shortcut_held = chord.is_for_a_command and not chord.alt  # with Alt, it is AltGr
        may_repeat = chord.key in _REPEATING_KEYS or (entry and entry.repeats)
        if event.key not in _MODIFIER_KEYS and (may_repeat or not is_repeat):
            self._screen.note_device(is_keyboard=True)
            self._route(_Key(event, chord))

    def _key_up(self, event: Event) -> None:
        self._is_shortcut_held = False
        if event.key == self._key_held:
            self._key_held = None
        if event.key in _ALT_KEYS and self._alt_alone:
            self._alt_alone = False
            self._route(_Key(event, MENU_KEY))

    def _pixel(self, event: Event) -> Point:
        density = self._screen.density
        return round(event.pos[0] * density), round(event.pos[1] * density)
