"""Every word that a player sees or hears passes through one of these functions.

The comment above a message that starts with "Translators:" is the note for them.
"""

from collections.abc import Iterable
from gettext import NullTranslations

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def _(message: str, /, **fields: object) -> str:
    return _translations.gettext(message).format(**fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a word that means different things in different places."""
    return _translations.pgettext(context, message).format(**fields)


def theme_name(name: str) -> str:
    """The names of the themes are in `assets/themes.toml`, not in the source."""
    return _translations.pgettext("theme", name)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The message may name `{count}`."""
    message = _translations.ngettext(singular, plural, count)
    return message.format(count=number(count), **fields)


def number(value: int) -> str:
    # Translators: what stands between the thousands of a number.
    return f"{value:,}".replace(",", pgettext("thousands separator", ","))


def listed(names: Iterable[str]) -> str:
    # Translators: what stands between the items of a list.
    return pgettext("list separator", ", ").join(names)
