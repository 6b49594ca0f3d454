"""The languages on offer, and which of them the system asks for."""

import os
import re
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations

from solitaire.common.paths import ASSETS

ENGLISH = "en"
# Each language is named in itself. All but English have a catalogue in `assets/locale/`.
LANGUAGES = {
    "de": "Deutsch",
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "nb": "Norsk bokmål",
    "pt_BR": "Português",
    "ru": "Русский",
    "zh_CN": "简体中文",
    "ja": "日本語",
}
# These need a system font, so each also has an English name to show when that font is missing.
IDEOGRAPHIC = {"zh_CN": "Chinese", "ja": "Japanese"}
_SERVED_BY = {"no": "nb", "nn": "nb", "pt": "pt_BR", "zh": "zh_CN"}
_TRADITIONAL_CHINESE = {"tw", "hk", "mo", "hant"}


def translations_for(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (ASSETS / "locale" / f"{language}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)


def locales_in_environment() -> list[str]:
    """The locales in gettext's order: the list in LANGUAGE, then the one that is in force."""
    in_force = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return [*os.environ.get("LANGUAGE", "").split(":"), next(in_force, "")]


def best_language(locales: Iterable[str]) -> str:
    for locale in locales:
        language, *variants = re.split("[-_.@]", locale.lower())
        is_traditional = _TRADITIONAL_CHINESE.intersection(variants) and "hans" not in variants
        served_by = _SERVED_BY.get(language, language)
        if served_by in LANGUAGES and not (language == "zh" and is_traditional):
            return served_by
    return ENGLISH


def missing_font_text(language: str) -> str:
    """This message is in English, as the language itself cannot be drawn."""
    name = IDEOGRAPHIC[language]
    return f"{name} needs a font such as Noto Sans CJK, and none is installed. Using English."
