"""Commands, menus and keys by name. In a label, "&" stands before the letter that chooses it."""

import re

from solitaire.ui import commands
from solitaire.ui.commands import ENTRIES, Chord, Command, MenuId
from solitaire.ui.words.catalogue import _, pgettext


def menu_label(menu: MenuId) -> str:
    # Translators: "&" stands before the letter that opens the menu with Alt.
    return {
        MenuId.GAME: pgettext("menu", "&Game"),
        MenuId.MOVE: pgettext("menu", "&Move"),
        MenuId.COACH: pgettext("menu", "&Coach"),
        MenuId.VIEW: pgettext("menu", "&View"),
        MenuId.HELP: pgettext("menu", "&Help"),
    }[menu]


def command_labels() -> dict[Command, str]:
    return {
        Command.NEW_GAME: _("&New game"),
        Command.CHOOSE_GAME: _("New &game with options"),
        Command.DAILY_DEAL: _("&Daily deal"),
        Command.TODAY: _("&Today"),
        Command.BACK_TO_GAME: _("Back to &my game"),
        Command.RESTART: _("T&ry this deal again"),
        Command.OPEN_DEAL: _("Play a d&eal by number"),
        Command.COPY_GAME: _("&Copy game"),
        Command.PAUSE: _("&Pause"),
        Command.PROGRESS: _("&Progress"),
        Command.HISTORY: _("&History"),
        Command.SAVE_OR_LOAD: _("Back up or mo&ve my games"),
        Command.OPTIONS: _("&Options"),
        Command.APPEARANCE: _("&Appearance"),
        Command.SOUND: _("&Sound on or off"),
        Command.FULL_SCREEN: _("&Full screen"),
        Command.EXIT: _("E&xit"),
        Command.UNDO: _("&Undo"),
        Command.REDO: _("&Redo"),
        # Translators: undoes moves, back to the last point that had another useful move.
        Command.BACK_TO_CHOICE: _("&Back to try another move"),
        # Translators: a command that plays the remaining cards for the player.
        Command.FINISH: _("&Finish"),
        Command.HINT: _("&Hint"),
        # Translators: moves every card that can go to a foundation now.
        Command.SEND_ALL_UP: _("Move &all to foundations"),
        Command.CAN_I_WIN: _("&Can I still win?"),
        Command.WINNING_MOVE: _("Show winning &move"),
        Command.WATCH_SOLUTION: _("&Watch how to win"),
        Command.BACK_TO_WINNABLE: _("&Back to where I could win"),
        Command.REVIEW: _("&Review game"),
        Command.HELP: _("&How to play"),
        Command.PRACTICE: pgettext("page", "&Learn"),
        Command.LESSON: _("&Learn in two minutes"),
        Command.ABOUT: _("&About"),
    }


def command_name(command: Command) -> str:
    return without_mnemonic(command_labels()[command])


def button_caption(command: Command) -> str:
    match command:
        case Command.NEW_GAME:
            # Translators: the button in the top bar that deals a new game. Keep it short.
            return _("New")
        case Command.BACK_TO_GAME:
            # Translators: the button in the top bar back to the usual game. Keep it short.
            return _("My game")
        case Command.CHOOSE_GAME | Command.SOUND:
            return ""
    return command_name(command)


def without_mnemonic(label: str) -> str:
    """Remove the "&". Chinese and Japanese add the mnemonic after the words, as "(&G)"."""
    return re.sub(r" ?\(&.\)|&", "", label)


def shortcut_text(command: Command) -> str:
    shortcuts = ENTRIES[command].shortcuts
    return chord_text(shortcuts[0]) if shortcuts else ""


def chord_text(chord: Chord) -> str:
    held = [
        (chord.control, pgettext("key", "Ctrl")),
        (chord.ctrl, "Cmd" if commands.IS_MAC else pgettext("key", "Ctrl")),
        (chord.alt, pgettext("key", "Alt")),
        (chord.shift, pgettext("key", "Shift")),
    ]
    return "+".join([*(name for is_held, name in held if is_held), chord.key.upper()])
