"""The names of themes, decks, backs and cloths, and why one cannot be used."""

from solitaire.custom.rejections import MOST_DECK_MB, MOST_MEGAPIXELS, MOST_PICTURE_MB, Rejection
from solitaire.text.catalogue import _, pgettext


def back_names() -> dict[str, str]:
    return {
        "classic-blue": pgettext("card back", "Classic blue"),
        "classic-red": pgettext("card back", "Classic red"),
        "royal": pgettext("card back", "Royal"),
        "casino": pgettext("card back", "Casino"),
        "deco": pgettext("card back", "Deco"),
        "waves": pgettext("card back", "Waves"),
        "stars": pgettext("card back", "Stars"),
        "garden": pgettext("card back", "Garden"),
    }


def felt_names() -> dict[str, str]:
    return {
        "green": pgettext("table", "Green baize"),
        "flat-green": pgettext("table", "Flat green"),
        "blue": pgettext("table", "Royal blue"),
        "teal": pgettext("table", "Teal"),
        "burgundy": pgettext("table", "Burgundy"),
        "plum": pgettext("table", "Plum"),
        "charcoal": pgettext("table", "Charcoal"),
    }


def theme_names() -> dict[str, str]:
    return {
        # Translators: as in a card club.
        "club": pgettext("theme", "Club"),
        "classic": pgettext("theme", "Classic"),
        "palace": pgettext("theme", "Palace"),
        "midnight": pgettext("theme", "Midnight"),
    }


def deck_names() -> dict[str, str]:
    return {
        "classic": pgettext("deck", "Traditional"),
        "illustrated": pgettext("deck", "Illustrated"),
    }


def rejection_text(rejection: Rejection, name: str) -> str:
    match rejection:
        case Rejection.DECK_GONE:
            return _("The deck is no longer there.")
        case Rejection.DECK_TOO_LARGE:
            return _(
                "The deck '{name}' is over the limit of {size} MB.", name=name, size=MOST_DECK_MB
            )
        case Rejection.DECK_BROKEN:
            return _("The deck '{name}' is broken, and cannot be drawn.", name=name)
        case Rejection.DECK_INCOMPLETE:
            return _("'{name}' lacks cards, or is not a KDE or GNOME deck.", name=name)
        case Rejection.PICTURE_GONE:
            return _("The picture is no longer there.")
        case Rejection.PICTURE_TOO_LARGE:
            return _(
                "'{name}' is over the limit of {megapixels} megapixels or {size} MB.",
                name=name,
                megapixels=MOST_MEGAPIXELS,
                size=MOST_PICTURE_MB,
            )
        case Rejection.PICTURE_BROKEN:
            return _("'{name}' is not a JPEG or PNG picture that can be read.", name=name)
        case Rejection.NO_ROOM:
            return _("'{name}' cannot be stored: the disk is full or read-only.", name=name)
