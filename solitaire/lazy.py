"""The one place where an import is put off. `lazy.coach` loads that module when it is first used.

Most of a launch is imports, and most runs open few of the features.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

_MODULES = {
    # The three programs: the window, the worker and the commands.
    "launch": "solitaire.launch",
    "serve": "solitaire.worker.serve",
    "parser": "solitaire.cli.parser",
    # No command waits for another's imports.
    "cli_add_to_menu": "solitaire.cli.add_to_menu",
    "cli_pick": "solitaire.cli.pick",
    "cli_play": "solitaire.cli.play",
    "cli_review": "solitaire.cli.review",
    "cli_show": "solitaire.cli.show",
    "cli_solve": "solitaire.cli.solve",
    "cli_stats": "solitaire.cli.stats",
    # The window shows the stored game before the features are loaded.
    "app": "solitaire.app",
    "wiring": "solitaire.features.wiring",
    "screen_reader": "solitaire.ui.system.screen_reader",
    "system_fonts": "solitaire.ui.widgets.system_fonts",
    # The areas, which `features/areas.py` makes when they are first needed.
    "challenges": "solitaire.features.challenges.area",
    "coach": "solitaire.features.coach.area",
    "daily": "solitaire.features.daily.area",
    "help": "solitaire.features.help.area",
    "deck_strip": "solitaire.features.play.deck_strip",
    "hints": "solitaire.features.hints.area",
    "lesson": "solitaire.features.lesson.area",
    "looks": "solitaire.features.looks.area",
    "options": "solitaire.features.options.area",
    "practice": "solitaire.features.practice.area",
    "progress": "solitaire.features.progress.area",
    "result": "solitaire.features.result.area",
    "review": "solitaire.features.review.area",
    "saving": "solitaire.features.saving.area",
    "sharing": "solitaire.features.sharing.area",
    # Most runs need none of these.
    "json": "json",
    "traceback": "traceback",
    "worker_process": "solitaire.worker.process",
    "mixer": "pygame.mixer",
    "pygame_system": "pygame.system",
    "wins": "solitaire.ui.table.wins.choice",
    "plistlib": "plistlib",
    # These do their work in the worker.
    "grading": "solitaire.solver.grading.grading",
    "copies": "solitaire.features.looks.own_files.copies",
    "pictures": "solitaire.features.looks.own_files.pictures",
    "set_rendering": "solitaire.features.looks.own_files.set_rendering",
    "set_search": "solitaire.features.looks.own_files.set_search",
}

_OPTIONAL_IN_PYGAME = ("pygame._debug", "pygame.mixer", "pygame.mixer_music", "pygame.system")


def load_pygame() -> None:
    """Load it without its optional modules, which would take a tenth of the launch."""
    # Python refuses to import a name that is None here, and pygame then does without that module.
    left_out: dict[str, Any] = dict.fromkeys(set(_OPTIONAL_IN_PYGAME) - set(sys.modules))
    sys.modules.update(left_out)
    import_module("pygame")
    for name in left_out:
        del sys.modules[name]


# The same table, in the form that the type checker and the builder of the download can read.
if TYPE_CHECKING:
    import json
    import plistlib
    import traceback

    import pygame.mixer as mixer
    import pygame.system as pygame_system

    import solitaire.app as app
    import solitaire.cli.add_to_menu as cli_add_to_menu
    import solitaire.cli.parser as parser
    import solitaire.cli.pick as cli_pick
    import solitaire.cli.play as cli_play
    import solitaire.cli.review as cli_review
    import solitaire.cli.show as cli_show
    import solitaire.cli.solve as cli_solve
    import solitaire.cli.stats as cli_stats
    import solitaire.features.challenges.area as challenges
    import solitaire.features.coach.area as coach
    import solitaire.features.daily.area as daily
    import solitaire.features.help.area as help
    import solitaire.features.hints.area as hints
    import solitaire.features.lesson.area as lesson
    import solitaire.features.looks.area as looks
    import solitaire.features.looks.own_files.copies as copies
    import solitaire.features.looks.own_files.pictures as pictures
    import solitaire.features.looks.own_files.set_rendering as set_rendering
    import solitaire.features.looks.own_files.set_search as set_search
    import solitaire.features.options.area as options
    import solitaire.features.play.deck_strip as deck_strip
    import solitaire.features.practice.area as practice
    import solitaire.features.progress.area as progress
    import solitaire.features.result.area as result
    import solitaire.features.review.area as review
    import solitaire.features.saving.area as saving
    import solitaire.features.sharing.area as sharing
    import solitaire.features.wiring as wiring
    import solitaire.launch as launch
    import solitaire.solver.grading.grading as grading
    import solitaire.ui.system.screen_reader as screen_reader
    import solitaire.ui.table.wins.choice as wins
    import solitaire.ui.widgets.system_fonts as system_fonts
    import solitaire.worker.process as worker_process
    import solitaire.worker.serve as serve

    __all__ = [
        "app",
        "challenges",
        "cli_add_to_menu",
        "cli_pick",
        "cli_play",
        "cli_review",
        "cli_show",
        "cli_solve",
        "cli_stats",
        "coach",
        "copies",
        "daily",
        "deck_strip",
        "grading",
        "help",
        "hints",
        "json",
        "launch",
        "lesson",
        "looks",
        "mixer",
        "options",
        "parser",
        "pictures",
        "plistlib",
        "practice",
        "progress",
        "pygame_system",
        "result",
        "review",
        "saving",
        "screen_reader",
        "serve",
        "set_rendering",
        "set_search",
        "sharing",
        "system_fonts",
        "traceback",
        "wins",
        "wiring",
        "worker_process",
    ]
else:

    def __getattr__(name: str) -> ModuleType:
        if name not in _MODULES:
            raise AttributeError(name)
        return import_module(_MODULES[name])
