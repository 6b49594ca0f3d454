"""Key presses as chords and as letters, on any keyboard layout."""

import pygame

from solitaire.ui.commands import IS_MAC, Chord

COMMAND_KEY = pygame.KMOD_GUI if IS_MAC else pygame.KMOD_CTRL
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_RUSSIAN = "фисвуапршолдьтщзйкыегмцчня"  # on the same keys
_NAMED_KEYS = 1 << 30  # SDL's codes from here up are no characters


def chord_of(event: pygame.Event) -> Chord:
    masks = (COMMAND_KEY, pygame.KMOD_SHIFT, pygame.KMOD_ALT, pygame.KMOD_CTRL & ~COMMAND_KEY)
    return Chord(_key_name(event), *(bool(event.mod & mask) for mask in masks))


def letters_of(event: pygame.Event) -> set[str]:
    """What a press may mean as a mnemonic. A Russian menu is often used on a Latin layout."""
    letters = {_key_name(event)}
    if 0 < event.key < _NAMED_KEYS:
        letters.add(chr(event.key))
    if (place := _letter_place(event)) is not None:
        letters.add(_RUSSIAN[place])
    return letters


def _letter_place(event: pygame.Event) -> int | None:
    place: int = event.dict.get("scancode", 0) - pygame.KSCAN_A
    return place if place in range(len(_LATIN)) else None


def _key_name(event: pygame.Event) -> str:
    """The number row and the keypad are digits. A layout with no Latin letters has QWERTY's."""
    scancode, place = event.dict.get("scancode", 0), _letter_place(event)
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_9:
        return str(scancode - pygame.KSCAN_1 + 1)
    if pygame.K_KP_1 <= event.key <= pygame.K_KP_9:
        return str(event.key - pygame.K_KP_1 + 1)
    is_greek_q = (scancode, event.key) == (pygame.KSCAN_Q, pygame.K_SEMICOLON)
    if place is not None and (event.key not in range(1, 128) or is_greek_q):
        return _LATIN[place]
    return "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)
