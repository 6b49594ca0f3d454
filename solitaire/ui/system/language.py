"""Puts the game into the player's language."""

import os
import sys

from solitaire import lazy
from solitaire.ui.widgets import fonts
from solitaire.ui.words import catalogue, languages


def use_language(option: str) -> str | None:
    """Use the option's language, or else the system's.

    If no installed font can draw that language, use English and return the one that was wanted.
    """
    wanted = option if option in languages.LANGUAGES else languages.best_language(_preferred())
    can_be_drawn = wanted not in languages.IDEOGRAPHIC or fonts.has_font_for(wanted)
    language = wanted if can_be_drawn else languages.ENGLISH
    catalogue.use(languages.translations_for(language))
    fonts.use_forms_of(language)
    return None if can_be_drawn else wanted


def _preferred() -> list[str]:
    if sys.platform == "linux":
        return languages.locales_in_environment()
    systems = [
        f"{each['language']}_{each['country'] or ''}"
        for each in lazy.pygame_system.get_pref_locales()
    ]
    return [*os.environ.get("LANGUAGE", "").split(":"), *systems]
