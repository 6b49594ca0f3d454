"""The command table as the menu bar shows it."""

from functools import partial

from solitaire.ui.commands import BUTTONS, ENTRIES, MENUS, Commands, Entry
from solitaire.ui.widgets.menu import Menu, MenuEntry
from solitaire.ui.widgets.menu_bar import BarButton, MenuBar
from solitaire.ui.words.commands import (
    button_caption,
    command_labels,
    command_name,
    menu_label,
    shortcut_text,
)


def fill_menu_bar(bar: MenuBar, commands: Commands) -> None:
    labels = command_labels()

    def in_menu(entry: Entry) -> MenuEntry:
        return MenuEntry(
            labels[entry.command],
            shortcut_text(entry.command),
            partial(commands.run, entry.command),
            partial(commands.is_enabled, entry.command),
            entry.opens_dialog,
        )

    menus = [
        Menu(menu_label(menu), [[*map(in_menu, group)] for group in groups])
        for menu, groups in MENUS.items()
    ]
    buttons = [
        BarButton(
            command,
            command_name(command),
            button_caption(command),
            ENTRIES[command].symbol,
            partial(commands.run, command),
            partial(commands.is_enabled, command),
        )
        for command in BUTTONS
    ]
    bar.fill(menus, buttons)
